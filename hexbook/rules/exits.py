"""The six exits of a hex, for a party on foot."""

from typing import NamedTuple

from hexbook.book.blocks import Exit
from hexbook.book.text import Text
from hexbook.campaign import Ground, Way
from hexbook.grid import Hex
from hexbook.rules.amount import Amount
from hexbook.rules.journey import Trip
from hexbook.rules.land import Edge
from hexbook.rules.module import World
from hexbook.rules.wording import joined, show

_ON_FOOT, _SWIMMING = Trip(), Trip("swim")


class _Wording(NamedTuple):
    time: Text
    by: Text
    navigation: Text = ()


def way_name(way: Way) -> str:
    name = (way.name or way.kind) + " (secret)" * way.secret
    return f"along {name}" if way.kind == "river" else name


class Exits:
    """Words each kind of step once, however many hexes have it."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._faces = world.campaign.grid.faces
        self._nowhere = [Exit(face, None) for face in self._faces]
        self._by_terrain: dict[tuple[Ground, Ground], _Wording] = {}
        self._by_edge: dict[tuple[Edge, Way | None], _Wording] = {}

    def of(self, hex: Hex) -> tuple[Exit, ...]:
        ground, featured = self._world.campaign.ground, self._world.land.featured
        around = [to if to in ground else None for to in self._world.land.around(hex)]
        leaving, plain = ground[hex], hex not in featured
        exits = self._nowhere.copy()
        for face, to in enumerate(around):
            if to is None:
                continue
            if plain and to not in featured:
                if (words := self._by_terrain.get((leaving, ground[to]))) is None:
                    words = self._by_terrain[leaving, ground[to]] = self._step(hex, to)
            else:
                words = self._step(hex, to)
            time, by, navigation = words
            veers = (around[face - 1], around[face - 5]) if navigation else ()
            exits[face] = Exit(self._faces[face], to, time, by, navigation, veers)
        return tuple(exits)

    def cost(self, edge: Edge, trip: Trip = _ON_FOOT) -> Amount | None:
        """The cost of a lone step, or None if it cannot be taken."""
        counted = trip.over(edge)
        return counted and self._world.travel.cost(counted, trip)

    def _step(self, start: Hex, end: Hex) -> _Wording:
        key = self._world.land.edge(start, end), self._world.land.way(start, end)
        if key not in self._by_edge:
            self._by_edge[key] = self._worded(*key)
        return self._by_edge[key]

    def _worded(self, edge: Edge, way: Way | None) -> _Wording:
        travel = self._world.travel
        if edge.water:
            swim = self.cost(edge, _SWIMMING)
            return _Wording((), ("swim ", *travel.exit_time(swim)) if swim else ("swim",))
        by = [(way_name(way),)] if way else []
        if travel.fords(edge):
            by.append(("ford",))
        if (cost := self.cost(edge)) is None:
            return _Wording((), joined(by))
        dc = travel.navigation_dc(edge)
        return _Wording(travel.exit_time(cost), joined(by), show(dc) if dc else ())
