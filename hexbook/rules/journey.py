"""A way of travelling, and a route cut into legs and days."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from hexbook.grid import Hex
from hexbook.rules.amount import Amount, amount
from hexbook.rules.land import Edge

_IN_THE_AIR = Edge(("grassland",), ("grassland",))


@dataclass(frozen=True, slots=True)
class Trip:
    """How the party travels. `speed` is None for the party's own."""

    by: str = "foot"
    pace: str = "normal"
    speed: int | None = None

    def over(self, edge: Edge) -> Edge | None:
        """A step as it counts for this trip, or None if it cannot be taken."""
        if not (edge.leaving and edge.entering):
            return None
        if self.by == "fly":
            return _IN_THE_AIR
        if self.by == "swim":
            return edge._replace(ford_out=False, ford_in=False)
        return None if edge.water else edge


@dataclass(frozen=True, slots=True)
class Leg:
    """One step of a route. `cost` is in the travel system's own unit."""

    start: Hex
    end: Hex
    edge: Edge
    cost: Amount


@dataclass(frozen=True, slots=True)
class Day:
    """`legs` are finished on this day. At dusk `spent` has gone into the leg `under_way`."""

    number: int
    morning: Hex
    legs: tuple[Leg, ...]
    under_way: Leg | None
    spent: Amount

    @property
    def evening(self) -> Hex:
        return self.legs[-1].end if self.legs else self.morning


@dataclass(frozen=True, slots=True)
class Navigation:
    """A navigation check on a journey. `astray` is the chance that it ends in a veer.

    `when` names the part of the day, in a system that has such parts.
    """

    day: int
    leg: Leg
    hex: Hex
    dc: Amount
    success: Amount
    astray: Amount
    when: str = ""


@dataclass(frozen=True)
class Journey:
    """A route. `per_day` is a day's progress, in the same unit as each leg's cost."""

    trip: Trip
    start: Hex
    legs: tuple[Leg, ...]
    per_day: Amount

    @property
    def path(self) -> list[Hex]:
        return [self.start, *(leg.end for leg in self.legs)]

    @cached_property
    def cost(self) -> Amount:
        return sum((leg.cost for leg in self.legs), amount(0))

    @property
    def days(self) -> Amount:
        return self.cost / self.per_day

    @property
    def arrives(self) -> int:
        return self._day_at(self.cost.value)

    def _day_at(self, cost: Fraction) -> int:
        return max(math.ceil(cost / self.per_day.value), 1)

    def by_day(self) -> Iterator[Day]:
        here, done, next_leg = self.start, amount(0), 0
        for number in range(1, self.arrives + 1):
            first = next_leg
            while next_leg < len(self.legs):
                reached = done + self.legs[next_leg].cost
                if self._day_at(reached.value) > number:
                    break
                done, next_leg = reached, next_leg + 1
            under_way = self.legs[next_leg] if next_leg < len(self.legs) else None
            spent = self.per_day * number - done
            day = Day(number, here, self.legs[first:next_leg], under_way, spent)
            here = day.evening
            yield day
