"""Dice as people write them: `2d6+1`, `D6`, `d%`, `d66`."""

import re
from dataclasses import dataclass

MAX_DICE = 1_000
MAX_SIDES = 10_000
MAX_TABLE_TOTALS = 10_000

# Dice in running text. With no spaces round its sign, "1d6 - 2 flee" is not read as a sum.
DICE_PATTERN = r"[0-9]{0,9}[dD](?:[0-9]{1,9}|%)(?:(?:[+−-]| \+ )[0-9]{1,9}(?![0-9dD]))?"
_NOTATION = re.compile(r"([0-9]{0,30})[dD]([0-9]{1,30}|%)(?: ?([+−–-]) ?([0-9]{1,9}))?")
_READ_AS_DIGITS = {"66": 2, "666": 3}


@dataclass(frozen=True, slots=True)
class Dice:
    """`count` dice of `sides` sides, plus `bonus`. With `digits` they are read as digits (d66)."""

    count: int
    sides: int
    bonus: int = 0
    digits: bool = False

    def __str__(self) -> str:
        bonus = f"{self.bonus:+}" if self.bonus else ""
        if self.digits:
            return f"d{str(self.sides) * self.count}{bonus}"
        if self.count == 1 and str(self.sides) in _READ_AS_DIGITS:
            return f"1–{self.sides}{bonus}"  # A plain list of 66 rows is not rolled as d66.
        return f"{self.count if self.count > 1 else ''}d{self.sides}{bonus}"


def parse_dice(text: str, *, table: bool = False) -> Dice | None:
    """The dice that `text` names, or None if it names none or `limit_passed` objects."""
    dice = _read(text)
    return None if dice is None or _limit(dice, table) else dice


def limit_passed(text: str, *, table: bool = False) -> str | None:
    """The limit that these dice are past, as a phrase. A table's limit is lower: it needs odds."""
    dice = _read(text)
    return _limit(dice, table) if dice else None


def _read(text: str) -> Dice | None:
    match = _NOTATION.fullmatch(" ".join(text.split()).strip("*_` "))
    if match is None:
        return None
    count, sides = int(match[1] or 1), match[2]
    bonus = int(match[4] or 0) * (1 if match[3] == "+" else -1)
    if count == 1 and sides in _READ_AS_DIGITS:
        return Dice(_READ_AS_DIGITS[sides], 6, bonus, digits=True)
    dice = Dice(count, 100 if sides in ("%", "00") else int(sides), bonus)
    return dice if dice.count and dice.sides else None


def _limit(dice: Dice, table: bool) -> str | None:
    if dice.count > MAX_DICE:
        return f"the limit of {MAX_DICE:,} dice"
    if dice.sides > MAX_SIDES:
        return f"the limit of {MAX_SIDES:,} sides"
    if table and dice.count * (dice.sides - 1) >= MAX_TABLE_TOTALS:
        return f"the limit of {MAX_TABLE_TOTALS:,} different totals for a table"
    return None
