"""The keys that keep things from the players. Every slip in one is an error, never a leak."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from yaml import Node, ScalarNode, SequenceNode

from hexbook.diagnostics import Problems, Span, closest
from hexbook.load.slips import may_be_for, misspelt
from hexbook.load.values import split_number
from hexbook.schema import Flag, Keys, ListOf, Record, Source, Text, Type, Whole, normal_key
from hexbook.schema.source import is_link

OwnKeys = Iterable[tuple[str, str, Span]]

# A misspelling of one of these would publish what the GM meant to hold back.
GUARDS = ("secret", "draft", "known-as", "dc", "visibility", "lost", "withdrawn")
WHERE_KEYS_GO = (
    "Keys go between two `---` lines at the very top of the file or, where hexes share a "
    "file, in a ```yaml block straight under the hex's heading."
)

# Keys that other tools use to hide a page, with the value that hides it.
FOREIGN = dict.fromkeys(("hidden", "hide", "private", "gm", "dm", "gm-only", "dm-only"), True)
FOREIGN |= dict.fromkeys(("spoiler", "spoilers", "unlisted", "unpublished", "unknown"), True)
FOREIGN |= dict.fromkeys(("publish", "published", "dg-publish", "public", "share"), False)
FOREIGN |= dict.fromkeys(("visible", "player-visible", "players", "show"), False)
_HIDING_WORDS = ("hidden", "secret", "private", "gm", "dm", "gm-only", "dm-only")
_HIDING_TAGS = ("secret", "private", "gm-only", "dm-only", "spoiler", "spoilers")
_DISGUISES = ("public-name", "player-name", "players-name", "false-name", "known-name")
_FINDING_DC = re.compile(r"difficulty|dc-to-\w+|(?:search|find|spot|discover|perception)\w*-dc")
# Ways of saying "not yet", and the blanks that a template leaves for the date.
_NOT_PLAYED = re.compile(
    r"(?:no?|false|off|0|null|none|never|not|n a|tb[acd]|to ?do|plan|prep|draft|soon|later|pending"
    r"|upcoming|future|tomorrow|next(?: (?:week(?:end)?|month|time|session|game|\w+day))?"
    r"|(?:not (?:yet|played)|no (?:not|cancell?ed)|unplayed|to be|planned|scheduled|postponed"
    r"|cancell?ed)\b.*|[ymdx ]*(?:yy|xx)[ymdx ]*)"
)
_TEMPLATE_BLANK = re.compile(r"\{\{.*\}\}|<%.*%>")

_STRAY_KEY = re.compile(
    r"^[ \t]*(?:(?P<flag>secret|draft|hidden|private) ?::? *[\"']?(?:true|yes)[\"']?[ \t]*(?:#.*)?$"
    r"|(?P<name>known[-_]as) ?::? *\S|(?P<dc>(?-i:dc))::? *[0-9]+[ \t]*$)",
    re.IGNORECASE | re.MULTILINE,
)
_COMMENT = re.compile(r" ?(?:%%.*?(?:(?P<end>%%)|\Z)|<!--.*?(?:(?P<html_end>-->)|\Z))", re.DOTALL)
_LINK = re.compile(r"\[\[(?P<target>[^\[\]|]+)(?:\|(?P<label>[^\[\]]*))?\]\]")
_FENCED = re.compile(r"^(```|~~~).*?(?:^\1|\Z)", re.MULTILINE | re.DOTALL)
_FLAG = Flag("")
_SHORT_FLAGS = {"y": "true", "1": "true", "n": "false", "0": "false"}


class Guard(Flag):
    """A flag that hides something, and so may not be left blank."""

    def advice(self, text: str) -> str:
        if " " in text:
            return "This key hides the whole page. For words of your own, use a key like `secrets`."
        return super().advice(text)

    def read_blank(self, node: Node, source: Source, key: str) -> bool:
        self.refuse(node, source, key, f"Write `{key}: true`, or remove the line.")
        return True


class GuardingDc(Whole):
    """A hex's DC, without which a visit publishes its text."""

    def read_blank(self, node: Node, source: Source, key: str) -> int:
        self.refuse(node, source, key, "Give the DC to find what it describes, or remove the line.")
        return 15  # any DC holds the text back


