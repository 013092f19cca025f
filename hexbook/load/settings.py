"""`campaign.yaml`."""

from functools import cache
from typing import Any, get_args

from yaml import MappingNode, Node

from hexbook import rules
from hexbook.campaign import Paper, Party, Settings
from hexbook.campaign.pages import Ref
from hexbook.diagnostics import Span
from hexbook.load.secrecy import Wording
from hexbook.load.values import EncounterTables, HexNumber, Language, unlinked
from hexbook.schema import (
    Choice,
    Keys,
    ListOf,
    Located,
    Made,
    Record,
    Source,
    Text,
    Type,
    Whole,
    normal_key,
)

FORMAT = 1
UNTITLED = "Untitled Campaign"

_FORMAT = Whole("The version of the file format. Default: 1.", least=1)
_PARTY = Record(
    "The party that times and odds are worked out for.",
    {
        "speed": Whole("The slowest member's speed in feet. Default: 30.", 1, 1000),
        "level": Whole("The characters' level. Default: 1.", 0, 100),
        "guide": Whole("The guide's modifier to navigate. Default: +0.", -100, 100),
        "hunter": Whole("The hunter's modifier to forage. Default: +0.", -100, 100),
        "spotter": Whole("The spotter's modifier to notice things. Default: +0.", -100, 100),
    },
)
_PLAYERS = Record(
    "What the players' edition shows.",
    {"map": Choice("`open` shows all terrain and landmarks. Default: fog.", ("fog", "open"))},
)


def _image(text: str, span: Span) -> Ref:
    return Ref(unlinked(text).replace("\\", "/"), "", span)


@cache
def settings_record() -> Record:
    seasons = ("spring", "summer", "autumn", "winter")
    fields: dict[str, Type[Any]] = {
        "format": _FORMAT,
        "title": Wording("The campaign's title."),
        "subtitle": Wording("A line under the title."),
        "author": Wording("Who wrote it."),
        "language": Language("The language of your text, such as en, de or pt-BR. Default: en."),
        "cover": Made(Text("An image for the cover of the GM's book."), _image),
        "rules": ListOf("One travel system, then any add-ons.", Located(Text("A rule module."))),
        "start": HexNumber("The hex where play begins. The players know it and see round it."),
        "season": Choice("The season now.", seasons, {"fall": "autumn"}),
        "party": _PARTY,
        "encounters": EncounterTables("The encounter table where no other applies."),
        "paper": Choice("The size of the PDFs. Default: letter.", get_args(Paper)),
        "players": _PLAYERS,
        "line-breaks": Choice("`keep` keeps single line ends. Default: join.", ("join", "keep")),
    }
    return Record("A campaign's settings.", {**fields, **rules.keys_for("campaign")})


def is_from_the_future(root: Node, source: Source) -> bool:
    """Report a later format, whose other keys would only bring misleading messages."""
    for key, value in root.value if isinstance(root, MappingNode) else ():
        is_format = normal_key(str(key.value)) == "format"
        if is_format and (number := _FORMAT.parse(str(value.value)) or FORMAT) > FORMAT:
            message = f"this campaign is in format {number}, and this Hexbook reads up to {FORMAT}"
            help = "It was written for a later Hexbook. Upgrade Hexbook to open it."
            source.problems.error("newer-format", message, source.span(value), help)
            return True
    return False


def make_settings(keys: Keys, source: Source) -> Settings:
    if not keys.get("title"):
        help = "Add a line such as `title: The Salt Marches`."
        source.problems.note("no-title", "the campaign has no title", Span(source.file), help)
    return Settings(
        title=keys.get("title") or UNTITLED,
        subtitle=keys.get("subtitle", ""),
        author=keys.get("author", ""),
        language=keys.get("language", "en"),
        rules=rules.choose(keys.get("rules", ()), source.problems),
        start=keys.get("start"),
        season=keys.get("season", ""),
        party=Party(**keys.get("party", {})),
        encounters=keys.get("encounters", ()),
        paper=keys.get("paper", "letter"),
        open_map=keys.get("players", {}).get("map") == "open",
        keep_line_breaks=keys.get("line-breaks") == "keep",
        cover=keys.get("cover"),
        rule_keys={key: keys[key] for key in rules.keys_for("campaign") if key in keys},
        spans=keys.spans,
    )
