"""The reference tables of travel by watches, and its progress diagram."""

import math
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction

from hexbook.book.blocks import Arrow, Block, Diagram, DiagramHex, Table
from hexbook.campaign import Ground
from hexbook.dice import odds, parse_dice
from hexbook.rules.amount import Amount, amount, decimal
from hexbook.rules.odds import MODIFIERS
from hexbook.rules.tables import column_of, odds_tables, rising, table, terrain_rows
from hexbook.rules.veer import MIDDLE
from hexbook.rules.wording import Sayable, plain, show
lazy from hexbook.rules.modules.watches import ByWatches

_WAYS = {"highway": "Highway", "road": "Road or trail", "": "Trackless"}
_SHORT_PACES = ("Fast", "Norm.", "Slow", "Expl.")
_HEIGHTS = (6, 20, 50, 100, 300, 1000, 3000, 10000)
_FORCED_HOURS = 8


def for_players(rules: ByWatches) -> Iterator[Block]:
    yield from _terrain(rules)
    yield from _miles(rules, "Travel: miles a watch", amount(1), panel=True)
    yield from _navigation(rules)


def for_the_gm(rules: ByWatches) -> Iterator[Block]:
    figures, terrain, party = rules.figures, rules.terrain, rules.party
    yield from for_players(rules)
    yield from rules.veer.blocks(rules.campaign.grid)
    yield _progress(rules)
    yield from _actual_distance(rules)
    yield from _miles(rules, "Miles an hour", amount(1) / figures["watch-hours"])
    yield from _miles(rules, "Miles a day", figures["day.travel"])
    yield from _by_way_and_pace(rules, "Watches to cross a hex", rules.across)
    yield from _encounters(rules)
    yield from _rations(rules)
    yield from _horizon(rules)
    trackless = map(rules.trackless_dc, terrain.listed)
    usual = list(filter(None, column_of(terrain, "navigation")))
    new_course = (dc + figures["navigation.new-course"] for dc in usual)
    dcs = [*usual, *trackless, *new_course, figures["navigation.north"]]
    yield from odds_tables("Odds to navigate", dcs, ("Guide", party.guide))
    yield from odds_tables("Odds to forage", column_of(terrain, "forage"), ("Hunter", party.hunter))
    saves = rising(figures["forced-march.dc"], figures["forced-march.dc-step"], _FORCED_HOURS)
    yield from odds_tables("Odds of a forced march", saves)


def _terrain(rules: ByWatches) -> Iterator[Table]:
    def cells(ground: Ground) -> Sequence[Sayable]:
        return [rules.terrain.value(ground, name) for name in rules.manifest.columns]

    yield from table(
        "Terrain",
        ["Terrain", "Highway", "Road", "Trackless", "Navigate", "Forage"],
        terrain_rows(rules.terrain, cells),
        rules.say(
            "A trail counts as a road. Add {navigation.trackless} to navigate trackless land. "
            "These figures are from other parts of the author’s series, at second hand."
        ),
        [("", 1), ("Times the pace", 3), ("DC", 2)],
        panel=True,
    )


def _by_way_and_pace(
    rules: ByWatches,
    title: str,
    figure: Callable[[Ground, str, str], Amount | None],
    panel: bool = False,
) -> Iterator[Table]:
    yield from table(
        title,
        ["Terrain", *_SHORT_PACES * len(_WAYS)],
        terrain_rows(
            rules.terrain,
            lambda ground: [figure(ground, way, pace) for way in _WAYS for pace in rules.paces],
        ),
        groups=[("", 1), *((label, len(_SHORT_PACES)) for label in _WAYS.values())],
        panel=panel,
    )


def _miles(rules: ByWatches, title: str, watches: Amount, panel: bool = False) -> Iterator[Table]:
    def miles(ground: Ground, way: str, pace: str) -> Amount | None:
        in_a_watch = rules.miles(ground, way, pace)
        return in_a_watch and in_a_watch * watches

    return _by_way_and_pace(rules, title, miles, panel)


