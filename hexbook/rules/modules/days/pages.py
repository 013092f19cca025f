"""The checklist, tables and log sheet of travel in days."""

from collections.abc import Iterator, Sequence

from hexbook.book.blocks import Checklist, Fact, LogSheet, Step, Table
from hexbook.book.text import Text
from hexbook.campaign import Ground
from hexbook.rules.amount import RULING
from hexbook.rules.journey import Trip
from hexbook.rules.land import Edge
from hexbook.rules.tables import WATER, in_column, table, terrain_rows
from hexbook.rules.wording import Sayable
lazy from hexbook.rules.modules.days import Days

_STRETCHES = range(1, 9)


def checklist(rules: Days) -> Checklist:
    say = rules.say
    times = in_column(rules.terrain, "travel")
    return Checklist(
        "Travelling to a hex",
        (
            Step("Choose a hex", say("Any neighbour. " + WATER)),
            Step(
                "Count the time",
                say(
                    "In {unit}, for the hex being entered: {times}. Mixed terrain takes the "
                    "quicker time, and land with water is that land†.",
                    times=times,
                ),
            ),
            Step("Roads", _roads(rules)),
            Step("Rivers", _rivers(rules)),
            Step("Mounts", _mounts(rules)),
            Step("Arrive", say("Mark off the time, and describe the new hex and its landmarks.")),
            Step("Each week", _week(rules)),
        ),
        (
            "Only time counts: hexes have no width, and nobody gets lost. "
            "These rules leave it to you when to roll for encounters.",
        ),
    )


def summary(rules: Days) -> list[Fact]:
    travel = "Each step takes the time of the hex that you enter, and shows you its landmarks."
    return [
        Fact("Travel", (travel,)),
        Fact("Roads", _roads(rules)),
        Fact("Rivers", _rivers(rules)),
        Fact("Water", rules.say(WATER)),
        Fact("Mounts", _mounts(rules)),
        Fact("Each week", _week(rules)),
    ]


def _roads(rules: Days) -> Text:
    return rules.say("Along a road the time is ×{road}. Round up once for each unbroken stretch†.")


def _rivers(rules: Days) -> Text:
    return rules.say(
        "Add {time} to enter a hex with no road, and a strait or a river that is not followed†. "
        "A road always has a bridge.",
        time=rules.time(rules.figures["ford"]),
    )


def _mounts(rules: Days) -> Text:
    return rules.say(
        "One horse raises what the party can carry. If all are mounted, once a week take {time} "
        "off one travel or chart time, to no less than {mounted.least}; they also have "
        "{mounted.evade:+} to evade.",
        time=rules.time(rules.figures["mounted.saves"]),
    )


def _week(rules: Days) -> Text:
    return rules.say(
        "Every {week} the party rests and checks its rations. Going without risks weakness.",
        week=rules.time(rules.figures["week"]),
    )


def travel_times(rules: Days) -> Iterator[Table]:
    def cells(ground: Ground) -> Sequence[Sayable]:
        if not (time := rules.terrain.amount(ground, "travel")):
            return [None] * 4
        if rules.terrain.is_water(ground):
            return [time, None, None, None]
        ways = Edge(ground, ground, road="road"), Edge(ground, ground, ford_in=True)
        return [time, *(rules.cost(edge, Trip()) for edge in ways), rules.mounted(time)]

    yield from table(
        "Travel: entering a hex",
        ["Terrain", "Open", "Road", "Ford", "Mounted"],
        terrain_rows(rules.terrain, cells),
        rules.say("Times are in {unit}. Mounts save time only once a week."),
        panel=True,
    )


def road_stretches(rules: Days) -> Iterator[Table]:
    def cells(ground: Ground) -> Sequence[Sayable]:
        time = rules.cost(Edge(ground, ground, road="road"), Trip())
        if not time or rules.terrain.is_water(ground):
            return ()
        return [(time * hexes).rounded_up().marked(RULING) for hexes in _STRETCHES]

    yield from table(
        "A stretch of road",
        ["Hexes entered", *map(str, _STRETCHES)],
        terrain_rows(rules.terrain, cells),
        rules.say("In {unit}. Where the terrain changes, add the road times and then round up."),
        panel=True,
    )


def log(rules: Days) -> LogSheet:
    return LogSheet(
        "Travel log",
        ("Party", "Mounts", "Rations", "First date"),
        (
            ("Week", 1),
            ("Hex entered", 2),
            ("Road or ford", 2),
            (rules.time_unit.capitalize(), 1),
            ("Total", 1),
            ("Mounts used", 2),
            ("Landmarks and events", 7),
        ),
    )
