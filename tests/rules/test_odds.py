"""Our odds against Icepool's."""

from itertools import product

from icepool import d, d20

from hexbook.rules.amount import amount
from hexbook.rules.odds import ADVANTAGE, DISADVANTAGE, MODIFIERS, success


def test_checks():
    dice = {0: d20, ADVANTAGE: d20.highest(2), DISADVANTAGE: d20.lowest(2)}
    for (favour, die), modifier, dc in product(dice.items(), MODIFIERS, range(0, 36, 3)):
        expected = (die + modifier).probability(">=", dc)
        assert success(amount(dc), modifier, favour).value == expected


def test_going_astray(rulebook):
    for system, strays in (
        ("thirty-mile", d20.map(lambda roll: not 9 <= roll <= 12)),
        ("watches", d(10).map(lambda roll: roll not in (5, 6))),
    ):
        veer = rulebook("forest", system).world.travel.veer
        for modifier in MODIFIERS:
            expected = ((d20 + modifier < 16) & strays).probability(True)
            assert veer.astray(success(amount(16), modifier)).value == expected


def test_rations(rulebook):
    travel = rulebook("forest", "watches").world.travel
    for modifier, dc in product(MODIFIERS, (12, 15, 20)):
        found = (d20 + modifier - dc).map(lambda over: 0 if over < 0 else 1 + over // 2)
        assert travel.mean_rations(amount(dc), modifier).value == found.mean()


def test_moves(rulebook):
    travel = rulebook("forest", "tiles").world.travel
    for modifier in MODIFIERS:
        moves = ((d20 + modifier) // 5).clip(1, None)
        assert travel.mean_moves(modifier).value == moves.mean()
        assert travel.chance_of(lambda n: n == 3, modifier).value == moves.probability(3)


def test_nights(rulebook):
    camp = rulebook("forest", "tiles, night-camp").world.modules[1]
    for above, nights in product((0, 5, 15, 20, 25), (1, 3, 7)):
        expected = d20.highest(nights).probability(">", above)
        assert camp.chance(amount(above), nights).value == expected
