"""The quickest way between hexes, as an itinerary that a GM can run from and as JSON."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NoReturn

from hexbook.campaign import Campaign
from hexbook.diagnostics import Misuse, Refusal
from hexbook.grid import Hex
from hexbook.queries.show import find_hex, hex_title, json_number
from hexbook.rules.amount import amount, singular
from hexbook.rules.exits import way_name
from hexbook.rules.journey import Day, Journey, Leg, Navigation, Trip
from hexbook.rules.module import TravelSystem
from hexbook.rules.odds import failure
from hexbook.rules.rulebook import Rulebook
from hexbook.rules.wording import Sayable, in_units, plain, say
from hexbook.schema import normal_key
from hexbook.schema.scalars import one_of

MOST_DAYS = 10_000
_MANNERS = {
    "foot": "on foot",
    "mount": "mounted",
    "swim": "swimming where need be",
    "fly": "flying",
}

Line = tuple[str, str]


@dataclass(frozen=True, slots=True)
class Itinerary:
    """Each line is a label and its text."""

    title: str
    summary: list[Line]
    days: list[tuple[str, list[Line]]]


def _words(template: str, **values: Sayable) -> str:
    return plain(say(template, values))


def _trip(travel: TravelSystem, by: str, pace: str | None, speed: int | None) -> Trip:
    system = f"`{travel.manifest.name}`"
    if normal_key(by) not in travel.ways_to_travel:
        raise Misuse(f"--by must be {one_of(travel.ways_to_travel)}, not `{by}`.")
    if speed is not None and not travel.takes_speed:
        raise Misuse(f"The travel system {system} has no use for --speed.")
    if pace is None:
        return Trip(normal_key(by), speed=speed)
    if not travel.paces:
        raise Misuse(f"The travel system {system} has no use for --pace.")
    if normal_key(pace) not in travel.paces:
        raise Misuse(f"Under {system}, --pace must be {one_of(travel.paces)}, not `{pace}`.")
    return Trip(normal_key(by), normal_key(pace), speed)


class Route:
    """The quickest way through `places`, in order. Raises `Refusal` if there is none."""

    def __init__(
        self,
        campaign: Campaign,
        places: Sequence[str],
        by: str = "foot",
        pace: str | None = None,
        speed: int | None = None,
    ) -> None:
        self._campaign = campaign
        self._rules = Rulebook(campaign)
        self._travel = self._rules.world.travel
        trip = _trip(self._travel, by, pace, speed)
        self._stops = [find_hex(campaign, place) for place in places]
        self.journey: Journey = self._rules.route(self._stops, trip) or self._refuse(trip)
        if self.journey.arrives > MOST_DAYS:
            message = f"the journey takes more than {MOST_DAYS:,} days, the most that a route may"
            raise Refusal(
                "route-too-long", message, "Check the party's speed and your house rules."
            )
        self._checks = list(self._travel.navigation(self.journey))
        self._on_course = math.prod((failure(c.astray) for c in self._checks), start=amount(1))

    def _refuse(self, trip: Trip) -> NoReturn:
        ends = next(ends for ends in pairwise(self._stops) if not self._rules.route(ends, trip))
        if blank := [hex for hex in ends if not self._campaign.ground[hex]]:
            help = f"{blank[0]} has no terrain. Give it one."
        elif self._rules.route(ends, Trip("swim")):
            help = "Water is in the way. Try --by swim (a boat counts) or --by fly."
        else:
            help = "A gap in the map is in the way, or hexes with no terrain or no figures for it."
        raise Refusal(
            "no-route", f"there is no way from {ends[0]} to {ends[1]} {_manner(trip)}", help
        )

    def as_json(self) -> dict[str, object]:
        return {
            "path": [str(hex) for hex in self.journey.path],
            "cost": json_number(self.journey.cost.value),
            "days": json_number(self.journey.days.value),
            "arrives": self.journey.arrives,
            "on_course": json_number(self._on_course.value),
        }

    def itinerary(self) -> Itinerary:
        checks: dict[int, list[Navigation]] = {}
        for check in self._checks:
            checks.setdefault(check.day, []).append(check)
        day_word = singular(self._travel.time_unit).capitalize()
        days = [
            (f"{day_word} {day.number}", list(self._day(day, checks.get(day.number, []))))
            for day in (self.journey.by_day() if self.journey.legs else ())
        ]
        start, *via, end = (hex_title(self._campaign, hex) for hex in self._stops)
        title = f"{start} to {end}" + f", by way of {' and '.join(via)}" * bool(via)
        return Itinerary(title, list(self._summary()), days)

    def _summary(self) -> Iterator[Line]:
        journey, travel, trip = self.journey, self._travel, self.journey.trip
        if not journey.legs:
            yield "Time", "none: they are there already"
            return
        pace = f"{trip.pace} pace" if travel.paces else ""
        yield "Travel", ", ".join(filter(None, [_manner(trip), pace, plain(travel.progress(trip))]))
        yield "Path", " → ".join(map(str, journey.path))
        time = plain(in_units(journey.days, travel.time_unit))
        if travel.cost_unit != travel.time_unit:
            time += f" ({plain(in_units(journey.cost, travel.cost_unit))})"
        yield "Time", f"{time}, arriving on {singular(travel.time_unit)} {journey.arrives}"
        if self._checks:
            odds = "{n:navigation checks}; {p:%} to get there without going astray"
            yield "On course", _words(odds, n=len(self._checks), p=self._on_course)
        else:
            yield "On course", "certain: there is no navigation check"
        yield "Rations", f"for {plain(in_units(journey.arrives, travel.time_unit))}"
        for fact in travel.journey_facts(journey):
            yield fact.label, plain(fact.value)

    def _day(self, day: Day, checks: Sequence[Navigation]) -> Iterator[Line]:
        for leg in day.legs:
            yield "Reach", f"{self._place(leg.end)}{self._how(leg)}"
        if (ahead := day.under_way) and day.spent.value:
            cost = in_units(ahead.cost, self._travel.cost_unit)
            progress = _words("{spent} of {cost} spent", spent=day.spent, cost=cost)
            yield "Head for", f"{ahead.end}{self._how(ahead)}: {progress}"
        for check in checks:
            odds = "DC {dc} in {hex}: {success:%} to pass, {astray:%} to veer"
            chances = {"success": check.success, "astray": check.astray}
            yield "Navigate", _words(odds, dc=check.dc, hex=str(check.hex), **chances)
        for fact in self._travel.day_facts(day, self.journey.trip):
            yield fact.label, plain(fact.value)

    def _place(self, hex: Hex) -> str:
        terrain = self._rules.world.terrain.name(self._campaign.ground[hex])
        return f"{hex_title(self._campaign, hex)} ({terrain})"

    def _how(self, leg: Leg) -> str:
        way = self._rules.world.land.way(leg.start, leg.end)
        words = [
            "",
            self._campaign.grid.faces[self._campaign.grid.face_towards(leg.start, leg.end)],
        ]
        if way and (leg.edge.road or leg.edge.river):
            words.append(way_name(way))
        words += ["ford"] * self._travel.fords(leg.edge) + ["swim"] * leg.edge.water
        return ", ".join(words)


def _manner(trip: Trip) -> str:
    return _MANNERS.get(trip.by, f"by {trip.by}")
