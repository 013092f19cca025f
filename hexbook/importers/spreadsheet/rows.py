"""Splits a spreadsheet's text into rows of cells."""

import csv
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from hexbook.importers.source import MOST_BYTES
from hexbook.importers.spreadsheet.numbers import looks_like_hex

_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t ]*\n', re.IGNORECASE)
_SEPARATORS = "\t;,|"
SAMPLE = 500  # rows enough to tell a sheet's shape


class Row(NamedTuple):
    """A row that is not blank. `broken` says that its quotation marks do not pair up."""

    line: int
    cells: tuple[str, ...]
    broken: bool = False

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


def read_rows(text: str) -> tuple[list[Row], str]:
    """The rows, and the separator between their cells."""
    csv.field_size_limit(MOST_BYTES)
    lines = text.splitlines(keepends=True)
    if lines and (declared := _SEPARATOR_LINE.fullmatch(lines[0])):
        lines[0], separator = "\n", declared[1]
    else:
        separator = max(_SEPARATORS, key=lambda separator: _fit(lines, separator))
    return list(_split(lines, separator)), separator


def is_spreadsheet(text: str) -> bool:
    """Whether most lines have a cell that is just a hex number, and other cells beside it."""
    lines = text.splitlines(keepends=True)
    numbered, _ = max(_fit(lines, separator) for separator in _SEPARATORS)
    return 3 * numbered > min(sum(not line.isspace() for line in lines), SAMPLE)


def _fit(lines: list[str], separator: str) -> tuple[int, int]:
    """How well a separator explains a sheet. csv.Sniffer is misled by titles and by prose."""
    rows = [row for row in islice(_split(lines, separator), SAMPLE) if len(row.cells) > 1]
    numbered = sum(any(map(looks_like_hex, row.cells)) and not row.broken for row in rows)
    return numbered, len(rows)


def _split(lines: list[str], separator: str) -> Iterator[Row]:
    start = 0
    while start < len(lines):
        rest = (lines[number] for number in range(start, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            cells, length, broken = next(reader), reader.line_num, False
        except csv.Error:
            # A stray quotation mark must not swallow the rows after it.
            cells, length, broken = lines[start].split(separator), 1, True
        if any(stripped := tuple(cell.strip() for cell in cells)):
            yield Row(start + 1, stripped, broken)
        start += length
