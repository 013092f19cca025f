"""Exact odds of a d20 check. A natural 1 or 20 is nothing special."""

from collections.abc import Callable
from fractions import Fraction

from hexbook.rules.amount import Amount, Number, amount

ADVANTAGE, DISADVANTAGE = 1, -1
MODIFIERS = range(-1, 12)


def success(dc: Amount, modifier: Number, favour: int = 0) -> Amount:
    """The chance to meet `dc`. `favour` is ADVANTAGE, DISADVANTAGE, or 0 for neither or both."""
    margin = amount(modifier) - dc
    once = Fraction(min(max(21 + int(margin), 0), 20), 20)
    chance = 1 - (1 - once) ** 2 if favour > 0 else once**2 if favour < 0 else once
    return Amount(chance, margin.marks)


def failure(chance: Amount) -> Amount:
    return amount(1) - chance


def expected(outcome: Callable[[int], Amount], modifier: int) -> Amount:
    """The mean of what a check's total gives."""
    return sum((outcome(roll + modifier) for roll in range(1, 21)), amount(0)) / 20
