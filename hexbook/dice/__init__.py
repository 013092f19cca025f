"""Dice, their exact odds, and the ranges that select a table's rows. Knows nothing of campaigns."""

from hexbook.dice.chance import chance, odds, percent, throw, totals_in
from hexbook.dice.notation import DICE_PATTERN, Dice, limit_passed, parse_dice
from hexbook.dice.ranges import RollRange, parse_ranges

__all__ = [
    "DICE_PATTERN",
    "Dice",
    "RollRange",
    "chance",
    "limit_passed",
    "odds",
    "parse_dice",
    "parse_ranges",
    "percent",
    "throw",
    "totals_in",
]
