"""The reference tables of thirty-mile travel."""

from collections.abc import Iterator, Sequence

from hexbook.book.blocks import Block, Table
from hexbook.campaign import Ground
from hexbook.rules.amount import Amount
from hexbook.rules.journey import Trip
from hexbook.rules.land import Edge
from hexbook.rules.odds import ADVANTAGE, DISADVANTAGE, success
from hexbook.rules.tables import column_of, odds_tables, table, terrain_rows
from hexbook.rules.wording import Sayable, plain, show
lazy from hexbook.rules.modules.thirty_mile import ThirtyMile

_SPEEDS = (20, 25, 30, 35, 40, 50, 60, 80, 100, 120)
_FORCED_HOURS = 8
_OTHER_SCALES = (3, 6, 12, 24, 60)


def for_players(rules: ThirtyMile) -> Iterator[Block]:
    yield from _travel(rules)
    yield from _navigation(rules)
    yield from _hunting(rules)


def for_the_gm(rules: ThirtyMile) -> Iterator[Block]:
    party, terrain = rules.party, rules.terrain
    forage = [rules.forage(ground, winter) for ground in terrain.listed for winter in (False, True)]
    yield from for_players(rules)
    yield from rules.veer.blocks(rules.campaign.grid)
    yield from _forced_march(rules)
    yield from _speeds(rules)
    yield from odds_tables(
        "Odds to navigate", column_of(terrain, "navigation"), ("Guide", party.guide)
    )
    yield from odds_tables(
        "Odds to hunt", [dc for dc in forage if isinstance(dc, Amount)], ("Hunter", party.hunter)
    )
    yield from odds_tables(
        "Odds to spot", rules.figures.group("perception").values(), ("Spotter", party.spotter)
    )
    yield from odds_tables("Odds of a forced march", rules.forced_march(Trip(), _FORCED_HOURS)[1])
    yield from _scales(rules)


def _travel(rules: ThirtyMile) -> Iterator[Table]:
    def cells(ground: Ground) -> Sequence[Sayable]:
        trackless = Edge(ground, ground)
        edges = trackless, trackless._replace(road="road"), trackless._replace(ford_out=True)
        costs = [rules.cost(edge, Trip()) for edge in edges]
        if rules.terrain.is_water(ground):
            costs[1:] = None, None
        paces = [rules.per_day(Trip(pace=pace)) for pace in rules.paces]
        days = [cost and cost / speed for cost in costs for speed in paces]
        return [*(show(cost, ".") for cost in costs), *days]

    paces = [pace.capitalize() for pace in rules.paces]
    yield from table(
        "Travel: leaving a hex",
        ["Terrain", "Open", "Road", "Ford", *paces * 3],
        terrain_rows(rules.terrain, cells),
        rules.say("Days are at speed {speed}.", speed=rules.party.speed),
        [("", 1), ("Cost", 3), ("Days in the open", 3), ("Days by road", 3), ("Days by ford", 3)],
        panel=True,
    )


def _navigation(rules: ThirtyMile) -> Iterator[Table]:
    def cells(ground: Ground) -> Sequence[Sayable]:
        if not (dc := rules.terrain.amount(ground, "navigation")):
            return ()
        chances = [
            success(dc, rules.party.guide, favour) for favour in (0, ADVANTAGE, DISADVANTAGE)
        ]
        return [dc, *(show(chance, "%") for chance in (*chances, rules.veer.astray(chances[0])))]

    yield from table(
        "Navigation",
        ["Terrain", "DC", "Success", "Adv.", "Disadv.", "Wrong face"],
        terrain_rows(rules.terrain, cells),
        rules.say(
            "For a guide at {guide:+}. “Wrong face”: a plain roll fails, and they veer.",
            guide=rules.party.guide,
        ),
        panel=True,
    )


def _hunting(rules: ThirtyMile) -> Iterator[Table]:
    def season(ground: Ground, winter: bool) -> Sequence[Sayable]:
        dc = rules.forage(ground, winter)
        if not isinstance(dc, Amount):
            return [dc, None, None, None]
        favours = (ADVANTAGE, 0, DISADVANTAGE)
        return [dc, *(show(success(dc, rules.party.hunter, favour), "%") for favour in favours)]

    yield from table(
        "Foraging: the day’s hunt",
        ["Terrain", *["DC", "Slow", "Normal", "Fast"] * 2],
        terrain_rows(rules.terrain, lambda ground: [*season(ground, False), *season(ground, True)]),
        rules.say(
            "The chance that a hunter at {hunter:+} feeds the party.", hunter=rules.party.hunter
        ),
        [("", 1), ("Spring to autumn", 4), ("Winter", 4)],
        panel=True,
    )


def _forced_march(rules: ThirtyMile) -> Iterator[Table]:
    def row(hours: int) -> Sequence[Sayable]:
        marches = [rules.forced_march(Trip(pace=pace), hours) for pace in rules.paces]
        return [hours, marches[0][1][-1], *(show(speed, ".") for speed, _ in marches)]

    yield from table(
        "Forced march",
        ["Extra hours", "Save DC", *(pace.capitalize() for pace in rules.paces)],
        map(row, range(1, _FORCED_HOURS + 1)),
        groups=[("", 2), ("Speed for the day", 3)],
        panel=True,
    )


def _speeds(rules: ThirtyMile) -> Iterator[Table]:
    def days(ground: Ground) -> Sequence[Sayable]:
        cost = rules.terrain.amount(ground, "cost")
        return [cost / rules.per_day(Trip(speed=speed)) for speed in _SPEEDS] if cost else ()

    yield from table(
        "Days to leave a hex at other speeds",
        ["Speed", *map(str, _SPEEDS)],
        terrain_rows(rules.terrain, days),
        ("At a normal pace, with no road or ford.",),
    )
    yield from table(
        "A day’s speed by pace",
        ["Speed", *map(str, _SPEEDS)],
        [
            [pace.capitalize(), *(show(rules.per_day(Trip("foot", pace, s)), ".") for s in _SPEEDS)]
            for pace in rules.paces
        ],
    )


def _scales(rules: ThirtyMile) -> Iterator[Table]:
    unit = rules.figures.word("unit")
    yield from table(
        "Other map scales",
        [f"Hex width in {plain(show(unit))}", *map(str, _OTHER_SCALES)],
        [["Hexes to one of these", *(rules.figures["hex-size"] / size for size in _OTHER_SCALES)]],
        ("On such a map, divide each cost by that number.",),
    )
