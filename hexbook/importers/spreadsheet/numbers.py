"""Reads a column of hex numbers, undoing what a spreadsheet program did to them."""

import re
from collections.abc import Sequence

from hexbook.grid import Hex, parse_hex

_DECORATED = re.compile(r"(?:hex)?[\s#'=\"(\[*]*(-?\d(?:[\d.,:/ x-]*\d)?)[\"')\].:*]*", re.I | re.A)
_PAIR = re.compile(r"(-?\d{1,4})(?:[.,:/x-] ?| )(-?\d{1,4})")
_DECIMAL = re.compile(r"[1-9]?\d[.,](\d\d?)")
_WHOLE_AS_DECIMAL = re.compile(r"\d{3,6}[.,]00?")
_THOUSANDS = re.compile(r"\d[., ]\d{3}")
_COORDINATE = re.compile(r"'?(-?\d{1,4})(?:[.,]00?)?", re.ASCII)


def _bare(cell: str) -> str:
    """The number in `Hex 0304`, `'0304` or `="0304"`."""
    found = _DECORATED.fullmatch(" ".join(cell.split())) if len(cell) < 24 else None
    return found[1] if found else ""


def looks_like_hex(cell: str) -> bool:
    return _read(_bare(cell)) is not None


def is_whole_hex_number(cell: str) -> bool:
    """Whether a cell is a hex number that no row count or price would be mistaken for."""
    return parse_hex(_bare(cell)) is not None


def coordinate(cell: str) -> int | None:
    found = _COORDINATE.fullmatch(cell)
    return int(found[1]) if found else None


def read_numbers(cells: Sequence[str]) -> tuple[list[Hex | None], list[int]]:
    """Each cell's hex, and the places where a last zero was put back, as `1.1` for 01.10."""
    numbers = [_bare(cell) for cell in cells]
    decimals = [_DECIMAL.fullmatch(number) for number in numbers]
    fractions = {found[1] for found in decimals if found}
    zeros_survived = any(len(part) == 2 and part.endswith("0") for part in fractions)
    rows_are_padded = any(len(part) == 2 and part.startswith("0") for part in fractions)
    # Hex 0007 loses its zeros only in a column where 0107 has too.
    shortened = any(len(number) == 3 and number.isdigit() for number in numbers)

    hexes: list[Hex | None] = []
    mended: list[int] = []
    previous = None
    for number, decimal in zip(numbers, decimals, strict=True):
        hex = _read(number) if shortened or len(number) > 2 else None
        if hex and decimal and len(decimal[1]) == 1 and hex.row and not zeros_survived:
            tens = Hex(hex.column, hex.row * 10)
            if rows_are_padded or previous in (tens, Hex(tens.column, tens.row - 1)):
                hex = tens
                mended.append(len(hexes))
        hexes.append(hex)
        previous = hex or previous
    return hexes, mended


def _read(number: str) -> Hex | None:
    if _WHOLE_AS_DECIMAL.fullmatch(number):
        number = re.split("[.,]", number)[0]
    elif _THOUSANDS.fullmatch(number):
        number = number[0] + number[2:]
    if number.isdigit():
        return parse_hex(number.zfill(4 if len(number) <= 4 else 6))
    pair = _PAIR.fullmatch(number)
    return Hex(int(pair[1]), int(pair[2])) if pair else None
