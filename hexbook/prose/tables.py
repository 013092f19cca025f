"""Writes a Markdown table: as a `DiceTable` if it can be rolled on, else as HTML."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from markdown_it.token import Token

from hexbook.diagnostics import Span
from hexbook.dice import DICE_PATTERN, Dice, limit_passed, parse_dice, parse_ranges
from hexbook.prose.inline import typed_words, write_inline
from hexbook.prose.model import DiceTable, Prose, Row
from hexbook.prose.sheet import Placed, Sheet
from hexbook.prose.source import PIPE

_DIE = re.compile(rf"(?<!\w){DICE_PATTERN}(?![\w%])")
_ONLY_ROLL = re.compile(r"(?:\W|rolls?|result|die|dice|total|on|a)*+", re.IGNORECASE)


class _Cell(NamedTuple):
    text: str
    row: int
    start: int
    style: str


_Rows = list[list[_Cell]]


def write_table(sheet: Sheet, tokens: Iterable[Token], heading: str) -> str:
    """`heading` is that of the section which the table is in."""
    head, *body = _read_rows(sheet, tokens)
    body = [row for row in body if _filled(row)]
    if not _filled(head) and body and parse_dice(typed_words(sheet, body[0][0].text)):
        head, *body = body
    if len(head) > 1 and body and (dice := _dice(sheet, head[0], body)):
        return sheet.hole(_dice_table(sheet, dice, *_unfolded(sheet, head, body), heading))
    html = ["<table>\n"]
    if _filled(head):
        html += ["<thead>\n", _write_row(sheet, head, "th"), "</thead>\n"]
    html += ["<tbody>\n", *(_write_row(sheet, row, "td") for row in body), "</tbody>\n</table>\n"]
    return "".join(html)


def _filled(row: list[_Cell]) -> bool:
    return any(cell.text for cell in row)


def _read_rows(sheet: Sheet, tokens: Iterable[Token]) -> _Rows:
    rows: _Rows = []
    row = index = 0
    style = line = ""
    for token in tokens:
        if token.type == "tr_open" and token.map:
            rows.append([])
            row, index = token.map[0], 0
            line = sheet.lines[row].text
        elif token.type in ("th_open", "td_open"):
            style = str(token.attrs.get("style", ""))
        elif token.type == "inline":
            typed = token.content.replace("|", "\\|").replace(PIPE, "|")
            start = max(line.find(typed, index), index)
            rows[-1].append(_Cell(token.content, row, start, style))
            index = start + len(typed)
        elif token.type == "tr_close" and (surplus := line[index:].strip(" \t|")):
            sheet.problems.warning(
                "extra-cells",
                f"this row has more cells than its table has columns, so “{surplus}” is left out",
                sheet.lines[row].span(line.index(surplus, index), len(surplus)),
                "Add a column to the table's first two lines, or write `\\|` for a bar in a cell.",
            )
    return rows


def _span(sheet: Sheet, cell: _Cell) -> Span:
    return sheet.lines[cell.row].span(cell.start, len(cell.text))


def _dice(sheet: Sheet, corner: _Cell, body: _Rows) -> Dice | None:
    """The dice that the first column is rolled with, if it is."""
    header = typed_words(sheet, corner.text)
    labels = (typed_words(sheet, row[0].text) for row in body)
    if not header:
        return _numbered(labels)
    named = _DIE.search(header)
    if named is None:
        return None
    typed = header if parse_dice(header) else named[0]
    dice = parse_dice(typed, table=True)
    if limit := limit_passed(typed, table=True):
        sheet.problems.error(
            "dice-limit", f"`{typed}` is past {limit}", _span(sheet, corner), "Use smaller dice."
        )
    if dice is None or _ONLY_ROLL.fullmatch(header.replace(typed, "")):
        return dice
    # "Damage (d6)" may head a list of weapons, and "d6 Weather" a roll.
    readable = sum(parse_ranges(label, dice) is not None for label in labels)
    return dice if readable * 2 > len(body) else None


def _numbered(labels: Iterable[str]) -> Dice | None:
    """The die for rows that count up from 1."""
    top = rows = 0
    for label in labels:
        ranges = parse_ranges(label, Dice(1, 100))
        if not ranges or len(ranges) > 1 or ranges[0].low != top + 1 or not ranges[0].high:
            return None
        top, rows = ranges[0].high, rows + 1
    return Dice(1, top) if rows > 1 and not limit_passed(f"d{top}", table=True) else None


def _unfolded(sheet: Sheet, head: list[_Cell], body: _Rows) -> tuple[list[_Cell], _Rows]:
    """A long table set in halves side by side, as `d20 | Name | d20 | Name`, is one table."""
    names = [typed_words(sheet, cell.text) for cell in head]
    width = names.index(names[0], 1) if names[0] and names[0] in names[1:] else 0
    if width < 2 or names != names[:width] * (len(names) // width):
        return head, body
    if body[0][0].text == body[0][width].text:
        return head, body
    rows = [row[start : start + width] for start in range(0, len(head), width) for row in body]
    return head[:width], [row for row in rows if _filled(row)]


def _dice_table(
    sheet: Sheet, dice: Dice, head: list[_Cell], body: _Rows, heading: str
) -> DiceTable:
    def results(row: list[_Cell]) -> tuple[Prose, ...]:
        return tuple(sheet.prose(_write_cell(sheet, cell)) for cell in row[1:])

    columns = results(head)
    rows = []
    for row in body:
        label = typed_words(sheet, row[0].text)
        sheet.read_out(row[0].row, f"{label} ")
        rows.append(Row(parse_ranges(label, dice) or (), label, results(row), _span(sheet, row[0])))
    return DiceTable(dice, columns, tuple(rows), heading, _span(sheet, head[0]))


def _write_cell(sheet: Sheet, cell: _Cell) -> str:
    # Putting back each `\` of a `\|` keeps the columns of links true; in code it would show.
    text = cell.text if "`" in cell.text else cell.text.replace("|", "\\|")
    return write_inline(sheet, Placed(sheet, text, cell.row, cell.start), "cell")


def _write_row(sheet: Sheet, row: list[_Cell], tag: str) -> str:
    cells = []
    for cell in row:
        style = f' style="{cell.style}"' if cell.style else ""
        cells.append(f"<{tag}{style}>{_write_cell(sheet, cell)}</{tag}>")
    return f"<tr>{''.join(cells)}</tr>\n"
