"""The terrain picture in `map.yaml`: a line for each row, a word for each column."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from yaml import Node, ScalarNode

from hexbook.campaign import Ground
from hexbook.diagnostics import Problems, Span
from hexbook.grid import Hex
from hexbook.load.terrain import STAND_IN, TerrainTable
from hexbook.load.values import MAX_HEXES
from hexbook.schema import JsonSchema, Source, Type

NO_HEX, NO_TERRAIN = ".", "?"
_WORD = re.compile(r"\S+")
_COMMENT = re.compile(r"(?:^|\s)#.*")


class Line(NamedTuple):
    text: str
    start: Span


class Picture(Type[list[Line]]):
    description = 'The map: a line a row, a word a column. "." is no hex; "?" has no terrain yet.'
    expected = "a picture"

    def fits(self, node: Node) -> bool:
        return isinstance(node, ScalarNode)

    def read(self, node: Node, source: Source, key: str) -> list[Line] | None:
        if not isinstance(node, ScalarNode):
            help = "Write `terrain: |`, and indent each row on a line below it, with no dashes."
            self.refuse(node, source, key, help)
            return None
        start = source.text_start(node)
        if len(node.value.split(maxsplit=MAX_HEXES)) > MAX_HEXES:
            message = f"the picture is past the limit of {MAX_HEXES:,} hexes"
            source.problems.error("past-limit", message, start, "Split the map into two campaigns.")
            return None
        if node.style in ("'", '"'):
            return [Line(text, start) for text in node.value.split("\n")]
        # The file's own lines, since without `|` YAML runs the rows together.
        first, end = start.line - source.line, node.end_mark
        lines = source.lines[first : end.line + bool(end.column)]
        if not node.style:
            lines[-1] = lines[-1][: end.column]
            lines[0] = lines[0][start.column - 1 :].rjust(len(lines[0]))
        numbered = enumerate(lines, start.line)
        return [Line(text, Span(source.file, number)) for number, text in numbered if text.strip()]

    def json_schema(self) -> JsonSchema:
        return {"description": self.description, "type": "string"}


class Cell(NamedTuple):
    hex: Hex
    ground: Ground
    span: Span


def read_picture(
    lines: list[Line],
    origin: Hex,
    legend: Mapping[str, Ground],
    table: TerrainTable,
    problems: Problems,
) -> list[Cell]:
    rows = [line if "#" in legend else line._replace(text=_uncommented(line)) for line in lines]
    rows = [row for row in rows if row.text.strip()]
    widths = [len(row.text.split()) for row in rows]
    meanings: dict[str, Ground | None] = {NO_HEX: None, NO_TERRAIN: (), **legend}
    cells = []
    for row_number, row in enumerate(rows, origin.row):
        for column, (word, span) in enumerate(_words(row), origin.column):
            if word not in meanings:
                meanings[word] = _meaning(word, span, legend, table, problems)
            if (ground := meanings[word]) is not None:
                cells.append(Cell(Hex(column, row_number), ground, span))
    cells += _fill_ragged_rows(rows, widths, origin, problems)
    return cells


def _uncommented(line: Line) -> str:
    return _COMMENT.sub("", line.text)


def _words(row: Line) -> Iterator[tuple[str, Span]]:
    file, line, column, _ = row.start
    for word in _WORD.finditer(row.text):
        yield word[0], Span(file, line, column + word.start(), len(word[0]))


def _meaning(
    word: str, span: Span, legend: Mapping[str, Ground], table: TerrainTable, problems: Problems
) -> Ground:
    """A word that is not in the legend may be a terrain's own name."""
    keys = [table.find(part) for part in word.split("/", 9)]
    if all(keys):
        return tuple(dict.fromkeys(filter(None, keys)))
    if word.swapcase() in legend:
        help = f"Did you mean `{word.swapcase()}`? The legend tells capitals from small letters."
    elif len(word) > 1 and all(sign in legend or sign in ".?," for sign in word):
        help = f"Put a space between hexes: `{' '.join(word[:20].replace(',', ''))}`."
    else:
        help = f"Add it to the legend, as in `{word[:20]}: forest`."
    problems.error("not-in-legend", f"`{word[:20]}` is not in the legend", span, help)
    return (STAND_IN,)


def _fill_ragged_rows(
    rows: list[Line], widths: list[int], origin: Hex, problems: Problems
) -> Iterator[Cell]:
    """Report rows of an odd length, and stand in for the hexes that a short one lacks."""
    counts = Counter(widths)
    usual = max(counts, key=lambda width: (counts[width], width), default=0)
    for row_number, (row, width) in enumerate(zip(rows, widths, strict=True), origin.row):
        if width == usual:
            continue
        _, span = next(islice(_words(row), min(width - 1, usual), None))
        hexes = f"{width} hex{'es' * (width > 1)}"
        message = f"row {row_number:02} has {hexes}, but other rows have {usual}"
        help = 'Give every row the same number of words. Write "." where there is no hex.'
        problems.error("ragged-row", message, span, help)
        if usual * len(rows) <= MAX_HEXES:
            for column in range(origin.column + width, origin.column + usual):
                yield Cell(Hex(column, row_number), (STAND_IN,), span)
