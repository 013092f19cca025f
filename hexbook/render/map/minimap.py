"""A hex and its six neighbours, for the hex's page. It shows nothing beyond those seven.

Each of the seven has a slot: the neighbours face by face, and then the middle.
"""

from collections.abc import Mapping
from functools import cache, cached_property, lru_cache
from typing import NamedTuple, cast

from hexbook.grid import Hex
from hexbook.render.map.art import ground, sowing
from hexbook.render.map.art.hex_numbers import number_box, number_marks, number_room
from hexbook.render.map.art.places import stands
from hexbook.render.map.art.terrain import Scenery
from hexbook.render.map.art.ways import way_marks
from hexbook.render.map.ink.numerals import numeral, numeral_width
from hexbook.render.map.ink.palette import FOG, FOG_INK, INK, WHITE, Z, mixed
from hexbook.render.map.ink.sketch import absolute, line, polygon
from hexbook.render.map.ink.svg import Mark, document, escaped, painted, pen, tag
from hexbook.render.map.lattice import Address, Lattice
from hexbook.render.map.survey import Survey

_MILLIMETRES = 32
_NUMBER_SIZE = 1.42
_WEIGHT = 1.5
_RIVER = 3.5
_BADGE = 39j
_GRID = "#857a66", 1.2
_LINK = tag("a", tag("path", d="%s", fill="transparent"), aria_label="%s", href="%s", tabindex=-1)


class _Piece(NamedTuple):
    """A hex. Its `terrain` is ready for each slot, and shared with hexes like it.

    What is its `own` is drawn around the origin, where each path is moved from.
    """

    scenery: Scenery | None
    number: str
    terrain: list[list[Mark]]
    own: list[Mark]


@cache
def _slots(lattice: Lattice) -> list[tuple[int, int]]:
    return [*map(lattice.centre, lattice.around((0, 0))), (0, 0)]


@lru_cache(maxsize=8192)
def _terrain(lattice: Lattice, scenery: Scenery, variant: int, blocked: int) -> list[list[Mark]]:
    field = sowing.field_of(lattice, scenery, True)
    # Water is painted with its coast, which depends on the neighbours.
    ink = pen(Z.GRID, "", *_GRID) if scenery.water else pen(Z.GROUND, scenery.tint, *_GRID)
    return [
        [(ink, f"M{x} {y}{lattice.outline}"), *field.drawn(x, y, variant, blocked)]
        for x, y in _slots(lattice)
    ]


@cache
def _nowhere(lattice: Lattice, fogged: bool) -> list[list[Mark]]:
    ink = pen(Z.GROUND - 1, mixed(FOG, WHITE, 0.4) if fogged else "", FOG_INK, 1.2, dash="1 6")
    return [[(ink, f"M{x} {y}{lattice.outline}")] for x, y in _slots(lattice)]


@cache
def _neighbouring_slots(lattice: Lattice) -> list[list[int]]:
    """For each slot, the slot beyond each face: 7 where there is none."""
    seven = [*lattice.around((0, 0)), (0, 0)]
    return [[seven.index(to) if to in seven else 7 for to in lattice.around(hex)] for hex in seven]


@lru_cache(maxsize=16384)
def _water(
    lattice: Lattice, slot: int, scenery: Scenery, around: tuple[Scenery | None, ...]
) -> list[Mark]:
    x, y = _slots(lattice)[slot]
    return ground.ground(lattice, x, y, scenery, around, weight=1, ripples=0)


