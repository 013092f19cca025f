"""Dice, their exact odds, and the ranges that select a table's rows. Knows nothing of campaigns."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Dice:
    """`count` dice of `sides` sides, plus `bonus`. With `digits` they are read as digits (d66)."""

    count: int
    sides: int
    bonus: int = 0
    digits: bool = False


@dataclass(frozen=True, slots=True)
class RollRange:
    """The totals that select one table row. Both ends count; None leaves an end open."""

    low: int | None
    high: int | None
