"""The checklist, tables and log sheet of travel by moves."""

from collections.abc import Iterator, Sequence
from functools import partial
from operator import eq, le

from hexbook.book.blocks import Checklist, LogSheet, Step, Table
from hexbook.campaign import Ground
from hexbook.rules.amount import amount
from hexbook.rules.journey import Trip
from hexbook.rules.land import Edge
from hexbook.rules.odds import MODIFIERS
from hexbook.rules.tables import WATER, in_column, odds_tables, rising, table, terrain_rows
from hexbook.rules.wording import Sayable, joined, rolls, show
lazy from hexbook.rules.modules.tiles import Tiles

_NIGHTS = 7
_MOST_COLUMNS = 10

LOG = LogSheet(
    "Travel log",
    ("Party", "Guide", "Mounts", "Rations"),
    (
        ("Day", 1),
        ("Check", 1),
        ("Moves", 1),
        ("Hexes entered", 4),
        ("Actions", 3),
        ("Camp or march", 2),
        ("Events", 5),
    ),
)


def checklist(rules: Tiles) -> Checklist:
    say = rules.say
    grounds = in_column(rules.terrain, "ground")
    mounts = [
        say(
            "{name}: ×{road} along a road, ×{open} on open ground, ×{obstructed} on obstructed.",
            name=name.replace("-", " ").capitalize(),
            **times,
        )
        for name, times in rules.mounts.items()
    ]
    return Checklist(
        "A day of travel",
        (
            Step(
                "Roll for moves",
                say(
                    "The guide† rolls Survival ({guide:+}). Divide by {divisor} and round down: "
                    "that is the day’s moves, and never fewer than {least-moves}.",
                    guide=rules.party.guide,
                ),
            ),
            Step(
                "Actions",
                say("Before each move the party may give up {action:moves} for an action."),
                (
                    say("Sneak: Stealth must beat the Perception of any enemies passed."),
                    say(
                        "Scout: Perception divided by {divisor}, as above, is how many hexes out "
                        "they see. Mounts do not multiply it†."
                    ),
                    say("Track: Survival likewise, for traces of a creature’s passing."),
                    say("Or whatever else the GM allows."),
                ),
            ),
            Step(
                "Move",
                say("On foot each hex is one move, and fords are free†. " + WATER),
            ),
            Step(
                "Mounts and vehicles",
                say(
                    "These multiply movement, by the ground of the hex entered†: {grounds}. "
                    "Mixed terrain is open if either part is†.",
                    grounds=grounds,
                ),
                (
                    *mounts,
                    say("They can be stabled, released, or hidden if inanimate or well trained."),
                ),
            ),
            Step(
                "Camp or march",
                say(
                    "In place of camping, a night march adds {night-march.moves:moves}. Everyone "
                    "makes a DC {night-march.dc} Constitution save against exhaustion, "
                    "{night-march.dc-step:+} for each day that it is repeated."
                ),
            ),
            Step(
                "Rest",
                say(
                    "A rest needs a day of at most {rest-moves:moves}. A night in safe "
                    "civilisation gives a field rest."
                ),
            ),
        ),
        ("These rules leave it to you when to roll for encounters by day.",),
    )


def for_players(rules: Tiles) -> Iterator[Table]:
    yield from _moves_by_check(rules)

    def cells(ground: Ground) -> Sequence[Sayable]:
        if rules.terrain.is_water(ground):
            return ()
        costs = (rules.cost(Edge(ground, ground), Trip(mount)) for mount in rules.mounts)
        return [rules.terrain.value(ground, "ground"), *costs]

    by_road = [amount(1) / times["road"] for times in rules.mounts.values()]
    yield from table(
        "Travel: moves to enter a hex, mounted",
        ["Terrain", "Ground", *(name.replace("-", " ").capitalize() for name in rules.mounts)],
        [*terrain_rows(rules.terrain, cells), ["Any, by road", None, *by_road]],
        ("On foot every hex is one move.",),
        panel=True,
    )


def for_the_gm(rules: Tiles) -> Iterator[Table]:
    yield from _distribution(rules)
    march = rules.figures.group("night-march")
    saves = rising(march["dc"], march["dc-step"], _NIGHTS)
    yield from table(
        "Night march",
        ["Nights in a row", *(str(night + 1) for night in range(_NIGHTS))],
        [["Save DC", *saves]],
        panel=True,
    )
    yield from odds_tables("Odds of a night march", saves)


def _moves_by_check(rules: Tiles) -> Iterator[Table]:
    divisor, least = rules.figures["divisor"], rules.figures["least-moves"]
    most = int(rules.moves(20 + max(*MODIFIERS, rules.party.guide)))
    lowest = joined([("up to",), show(divisor * (least + 1) - 1)], " ")
    higher: list[list[Sayable]] = [
        [rolls(divisor * moves, divisor * (moves + 1) - 1), moves]
        for moves in range(int(least) + 1, most + 1)
    ]
    yield from table("Moves by check", ["Check", "Moves"], [[lowest, least], *higher], panel=True)


def _distribution(rules: Tiles) -> Iterator[Table]:
    guide = rules.party.guide
    rollers = [(rules.say("Guide ({guide:+})", guide=guide), guide)]
    rollers += [(show(modifier, "+"), modifier) for modifier in MODIFIERS]
    possible = {
        int(rules.moves(roll + modifier)) for _, modifier in rollers for roll in range(1, 21)
    }
    *exact, most = sorted(possible)[:_MOST_COLUMNS]
    tests = [*(partial(eq, moves) for moves in exact), partial(le, most)]
    yield from table(
        "Moves in a day",
        ["Modifier", *map(str, exact), f"{most}" + "+" * (most < max(possible)), "Mean"],
        [
            [
                label,
                *(show(rules.chance_of(test, modifier), "%") for test in tests),
                show(rules.mean_moves(modifier), "."),
            ]
            for label, modifier in rollers
        ],
    )
