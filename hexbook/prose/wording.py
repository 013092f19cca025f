"""Parsed prose as plain text."""

import re
from html import unescape

from hexbook.prose.model import DiceTable, Embed, Heading, Image, Link, Part, Prose, Roll

_BLOCK_TAG = re.compile(r"</?(?:p|br|hr|li|t[dh]|d[dt]|div|pre|summary|(?:fig)?caption)\b[^>]*>")
_TAG = re.compile(r"<[^>]*>")


def plain(prose: Prose) -> str:
    """The words of `prose` on one line, with each link as it was typed."""
    return " ".join("".join(map(_words, prose)).split())


def _words(part: Part) -> str:
    if isinstance(part, str):
        return unescape(_TAG.sub("", _BLOCK_TAG.sub(" ", part)))
    if isinstance(part, Link):
        return part.label or " › ".join(filter(None, [part.target, part.heading]))
    if isinstance(part, Roll):
        return part.text
    if isinstance(part, Image):
        return part.alt
    if isinstance(part, Embed):
        return f" {part.target or part.heading} "
    if isinstance(part, Heading):
        return f" {part.text} "
    if isinstance(part, DiceTable):
        cells = [*part.columns, *(cell for row in part.rows for cell in row.cells)]
        return f" {' '.join(map(plain, cells))} "
    return f" {plain(part.title)} {plain(part.parts)} "
