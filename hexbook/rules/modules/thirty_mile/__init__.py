"""Thirty-mile hexes: a day's speed is spent on the hex being left."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from hexbook.book.blocks import Block, Fact, LogSheet
from hexbook.book.text import Text
from hexbook.campaign import Ground
from hexbook.campaign.pages import Page
from hexbook.grid import Hex
from hexbook.rules.amount import PLAIN, RULING, Amount, Value, amount
from hexbook.rules.capabilities import Spotting
from hexbook.rules.journey import Day, Journey, Navigation, Trip
from hexbook.rules.land import Edge
from hexbook.rules.module import TravelSystem, remembered
from hexbook.rules.modules.thirty_mile import checklist, tables
from hexbook.rules.odds import ADVANTAGE, DISADVANTAGE, success
from hexbook.rules.tables import dc_with_chance, rising
from hexbook.rules.veer import Veer
from hexbook.rules.wording import plain, show

_HUNTING = {"slow": ADVANTAGE, "fast": DISADVANTAGE}


class ThirtyMile(TravelSystem, Spotting):
    takes_speed = True
    cost_unit = "speed"

    @property
    def scale(self) -> str:
        return plain(self.width())

    def width(self) -> Text:
        size, unit = self.figures["hex-size"], self.figures.word("unit")
        return show(size.marked(unit.marks), str(unit.value))

    @cached_property
    def veer(self) -> Veer:
        return Veer(self.figures)

    def cost(self, edge: Edge, trip: Trip) -> Amount | None:
        cost = self.terrain.amount(edge.leaving, "cost")
        if cost and edge.road:
            cost *= self.figures["road"]
        if cost and edge.ford_out:
            cost *= self.figures["ford"]
        return cost

    def speed(self, trip: Trip) -> Amount:
        if trip.speed is None and trip.by == "mount":
            return self.figures["mount-speed"]
        return amount(trip.speed or self.party.speed)

    def per_day(self, trip: Trip) -> Amount:
        return self.speed(trip) * self.figures[f"pace.{trip.pace}"]

    def forced_march(self, trip: Trip, hours: int) -> tuple[Amount, list[Amount]]:
        """A day's speed with extra hours, and the DC of each hour's save."""
        march = self.figures.group("forced-march")
        speed = self.per_day(trip) + self.speed(trip) * march["pace"] * hours
        return speed, rising(march["dc"], march["dc-step"], hours)

    def exit_time(self, cost: Amount) -> Text:
        return show(cost / self.per_day(Trip()), "days")

    def fords(self, edge: Edge) -> bool:
        return edge.ford_out

    def navigation_dc(self, edge: Edge) -> Amount | None:
        return None if edge.road or edge.river else self.terrain.amount(edge.leaving, "navigation")

    def navigation(self, journey: Journey) -> Iterator[Navigation]:
        for day in journey.by_day():
            for leg in day.legs:
                if dc := self.navigation_dc(leg.edge):
                    chance = success(dc, self.party.guide)
                    astray = self.veer.astray(chance)
                    yield Navigation(day.number, leg, leg.start, dc, chance, astray)

    def forage(self, ground: Ground, winter: bool) -> Value | None:
        dc, raised = self.terrain.value(ground, "forage"), self.figures.group("winter")
        if not (winter and isinstance(dc, Amount)):
            return dc
        bites = raised["from"].value <= dc.value < raised["to"].value
        return raised["to"].marked(dc.marks) if bites else dc

    def is_winter(self, hex: Hex | None = None) -> bool:
        """Whether winter bites today: in one hex, or in the campaign at large."""
        settings = self.campaign.settings
        if settings.season != "winter":
            return False
        bites = settings.rule_keys.get("winter", True)
        region = self.campaign.regions.get(hex) if hex else None
        return bool(region.rule_keys.get("winter", bites) if region else bites)

    def _hunt(self, day: Day, trip: Trip) -> tuple[Hex, Amount, Amount] | None:
        """The best of the day's hexes to hunt in. Hunting comes before the last border."""
        hexes = [leg.start for leg in day.legs] or [day.morning]
        dcs = ((hex, self.forage(self.campaign.ground[hex], self.is_winter(hex))) for hex in hexes)
        huntable = [(hex, dc) for hex, dc in dcs if isinstance(dc, Amount)]
        if not huntable:
            return None
        hex, dc = min(huntable, key=lambda choice: choice[1].value)
        chance = success(dc, self.party.hunter, _HUNTING.get(trip.pace, 0))
        return hex, dc, chance.marked(RULING if trip.by == "fly" else PLAIN)

    def progress(self, trip: Trip) -> Text:
        values = {"speed": self.speed(trip), "day": self.per_day(trip)}
        return self.say("speed {speed:.} ({day:.} a day)", **values)

    def day_facts(self, day: Day, trip: Trip) -> Iterator[Fact]:
        if hunt := self._hunt(day, trip):
            hex, dc, chance = hunt
            yield Fact("Forage", self.say("DC {dc} in {hex}: {p:%}", dc=dc, hex=str(hex), p=chance))
        else:
            yield Fact("Forage", ("nothing to hunt",))
        if self._drowns(day):
            warning = f"the day ends on water in {day.evening}: whoever cannot breathe it drowns"
            yield Fact("Drowning", (warning,))

    def journey_facts(self, journey: Journey) -> Iterator[Fact]:
        days = list(journey.by_day())
        hunts = filter(None, (self._hunt(day, journey.trip) for day in days))
        if (fed := sum((chance for _, _, chance in hunts), amount(0))).value:
            text = self.say("hunting feeds them on {fed:.} of those days, on average", fed=fed)
            yield Fact("Forage", text)
        if drowning := [f"day {day.number}" for day in days if self._drowns(day)]:
            yield Fact("Drowning", (f"no land at the end of {', '.join(drowning)}",))

    def _drowns(self, day: Day) -> bool:
        return self.world.land.is_water(day.evening) and not self._has_islet(day.evening)

    def _has_islet(self, hex: Hex) -> bool:
        page = self.campaign.hex_pages.get(hex)
        return bool(page and page.rule_keys.get("islet"))

    def spotting_rule(self) -> Text:
        return self.say("the spotter’s Perception at the end of the day’s travel†")

    def dc_range(self) -> tuple[int, int]:
        return int(self.figures["perception.least"]), int(self.figures["perception.most"])

    @remembered
    def _terrain_facts(self, ground: Ground, winter: bool) -> tuple[Fact, ...]:
        facts = []
        if cost := self.terrain.amount(ground, "cost"):
            facts.append(Fact("Cost", self.say("{cost:.} speed to leave", cost=cost)))
        if dc := self.terrain.amount(ground, "navigation"):
            facts.append(Fact("Navigate", dc_with_chance(dc, self.party.guide)))
        if forage := self.forage(ground, winter):
            facts.append(Fact("Forage", dc_with_chance(forage, self.party.hunter)))
        return tuple(facts)

    def players_hex_facts(self, hex: Hex) -> tuple[Fact, ...]:
        facts = self._terrain_facts(self.campaign.ground[hex], self.is_winter(hex))
        if self.world.land.is_water(hex):
            facts += _ISLET if self._has_islet(hex) else _DROWNING
        return facts

    def hex_facts(self, hex: Hex) -> tuple[Fact, ...]:
        facts, page = self.players_hex_facts(hex), self.campaign.hex_pages.get(hex)
        return facts + self.location_facts(page) if page and page.dc is not None else facts

    def location_facts(self, page: Page) -> tuple[Fact, ...]:
        dc = self.figures[f"perception.{page.visibility}"] if page.dc is None else amount(page.dc)
        return (Fact("Spot", dc_with_chance(dc, self.party.spotter)),)

    def blocks(self) -> Sequence[Block]:
        return [checklist.day_of_travel(self), *tables.for_the_gm(self)]

    def players_blocks(self) -> Sequence[Block]:
        return [*checklist.summary(self), *tables.for_players(self)]

    def log(self) -> LogSheet:
        return checklist.LOG


_ISLET = (Fact("Islet", ("swimmers can rest here",)),)
_DROWNING = (Fact("No islet", ("swimmers drown at day’s end",)),)
MODULE = ThirtyMile
