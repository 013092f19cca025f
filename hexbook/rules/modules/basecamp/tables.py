"""The reference tables of basecamp exploration, and its cluster of seven hexes."""

from collections.abc import Iterator, Sequence

from hexbook.book.blocks import Block, Diagram, DiagramHex, Table
from hexbook.campaign import Ground
from hexbook.rules.odds import ADVANTAGE, success
from hexbook.rules.tables import odds_tables, table, terrain_rows
from hexbook.rules.veer import MIDDLE
from hexbook.rules.wording import Sayable, plain, show
lazy from hexbook.rules.modules.basecamp import Basecamp

_PARTY_SIZES = (2, 3, 4, 5, 6, 8, 10, 12, 16)


def for_the_gm(rules: Basecamp) -> Iterator[Block]:
    yield _cluster(rules)
    yield from _search(rules, "Search odds", hidden=False)
    yield from _search(rules, "Search odds for a hidden location", hidden=True)
    yield from making_camp(rules)
    dcs = [rules.search_dc(g, hidden) for g in rules.terrain.listed for hidden in (False, True)]
    yield from odds_tables("Odds to discover", dcs, ("Spotter", rules.party.spotter))


def making_camp(rules: Basecamp) -> Iterator[Table]:
    yield from table(
        "Active watches to make camp",
        ["Creatures", *map(str, _PARTY_SIZES)],
        [
            [label, *(rules.camp_watches(size, tents) for size in _PARTY_SIZES)]
            for label, tents in (("With tents", True), ("Without", False))
        ],
        ("Several characters can work in the same watch.",),
        panel=True,
    )


def _cluster(rules: Basecamp) -> Diagram:
    grid = rules.campaign.grid
    *numbers, camp = rules.cluster()
    around = zip(grid.neighbours(MIDDLE), numbers, grid.faces, strict=True)
    return Diagram(
        f"Searching at random ({plain(show(rules.figures['search.die'], 'd'))})",
        grid,
        (
            DiagramHex(MIDDLE, (camp, "camp"), shaded=True),
            *(DiagramHex(hex, (number, face)) for hex, number, face in around),
        ),
        note=("Each hex’s minimap carries these numbers.",),
    )


def _search(rules: Basecamp, title: str, hidden: bool) -> Iterator[Table]:
    def cells(ground: Ground) -> Sequence[Sayable]:
        if not (dc := rules.search_dc(ground, hidden)):
            return ()
        chance = success(dc, rules.party.spotter)
        helped = success(dc, rules.party.spotter, ADVANTAGE)
        chosen, *others = (chance * share for share in rules.shares().values())
        return [dc, *(show(odds, "%") for odds in (chosen, helped, *others))]

    yield from table(
        title,
        ["Terrain", "DC", "Alone", "Helped", "Aimed", "Next door", "At camp"],
        terrain_rows(rules.terrain, cells),
        rules.say(
            "The chance that one search at {spotter:+} finds it. “Aimed” is a search by direction.",
            spotter=rules.party.spotter,
        ),
        [("", 2), ("Hex chosen", 2), ("", 1), ("At random", 2)],
        panel=not hidden,
    )
