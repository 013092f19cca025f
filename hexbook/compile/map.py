"""A campaign's map, as all that a drawing of it may show."""

from collections.abc import Container, Iterable, Iterator, Mapping
from functools import cache

from hexbook.book.map import Area, Cell, Line, Look, Map, Marker, Trail
from hexbook.book.text import hex_url
from hexbook.campaign import Campaign, Ground
from hexbook.campaign.knowledge import Knowledge
from hexbook.campaign.pages import SETTLEMENTS, Page
from hexbook.compile.lazy import LazyMapping
from hexbook.grid import Hex
from hexbook.rules.rulebook import Rulebook


def compile_map(
    campaign: Campaign,
    rulebook: Rulebook,
    urls: Mapping[Page, str],
    hexes_with_pages: Container[Hex],
    knowledge: Knowledge | None,
) -> Map:
    """`knowledge` is given for the GM's map, so that it can show the fog."""

    @cache
    def looks(ground: Ground) -> tuple[Look, ...]:
        terrains = (campaign.terrains[key] for key in ground)
        return tuple(Look(terrain.name, terrain.base, terrain.colour) for terrain in terrains)

    def cell(hex: Hex) -> Cell:
        page = campaign.hex_pages.get(hex)
        places = campaign.locations.get(hex, [])
        if page is not None and page.symbol and all(p.symbol != page.symbol for p in places):
            places = [*places, page]
        markers = [
            Marker(p.symbol, p.name, p.visibility == "hidden")
            for p in sorted(places, key=_prominence)
        ]
        return Cell(
            looks(campaign.ground[hex]),
            page.name if page else "",
            hex_url(hex) if hex in hexes_with_pages else "",
            tuple(markers),
            keyed=bool(page and page.prose),
        )

    entries = knowledge.entries if knowledge else campaign.of_kind("entry")
    return Map(
        title=campaign.settings.title,
        grid=campaign.grid,
        cells=LazyMapping(campaign.ground, cell),
        lines=tuple(Line(way.kind, way.name, way.path, way.secret) for way in campaign.ways),
        areas=tuple(
            Area(region.name, hexes, urls[region])
            for region in campaign.of_kind("region")
            if (hexes := campaign.hexes_of(region))
        ),
        trails=tuple(_trails(campaign, entries, urls)),
        start=campaign.settings.start,
        scale=rulebook.scale,
        players=knowledge is None,
        fogged=knowledge is None and not campaign.settings.open_map,
        seen=frozenset(knowledge.seen if knowledge else ()),
        visited=frozenset(knowledge.visited if knowledge else campaign.hex_pages),
        cluster=rulebook.cluster if knowledge else (),
    )


def _prominence(place: Page) -> tuple[bool, int]:
    """A hex has room for few symbols: what is in plain sight goes first, and the largest of it."""
    size = SETTLEMENTS.index(place.symbol) if place.symbol in SETTLEMENTS else len(SETTLEMENTS)
    return place.visibility == "hidden", size


def _trails(
    campaign: Campaign, entries: Iterable[Page], urls: Mapping[Page, str]
) -> Iterator[Trail]:
    """Each played entry's trail, from where its party last stood."""
    standing_at: dict[str, Hex] = {}
    for page in entries:
        entry = page.entry
        if entry is None or not entry.travel:
            continue
        hexes = [ref.hex for ref in entry.travel]
        set_out = standing_at.get(entry.party, campaign.settings.start)
        if set_out is not None and campaign.grid.distance(set_out, hexes[0]) == 1:
            hexes.insert(0, set_out)
        standing_at[entry.party] = hexes[-1]
        lost = frozenset(ref.hex for ref in entry.lost)
        yield Trail(entry.party, urls[page], tuple(hexes), lost)
