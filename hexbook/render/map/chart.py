"""One drawing of the map, at one level of detail. Every larger form of the map is a view of one."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import chain

from hexbook.grid import Hex
from hexbook.render.map import fog, ground, sowing
from hexbook.render.map.labels import Label
from hexbook.render.map.lattice import Address, Box
from hexbook.render.map.names import place_names
from hexbook.render.map.numbers import number_box, number_marks, start_star
from hexbook.render.map.palette import FOG, PAPER, Detail, Z
from hexbook.render.map.places import Stand, stands
from hexbook.render.map.sketch import line, rectangle, relative
from hexbook.render.map.survey import Survey
from hexbook.render.map.svg import Mark, Pen
from hexbook.render.map.terrain import Scenery, scenery_of
from hexbook.render.map.trails import trail_marks
from hexbook.render.map.ways import way_marks

_NOWHERE = Scenery(PAPER)


class Chart:
    """The part of a map that lies in `box`.

    `shades` paints the hexes in colours of the caller's in place of their terrain.
    """

    def __init__(
        self,
        survey: Survey,
        detail: Detail,
        box: Box,
        *,
        named: bool = True,
        shades: Mapping[Hex, str] | None = None,
    ) -> None:
        self.survey = survey
        self.detail = detail
        self.box = box
        self._named = named
        self._shades = shades
        self._drawn: dict[Hex, list[Mark]] = {}
        self._weight = detail.weight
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
        return {hex: here for hex, here in shown.items() if here[0].kind in ("city", "town")}

    @cached_property
    def labels(self) -> list[Label]:
        if not self._named:
            return []
        return place_names(self.survey, self.detail, self.box, self.hexes, self.stands)

    @cached_property
    def _lettered(self) -> list[tuple[Box, list[Mark]]]:
        return [
            (Box.covering(label.boxes).grown(8), label.marks(self.detail.stamped))
            for label in self.labels
        ]

    @cached_property
    def _under_labels(self) -> Mapping[Address, int]:
        """The room in each hex that names take."""
        lattice = self.survey.lattice
        masks: defaultdict[Address, int] = defaultdict(int)
        for box in chain.from_iterable(label.boxes for label in self.labels):
            for hex in lattice.touching(box):
                x, y = lattice.centre(hex)
                masks[hex] |= sowing.room(*box.grown(-2).moved(-x, -y))
        return masks

    @cached_property
    def _trails(self) -> Mapping[Address, list[Mark]]:
        map = self.survey.map
        return trail_marks(map.trails if map.players else (), self.survey.lattice, self._weight)

    def marks(self, box: Box | None = None) -> list[Mark]:
        """All that shows in `box`, or in the whole chart."""
        survey, lattice = self.survey, self.survey.lattice
        # A margin, for what a hex draws beyond its own faces.
        hexes = self.hexes if box is None else survey.hexes_in(box.grown(40))
        box = box or self.box
        marks = [(Pen(Z.GROUND - 1, FOG if survey.map.fogged else PAPER), rectangle(*box.view))]
        for hex in hexes:
            if hex not in self._drawn:
                self._drawn[hex] = self._hex(hex)
            marks += self._drawn[hex]
        if survey.map.fogged and self.detail.symbols:
            for spot in _surroundings(survey, survey.hexes_in(box.grown(220))):
                marks += fog.wisp(*lattice.centre(spot), self._weight)
        for cover, lettering in self._lettered:
            if cover.meets(box):
                marks += lettering
        return marks

    def _hex(self, hex: Hex) -> list[Mark]:
        survey, lattice, detail = self.survey, self.survey.lattice, self.detail
        cell, weight = survey.map.cells[hex], self._weight
        x, y = lattice.centre(hex)
        neighbours = lattice.around(hex)
        scenery = survey.scenery[hex] or _NOWHERE
        around = [survey.scenery[neighbour] for neighbour in neighbours]
        if self._shades is not None:
            scenery, *around = map(self._shaded, (hex, *neighbours))  # type: ignore[assignment]
        ripples = 3 if detail.fine else int(detail.symbols)
        marks = ground.ground(lattice, x, y, scenery, around, weight=weight, ripples=ripples)
        if detail.fine and not scenery.water and self._shades is None:
            marks += ground.wash(lattice, x, y, scenery.tint, around)
        marks += self._edges(hex, f"M{x} {y}", neighbours, around)
        if survey.map.fogged:
            unknown = [face for face, other in enumerate(around) if not other]
            marks += fog.fog_edge(lattice, x, y, unknown, weight)

        coast = [n for n, other in enumerate(around) if other and other.water != scenery.water]
        blocked = self._under_labels.get(hex, 0)
        for face in coast:
            blocked |= sowing.beyond(lattice, face, 30 if scenery.water else 13)
        if hex in survey.ways:
            spokes = survey.ways.spokes(hex)
            if coast and not scenery.water:
                spokes = spokes + survey.ways.mouths(hex, coast)
            marks += way_marks(spokes, x, y, weight)
            blocked |= sowing.room_around((p for s in spokes for p in s.points), 4.5)
        for stand in self.stands.get(hex, ()):
            marks += stand.marks(x, y, stamped=detail.stamped)
            blocked |= sowing.room(*stand.box())
        marks += self._trails.get(hex, ())
        plain = not blocked

        if detail.fine and self._named:
            number = str(hex)
            box = number_box(lattice, len(number), detail.zoom)
            crossed = coast or hex in self._trails or (box.width > 36 and hex in survey.ways)
            under = scenery.tint if crossed else ""
            marks += number_marks(number, x, y, box, detail.zoom, keyed=cell.keyed, ground=under)
            blocked |= sowing.room(*box)
        if hex == survey.map.start and self._named:
            marks.append(start_star(x - 38, y - 8, weight))
            blocked, plain = blocked | sowing.room_around([-38 - 8j], 7), False

        if self._shades is not None or not detail.symbols:
            return marks
        if detail.stamped:
            return marks + sowing.stamped(lattice, cell.looks, x, y, blocked, plain=plain)
        return marks + sowing.drawn(lattice, cell.looks, x, y, blocked, emblem=not detail.fine)

    def _shaded(self, hex: Address) -> Scenery | None:
        scenery = self.survey.scenery[hex]
        assert self._shades is not None
        unshaded = scenery and (scenery.tint if scenery.water else PAPER)
        return scenery and Scenery(self._shades.get(Hex(*hex), unshaded), water=scenery.water)

    def _edges(
        self, hex: Hex, origin: str, neighbours: list[Address], around: list[Scenery | None]
    ) -> list[Mark]:
        """The grid, borders of regions and what was visited. A shared face is drawn once."""
        survey, edges = self.survey, self.survey.lattice.edges
        marks = []
        if self.detail.symbols:
            marks.append((self._grid, origin + self._first_faces))
            if None in around:
                marks += [(self._grid, origin + edges[n]) for n in (3, 4, 5) if not around[n]]
        if regions := survey.regions:
            region = regions.get(hex)
            for face in range(3):
                other = around[face]
                if regions.get(neighbours[face]) != region and other and not other.water:
                    if not scenery_of(survey.cells[hex].looks).water:
                        marks.append((ground.border_pen(self._weight), origin + edges[face]))
        if survey.map.players:
            visited = survey.map.visited
            if hex in visited:
                pen = ground.visited_pen(self._weight)
                marks += [
                    (pen, origin + edges[n]) for n in range(6) if neighbours[n] not in visited
                ]
            elif survey.map.fogged:
                marks.append((fog.VEIL, origin + survey.lattice.outline))
        return marks


def _surroundings(survey: Survey, hexes: Iterable[Address]) -> list[Address]:
    """The unknown hexes that lie two steps from known ones, and no nearer."""
    around, cells = survey.lattice.around, survey.cells
    edge = {spot: None for hex in hexes for spot in around(hex) if spot not in cells}
    further = {spot: None for hex in edge for spot in around(hex) if spot not in cells}
    return [spot for spot in further if not any(other in cells for other in around(spot))]
