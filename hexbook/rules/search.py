"""The quickest ways across the map: Dijkstra's search, exact, in whole numbers.

A node is a hex in a layer: what the travel system carries between steps, and how many stops have
been passed. A distance packs cost and steps into one integer, so ties go to the fewest steps.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import cache, partial, reduce
from heapq import heappop, heappush
from itertools import pairwise
from operator import or_

from hexbook.grid import Hex
from hexbook.rules.amount import Amount
from hexbook.rules.journey import Journey, Leg, Trip
from hexbook.rules.land import Edge
from hexbook.rules.module import World

_NOTHING = Fraction(0)
_STEPS = 1 << 32
# Wider than any row number, so that a hex's place is one integer and a neighbour's is a sum.
_COLUMN = 1 << 20


class Graph:
    """The map in numbers. `links[n]` has each neighbour of `hexes[n]`, and its place in `edges`."""

    def __init__(self, world: World) -> None:
        ground, land, grid = world.campaign.ground, world.land, world.campaign.grid
        self.world = world
        self.hexes = hexes = sorted(ground)
        self.numbers = {hex: number for number, hex in enumerate(hexes)}
        self.links: list[list[tuple[int, int]]] = []
        at = {column * _COLUMN + row: number for number, (column, row) in enumerate(hexes)}
        offsets = [
            [(c - odd) * _COLUMN + r - odd for c, r in grid.neighbours(Hex(odd, odd))]
            for odd in (0, 1)
        ]
        # Hexes of one sort are interchangeable; one with a way or a ford is a sort of its own.
        known: dict[object, int] = {}
        sorts = [
            known.setdefault(hex if hex in land.featured else ground[hex], len(known))
            for hex in hexes
        ]
        kinds_from: list[dict[int, int]] = [{} for _ in known]
        edges: dict[Edge, int] = {}
        for hex, sort in zip(hexes, sorts, strict=True):
            place, kinds, links = hex[0] * _COLUMN + hex[1], kinds_from[sort], []
            for offset in offsets[hex[grid.pointy] & 1]:
                if (there := at.get(place + offset)) is not None:
                    if (kind := kinds.get(sorts[there])) is None:
                        kind = edges.setdefault(land.edge(hex, hexes[there]), len(edges))
                        kinds[sorts[there]] = kind
                    links.append((there, kind))
            self.links.append(links)
        self.edges = list(edges)


class Search:
    """Searches of one map by one way of travelling."""

    def __init__(self, graph: Graph, trip: Trip) -> None:
        self._graph = graph
        self._trip = trip
        self._travel = graph.world.travel
        self._edges = [trip.over(edge) for edge in graph.edges]
        self._carried: list[Fraction] = []
        self._states: dict[Fraction, int] = {}
        self._prices: list[Callable[[int], tuple[int, int] | None]] = []
        self._state(_NOTHING)
        costs = [step[1] for edge in self._edges if (step := self._step(_NOTHING, edge))]
        self._scale = math.lcm(*(cost.value.denominator for cost in costs))
        self.per_day = self._travel.per_day(trip)
        self.marks = reduce(or_, (cost.marks for cost in costs), self.per_day.marks)

    def _step(self, carried: Fraction, edge: Edge | None) -> tuple[Fraction, Amount] | None:
        return edge and self._travel.step(carried, edge, self._trip)

    def _state(self, carried: Fraction) -> int:
        if carried not in self._states:
            self._states[carried] = len(self._carried)
            self._carried.append(carried)
            self._prices.append(cache(partial(self._price, carried)))
        return self._states[carried]

    def _price(self, carried: Fraction, kind: int) -> tuple[int, int] | None:
        """The state after a kind of step, and the distance that it adds."""
        if not (step := self._step(carried, self._edges[kind])):
            return None
        cost = step[1].value
        return self._state(step[0]), cost.numerator * self._scale // cost.denominator * _STEPS + 1

    def _settle(
        self, start: int, stops: Sequence[int], came_from: dict[int, list[int]]
    ) -> Iterator[tuple[int, int, int]]:
        """Each (distance, node, hex) that is past all `stops`, nearest first.

        `came_from` gets every node from which a node is reached as quickly as it can be.
        """
        links, size, last = self._graph.links, len(self._graph.links), len(stops)
        stride = size * (last + 1)
        best = {start: 0}
        soonest: dict[int, int] = {}
        one_unit = self._scale * _STEPS
        heap = [(0, start)]
        while heap:
            distance, node = heappop(heap)
            if distance > best[node]:
                continue
            state, rest = divmod(node, stride)
            if distance > soonest.setdefault(rest, distance) + one_unit:
                continue  # nothing that is carried can make up for being this late
            passed, here = divmod(rest, size)
            while passed < last and here == stops[passed]:
                passed += 1
            if passed == last:
                yield distance, node, here
            price_of, layer = self._prices[state], passed * size
            for there, kind in links[here]:
                if price := price_of(kind):
                    onward, further = price[0] * stride + layer + there, distance + price[1]
                    known = best.get(onward)
                    if known is None or further < known:
                        best[onward] = further
                        came_from[onward] = [node]
                        heappush(heap, (further, onward))
                    elif further == known:
                        came_from[onward].append(node)

    def outward(self, start: Hex) -> Iterator[tuple[Hex, Fraction]]:
        """Every hex that can be reached, with its days, nearest first. `start` comes first."""
        if start not in self._graph.numbers:
            return
        reached = set()
        cost, days = 0, Fraction(0)
        for distance, _, here in self._settle(self._graph.numbers[start], (), {}):
            if here not in reached:
                reached.add(here)
                if distance // _STEPS != cost:
                    cost = distance // _STEPS
                    days = Fraction(cost, self._scale) / self.per_day.value
                yield self._graph.hexes[here], days

    def route(self, stops: Sequence[Hex]) -> Journey | None:
        """The quickest way through `stops`: by the fewest steps, then the lowest hex numbers."""
        start, *via, goal = (self._graph.numbers[hex] for hex in stops)
        came_from: dict[int, list[int]] = {}
        ends: list[int] = []
        least = None
        for distance, node, here in self._settle(start, via, came_from):
            if least is not None and distance > least:
                break
            if here == goal:
                least = distance
                ends.append(node)
        return self._journey(self._lowest_path(start, ends, came_from)) if ends else None

    def _lowest_path(
        self, start: int, ends: list[int], came_from: dict[int, list[int]]
    ) -> list[Hex]:
        size = len(self._graph.hexes)
        onward: dict[int, list[int]] = {}
        waiting = list(ends)
        while waiting:
            node = waiting.pop()
            for earlier in came_from.get(node, ()):
                if earlier not in onward:
                    waiting.append(earlier)
                onward.setdefault(earlier, []).append(node)
        nodes = [start]
        while nodes[-1] in onward:
            nodes.append(min(onward[nodes[-1]], key=lambda node: node % size))
        return [self._graph.hexes[node % size] for node in nodes]

    def _journey(self, path: Sequence[Hex]) -> Journey:
        legs, carried = [], _NOTHING
        for start, end in pairwise(path):
            edge = self._trip.over(self._graph.world.land.edge(start, end))
            step = self._step(carried, edge)
            assert edge and step
            carried, cost = step
            legs.append(Leg(start, end, edge, cost))
        adjusted = tuple(self._travel.adjusted(legs, self._trip))
        return Journey(self._trip, path[0], adjusted, self.per_day)
