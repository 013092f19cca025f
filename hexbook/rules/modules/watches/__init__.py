"""Travel by watches: miles are counted across each hex, four hours at a time."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cached_property

from hexbook.book.blocks import Block, Fact, LogSheet
from hexbook.book.text import Text
from hexbook.campaign import Ground
from hexbook.grid import Hex
from hexbook.rules.amount import RULING, Amount, amount
from hexbook.rules.capabilities import Watches
from hexbook.rules.journey import Day, Journey, Navigation, Trip
from hexbook.rules.land import Edge
from hexbook.rules.module import TravelSystem, remembered
from hexbook.rules.modules.watches import checklist, tables
from hexbook.rules.odds import ADVANTAGE, expected, success
from hexbook.rules.tables import dc_with_chance
from hexbook.rules.veer import Veer
from hexbook.rules.wording import plain, rolls, show

_COLUMNS = {"highway": "highway", "road": "road", "trail": "road", "": "trackless"}
_CAREFUL_PACES = ("slow", "exploration")
# The width of hex that the progress figures are given for.
_STANDARD_MILES = 12


class ByWatches(TravelSystem, Watches):
    cost_unit = "watches"

    @property
    def scale(self) -> str:
        return plain(show(self.figures["hex-miles"], "miles"))

    @cached_property
    def veer(self) -> Veer:
        return Veer(self.figures)

    def miles(self, ground: Ground, way: str, pace: str) -> Amount | None:
        """The average distance in a watch. `way` is a kind of road, or empty."""
        times = self.terrain.amount(ground, _COLUMNS[way])
        return times and times * self.figures[f"pace.{pace}"]

    def across(self, ground: Ground, way: str, pace: str) -> Amount | None:
        """The watches that it takes to cross a hex."""
        miles = self.miles(ground, way, pace)
        return miles and self.figures["hex-miles"] / miles

    def miles_to(self, leave: str) -> Amount:
        """One of the progress figures, for this map's hexes."""
        return self.figures[f"progress.{leave}"] * self.figures["hex-miles"] / _STANDARD_MILES

    @remembered
    def _half(self, ground: Ground, way: str, ford: bool, pace: str) -> Amount | None:
        watches = self.across(ground, way, pace)
        if watches and ford:
            watches /= self.figures["conditions.river-crossing"]
        return watches and (watches / 2).marked(RULING)

    def cost(self, edge: Edge, trip: Trip) -> Amount | None:
        out = self._half(edge.leaving, edge.road, edge.ford_out, trip.pace)
        into = self._half(edge.entering, edge.road, edge.ford_in, trip.pace)
        return out and into and out + into

    def per_day(self, trip: Trip) -> Amount:
        return self.figures["day.travel"]

    def fords(self, edge: Edge) -> bool:
        return edge.ford_out or edge.ford_in

    def trackless_dc(self, ground: Ground) -> Amount | None:
        dc = self.terrain.amount(ground, "navigation")
        return dc and dc + self.figures["navigation.trackless"]

    def navigation_dc(self, edge: Edge) -> Amount | None:
        return None if edge.road or edge.river else self.trackless_dc(edge.leaving)

    def on_course(self, dc: Amount, pace: str) -> Amount:
        """The guide's chance to pass a navigation check."""
        guide = amount(self.party.guide)
        if pace == "fast":
            guide += self.figures["navigation.fast"]
        return success(dc, guide, ADVANTAGE if pace in _CAREFUL_PACES else 0)

    def navigation(self, journey: Journey) -> Iterator[Navigation]:
        """One check for each watch with no track to follow, where it first has none."""
        pace, elapsed, unchecked = journey.trip.pace, Fraction(0), 0
        for leg in journey.legs:
            edge = leg.edge
            halves = (
                (leg.start, edge.leaving, edge.ford_out),
                (leg.end, edge.entering, edge.ford_in),
            )
            for hex, ground, ford in halves:
                first = max(unchecked, math.floor(elapsed))
                elapsed += (self._half(ground, edge.road, ford, pace) or amount(0)).value
                if not (edge.road or edge.river) and (dc := self.trackless_dc(ground)):
                    chance, unchecked = self.on_course(dc, pace), math.ceil(elapsed)
                    astray = self.veer.astray(chance)
                    for number in range(first, unchecked):
                        day, watch = divmod(number, int(journey.per_day))
                        when = f"watch {watch + 1}"
                        yield Navigation(day + 1, leg, hex, dc, chance, astray, when)

    def rations(self, dc: Amount, total: int) -> Amount:
        """What one forager finds with a check's total."""
        over = amount(total) - dc
        if over.value < 0:
            return Amount(Fraction(0), over.marks)
        extra = (over / self.figures["forage.margin"]).rounded_down()
        return self.figures["forage.rations"] + extra

    @remembered
    def mean_rations(self, dc: Amount, modifier: int) -> Amount:
        return expected(lambda total: self.rations(dc, total), modifier)

    def encounter_checks(self, watches: Amount, pace: str) -> Amount:
        return watches * self.figures["encounter.exploring"] if pace == "exploration" else watches

    def progress(self, trip: Trip) -> Text:
        miles = self.figures[f"pace.{trip.pace}"]
        return self.say("{miles:miles} a watch, {day.travel:watches} a day", miles=miles)

    def _forage_dc(self, day: Day) -> Amount | None:
        return self.terrain.amount(self.campaign.ground[day.evening], "forage")

    def day_facts(self, day: Day, trip: Trip) -> Iterator[Fact]:
        if dc := self._forage_dc(day):
            text = self.say(
                "DC {dc} in {hex}: {p:%}, {mean:rations} on average",
                dc=dc,
                hex=str(day.evening),
                p=success(dc, self.party.hunter),
                mean=self.mean_rations(dc, self.party.hunter),
            )
            yield Fact("Forage", text)

    def journey_facts(self, journey: Journey) -> Iterator[Fact]:
        dcs = filter(None, map(self._forage_dc, journey.by_day()))
        found = sum((self.mean_rations(dc, self.party.hunter) for dc in dcs), amount(0))
        if found.value:
            text = self.say("about {n:rations} in all, for one watch a day", n=found)
            yield Fact("Forage", text)

    def watch_hours(self) -> Amount:
        return self.figures["watch-hours"]

    def encounter_check(self) -> Text:
        encounter = self.figures.group("encounter")
        return self.say(
            "{encounter.die:d}: {wandering} is a wandering encounter, "
            "{location} the hex’s location",
            wandering=rolls(1, encounter["wandering"]),
            location=rolls(encounter["location"], encounter["die"]),
        )

    @remembered
    def _terrain_facts(self, ground: Ground) -> tuple[Fact, ...]:
        facts = []
        if miles := self.miles(ground, "", "normal"):
            facts.append(Fact("Speed", self.say("{miles:miles} a watch off road", miles=miles)))
        if dc := self.trackless_dc(ground):
            facts.append(Fact("Navigate", (*dc_with_chance(dc, self.party.guide), " off road")))
        if forage := self.terrain.value(ground, "forage"):
            facts.append(Fact("Forage", dc_with_chance(forage, self.party.hunter)))
        return tuple(facts)

    def hex_facts(self, hex: Hex) -> tuple[Fact, ...]:
        return self._terrain_facts(self.campaign.ground[hex])

    players_hex_facts = hex_facts

    def blocks(self) -> Sequence[Block]:
        return [checklist.a_watch(self), *tables.for_the_gm(self)]

    def players_blocks(self) -> Sequence[Block]:
        return [*checklist.summary(self), *tables.for_players(self)]

    def log(self) -> LogSheet:
        return checklist.log(self)


MODULE = ByWatches