class Minimaps:
    """Each hex is worked out once, and shows in seven minimaps."""

    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._lattice = survey.lattice
        self._origins = [f"M{x} {y}m" for x, y in _slots(survey.lattice)]
        self._pieces: dict[Address, _Piece] = {}
        self._under_badge = sowing.room(-12, 28, 12, 52) if survey.map.cluster else 0

    def render(self, hex: Hex, links: Mapping[Hex, str]) -> str:
        lattice, known, urls = self._lattice, self._pieces, cast(Mapping[Address, str], links)
        seven, ways = [*lattice.around(hex), hex], self._survey.ways
        pieces = [known.get(member) or self._piece(member) for member in seven]
        marks: list[Mark] = []
        anchors = []
        for slot, (scenery, number, terrain, own) in enumerate(pieces):
            origin = self._origins[slot]
            marks += terrain[slot]
            for ink, data in own:
                marks.append((ink, data.replace("M", origin)))
            if scenery and (scenery.water or seven[slot] in ways):
                marks += self._shore(seven[slot], slot, pieces)
            if url := urls.get(seven[slot]):
                anchors.append(_LINK % (number, escaped(url), origin + lattice.outline[1:]))
        start, middle, after, end = self._wrapping
        return f"{start}{number}{middle}{painted(marks)}{after}{''.join(anchors)}{end}"

    @cached_property
    def _wrapping(self) -> list[str]:
        """What all minimaps share, split where the number, the hexes and the links go."""
        lattice = self._lattice
        over = [(pen(0, stroke=INK, width=3.4), absolute(polygon(*lattice.corners)))]
        for slot, text in zip(_slots(lattice), self._survey.map.cluster, strict=False):
            at, half = complex(*slot) + _BADGE, (numeral_width(text, 1.3) - 10) / 2
            over.append((pen(1, stroke=INK, width=21), absolute(line(at - half, at + half))))
            figures = numeral(text, round(at.real), round(at.imag), 1.3)
            over.append((pen(2, stroke=WHITE, width=2), figures))
        box = lattice.bounds(lattice.around((0, 0))).grown(2)
        size = f"{_MILLIMETRES}mm", f"{_MILLIMETRES * box.height / box.width:.1f}mm"
        label = "Hex @ and its neighbours"
        return document(f"@{painted(over)}@", box.view, *size, label).split("@")

    def _piece(self, hex: Address) -> _Piece:
        survey, lattice, number = self._survey, self._lattice, str(Hex(*hex))
        scenery = survey.scenery[hex]
        own: list[Mark] = []
        if scenery is None:
            terrain = _nowhere(lattice, survey.map.fogged)
        else:
            blocked = number_room(lattice, len(number), _NUMBER_SIZE) | self._under_badge
            if spokes := survey.ways.spokes(hex):
                own += way_marks(spokes, 0, 0, _WEIGHT, river=_RIVER)
                blocked |= sowing.room_along(point for spoke in spokes for point in spoke.points)
            if markers := survey.cells[hex].markers:
                [stand] = stands(markers, 1, 1.15)
                own += stand.marks(0, 4, halo=False)
                blocked |= sowing.room(*stand.box(0, 4))
            box = number_box(lattice, len(number), _NUMBER_SIZE)
            under = scenery.tint if spokes or scenery.water else ""
            own += number_marks(number, 0, 0, box, _NUMBER_SIZE, keyed=False, ground=under)
            variant = sowing.variant_at(lattice, *lattice.centre(hex)) % 7
            terrain = _terrain(lattice, scenery, variant, blocked)
        self._pieces[hex] = piece = _Piece(scenery, number, terrain, own)
        return piece

    def _shore(self, hex: Address, slot: int, pieces: list[_Piece]) -> list[Mark]:
        """A water hex, or the mouths of a land hex's rivers, as far as the seven show them."""
        lattice, scenery = self._lattice, pieces[slot].scenery
        beside = _neighbouring_slots(lattice)[slot]
        around = tuple([pieces[n].scenery if n < 7 else None for n in beside])
        if scenery and scenery.water:
            return _water(lattice, slot, scenery, around)
        water = [face for face, other in enumerate(around) if other and other.water]
        mouths = self._survey.ways.mouths(hex, water) if water else []
        return way_marks(mouths, *_slots(lattice)[slot], _WEIGHT, river=_RIVER) if mouths else []
