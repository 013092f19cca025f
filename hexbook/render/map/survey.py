"""What every drawing of one map has in common, worked out only for the hexes that are drawn."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property
from typing import cast

from hexbook.book.map import Cell, Map
from hexbook.grid import Hex
from hexbook.render.map.art.terrain import Scenery, scenery_of
from hexbook.render.map.art.ways import Ways
from hexbook.render.map.ink.palette import FOG, PAPER
from hexbook.render.map.lattice import SIDE, Address, Box, lattice_of


class _Sceneries(dict[Address, Scenery | None]):
    def __init__(self, cells: Mapping[Address, Cell]) -> None:
        self._cells = cells

    def __missing__(self, hex: Address) -> Scenery | None:
        cell = self._cells.get(hex)
        self[hex] = scenery = scenery_of(cell.looks) if cell else None
        return scenery


class Survey:
    """`scenery` gives None for an address that is not on the map."""

    def __init__(self, map: Map) -> None:
        self.map = map
        self.cells = cast(Mapping[Address, Cell], map.cells)
        self.lattice = lattice_of(map.grid)
        self.paper = FOG if map.fogged else PAPER
        self.scenery = _Sceneries(self.cells)

    @cached_property
    def ways(self) -> Ways:
        return Ways(self.map.lines, self.cells, self.lattice)

    @cached_property
    def bounds(self) -> Box:
        """The map, with room for its fog and for names at its edge."""
        return self.lattice.bounds(self.cells).grown(80 if self.map.fogged else 22)

    @cached_property
    def areas_at(self) -> Mapping[Address, list[int]]:
        """The regions that each hex lies in, by their place in the map's list."""
        numbers: defaultdict[Address, list[int]] = defaultdict(list)
        for number, area in enumerate(self.map.areas):
            for hex in area.hexes:
                numbers[hex].append(number)
        return numbers

    @cached_property
    def _hexes(self) -> Mapping[Address, Hex]:
        return {hex: hex for hex in self.map.cells}

    def hexes_in(self, box: Box) -> list[Hex]:
        """The map's hexes that reach into `box`."""
        across, down = self.lattice.step
        if box.holds(self.bounds):
            return sorted(self.map.cells)
        if box.width * box.height > 4 * len(self.cells) * across * down:
            near = box.grown(SIDE)
            found = [hex for hex in self.cells if near.contains(*self.lattice.centre(hex))]
        else:
            found = [hex for hex in self.lattice.touching(box) if hex in self.cells]
        return sorted(map(self._hexes.__getitem__, found))