class Wording(Text):
    """Text that may be printed for the players, so comments and links are cut as in prose."""

    def parse(self, text: str) -> str:
        return super().parse(_LINK.sub(self._printed, _COMMENT.sub("", text)).strip())

    def _printed(self, link: re.Match[str]) -> str:
        name = link["target"].partition("#")[0].rpartition("/")[2]
        hex = split_number(name)[0]
        return link["label"] or (str(hex) if hex and name.startswith(str(hex)) else name)

    def read(self, node: Node, source: Source, key: str) -> str | None:
        typed = node.value if isinstance(node, ScalarNode) else ""
        if any(
            not comment["end"] and not comment["html_end"] for comment in _COMMENT.finditer(typed)
        ):
            message = f"a comment in `{key}` is never closed"
            help = "End it with %% or -->, to match how it starts."
            source.problems.error("bad-value", message, source.span(node), help)
        return super().read(node, source, key)


class Rumour(Wording):
    """Printed as typed, but for the parts of a link that an editor does not show."""

    def _printed(self, link: re.Match[str]) -> str:
        printed = super()._printed(link)
        return link[0] if link[0] == f"[[{printed}]]" else printed


class Rumours(ListOf[str]):
    """In `[The miller is rich, and nobody knows why]` the comma does not start another."""

    def __init__(self, description: str) -> None:
        super().__init__(description, Rumour("A rumour."))

    def read(self, node: Node, source: Source, key: str) -> tuple[str, ...] | None:
        if isinstance(node, SequenceNode) and node.flow_style and not is_link(node):
            items: list[Node] = []
            for item in node.value:
                if items and _unquoted(items[-1])[:1].isupper() and _unquoted(item)[:1].islower():
                    first = items.pop()
                    text = f"{first.value}, {item.value}"
                    item = ScalarNode(first.tag, text, first.start_mark, item.end_mark)
                items.append(item)
            node = SequenceNode(node.tag, items, node.start_mark, node.end_mark)
        return super().read(node, source, key)


def _unquoted(node: Node) -> str:
    return node.value if isinstance(node, ScalarNode) and not node.style else ""


class KnownAs(Wording):
    def __init__(self, description: str = "The name that the players see instead.") -> None:
        super().__init__(description)

    def read(self, node: Node, source: Source, key: str) -> str | None:
        name = super().read(node, source, key)
        return self.read_blank(node, source, key) if name == "" else name

    def read_blank(self, node: Node, source: Source, key: str) -> str:
        message = "`known-as` is empty, so the true name would show"
        help = (
            "Give the name that the players know, as in `known-as: Old ruin`, or remove the line."
        )
        source.problems.error("empty-known-as", message, source.span(node), help)
        return "?"


class Played(Wording):
    """When a game was played. Every way of saying "not yet" gives empty text."""

    def parse(self, text: str) -> str:
        text = super().parse(text)
        return "" if _says_not_yet(text) else text


def _says_not_yet(text: str) -> bool:
    words = " ".join(re.findall(r"[^\W_]+", text.lower()))
    if not words:
        return text.isascii() or text in "–—…"  # a tick or a die says yes
    is_false = sorted(words) == sorted("false")
    return bool(is_false or _NOT_PLAYED.fullmatch(words) or _TEMPLATE_BLANK.search(text))


class GuardedRecord(Record):
    """The keys of something that can be kept from the players."""

    def read_other(self, key: ScalarNode, value: Node, source: Source, keys: Keys) -> None:
        if guard := _guard_meant(normal_key(key.value), value, self.fields):
            message = f"`{key.value}` is not a key that Hexbook knows, so it hides nothing"
            help = f"Did you mean `{guard}`?"
            source.problems.error("secrecy-key", message, source.span(key), help)
            keys.flawed.add("secret")
        else:
            self.read_harmless(key, value, source, keys)

    def read_harmless(self, key: ScalarNode, value: Node, source: Source, keys: Keys) -> None:
        """Deal with an unknown key that no secret hangs on."""
        super().read_other(key, value, source, keys)


