"""Travel in days: a step takes the time of the hex being entered, and nobody gets lost."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from hexbook.book.blocks import Block, Fact, LogSheet
from hexbook.book.text import Text
from hexbook.campaign import Ground
from hexbook.grid import Hex
from hexbook.rules.amount import RULING, Amount, amount
from hexbook.rules.journey import Day, Leg, Trip
from hexbook.rules.land import Edge
from hexbook.rules.module import TravelSystem, remembered
from hexbook.rules.modules.days import pages
from hexbook.rules.wording import in_units


class Days(TravelSystem):
    @property
    def time_unit(self) -> str:
        return str(self.figures.word("unit").value)

    @property
    def cost_unit(self) -> str:
        return self.time_unit

    def per_day(self, trip: Trip) -> Amount:
        return amount(1)

    def cost(self, edge: Edge, trip: Trip) -> Amount | None:
        time = self.terrain.amount(edge.entering, "travel")
        if time and edge.road:
            return time * self.figures["road"]
        return time + self.figures["ford"] if time and edge.ford_in else time

    def step(self, carried: Fraction, edge: Edge, trip: Trip) -> tuple[Fraction, Amount] | None:
        """A road is paid for in whole days. What is paid and not yet used carries along it."""
        if not (time := self.cost(edge, trip)):
            return None
        if not edge.road:
            return Fraction(0), time
        paid = (time - carried).rounded_up().marked(RULING)
        return carried + paid.value - time.value, paid

    def mounted(self, time: Amount) -> Amount:
        """A travel or chart time once the week's saving is taken off it."""
        least = self.figures["mounted.least"]
        if time.value <= least.value:
            return time
        return (time - self.figures["mounted.saves"]).at_least(least)

    def adjusted(self, legs: Sequence[Leg], trip: Trip) -> Sequence[Leg]:
        if trip.by != "mount":
            return legs
        long_enough = self.figures["mounted.least"] + self.figures["mounted.saves"]
        quicker: list[Leg] = []
        elapsed, week_used = Fraction(0), None
        for stretch in _stretches(legs):
            time = sum((leg.cost for leg in stretch), amount(0))
            week = elapsed // self.figures["week"].value
            if week != week_used and time.value >= long_enough.value:
                week_used = week
                time = self.mounted(time).marked(RULING | self.figures["week"].marks)
                stretch = list(_cut_to(stretch, time))
            quicker += stretch
            elapsed += time.value
        return quicker

    def fords(self, edge: Edge) -> bool:
        return edge.ford_in

    def progress(self, trip: Trip) -> Text:
        if trip.by != "mount":
            return ()
        return self.say("{saves} saved each week", saves=self.time(self.figures["mounted.saves"]))

    def day_facts(self, day: Day, trip: Trip) -> Iterator[Fact]:
        if day.number % int(self.figures["week"]) == 0:
            yield Fact("Week’s end", ("rest, and check rations",))

    def time(self, time: Amount) -> Text:
        return in_units(time, self.time_unit)

    @remembered
    def _terrain_facts(self, ground: Ground) -> tuple[Fact, ...]:
        time = self.terrain.amount(ground, "travel")
        return (Fact("Travel", (*self.time(time), " to enter")),) if time else ()

    def hex_facts(self, hex: Hex) -> tuple[Fact, ...]:
        return self._terrain_facts(self.campaign.ground[hex])

    players_hex_facts = hex_facts

    def blocks(self) -> Sequence[Block]:
        return [pages.checklist(self), *pages.travel_times(self), *pages.road_stretches(self)]

    def players_blocks(self) -> Sequence[Block]:
        return [*pages.summary(self), *pages.travel_times(self)]

    def log(self) -> LogSheet:
        return pages.log(self)


def _stretches(legs: Sequence[Leg]) -> list[list[Leg]]:
    """Each unbroken run of road, and each other step on its own."""
    stretches: list[list[Leg]] = []
    for leg in legs:
        if stretches and leg.edge.road and stretches[-1][-1].edge.road:
            stretches[-1].append(leg)
        else:
            stretches.append([leg])
    return stretches


def _cut_to(stretch: Sequence[Leg], time: Amount) -> Iterator[Leg]:
    """The same legs taking `time` in all, with the saving at the end."""
    for leg in stretch:
        cost = leg.cost.at_most(time)
        time -= cost
        yield replace(leg, cost=cost)


MODULE = Days