def _navigation(rules: ByWatches) -> Iterator[Table]:
    def cells(ground: Ground) -> Sequence[Sayable]:
        if not (dc := rules.trackless_dc(ground)):
            return ()
        chances = [rules.on_course(dc, pace) for pace in ("fast", "normal", "slow")]
        return [dc, *(show(chance, "%") for chance in (*chances, rules.veer.astray(chances[1])))]

    yield from table(
        "Navigation in trackless land",
        ["Terrain", "DC", "Fast", "Normal", "Slower", "Veer"],
        terrain_rows(rules.terrain, cells),
        rules.say(
            "Success for a guide at {guide:+}. “Veer” is the chance of one in a normal watch.",
            guide=rules.party.guide,
        ),
        panel=True,
    )


def _progress(rules: ByWatches) -> Diagram:
    grid = rules.campaign.grid
    around = grid.neighbours(MIDDLE)
    way_in = 4 if grid.pointy else 3
    labels = [
        (around[(way_in + turn) % 6], (face, plain(show(rules.miles_to(face), "miles"))))
        for turn, face in enumerate(("near", "far", "far", "far", "near"), 1)
    ]
    return Diagram(
        "Progress across a hex",
        grid,
        (
            DiagramHex(MIDDLE, shaded=True),
            DiagramHex(around[way_in], ("way in",)),
            *(DiagramHex(hex, lines) for hex, lines in labels),
        ),
        (Arrow(around[way_in], MIDDLE),),
        ("The distance to cover before leaving by each face.",),
    )


def _actual_distance(rules: ByWatches) -> Iterator[Table]:
    roll, percent = rules.figures.word("distance.roll"), rules.figures["distance.percent"]
    dice = parse_dice(str(roll.value))
    assert dice
    shares = {total: (percent * total / 100).marked(roll.marks) for total in odds(dice)}
    mean = sum((shares[total] * chance for total, chance in odds(dice).items()), amount(0))
    paces = rules.figures.group("pace").values()
    yield from table(
        "Actual distance",
        [plain(show(roll)), "Chance", "Share", *_SHORT_PACES],
        [
            [
                total,
                show(Amount(chance, roll.marks), "%"),
                show(shares[total], "%"),
                *(show(pace * shares[total], ".") for pace in paces),
            ]
            for total, chance in odds(dice).items()
        ],
        rules.say("The mean is {mean:%}. Multiply the miles by the terrain’s figure.", mean=mean),
        [("", 3), ("Miles", len(_SHORT_PACES))],
        panel=True,
    )


def _encounters(rules: ByWatches) -> Iterator[Table]:
    def checks(ground: Ground, way: str, pace: str) -> Amount | None:
        watches = rules.across(ground, way, pace)
        return watches and rules.encounter_checks(watches, pace)

    return _by_way_and_pace(rules, "Encounter checks to cross a hex", checks)


def _rations(rules: ByWatches) -> Iterator[Table]:
    modifiers = (rules.party.hunter, *MODIFIERS[::2])

    def cells(ground: Ground) -> Sequence[Sayable]:
        if not (dc := rules.terrain.amount(ground, "forage")):
            return ()
        return [dc, *(show(rules.mean_rations(dc, modifier), ".") for modifier in modifiers)]

    yield from table(
        "Foraging: expected rations",
        ["Terrain", "DC", *(plain(show(modifier, "+")) for modifier in modifiers)],
        terrain_rows(rules.terrain, cells),
        ("For one forager in one watch.",),
        [("", 2), ("Hunter", 1), ("Other modifiers", len(modifiers) - 1)],
        panel=True,
    )


def _horizon(rules: ByWatches) -> Iterator[Table]:
    factor = rules.figures["horizon"]
    miles = [Amount(Fraction(math.sqrt(factor.value * feet)), factor.marks) for feet in _HEIGHTS]

    def rough(number: Amount) -> Sayable:
        return (number.marks.on(decimal(number.value, 1)),)

    yield from table(
        "The horizon",
        ["Height in feet", *(f"{feet:,}" for feet in _HEIGHTS)],
        [
            ["Miles", *map(rough, miles)],
            ["Hexes", *(rough(distance / rules.figures["hex-miles"]) for distance in miles)],
        ],
        rules.say("In miles it is √({horizon:.} × feet of height)."),
        panel=True,
    )
