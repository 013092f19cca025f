"""A hex and its six neighbours, for the hex's page. It shows nothing beyond those seven."""

from collections.abc import Mapping
from functools import cached_property

from hexbook.grid import Hex
from hexbook.render.map import ground, sowing
from hexbook.render.map.lattice import Address
from hexbook.render.map.numbers import number_box, number_marks
from hexbook.render.map.numerals import numeral, numeral_width
from hexbook.render.map.palette import FOG, FOG_INK, INK, WHITE, Z
from hexbook.render.map.places import stands
from hexbook.render.map.sketch import absolute, line, polygon
from hexbook.render.map.survey import Survey
from hexbook.render.map.svg import Mark, Pen, document, ends, escaped, painted, tag
from hexbook.render.map.ways import way_marks

_MILLIMETRES = 32
_NUMBER_SIZE = 1.42
_WEIGHT = 1.5
_RIVER = 3.5
_GRID = Pen(Z.GRID, stroke="#857a66", width=1.2)
_LINK = tag("a", tag("path", d="%s", fill="transparent"), href="%s", aria_label="%s", tabindex=-1)


class Minimaps:
    """Each hex is drawn once, and shows in seven minimaps."""

    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._lattice = lattice = survey.lattice
        self._drawn: dict[Address, list[Mark]] = {}
        self._badges = [lattice.middles[face] * 2 + 39j for face in range(6)] + [39j]
        self._under_badge = sowing.room(-12, 28, 12, 52) if survey.map.cluster else 0

    def render(self, hex: Hex, links: Mapping[Hex, str]) -> str:
        lattice, drawn = self._lattice, self._drawn
        seven = [hex, *lattice.around(hex)]
        marks: list[Mark] = []
        for member in seven:
            if member not in drawn:
                drawn[member] = self._hex(member)
            marks += drawn[member]
        sceneries = [self._survey.scenery[member] for member in seven]
        if any([scenery.water for scenery in sceneries if scenery]):
            marks += self._water(seven)
        x, y = lattice.centre(hex)
        anchors = [
            _LINK % (to, escaped(url), "M{} {}".format(*lattice.centre(to)) + lattice.outline)
            for to, url in links.items()
        ]
        start, shift, middle, end = self._wrapping
        return f"{start}{hex}{shift}{-x} {-y}{middle}{painted(marks)}{''.join(anchors)}{end}"

    @cached_property
    def _wrapping(self) -> list[str]:
        """What all minimaps share, split where the number, the shift and the hexes go."""
        lattice = self._lattice
        over = [(Pen(0, stroke=INK, width=3.4), absolute(polygon(*lattice.corners)))]
        for at, text in zip(self._badges, self._survey.map.cluster, strict=False):
            half = (numeral_width(text, 1.3) - 10) / 2
            over.append((Pen(1, stroke=INK, width=21), absolute(line(at - half, at + half))))
            figures = numeral(text, round(at.real), round(at.imag), 1.3)
            over.append((Pen(2, stroke=WHITE, width=2), figures))
        box = lattice.bounds(lattice.around((0, 0))).grown(2)
        opening, closing = ends("g", transform="translate(@)")
        size = f"{_MILLIMETRES}mm", f"{_MILLIMETRES * box.height / box.width:.1f}mm"
        inner = f"{opening}@{closing}{painted(over)}"
        return document(inner, box.view, *size, "Hex @ and its neighbours").split("@")

    def _hex(self, hex: Address) -> list[Mark]:
        survey, lattice = self._survey, self._lattice
        x, y = lattice.centre(hex)
        outline = f"M{x} {y}{lattice.outline}"
        scenery = survey.scenery[hex]
        if scenery is None:
            fill = FOG if survey.map.fogged else ""
            return [(Pen(Z.GROUND - 1, fill, FOG_INK, 1.2, dash="1 6"), outline)]
        cell, number = survey.cells[hex], str(Hex(*hex))
        box = number_box(lattice, len(number), _NUMBER_SIZE)
        blocked = sowing.room(*box) | self._under_badge
        marks = [(_GRID, outline)]
        if not scenery.water:
            marks.append((Pen(Z.GROUND, scenery.tint), outline))
        if spokes := survey.ways.spokes(hex):
            marks += way_marks(spokes, x, y, _WEIGHT, _RIVER)
            blocked |= sowing.room_around((p for spoke in spokes for p in spoke.points), 4)
        for stand in stands(cell.markers, 1, 1.3):
            marks += stand.marks(x, y + 2, halo=False)
            blocked = -1
        under = scenery.tint if spokes or scenery.water else ""
        marks += number_marks(number, x, y, box, _NUMBER_SIZE, keyed=False, ground=under)
        return marks + sowing.drawn(lattice, cell.looks, x, y, blocked, emblem=True)

    def _water(self, seven: list[Address]) -> list[Mark]:
        survey, lattice = self._survey, self._lattice
        sceneries = {hex: scenery for hex in seven if (scenery := survey.scenery[hex])}
        marks = []
        for hex, scenery in sceneries.items():
            if not scenery.water and hex not in survey.ways:
                continue
            x, y = lattice.centre(hex)
            around = [sceneries.get(neighbour) for neighbour in lattice.around(hex)]
            if scenery.water:
                marks += ground.ground(lattice, x, y, scenery, around, weight=_WEIGHT, ripples=0)
            elif water := [face for face, other in enumerate(around) if other and other.water]:
                marks += way_marks(survey.ways.mouths(hex, water), x, y, _WEIGHT, _RIVER)
        return marks
