"""Which names go on a drawing, in what lettering, and in what order they claim their room."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from hexbook.book.map import Area
from hexbook.grid import Hex
from hexbook.render.map.art.hex_numbers import number_box
from hexbook.render.map.art.places import Stand, kinds
from hexbook.render.map.art.ways import ROAD_INK
from hexbook.render.map.ink.lettering import BOLD, BOLD_ITALIC, ITALIC, ROMAN, Style
from hexbook.render.map.ink.palette import SEA_INK, SECRET, Detail
from hexbook.render.map.labels import Label, Labels
from hexbook.render.map.lattice import APOTHEM, Address, Box
from hexbook.render.map.survey import Survey

_HALO = 0.82
_PLACE = Style(BOLD_ITALIC, 15, halo=_HALO)
_PLACES = {
    "city": Style(BOLD, 21, tracking=0.02, halo=_HALO),
    "town": Style(BOLD, 18.5, halo=_HALO),
    "village": Style(BOLD, 16, halo=_HALO),
    "castle": Style(BOLD, 16, halo=_HALO),
    "hamlet": Style(ROMAN, 15, halo=_HALO),
}
_REGION = Style(BOLD, 25, "#6f4b2b", tracking=0.2, halo=0.6)
_RIVER = Style(BOLD_ITALIC, 15, SEA_INK, tracking=0.05, halo=0.7)
_ROAD = Style(ITALIC, 15, ROAD_INK, tracking=0.04, halo=0.7)


def place_names(
    survey: Survey,
    detail: Detail,
    box: Box,
    hexes: Sequence[Hex],
    stands: Mapping[Hex, list[Stand]],
) -> list[Label]:
    """The names of places, regions, rivers and roads, set within `box`."""
    lattice = survey.lattice

    def covers_number(label: Box) -> bool:
        below = Box(label.left - 36, label.top + 20, label.right + 36, label.bottom + 48)
        for hex in lattice.centred_in(below) if detail.fine else ():
            number = number_box(lattice, len(str(Hex(*hex))), detail.zoom)
            if hex in survey.cells and number.moved(*lattice.centre(hex)).meets(label):
                return True
        return False

    labels = Labels(box.grown(-3), detail.zoom, covers_number)
    places = [
        (stand, stand.box(*lattice.centre(hex))) for hex, here in stands.items() for stand in here
    ]
    for _, symbol in places:
        labels.reserve(symbol)
    for hex in filter(survey.ways.__contains__, hexes):
        centre = lattice.point(hex)
        labels.avoid(centre + p for spoke in survey.ways.spokes(hex) for p in spoke.points[1:])

    rank = {kind: number for number, kind in enumerate(kinds())}
    places.sort(key=lambda place: rank[place[0].kind])
    major = [place for place in places if place[0].kind in _PLACES]
    if detail.symbols:
        _name_places(labels, major, detail.zoom, box)
    parts: defaultdict[int, set[Address]] = defaultdict(set)
    for hex in hexes:
        for number in survey.areas_at.get(hex, ()):
            parts[number].add(hex)
    for number, part in sorted(parts.items()):
        _name_region(labels, survey, survey.map.areas[number], part, detail.zoom)
    if not detail.symbols:
        _name_places(labels, major, detail.zoom, box)
    if detail.zoom < 2 or len(places) < 40:
        _name_places(labels, places[len(major) :], detail.zoom, box)
    shown = frozenset(hexes)
    for line in survey.map.lines if detail.symbols else ():
        if line.name.strip() and not shown.isdisjoint(line.path):
            style = _RIVER if line.kind == "river" else _ROAD
            style = style._replace(colour=SECRET) if line.secret else style
            course = [p for p in survey.ways.course(line) if box.contains(p.real, p.imag)]
            labels.along(line.name, style.scaled(detail.zoom), course)
    return labels.placed


def _name_places(labels: Labels, places: list[tuple[Stand, Box]], zoom: float, box: Box) -> None:
    for stand, symbol in places:
        if stand.marker.name.strip() and box.meets(symbol):
            style = _PLACES.get(stand.kind, _PLACE)
            style = style._replace(colour=SECRET) if stand.marker.hidden else style
            labels.beside(stand.marker.name, style.scaled(zoom), symbol)


def _name_region(
    labels: Labels, survey: Survey, area: Area, hexes: set[Address], zoom: float
) -> None:
    lattice = survey.lattice
    # A sliver of a region at the edge of a sheet is named on the sheet that holds the rest.
    if not area.name.strip() or len(hexes) < min(12 * zoom, len(area.hexes) / 2):
        return
    centres = [lattice.point(hex) for hex in sorted(hexes)]
    heart = sum(centres) / len(centres)
    centres.sort(key=lambda centre: abs(centre - heart))
    # Between the rows of numbers, a long name has a clear run.
    shifts = (8j, 8j + APOTHEM) if lattice.pointy else (-12j, -12j + 45, 40j, 40j - 45)
    spots = [centre + shift for centre in centres[:16] for shift in shifts]
    spots.sort(key=lambda spot: abs(spot - heart))
    size = max(zoom * 0.98, min(zoom, len(hexes) ** 0.5 / 5))
    style = _REGION.scaled(size)
    labels.across(area.name.upper(), style, spots, lambda at: lattice.near(at) in hexes)
