"""What lies between two hexes that touch: terrain, roads, rivers, fords and water."""

from collections.abc import Mapping
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from hexbook.campaign import Campaign, Ground, Way
from hexbook.grid import Hex
from hexbook.rules.figures import TerrainTable

_BEST_FIRST = ("highway", "road", "trail", "river")


class Edge(NamedTuple):
    """A kind of step. Steps that are alike in all that a rule can ask share one.

    `road` is the kind of road that it follows, if any, and `river` says that it follows a river.
    `ford_out` and `ford_in` are for the hex left and the hex entered. `water`: either is water.
    """

    leaving: Ground
    entering: Ground
    road: str = ""
    river: bool = False
    ford_out: bool = False
    ford_in: bool = False
    water: bool = False


class Land:
    def __init__(self, campaign: Campaign, terrain: TerrainTable) -> None:
        self._campaign = campaign
        self._terrain = terrain
        self.around = campaign.grid.neighbours
        self._along: dict[tuple[Hex, Hex], list[Way]] = {}
        self._rivers: dict[Hex, set[Way]] = {}
        self._roads: set[Hex] = set()
        for way in sorted(campaign.ways, key=lambda way: (_BEST_FIRST.index(way.kind), way.secret)):
            for a, b in pairwise(way.path):
                self._along.setdefault((a, b), []).append(way)
                self._along.setdefault((b, a), []).append(way)
            for hex in way.path:
                if way.kind == "river":
                    self._rivers.setdefault(hex, set()).add(way)
                else:
                    self._roads.add(hex)

    @cached_property
    def _fords(self) -> Mapping[Hex, object]:
        pages = self._campaign.hex_pages.items()
        return {hex: page.rule_keys["ford"] for hex, page in pages if "ford" in page.rule_keys}

    @cached_property
    def featured(self) -> frozenset[Hex]:
        """Hexes with a way or a ford. A step between any others depends on terrain alone."""
        return frozenset((*self._roads, *self._rivers, *self._fords))

    @cached_property
    def _waters(self) -> frozenset[Ground]:
        return frozenset(filter(self._terrain.is_water, self._terrain.on_map))

    def is_water(self, hex: Hex) -> bool:
        return self._campaign.ground.get(hex) in self._waters

    def way(self, start: Hex, end: Hex) -> Way | None:
        """The best road that a step follows, else a river. No way counts on water."""
        ways = self._along.get((start, end))
        return ways[0] if ways and not (self.is_water(start) or self.is_water(end)) else None

    def edge(self, start: Hex, end: Hex) -> Edge:
        leaving, entering = self._campaign.ground[start], self._campaign.ground[end]
        if leaving in self._waters or entering in self._waters:
            return Edge(leaving, entering, water=True)
        ways = self._along.get((start, end), [])
        road = ways[0].kind if ways and ways[0].kind != "river" else ""
        river = bool(ways) and ways[-1].kind == "river"
        fords = self._needs_ford(start, ways), self._needs_ford(end, ways)
        return Edge(leaving, entering, road, river, *fords)

    def _needs_ford(self, hex: Hex, followed: list[Way]) -> bool:
        if hex in self._roads:
            return False
        if hex in self._fords:
            return bool(self._fords[hex])
        return hex in self._rivers and not self._rivers[hex].issubset(followed)
