"""The label of a table row, such as `3-5`, `96–00`, `2, 3` or `12+`."""

import re
from dataclasses import dataclass

from hexbook.dice.notation import Dice

_PLAIN_SIGNS = str.maketrans({"≤": "<=", "≥": ">="} | dict.fromkeys("‐‑‒–—−", "-"))
_NUMBER = r"([+-]?[0-9]{1,9})"
_CLOSED = re.compile(rf"{_NUMBER}(?: ?(?:-|to|\.\.\.?|…) ?{_NUMBER})??")
_AT_LEAST = re.compile(rf"{_NUMBER} ?(?:\+|(?:or|and) (?:more|higher|above|over|up|greater))")
_AT_MOST = re.compile(rf"{_NUMBER} ?(?:-|(?:or|and) (?:less|lower|below|under|fewer))")
_COMPARED = re.compile(rf"([<>])(=?) ?{_NUMBER}")
_SEPARATOR = re.compile(r"[,;/&]|(?<=[0-9]) (?:or|and) (?=-?[0-9])")


@dataclass(frozen=True, slots=True)
class RollRange:
    """The totals that select one table row. Both ends count; None leaves an end open."""

    low: int | None
    high: int | None


def parse_ranges(text: str, dice: Dice) -> tuple[RollRange, ...] | None:
    """The totals that a row's label stands for, or None if it is unreadable or runs backwards."""
    label = " ".join(text.translate(_PLAIN_SIGNS).lower().split()).strip("*_` ").rstrip(".):")
    ranges: list[RollRange] = []
    for piece in _SEPARATOR.split(label):
        if not (read := _piece(piece.strip(), dice)):
            return None
        ranges += read
    return tuple(ranges)


def _piece(text: str, dice: Dice) -> list[RollRange]:
    if match := _CLOSED.fullmatch(text if text.startswith("-") else text.replace("--", "-")):
        low, high = _total(match[1], dice), _total(match[2] or match[1], dice)
        if low <= high:
            return [RollRange(low, high)]
        # A table that counts from 00 opens with the die's highest face.
        return [RollRange(1, high), RollRange(low, low)] if int(match[1]) == 0 < high else []
    if match := _AT_LEAST.fullmatch(text):
        return [RollRange(_total(match[1], dice), None)]
    if match := _AT_MOST.fullmatch(text):
        return [RollRange(None, _total(match[1], dice))]
    if match := _COMPARED.fullmatch(text):
        edge, step = _total(match[3], dice), 0 if match[2] else 1
        return [RollRange(None, edge - step) if match[1] == "<" else RollRange(edge + step, None)]
    return []


def _total(number: str, dice: Dice) -> int:
    """A d100 shows its 100 as `00`, and a d10 its 10 as `0`."""
    is_top_face = (dice.count, dice.bonus, str(dice.sides)) == (1, 0, f"1{number}")
    return dice.sides if is_top_face and int(number) == 0 else int(number)
