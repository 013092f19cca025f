"""The keys that each kind of page takes, and what becomes of the GM's own."""

import re
from functools import cache, lru_cache
from typing import Any, NamedTuple, get_args

from yaml import MappingNode, Node, ScalarNode

from hexbook import rules
from hexbook.campaign.pages import PageKind, Visibility
from hexbook.diagnostics import Problems, Span
from hexbook.load.secrecy import (
    FOREIGN,
    Guard,
    GuardedRecord,
    GuardingDc,
    KnownAs,
    Played,
    Rumours,
    Wording,
    guard_like,
)
from hexbook.load.slips import may_be_for, misspelt
from hexbook.load.tables import Rows, TableDice
from hexbook.load.values import (
    EncounterTables,
    HexBox,
    HexList,
    HexNumber,
    hex_refs,
    reference,
    terrain_words,
    words,
)
from hexbook.schema import (
    Choice,
    Flag,
    JsonSchema,
    Keys,
    ListOf,
    Located,
    Source,
    Text,
    Type,
    Whole,
    normal_key,
)
from hexbook.schema.compound import unsplit_advice
from hexbook.schema.source import is_link

OWN = "own keys"  # no key is normalised to this, so it cannot clash with one in `Keys`

_TEXT = Text("")
_OTHER_WORDS = {"dice": "roll", "die": "roll", "results": "rows", "entries": "rows"}
_JOURNAL_WORDS = {
    "travel": ("visited", "travelled", "traveled", "route"),
    "found": ("discovered",),
    "heard": ("rumours", "rumors"),
    "named": ("unmasked",),
}
# Any two keys of one set mark a page that would work only in that folder.
_MARKS = {
    ("a journal entry", "journal"): ("played", "travel", "found", "charted", "heard"),
    ("a location", "locations"): ("hex", "kind", "dc", "visibility"),
    ("a dice table", "tables"): ("roll", "rows"),
}

ANY_PAGE: dict[str, Type[Any]] = {
    "name": Wording("The page's name. Default: its opening heading, else the file's name."),
    "aliases": ListOf("Other names that links may use.", Text("Another name.")),
    "tags": words("Labels of your own."),
    "known-as": KnownAs(),
    "known": Flag("Whether the players have found it from the start: true or false."),
    "secret": Guard("Whether it is never published, whatever the journal says: true or false."),
    "draft": Guard("Whether it is left out of both editions: true or false."),
    "screen": Flag("Whether it is also printed on the GM screen: true or false."),
}
_KIND = Wording("Its map symbol, such as town, castle, tower, ruin, cave, shrine, lair or camp.")
BY_KIND: dict[PageKind, dict[str, Type[Any]]] = {
    "hex": {
        "hex": HexNumber("The hex's number. Default: from the file's name."),
        "terrain": terrain_words("Its terrain, which wins over the map's. Mixed: forest/hills."),
        "region": reference("The name of its region."),
        "encounters": EncounterTables("Its encounter table."),
        "dc": GuardingDc("The DC to find what it describes. A visit alone then publishes nothing."),
        "kind": _KIND,
    },
    "location": {
        "hex": HexNumber("The hex that it is in."),
        "kind": _KIND,
        "dc": Whole("The DC to find it."),
        "visibility": Choice("How hard it is to find. Default: ordinary.", get_args(Visibility)),
    },
    "region": {
        "hexes": HexList("Its hexes: numbers, or boxes such as 0101-0405.", Located(HexBox(""))),
        "encounters": EncounterTables("The encounter table of its hexes."),
    },
    "table": {
        "roll": TableDice("The dice, such as 2d6, d66 or d100. Leave it out for equal rows."),
        "rows": Rows("The results: a list, or each under the totals that give it."),
    },
    "entry": {
        "played": Played("When it was played. Without it the entry is a plan."),
        "party": Wording("Which party played."),
        "travel": hex_refs("The hexes entered, in order."),
        "lost": hex_refs("Hexes where they did not know where they were."),
        "charted": hex_refs("Hexes that they charted from."),
        "seen": hex_refs("Hexes scouted, or on a bought map."),
        "found": ListOf("Pages, sections, roads and rivers found.", reference("A name.")),
        "heard": Rumours("Rumours, printed as typed."),
        "named": ListOf("Things whose true name is out.", reference("A name.")),
        "withdrawn": ListOf("Pages or sections that are no longer so.", reference("A name.")),
    },
    "handout": {},
    "chapter": {},
}


class Body(NamedTuple):
    """A page's Markdown, and where it starts."""

    text: str
    start: Span


