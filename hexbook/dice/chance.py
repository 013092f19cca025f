"""Exact odds, and throws."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import product
from random import Random

from hexbook.dice.notation import Dice
from hexbook.dice.ranges import RollRange


@lru_cache(maxsize=64)
def odds(dice: Dice) -> Mapping[int, Fraction]:
    """Each possible total, lowest first, with its chance. For dice within a table's limit."""
    throws = dice.sides**dice.count
    if dice.digits:
        every_throw = product(range(1, dice.sides + 1), repeat=dice.count)
        ways = {_total(dice, faces): 1 for faces in every_throw}
    else:
        ways = dict(enumerate(_ways(dice.count, dice.sides), dice.count + dice.bonus))
    return frozendict({total: Fraction(count, throws) for total, count in ways.items()})


def _ways(count: int, sides: int) -> list[int]:
    """How many throws give each total: the coefficients of P = (1 + x + … + x^(sides-1))^count.

    Differentiating P gives each coefficient from three earlier ones, so 1000d6 takes one pass.
    """
    ways = [0] * sides + [1]
    for k in range(count * (sides - 1)):
        weighted = (
            (k + count) * ways[-1]
            + (k + 1 - sides * (count + 1)) * ways[-sides]
            + (count * (sides - 1) + sides - k) * ways[-sides - 1]
        )
        ways.append(weighted // (k + 1))
    return ways[sides:]


@lru_cache(maxsize=64)
def _possible(dice: Dice) -> tuple[int, ...]:
    return tuple(odds(dice))


def totals_in(ranges: Iterable[RollRange], dice: Dice) -> tuple[int, ...]:
    """The totals of these ranges that the dice can give, lowest first."""
    possible = _possible(dice)
    found: set[int] = set()
    for each in ranges:
        first = 0 if each.low is None else bisect_left(possible, each.low)
        stop = None if each.high is None else bisect_right(possible, each.high)
        found.update(possible[first:stop])
    return tuple(sorted(found))


def chance(totals: Iterable[int], dice: Dice) -> Fraction:
    """The chance of throwing any of these possible totals."""
    by_total = odds(dice)
    return sum((by_total[total] for total in totals), Fraction())


def percent(share: Fraction) -> str:
    """A chance such as "25%" or "69.75%" where that is exact, or else such as "13.9%".

    Rounding never gives "0%" for what can happen, or "100%" for what can fail.
    """
    if (share * 10_000).denominator == 1:
        return f"{float(share * 100):g}%"
    tenths = int(share * 1000 + Fraction(1, 2))
    if tenths == 0 < share:
        return "<0.1%"
    if tenths == 1000 and share < 1:
        return ">99.9%"
    return f"{tenths / 10:g}%"


def throw(dice: Dice, rng: Random) -> int:
    return _total(dice, [rng.randint(1, dice.sides) for _ in range(dice.count)])


def _total(dice: Dice, faces: Iterable[int]) -> int:
    return (int("".join(map(str, faces))) if dice.digits else sum(faces)) + dice.bonus
