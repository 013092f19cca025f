"""Fits any table to the paper: column widths, the span, slices if too wide, and runs of rows."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from functools import cache, lru_cache
from io import BytesIO
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from PIL import ImageFont

from hexbook.render.fonts import FACES, SANS
from hexbook.render.pdf.paper import Paper

# These follow tables.css.
TYPE_SIZE = 9.0
_PADDING = 7.0
_TIGHTER = 4.0  # what a column of centred figures can do without
_LINE = 11.0
_BLANK = 16.0
_AS_WIDE_AS_DIGITS = str.maketrans("0123456789", "o" * 10)  # its own are old-style, and narrower

_LONGEST_WORD = 90.0  # a longer one is broken
_READABLE = 75.0  # prose in a narrower column looks squeezed
_WHOLE = 0.3  # a table shorter than this much of a page is never broken
_WHOLE_PANEL = 0.6
_ROWS_TOGETHER = 3


class _Column(NamedTuple):
    """The width of its longest word, and of its longest cell on one line."""

    least: float
    most: float


def classes(element: Element) -> list[str]:
    return element.get("class", "").split()


def add_class(element: Element, name: str) -> None:
    if name not in classes(element):
        element.set("class", " ".join([*classes(element), name]))


def needs_width(table: Element, paper: Paper) -> bool:
    """Whether it would be cramped in one column."""
    columns = _measure(table)
    spared = _TIGHTER * len(columns) * _has_figures(table, columns)
    return sum(map(_comfortable, columns)) - spared > paper.column_width(paper.columns)


def _has_figures(table: Element, columns: Sequence[_Column]) -> bool:
    return table.find("caption") is not None and all(each.most < _READABLE for each in columns[1:])


def fit_inside(block: Element, width: float) -> None:
    """Fit the tables within a block, such as a callout."""
    for parent in block.findall(".//table/.."):
        parent[:] = [
            piece
            for child in parent
            for piece in (
                [p for p, _ in _slices(child, width)] if child.tag == "table" else [child]
            )
        ]


def lay_table(table: Element, paper: Paper) -> Iterator[Element]:
    """The blocks that print a table."""
    if needs_width(table, paper):
        add_class(table, "wide")
    width = paper.column_width(1 if "wide" in classes(table) else paper.columns)
    whole = _WHOLE_PANEL if "data-panel" in table.attrib else _WHOLE
    for piece, widths in _slices(table, width):
        if _height(piece, widths) < whole * paper.text_height:
            add_class(piece, "whole")
            yield piece
        else:
            piece.attrib.pop("data-panel", None)
            yield from _runs_of_rows(piece)


def _slices(table: Element, width: float) -> Iterator[tuple[Element, list[float]]]:
    """The table with its columns' widths set; in several slices if it is too wide for one."""
    columns = _measure(table)
    if _has_figures(table, columns):
        add_class(table, "figures")
        if sum(map(_comfortable, columns)) > width:
            columns = [_Column(least - _TIGHTER, most - _TIGHTER) for least, most in columns]
    groups = _column_groups(table, columns, width)
    for number, group in enumerate(groups):
        piece = table if len(groups) == 1 else _slice(table, group, is_first=number == 0)
        widths = _widths([columns[index] for index in group], width)
        _set_widths(piece, widths)
        yield piece, widths


@cache
def _font() -> ImageFont.FreeTypeFont:
    face = next(face for face in FACES if face.family == SANS and face.weight == 700)
    return ImageFont.truetype(BytesIO(face.read()), 100, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=20_000)
def _word_width(word: str) -> float:
    return _font().getlength(word[:200].translate(_AS_WIDE_AS_DIGITS)) * TYPE_SIZE / 100 * 1.04


def _extent(cell: Element) -> _Column:
    words = [
        _word_width(word) for word in "".join(cell.itertext()).replace("\u200b", "").split()
    ] or [0]
    blanks = sum("at" in classes(link) for link in cell.iter("a"))
    pictures = _READABLE * sum(1 for _ in cell.iter("img"))
    least = min(max(max(words) + _BLANK * bool(blanks), pictures), _LONGEST_WORD)
    most = sum(words) + 1.8 * (len(words) - 1) + _BLANK * blanks + pictures
    return _Column(least + _PADDING, max(least, most) + _PADDING)


def _rows(table: Element) -> list[Element]:
    return table.findall("*/tr")


def _cells(row: Element) -> Iterator[tuple[range, Element]]:
    """Each cell with the columns that it covers."""
    start = 0
    for cell in row:
        span = cell.get("colspan", "")
        end = start + (max(int(span), 1) if span.isdecimal() and len(span) < 3 else 1)
        yield range(start, end), cell
        start = end