class PageText(Type[Body]):
    """Prose inside YAML. Only `|` keeps its lines, and callouts depend on them."""

    description = "The page's prose, in Markdown. Write `text: |` and indent it below."
    expected = "text"
    _text = Text(description)
    _FOLDED_CALLOUT = re.compile(r"[^\s>] > ?\[!|\[!\w+\][^\n]{0,200} > ")

    def fits(self, node: Node) -> bool:
        return self._text.fits(node)

    def read(self, node: Node, source: Source, key: str) -> Body | None:
        text = node.value if isinstance(node, ScalarNode) else self._text.read(node, source, key)
        if text is None:
            return None
        if isinstance(node, ScalarNode) and "[!" in text and self._is_folded(node):
            message = "these lines are run together, so a callout in them would not end"
            help = "Write `text: |`, with the text indented on the lines below."
            source.problems.error("folded-callout", message, source.span(node), help)
            return None
        return Body(text, source.text_start(node))

    def _is_folded(self, node: ScalarNode) -> bool:
        if node.style in ("'", '"'):
            return self._FOLDED_CALLOUT.search(node.value) is not None
        return node.style != "|" and node.end_mark.line > node.start_mark.line

    def json_schema(self) -> JsonSchema:
        return self._text.json_schema()


class PageRecord(GuardedRecord):
    """A record that keeps unknown keys, as `(key, text, place)` under `OWN`."""

    def read_harmless(self, key: ScalarNode, value: Node, source: Source, keys: Keys) -> None:
        name, span = normal_key(key.value), source.span(key)
        if name == "<<":
            help = "Give one alias, as in `<<: *fen`."
            source.problems.error("bad-key", "`<<` takes one set of keys", span, help)
        elif advice := unsplit_advice(key, value):
            source.problems.error("bad-key", f"`{key.value}` has no value", span, advice)
        elif (meant := _meant(name, self)) and may_be_for(meant, self.fields[meant], value):
            help = f"Did you mean `{meant}`? If it is a key of your own, make it more different."
            message = f"`{key.value}` looks like a slip for `{meant}`"
            source.problems.warning("misspelt-key", message, span, help)
            keys.flawed.add(meant)
            keys.spans.setdefault(meant, span)
        if text := _flatten(value, source):
            keys.setdefault(OWN, []).append((key.value.strip(), text, source.text_start(value)))

    def json_schema(self) -> JsonSchema:
        schema = super().json_schema()
        schema["properties"] |= {
            key: {
                "not": {"const": hides},
                "errorMessage": "Write secret: true",
                "doNotSuggest": True,
            }
            for key, hides in FOREIGN.items()
        }
        return {**schema, "additionalProperties": True}


@lru_cache(maxsize=1024)
def _meant(key: str, record: PageRecord) -> str | None:
    other_word = _OTHER_WORDS.get(key)
    return other_word if other_word in record.fields else misspelt(key, record.fields)


def _flatten(node: Node, source: Source) -> str:
    """Any value as one piece of text."""
    if isinstance(node, ScalarNode) or is_link(node):
        return source.value(_TEXT, node, "") or ""
    if isinstance(node, MappingNode):
        pairs = ((_flatten(key, source), _flatten(value, source)) for key, value in node.value)
        return "; ".join(f"{key}: {value}" if value else key for key, value in pairs)
    return ", ".join(filter(None, (_flatten(item, source) for item in node.value)))


@cache
def rule_keys(kind: PageKind) -> dict[str, Type[Any]]:
    return dict(rules.keys_for(kind)) if kind in ("hex", "region", "location") else {}


@cache
def page_record(kind: PageKind, *, with_text: bool) -> PageRecord:
    """The keys of front matter or, `with_text`, of a page that is all YAML."""
    fields = {**ANY_PAGE, **BY_KIND[kind], **rule_keys(kind)}
    return PageRecord("A page's keys.", {**fields, "text": PageText()} if with_text else fields)


def check_folder(keys: Keys, problems: Problems) -> None:
    """Warn of a page in a chapter, such as `sessions/`, that has the keys of another kind."""
    own = _own_spans(keys)
    for (what, folder), marks in _MARKS.items() if own else ():
        if len(given := [key for key in own if key in marks]) > 1:
            problems.warning(
                "wrong-folder",
                f"this looks like {what}, but `{given[0]}` and `{given[1]}` do nothing here",
                own[given[0]],
                f"Move it into content/{folder}/. If they are keys of your own, rename one.",
            )


def check_journal_words(keys: Keys, problems: Problems) -> None:
    """Warn of a played entry that has another word for one of our keys, and not the key itself."""
    own = _own_spans(keys)
    for meant, others in _JOURNAL_WORDS.items():
        for other in () if meant in keys.spans else sorted(own.keys() & others):
            message = f"`{other}` is not a key that Hexbook knows, so it shows the players nothing"
            help = f"Did you mean `{meant}`? If it is a key of your own, add `{meant}: []`."
            problems.warning("misspelt-key", message, own[other], help)


def _own_spans(keys: Keys) -> dict[str, Span]:
    return {normal_key(key): span for key, _, span in keys.get(OWN, ())}


def is_own_key(key: str) -> bool:
    """Whether a key is kept as the GM's own with no message, on any page and with any value."""
    name = normal_key(key)
    if name in FOREIGN or name in ("", "<<") or guard_like(name):
        return False
    records = (page_record(kind, with_text=True) for kind in BY_KIND)
    return not any(name in record.fields or _meant(name, record) for record in records)
