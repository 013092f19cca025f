"""One drawing of the map, at one level of detail. Every larger form of the map is a view of one."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import chain

from hexbook.grid import Hex
from hexbook.render.map.art import fog, ground, sowing
from hexbook.render.map.art.hex_numbers import number_box, number_marks, number_room, start_star
from hexbook.render.map.art.places import Stand, stands
from hexbook.render.map.art.terrain import Scenery
from hexbook.render.map.art.trails import trail_marks
from hexbook.render.map.art.ways import way_marks
from hexbook.render.map.ink.palette import Detail
from hexbook.render.map.ink.sketch import line, relative
from hexbook.render.map.ink.svg import Mark
from hexbook.render.map.labels import Label
from hexbook.render.map.lattice import Address, Box
from hexbook.render.map.names import place_names
from hexbook.render.map.survey import Survey

_NEAR = 200
_MOST_TOWNS = 60  # on a map seen from far off
_STAR_SPOTS = (-36 - 14j, 36 - 14j, -38 + 10j, 38 + 10j, -20 + 38j, 20 + 38j, 40j)


class Chart:
    """The part of a map that lies in `box`.

    `scenery` replaces the map's own, and must answer for any address.
    """

    def __init__(
        self,
        survey: Survey,
        detail: Detail,
        box: Box,
        *,
        named: bool = True,
        scenery: Mapping[Address, Scenery | None] | None = None,
    ) -> None:
        self.survey = survey
        self.detail = detail
        self.box = box
        self._named = named
        self._scenery = survey.scenery if scenery is None else scenery
        self._drawn: dict[Hex, list[Mark]] = {}
        self._grid = ground.grid_pen(detail.weight)
        self._first_faces = relative(line(*survey.lattice.corners[:4]))

    @cached_property
    def hexes(self) -> list[Hex]:
        return self.survey.hexes_in(self.box)

    @cached_property
    def stands(self) -> dict[Hex, list[Stand]]:
        cells, detail = self.survey.map.cells, self.detail
        most, size = (3, 1.0) if detail.fine else (1, min(detail.weight, 2.6))
        shown = {
            hex: stands(cells[hex].markers, most, size) for hex in self.hexes if cells[hex].markers
        }
        if detail.symbols:
            return shown
        towns = sum(here[0].kind == "town" for here in shown.values())
        kept = ("city", "town") if towns <= _MOST_TOWNS else ("city",)
        return {hex: here for hex, here in shown.items() if here[0].kind in kept}

    @cached_property
    def labels(self) -> list[Label]:
        if not self._named:
            return []
        return place_names(self.survey, self.detail, self.box, self.hexes, self.stands)

    @cached_property
    def _lettering(self) -> list[list[Mark]]:
        return [label.marks(self.detail.stamped) for label in self.labels]

    @cached_property
    def _labels_near(self) -> Mapping[tuple[int, int], list[int]]:
        near: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
        for number, label in enumerate(self.labels):
            for square in Box.covering(label.boxes).grown(8).squares(_NEAR):
                near[square].append(number)
        return near

    @cached_property
    def under_labels(self) -> Mapping[Address, int]:
        """The room in each hex that names take."""
        lattice, labels = self.survey.lattice, self.labels if self.detail.symbols else []
        masks: defaultdict[Address, int] = defaultdict(int)
        for box in (*label.boxes for label in labels):
            for hex in lattice.touching(box):
                x, y = lattice.centre(hex)
                masks[hex] |= sowing.room(*box.grown(-2).moved(-x, -y))
        return masks

    @cached_property
    def _trails(self) -> Mapping[Address, list[Mark]]:
        map = self.survey.map
        return trail_marks(
            map.trails if map.players else (), self.survey.lattice, self.detail.weight
        )

    def marks(self, part: Box | None = None) -> list[Mark]:
        """All that shows in the chart, or in one `part` of it."""
        survey, box = self.survey, part or self.box
        hexes, lettering = self.hexes, self._lettering
        if part:
            # With a margin, for the cloud and coast that a hex draws beyond its own faces.
            hexes = survey.hexes_in(part.grown(80 if survey.map.fogged else 25))
            near = {n for square in part.squares(_NEAR) for n in self._labels_near.get(square, ())}
            lettering = [lettering[number] for number in sorted(near)]
        marks: list[Mark] = []
        for hex in hexes:
            if hex not in self._drawn:
                self._drawn[hex] = self._hex(hex)
            marks += self._drawn[hex]
        if survey.map.fogged and self.detail.symbols:
            for spot in _surroundings(survey, survey.hexes_in(box.grown(220))):
                marks += fog.wisp(*survey.lattice.centre(spot), self.detail.weight)
        return [*marks, *chain.from_iterable(lettering)]

    def _hex(self, hex: Hex) -> list[Mark]:
        survey, lattice, detail = self.survey, self.survey.lattice, self.detail
        x, y = lattice.centre(hex)
        neighbours = lattice.around(hex)
        scenery = self._scenery[hex]
        around = [self._scenery[neighbour] for neighbour in neighbours]
        assert scenery is not None
        weight, ripples = self.detail.weight, 3 if detail.fine else 1
        if detail.symbols:
            marks = ground.ground(lattice, x, y, scenery, around, weight=weight, ripples=ripples)
        else:
            marks = ground.distant(lattice, x, y, scenery, around, weight=weight)
        if detail.fine and scenery.crops and not scenery.water:
            marks += ground.wash(lattice, x, y, scenery.tint, around)
        marks += self._edges(hex, f"M{x} {y}", neighbours, around)
        if survey.map.players:
            marks += self._knowledge(hex, x, y, neighbours)
        coast = [n for n, other in enumerate(around) if other and other.water != scenery.water]
        blocked = self._features(hex, x, y, scenery, coast, marks)
        if scenery.crops and detail.symbols:
            for face in coast:
                blocked |= sowing.beyond(lattice, face, 32 if scenery.water else 15)
            field = sowing.field_of(lattice, scenery, not detail.fine)
            sow = field.stamped if detail.stamped else field.drawn
            marks += sow(x, y, sowing.variant_at(lattice, x, y), blocked)
        return marks

    def _features(
        self, hex: Hex, x: int, y: int, scenery: Scenery, coast: list[int], marks: list[Mark]
    ) -> int:
        """Add a hex's ways, places and number to `marks`, and return the room that they take."""
        survey, lattice, detail = self.survey, self.survey.lattice, self.detail
        blocked = self.under_labels.get(hex, 0)
        if spokes := survey.ways.spokes(hex):
            if coast and not scenery.water:
                spokes = spokes + survey.ways.mouths(hex, coast)
            marks += way_marks(spokes, x, y, self.detail.weight)
            blocked |= sowing.room_along(point for spoke in spokes for point in spoke.points)
        for stand in self.stands.get(hex, ()):
            marks += stand.marks(x, y, stamped=detail.stamped)
            blocked |= sowing.room(*stand.box())
        if not self._named:
            return blocked
        if detail.fine:
            number, keyed = str(hex), survey.cells[hex].keyed and not survey.map.players
            box = number_box(lattice, len(number), detail.zoom)
            room = number_room(lattice, len(number), detail.zoom)
            under = scenery.tint if coast or room & blocked or hex in self._trails else ""
            marks += number_marks(number, x, y, box, detail.zoom, keyed=keyed, ground=under)
            blocked |= room
        if hex == survey.map.start:
            spots = [(at, sowing.room(*Box.around(at, 14, 14))) for at in _STAR_SPOTS]
            at, star = min(spots, key=lambda spot: (spot[1] & blocked).bit_count())
            marks.append(start_star(x + at.real, y + at.imag, self.detail.weight))
            blocked |= star
        return blocked

    def _edges(
        self, hex: Hex, origin: str, neighbours: list[Address], around: list[Scenery | None]
    ) -> list[Mark]:
        """The grid and the borders of regions. A face that two hexes share is drawn once."""
        survey, edges, regions = self.survey, self.survey.lattice.edges, self.survey.areas_at
        marks = [(self._grid, origin + self._first_faces)] if self.detail.symbols else []
        if None in around and not survey.map.fogged:
            rim = ground.rim_pen(self.detail.weight)
            marks += [(rim, origin + edges[n]) for n in range(6) if not around[n]]
        if regions:
            region = regions.get(hex)
            for face in (0, 1, 2):
                if regions.get(neighbours[face]) != region:
                    both = self._scenery[hex], around[face]
                    if all(scenery and not scenery.water for scenery in both):
                        marks.append((ground.border_pen(self.detail.weight), origin + edges[face]))
        return marks

    def _knowledge(self, hex: Hex, x: int, y: int, neighbours: list[Address]) -> list[Mark]:
        """On the players' map: trails, the bounds of what was visited, and the fog."""
        map, lattice = self.survey.map, self.survey.lattice
        marks = list(self._trails.get(hex, ()))
        if hex in map.visited:
            marks += fog.visited_bounds(lattice, hex, map.visited, self.detail.weight)
        elif map.fogged:
            marks.append((fog.VEIL, f"M{x} {y}{lattice.outline}"))
        if map.fogged:
            unknown = [n for n, other in enumerate(neighbours) if other not in self.survey.cells]
            marks += fog.fog_edge(lattice, x, y, unknown, self.detail.weight)
        return marks


def _surroundings(survey: Survey, hexes: Iterable[Address]) -> list[Address]:
    """The unknown hexes that lie two steps from known ones, and no nearer."""
    around, cells = survey.lattice.around, survey.cells
    edge = {spot: None for hex in hexes for spot in around(hex) if spot not in cells}
    further = {spot: None for hex in edge for spot in around(hex) if spot not in cells}
    return [spot for spot in further if not any(other in cells for other in around(spot))]