def _guard_meant(key: str, value: Node, fields: Mapping[str, Type[Any]]) -> str | None:
    """What to write instead of an unknown key, if it seems meant to keep a secret."""
    word = normal_key(value.value) if isinstance(value, ScalarNode) else None
    flag = None if word is None else _loose_flag(word)
    if key in FOREIGN and flag == FOREIGN[key]:
        return "secret: true"
    if key == "visibility" and word in _HIDING_WORDS:
        return "secret: true"
    guard = guard_like(key)
    if guard is None or guard not in fields:
        return None
    # `secrets: He is a ghoul` and `craft: Smith` are the GM's own.
    if isinstance(fields[guard], Flag):
        return guard if flag is not None or word == "" else None
    return guard if may_be_for(guard, fields[guard], value) else None


@lru_cache(maxsize=1024)
def guard_like(key: str) -> str | None:
    if key in _DISGUISES:
        return "known-as"
    shuffled = next((guard for guard in GUARDS if sorted(guard) == sorted(key)), None)
    return shuffled or closest(key, set(GUARDS) - {"dc"}, 0.8)  # `doc` is a word of its own


def _loose_flag(word: str) -> bool | None:
    """A flag, even a mistyped one."""
    meant = misspelt(word, ("true", "false")) if 3 <= len(word) <= 6 else None
    return _FLAG.parse(meant or _SHORT_FLAGS.get(word, word))


def check_tags(keys: Keys, problems: Problems) -> None:
    """Other tools hide a page by a tag. `secret: false` says that it is only a label."""
    for tag, span in () if "secret" in keys.spans else keys.get("tags", ()):
        if normal_key(tag.removeprefix("#")) in _HIDING_TAGS:
            help = "Add `secret: true` to hide the page, or `secret: false` if it is only a label."
            problems.warning("secret-tag", f"the tag `{tag}` hides nothing", span, help)


def check_difficulty(own: OwnKeys, problems: Problems) -> None:
    """For a hex with no `dc`, whose text a visit publishes. `difficulty: 3` is just a rating."""
    for key, text, span in own:
        if _FINDING_DC.fullmatch(normal_key(key)) and text in map(str, range(10, 31)):
            message = f"`{key}` is not a key that Hexbook knows, so a visit publishes this hex"
            help = f"Did you mean `dc: {text}`? If it is about something else, rename it."
            problems.error("secrecy-key", message, span, help)


def check_status(own: OwnKeys, problems: Problems) -> None:
    """For an entry with a `played` date, which may have been filled in ahead."""
    for key, text, span in own:
        if normal_key(key) == "status" and _says_not_yet(text):
            message = f"this says `{key}: {text}`, but `played` would publish the entry"
            help = "Remove the `played` line until the game is played, or this line if it has been."
            problems.error("secrecy-key", message, span, help)


def bare_prose(text: str) -> str:
    """Text without its comments and code, but with as many lines."""
    return _COMMENT.sub(_line_ends, _FENCED.sub(_line_ends, text))


def _line_ends(found: re.Match[str]) -> str:
    return "\n" * found[0].count("\n")


def check_stray_keys(text: str, start: Span, problems: Problems, *, in_hex: bool) -> bool:
    """Report a key such as `secret: true` that stands in prose, where it would do nothing.

    Only in a hex do keys come in fenced blocks, and only there does `dc` hold text back.
    """
    if ":" not in text or not _STRAY_KEY.search(text):
        return False
    if not in_hex:
        text = _FENCED.sub(_line_ends, text)
    stray = next((found for found in _STRAY_KEY.finditer(text) if in_hex or not found["dc"]), None)
    if stray is None:
        return False
    key = stray["flag"] or stray["name"] or stray["dc"]
    problems.error(
        "stray-key",
        f"`{key}` is in the page's text, where it hides nothing",
        Span(start.file, start.line + text.count("\n", 0, stray.start()), start.column),
        WHERE_KEYS_GO,
    )
    return True