def _measure(table: Element) -> list[_Column]:
    columns: list[_Column] = []
    heads = table.findall("thead/tr")
    for row in _rows(table):
        for covered, cell in _cells(row):
            columns += [_Column(_PADDING * 2, _PADDING * 2)] * (covered.stop - len(columns))
            if len(covered) == 1:
                least, most = _extent(cell)
                most = min(most, max(least, 50)) if row in heads else most  # A head may wrap.
                known = columns[covered.start]
                columns[covered.start] = _Column(max(known.least, least), max(known.most, most))
    return columns


def _comfortable(column: _Column) -> float:
    """Long prose needs more than a phrase does."""
    enough = _READABLE * (1.5 if column.most > 4 * _READABLE else 1)
    return max(column.least, min(column.most, enough))


def _column_groups(table: Element, columns: Sequence[_Column], width: float) -> list[list[int]]:
    """The columns of each slice. Each repeats the first. Those under one head stay together."""
    if len(columns) < 2 or sum(column.least for column in columns) <= width:
        return [list(range(len(columns)))]
    needs = [max(column.least, min(column.most, _READABLE * 0.7)) for column in columns]
    room, total = width - needs[0], sum(needs[1:])
    share = min(room, total / (total // room + 1) + max(needs[1:]))
    ends = {covered.start: covered.stop for covered, _ in _cells(_rows(table)[0])}
    groups: list[list[int]] = []
    used = room
    for index in range(1, len(columns)):
        together = sum(needs[index : ends.get(index, index + 1)])
        if used + together > room or (index in ends and used + needs[index] > share):
            groups.append([0])
            used = 0
        groups[-1].append(index)
        used += needs[index]
    return groups


def _widths(columns: Sequence[_Column], width: float) -> list[float]:
    """Short columns get all that they want, and the long ones share what is left equally."""
    low, high = 0.0, width
    for _ in range(16):
        cap = (low + high) / 2
        widths = [max(column.least, min(column.most, cap)) for column in columns]
        low, high = (cap, high) if sum(widths) < width else (low, cap)
    # Spare room goes to the columns of words, if there are any, so that labels stay narrow.
    wordy = [each > _READABLE for each in widths]
    takers = wordy if any(wordy[1:]) else [True] * len(widths)
    spare = max(width - sum(widths), 0) / max(sum(takers), 1)
    return [each + spare * takes for each, takes in zip(widths, takers, strict=True)]


def _set_widths(table: Element, widths: Sequence[float]) -> None:
    group = Element("colgroup")
    for width in widths:
        SubElement(group, "col", style=f"width:{100 * width / sum(widths):.2f}%")
    table[:] = [group, *(child for child in table if child.tag not in ("colgroup", "col"))]
    for body in table.findall("tbody"):
        for row in body.findall("tr")[1::2]:
            add_class(row, "even")


def _height(table: Element, widths: Sequence[float]) -> float:
    def lines(covered: range, cell: Element) -> float:
        return _extent(cell).most // max(sum(widths[covered.start : covered.stop]), 1) + 1

    tallest = (max((lines(*cell) for cell in _cells(row)), default=0) for row in _rows(table))
    return sum(count * _LINE + 3 for count in tallest)


def _slice(table: Element, group: Sequence[int], *, is_first: bool) -> Element:
    piece = deepcopy(table)
    wanted = frozenset(group)
    for row in _rows(piece):
        spans = [(len(wanted.intersection(covered)), cell) for covered, cell in _cells(row)]
        row[:] = [cell for span, cell in spans if span]
        for span, cell in spans:
            cell.set("colspan", str(span))
    if not is_first:
        piece.attrib.pop("id", None)
        piece.tail = None
    return piece


def _runs_of_rows(table: Element) -> Iterator[Element]:
    """The caption, the head and the rows as tables of their own, which stack without a seam."""
    rows = table.findall("tbody/tr") + table.findall("tfoot/tr")
    if not rows or table.find(".//*[@rowspan]") is not None:
        yield table
        return

    def piece(role: str, *children: Element) -> Element:
        made = Element("table", {"class": table.get("class", ""), "data-role": role})
        made.extend([deepcopy(table[0]), *children])
        return made

    opening = piece("opening", *table.findall("caption"))
    opening.attrib |= {**table.attrib, "data-keep": ""}
    head = piece("head", *table.findall("thead"))
    head.set("data-keep", "")
    yield from (opening, head)
    starts = range(0, max(len(rows) - 1, 1), _ROWS_TOGETHER)
    for start, end in zip(starts, [*starts[1:], len(rows)], strict=True):
        body = Element("tbody")
        body.extend(rows[start:end])
        yield piece("rows", body)
