"""Finds the hex number in a heading, a list item or a file's name."""

import re
from typing import NamedTuple

from hexbook.grid import Hex, parse_hex
from hexbook.importers.vocabulary import is_terrain

NUMBER = r"(?:[0-9]{6}|[0-9]{4}|-?[0-9]{1,3}(?:\.|, ?)-?[0-9]{1,3}|[0-9]{2}-[0-9]{2})"
_FIRST = re.compile(
    rf"(?P<word>hex[ #:_-]{{0,3}})?[#(\[]{{0,2}}(?P<number>{NUMBER})"
    rf"(?![^\W_]|[.,-][0-9])[)\]]{{0,2}}",
    re.IGNORECASE,
)
_LAST = re.compile(rf"(?:[(\[]|[-–—:,] )(?P<word>hex )?(?P<number>{NUMBER})[)\]]?$", re.IGNORECASE)
_BRACKETED = re.compile(r"[(\[]([^()\[\]]{1,40})[)\]]")
_EMPHASIS = re.compile(r"[*`]|(?<!\w)_{1,3}|_{1,3}(?!\w)|\{#[\w-]{1,80}\}|\\(?=\W)")
_LINKED = re.compile(r"\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]")
DIVIDERS = " \t:.|)–—-"


class Label(NamedTuple):
    """`sure`: the number could be nothing but a hex, unlike `1000 skulls` or `2.1 Travel`."""

    hex: Hex
    rest: str
    sure: bool
    packed: bool


def _label(found: re.Match[str] | None, rest: str) -> Label | None:
    hex = found and parse_hex(re.sub("(?<=[0-9])-", ".", found["number"]))
    if not (found and hex):
        return None
    number = found["number"]
    return Label(hex, rest, bool(found["word"]) or number.startswith("0"), number.isdigit())


def leading_label(text: str) -> Label | None:
    """`0304 ...` or `Hex 03.04: ...`, with all that follows the number as typed."""
    found = _FIRST.match(text)
    return _label(found, text[found.end() :] if found else "")


def title_label(title: str) -> Label | None:
    """`0304 Mill`, `**Hex 0304:** Mill` or `Mill (0304)`, with the name as plain text."""
    title = " ".join(_EMPHASIS.sub("", _LINKED.sub(r"\1", title)).split())
    last = _LAST.search(title)
    label = leading_label(title) or _label(last, title[: last.start()] if last else "")
    return label and label._replace(rest=label.rest.lstrip(f"{DIVIDERS}_").rstrip(" :.–—-"))


def name_and_terrain(title: str) -> tuple[str, str]:
    """Part `Old Mill (swamp)`. A lone `Forest` is a terrain, but `Dark Forest` is a name."""
    for bracketed in _BRACKETED.finditer(title):
        if is_terrain(bracketed[1]):
            name = f"{title[: bracketed.start()]} {title[bracketed.end() :]}"
            return " ".join(name.split()).strip(" :–—-"), bracketed[1]
    first, *rest = re.split(r"[:.] | [–—-] ", title, maxsplit=1)
    if " " not in first.replace(" / ", "/") and is_terrain(first):
        return "".join(rest), first
    return title, ""
