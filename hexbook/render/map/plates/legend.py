"""The key to a drawing: what is on it, and nothing else."""

from collections.abc import Iterator
from typing import NamedTuple

from hexbook.book.map import Look
from hexbook.render.map.art import fog, ground, places, sowing, trails, ways
from hexbook.render.map.art.hex_numbers import number_box, number_marks, start_star
from hexbook.render.map.art.terrain import Scenery, scenery_of
from hexbook.render.map.chart import Chart
from hexbook.render.map.ink.palette import INK, Z
from hexbook.render.map.ink.sketch import absolute, curve, line, put
from hexbook.render.map.ink.svg import Mark, painted, pen, tag
from hexbook.render.map.lattice import Lattice

_STROKE = curve(-52 + 12j, -18 - 22j, 18 + 22j, 52 - 12j)
_WEIGHT = 2.6
_WAYS = {
    ("river", False): "River",
    ("highway", False): "Highway",
    ("road", False): "Road",
    ("trail", False): "Trail",
    ("road", True): "Secret way",
    ("river", True): "Secret river",
}


class Entry(NamedTuple):
    """`sample` is drawn around the origin, about as large as a hex."""

    label: str
    sample: list[Mark]


def swatch(lattice: Lattice, tint: str) -> list[Mark]:
    return [(pen(Z.GROUND, tint, INK, 2), "M0 0" + lattice.outline)]


def place_sample(kind: str) -> list[Mark]:
    return put(places.symbol(kind, 2.3, halo=False), 0, round(places.extent(kind).height * 1.05))


def legend(chart: Chart) -> list[Entry]:
    return [*_terrains(chart), *_ways(chart), *_places(chart), *_signs(chart)]


def start_entry(chart: Chart) -> list[Entry]:
    there = chart.survey.map.start in chart.hexes
    return [Entry("Start", [start_star(0, 0, 4.4)])] if there else []


def _terrains(chart: Chart) -> Iterator[Entry]:
    lattice, cells = chart.survey.lattice, chart.survey.map.cells
    grounds = dict.fromkeys(cells[hex].looks for hex in chart.hexes)
    looks: dict[Look, None] = dict.fromkeys(look for ground in grounds for look in ground)
    for look in sorted(looks, key=lambda look: look.name.casefold()):
        scenery = scenery_of((look,))
        sample = swatch(lattice, scenery.tint)
        if chart.detail.symbols:
            emblem = painted(sowing.field_of(lattice, scenery, True).drawn(0, -4, 0, 0))
            sample.append((pen(Z.SYMBOLS), tag("g", emblem, transform="scale(1.35)")))
        yield Entry(look.name[:1].upper() + look.name[1:], sample)


def _ways(chart: Chart) -> Iterator[Entry]:
    spokes = (spoke for hex in chart.hexes for spoke in chart.survey.ways.spokes(hex))
    drawn = {
        (way.kind if way.open or way.kind == "river" else "road", not way.open)
        for way, *_ in spokes
    }
    for (kind, secret), label in _WAYS.items():
        if (kind, secret) in drawn:
            pens = ways.pens_for(ways.Way(not secret, 3.5, kind), _WEIGHT)
            yield Entry(label, [(ink, absolute(_STROKE)) for ink in pens])


def _places(chart: Chart) -> Iterator[Entry]:
    """Each symbol is explained in the GM's own word, if they use only one for it."""
    stands = [*here for here in chart.stands.values()]
    words: dict[str, set[str]] = {}
    for stand in stands:
        words.setdefault(stand.kind, set()).add(stand.marker.symbol.strip().lower())
    for kind in filter(words.__contains__, places.kinds()):
        word = min(words[kind]) if len(words[kind]) == 1 else kind
        label = "Other place" if kind == places.PLAIN and len(words) > 1 else word or kind
        yield Entry(label.capitalize(), place_sample(kind))
    if any(stand.marker.hidden for stand in stands):
        yield Entry("Hidden place", put(places.hidden_ring(1.9), 0, 25))


def _signs(chart: Chart) -> Iterator[Entry]:
    map, lattice, shown = chart.survey.map, chart.survey.lattice, frozenset(chart.hexes)
    if len({tuple(chart.survey.areas_at.get(hex, ())) for hex in shown}) > 1:
        yield Entry("Region’s edge", [(ground.border_pen(_WEIGHT), absolute(line(-50, 50)))])
    if (
        chart.detail.fine
        and not map.players
        and (keyed := [hex for hex in chart.hexes if map.cells[hex].keyed])
    ):
        number = str(min(keyed))
        size = 12 / len(number)
        box = number_box(lattice, len(number), size)
        yield Entry("Keyed hex", number_marks(number, 0, 24, box, size, keyed=True))
    yield from start_entry(chart)
    if not map.players:
        return
    land = ground.tinted(lattice, 0, 0, Scenery("#c4d29c"))
    outline = "M0 0" + lattice.outline
    if not shown.isdisjoint(map.visited):
        yield Entry("Visited", [land, (fog.visited_pen(4), outline)])
    if map.fogged and not shown <= map.visited:
        yield Entry("Only seen", [land, (fog.VEIL, outline), (ground.grid_pen(2), outline)])
    there = {trail.party for trail in map.trails if not shown.isdisjoint(trail.hexes)}
    for order, party in enumerate(trails.parties(map.trails)):
        if party in there:
            yield Entry(party or "Journey", trails.trail_line(_STROKE, order, _WEIGHT))
