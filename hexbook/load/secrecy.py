"""The keys that keep things from the players. Every slip in one is an error, never a leak."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from yaml import Node, ScalarNode

from hexbook.diagnostics import Problems, Span, closest
from hexbook.load.slips import may_be_for, misspelt
from hexbook.schema import Flag, Keys, Record, Source, Text, Type, Whole, normal_key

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
_NOT_PLAYED = {"no", "n", "false", "off", "0", "null", "~", "none", "never", "not", "not-yet"}
_NOT_PLAYED |= {"not-played", "unplayed", "tbd", "tba", "todo", "plan", "planned", "?", ""}

_STRAY_KEY = re.compile(
    r"^[ \t]*(?:(?P<flag>secret|draft|hidden|private) ?::? *[\"']?(?:true|yes)[\"']?[ \t]*(?:#.*)?$"
    r"|(?P<name>known[-_]as) ?::? *\S|(?P<dc>(?-i:dc)): *[0-9]+[ \t]*$)",
    re.IGNORECASE | re.MULTILINE,
)
_COMMENT = re.compile(r" ?(?:%%.*?(?:(?P<end>%%)|\Z)|<!--.*?(?:(?P<html_end>-->)|\Z))", re.DOTALL)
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
    """Text that may be printed for the players, so comments in it are dropped as in prose."""

    def parse(self, text: str) -> str:
        return super().parse(_COMMENT.sub("", text).strip())

    def read(self, node: Node, source: Source, key: str) -> str | None:
        typed = node.value if isinstance(node, ScalarNode) else ""
        if any(
            not comment["end"] and not comment["html_end"] for comment in _COMMENT.finditer(typed)
        ):
            message = f"a comment in `{key}` is never closed"
            help = "End it with %% or -->, to match how it starts."
            source.problems.error("bad-value", message, source.span(node), help)
        return super().read(node, source, key)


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
        word = normal_key(text)
        unplayed = word in _NOT_PLAYED or sorted(word) == sorted("false")
        return "" if unplayed else text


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
    return next((g for g in GUARDS if sorted(g) == sorted(key)), None) or closest(key, GUARDS, 0.8)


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


def check_stray_keys(text: str, start: Span, problems: Problems, *, in_hex: bool) -> bool:
    """Report a key such as `secret: true` that stands in prose, where it would do nothing.

    Only in a hex do keys come in fenced blocks, and only there does `dc` hold text back.
    """
    if ":" not in text or not _STRAY_KEY.search(text):
        return False
    if not in_hex:
        text = _FENCED.sub(lambda fence: "\n" * fence[0].count("\n"), text)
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
