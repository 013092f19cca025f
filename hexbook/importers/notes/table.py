"""Finds a key that is typed as a Markdown table, so that it can be read as a spreadsheet is."""

import re
from itertools import groupby

from hexbook.importers.spreadsheet.numbers import is_whole_hex_number
from hexbook.importers.spreadsheet.rows import Row

_CELL = re.compile(r"\|((?:\[\[[^\[\]]{0,200}\]\]|\\.|[^|])*+)")
_LINE_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)


def split_table(text: str, first_line: int) -> tuple[list[Row], str]:
    """The rows of the tables of hexes, and the rest of the text."""
    rows: list[Row] = []
    rest: list[str] = []
    numbered = enumerate(text.split("\n"), first_line)
    for is_table, run in groupby(numbered, key=lambda pair: pair[1].startswith("|")):
        lines = dict(run)
        table = [_row(n, line) for n, line in lines.items() if is_table and line.strip("|:- ")]
        is_key = 2 * sum(any(map(is_whole_hex_number, row.cells[:2])) for row in table) >= len(
            table
        )
        # A table with other columns is about something else.
        if table and is_key and table[0].cells == (rows or table)[0].cells:
            rows += table
        else:
            rest += lines.values()
    return rows, "\n".join(rest).strip("\n")


def _row(number: int, line: str) -> Row:
    cells = _CELL.findall(line.rstrip().removesuffix("|"))
    return Row(number, tuple(_LINE_BREAK.sub("\n\n", c).replace("\\|", "|").strip() for c in cells))
