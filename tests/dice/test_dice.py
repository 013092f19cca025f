from collections import Counter
from fractions import Fraction
from random import Random

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hexbook.dice import (
    Dice,
    RollRange,
    chance,
    limit_passed,
    odds,
    parse_dice,
    parse_ranges,
    percent,
    throw,
    totals_in,
)

D66 = Dice(2, 6, digits=True)


@pytest.mark.parametrize(
    ("text", "dice", "printed"),
    [
        ("D6", Dice(1, 6), "d6"),
        ("1d6", Dice(1, 6), "d6"),
        ("d%", Dice(1, 100), "d100"),
        ("d00", Dice(1, 100), "d100"),
        ("**2d6**", Dice(2, 6), "2d6"),
        (" 2d4 + 2 ", Dice(2, 4, 2), "2d4+2"),
        ("1d3−2", Dice(1, 3, -2), "d3-2"),
        ("d66", D66, "d66"),
        ("d666", Dice(3, 6, digits=True), "d666"),
        ("1000d6", Dice(1000, 6), "1000d6"),
    ],
)
def test_dice_as_people_write_them(text, dice, printed):
    assert parse_dice(text) == dice
    assert str(dice) == printed


@pytest.mark.parametrize("text", ["", "d", "6", "0d6", "d0", "2d6+", "2d6 wolves", "d²", "d٦"])
def test_what_is_not_dice(text):
    assert (parse_dice(text), limit_passed(text)) == (None, None)


def test_a_list_of_66_rows_is_not_labelled_d66():
    assert str(Dice(1, 66)) == "1–66"


@pytest.mark.parametrize(
    ("text", "table", "limit"),
    [
        ("1001d6", False, "the limit of 1,000 dice"),
        ("99999999999999d6", False, "the limit of 1,000 dice"),
        ("d10001", False, "the limit of 10,000 sides"),
        ("1000d100", True, "the limit of 10,000 different totals for a table"),
        ("1000d100", False, None),
        ("d10000", True, None),
    ],
)
def test_limits(text, table, limit):
    assert limit_passed(text, table=table) == limit
    assert (parse_dice(text, table=table) is None) == bool(limit)


@pytest.mark.parametrize(
    ("label", "dice", "ranges"),
    [
        ("01-05", "d100", [(1, 5)]),
        ("96–00", "d100", [(96, 100)]),
        ("00", "d100", [(100, 100)]),
        ("00-05", "d100", [(1, 5), (100, 100)]),
        ("9-0", "d10", [(9, 10)]),
        ("0", "d10-1", [(0, 0)]),
        ("2, 3", "2d6", [(2, 2), (3, 3)]),
        ("2 or 12", "2d6", [(2, 2), (12, 12)]),
        ("12+", "2d6", [(12, None)]),
        ("10 or more", "2d6", [(10, None)]),
        ("≤3", "2d6", [(None, 3)]),
        ("6-", "2d6", [(None, 6)]),
        ("<3", "2d6", [(None, 2)]),
        ("> 9", "2d6", [(10, None)]),
        ("-1", "d3-2", [(-1, -1)]),
        ("-3--1", "d6-4", [(-3, -1)]),
        ("−2 to 0", "d6-4", [(-2, 0)]),
        ("1 to 4", "d6", [(1, 4)]),
        ("1--4", "d6", [(1, 4)]),
        ("**1 — 4**", "d6", [(1, 4)]),
        ("4.", "d6", [(4, 4)]),
        ("5-2", "d6", None),
        ("1-3.1", "d66", None),
        ("", "d6", None),
        ("wolves", "d6", None),
    ],
)
def test_row_labels(label, dice, ranges):
    expected = ranges and tuple(RollRange(*ends) for ends in ranges)
    assert parse_ranges(label, parse_dice(dice)) == expected


@pytest.mark.parametrize("count", [1, 2, 3, 7, 40])
@pytest.mark.parametrize("sides", [1, 2, 6, 20])
def test_odds_agree_with_icepool(count, sides):
    die = count @ icepool.d(sides) - 3
    expected = {total: Fraction(ways, die.denominator()) for total, ways in die.items()}
    assert odds(Dice(count, sides, -3)) == expected


def test_d66_has_36_equal_results():
    assert list(odds(D66)) == list((10 * icepool.d6 + icepool.d6).outcomes())
    assert set(odds(D66).values()) == {Fraction(1, 36)}
    assert totals_in([RollRange(15, 22)], D66) == (15, 16, 21, 22)


def test_the_largest_table_has_exact_odds():
    by_total = odds(Dice(1000, 10))
    assert (by_total[1001], by_total[10_000]) == (Fraction(1000, 10**1000), Fraction(1, 10**1000))


def test_the_chance_of_a_row():
    dice = Dice(2, 6)
    assert chance(totals_in([RollRange(10, None), RollRange(12, 14)], dice), dice) == Fraction(1, 6)


@pytest.mark.parametrize(
    ("share", "text"),
    [
        ("5/36", "13.9%"),
        ("1/4", "25%"),
        ("1/16", "6.25%"),
        ("1/32", "3.1%"),
        ("0", "0%"),
        ("1", "100%"),
        ("1/7776", "<0.1%"),
        ("7775/7776", ">99.9%"),
    ],
)
def test_percent(share, text):
    assert percent(Fraction(share)) == text


def test_throws_follow_the_odds():
    rng = Random(1)
    thrown = Counter(throw(Dice(2, 6, 1), rng) for _ in range(7200))
    assert sorted(thrown) == list(range(3, 14))
    assert 1100 < thrown[8] < 1300
    assert {throw(D66, rng) for _ in range(1000)} == set(odds(D66))


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text("0123456789dD%+-–,.<≤= to²", max_size=9) | st.text(max_size=9))
def test_any_text_gives_a_value_or_none(text):
    if dice := parse_dice(text):
        assert parse_dice(str(dice)) == dice
    for each in parse_ranges(text, Dice(1, 100)) or ():
        assert each.low is None or each.high is None or each.low <= each.high
