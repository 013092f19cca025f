"""Lines that start a room or another hex, but that Markdown would not take for sub-headings.

Left alone, the players' text under them would be published as soon as the page is found.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace

from hexbook.diagnostics import Problems, Span
from hexbook.grid import Hex
from hexbook.load.page_keys import Body
from hexbook.load.secrecy import bare_prose
from hexbook.load.values import Box, split_number
from hexbook.prose.model import Document, Heading, Passage

_NEAR = 3  # in columns or rows

_ROOM = re.compile(
    r"(?:[-+*] )?(?:\*\*|__)"
    r"(?P<bold>(?:(?i:room|area) [A-Z]?\d{1,3}|[A-Z]?\d{1,3}[a-z]?[.:)](?!\d))[^*_]*)"
    r"|#{1,6}\u00a0(?P<unspaced>.+)"
)
_OTHER_HEX = re.compile(
    r"[ \t]*+(?:[-+*] )?(?P<marks>\*\*|__|\\?#{1,6} |#)?(?P<label>(?i:hex )?\d[\d.]{2,5}\d"
    r"(?:[*_:. ]*$|[*_ ]*[:.–—-][*_ ]+[A-Z]|[*_ ]+[A-Z][^.]{0,40}(?:$|\.?[*_]))[^*_.]{0,40})"
)
_OPENING_HEADING = re.compile(r"\s*+(?P<marks>#{1,6}) ")
_NAME_WORD = re.compile(r"(?!the\b)\b[^\W\d]{3,}")
_NUMBER_OPENS_LINE = re.compile(r"^[^\n\d>]{0,12}\d|#\u00a0", re.MULTILINE)


def held_by_labels(
    document: Document, body: Body, hex: Hex | None, shares_file: bool, problems: Problems
) -> tuple[Passage, ...]:
    """The page's passages, each also held back by a label between it and the heading above."""
    if not document.passages or not _NUMBER_OPENS_LINE.search(body.text):
        return document.passages
    labels = dict(_labels(body, hex, shares_file))
    headings = [part.span.line for part in document.prose if isinstance(part, Heading)]
    if document.title and (opening := _opening(body)):
        headings.append(opening[1].line)
    starts = sorted({0, *labels, *headings})
    passages = []
    for passage in document.passages:
        line = starts[bisect_left(starts, passage.span.line) - 1]
        if line in labels and line not in headings:
            problems.warning(
                "loose-heading",
                f"“{labels[line]}” is not a heading, but it holds back the players' text under it",
                Span(body.start.file, line, body.start.column),
                f"Write `## {labels[line]}`, with as many `#` as the headings like it have. "
                "If it starts nothing new, move it below the players' text.",
            )
            passage = replace(passage, under=(*passage.under, labels[line]))
        passages.append(passage)
    return tuple(passages)


def _labels(body: Body, hex: Hex | None, shares_file: bool) -> Iterator[tuple[int, str]]:
    lines = bare_prose(body.text).split("\n")
    others = [None, *map(_OTHER_HEX.match, lines), None]
    for row, line in enumerate(lines):
        above, other, below = others[row : row + 3]
        if room := _ROOM.match(line):
            yield body.start.line + row, (room["bold"] or room["unspaced"]).strip(" .:")
        # Several in a row are a list of exits.
        elif hex and other and not (above or below) and (shares_file or other["marks"]):
            label = re.sub("[*_]", "", other["label"]).strip(" .:")
            if _other_hex_in(label, hex):
                yield body.start.line + row, label


def check_title(
    document: Document, body: Body, name: str, hex: Hex | None, problems: Problems
) -> None:
    """Report an opening heading, with players' text under it, that may not be the page's name.

    `name` is what the file's name calls the page.
    """
    title, opening = document.title, _opening(body)
    if not title or opening is None:
        return
    level, span = opening
    tops = (part for part in document.prose if isinstance(part, Heading) and part.level == 1)
    if hex and (other := _other_hex_in(title, hex)):
        message = f"this heading says {other}, but the file is for hex {hex}"
        help = "Mend one of the numbers, so that the players get the right hex's text."
        problems.error("two-numbers", message, span, help)
    elif (level > 1 or any(tops)) and _names_differ(name, title, hex):
        problems.error(
            "name-or-section",
            f"“{title}” could be the name of this page, or a section that waits to be found",
            span,
            f"Say which with a key: `name: {name}` makes it a section, `name: {title}` the name.",
        )


def _opening(body: Body) -> tuple[int, Span] | None:
    """The level and place of the heading that opens a text."""
    if not (found := _OPENING_HEADING.match(body.text)):
        return None
    return len(found["marks"]), Span(body.start.file, body.start.line + found[0].count("\n"))


def _names_differ(file_name: str, title: str, hex: Hex | None) -> bool:
    """Whether both are typed as names, with no word in common. A file such as `loc-3` has none."""
    if not file_name[:1].isupper() or (hex and split_number(title)[0] == hex):
        return False
    ours, theirs = (set(_NAME_WORD.findall(name.casefold())) for name in (file_name, title))
    return bool(ours) and not any(a in b or b in a for a in ours for b in theirs)


def _other_hex_in(title: str, hex: Hex) -> Hex | None:
    """The hex that a title starts with, if it is not `hex`. `1000 Skulls` is seldom one."""
    other = split_number(title)[0]
    if other is None or other == hex:
        return None
    is_near = Box(hex, hex).distance_to(other) <= _NEAR
    return other if is_near or title.lower().startswith(("0", "hex")) else None
