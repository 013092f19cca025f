"""The quickest way between hexes, as an itinerary that a GM can run from and as JSON."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NoReturn

from hexbook.book.blocks import Fact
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
from hexbook.rules.wording import Sayable, in_units, plain_marked_once, say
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
    return plain_marked_once(say(template, values))


def _lines(facts: Iterable[Fact]) -> Iterator[Line]:
    return ((fact.label, plain_marked_once(fact.value)) for fact in facts)


def _trip(travel: TravelSystem, by: str, pace: str | None, speed: int | None) -> Trip:
    system = f"`{travel.manifest.name}`"
    if normal_key(by) not in travel.ways_to_travel:
        ways = one_of(travel.ways_to_travel)
        raise Misuse(f"--by must be {ways}, not `{by}`. A horse is `mount`, and a boat is `swim`.")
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
        self._places = places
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
        start, *via, end = map(self._stop_title, self._stops, self._places, strict=True)
        title = f"{start} to {end}" + f", by way of {' and '.join(via)}" * bool(via)
        return Itinerary(title, list(self._summary()), days)

    def _stop_title(self, hex: Hex, typed: str) -> str:
        """A stop that was asked for by a location's name keeps that name."""
        here = self._campaign.locations.get(hex, ())
        asked = [page.name for page in self._campaign.names.pages(typed) if page in here]
        return f"{hex} {asked[0]}" if asked else hex_title(self._campaign, hex)

    def _summary(self) -> Iterator[Line]:
        journey, travel, trip = self.journey, self._travel, self.journey.trip
        if not journey.legs:
            yield "Time", "none: they are there already"
            return
        pace = f"{trip.pace} pace" if travel.paces else ""
        progress = plain_marked_once(travel.progress(trip))
        yield "Travel", ", ".join(filter(None, [_manner(trip), pace, progress]))
        yield "Path", " → ".join(map(str, journey.path))
        time = in_units(journey.days, travel.time_unit)
        if travel.cost_unit != travel.time_unit:
            time += (" (", *in_units(journey.cost, travel.cost_unit), ")")
        arrives = f", arriving on {singular(travel.time_unit)} {journey.arrives}"
        yield "Time", plain_marked_once((*time, arrives))
        if self._checks:
            odds = "{n:navigation checks}; {p:%} to get there without going astray"
            yield "On course", _words(odds, n=len(self._checks), p=self._on_course)
        else:
            yield "On course", "certain: there is no navigation check"
        yield "Rations", _words("for {time}", time=in_units(journey.arrives, travel.time_unit))
        yield from _lines(travel.journey_facts(journey))

    def _day(self, day: Day, checks: Sequence[Navigation]) -> Iterator[Line]:
        for leg in day.legs:
            yield from _navigating(leg, checks)
            yield "Reach", self._step(leg)
        ahead = day.under_way
        if ahead and day.spent.value and (self._travel.carries_over or not day.legs):
            yield from _navigating(ahead, checks)
            cost = in_units(ahead.cost, self._travel.cost_unit)
            progress = _words("{spent} of {cost} spent", spent=day.spent.value, cost=cost)
            yield "Head for", f"{self._step(ahead)}: {progress}"
        yield from _lines(self._travel.day_facts(day, self.journey.trip))

    def _step(self, leg: Leg) -> str:
        """Where a leg leads, by which face, and along or across what."""
        campaign, world = self._campaign, self._rules.world
        terrain = world.terrain.name(campaign.ground[leg.end])
        face = campaign.grid.faces[campaign.grid.face_towards(leg.start, leg.end)]
        words = [f"{hex_title(campaign, leg.end)} ({terrain})", face]
        way = world.land.way(leg.start, leg.end)
        if way and (leg.edge.road or leg.edge.river):
            words.append(way_name(way))
        words += ["ford"] * self._travel.fords(leg.edge) + ["swim"] * leg.edge.water
        return ", ".join(words)


def _navigating(leg: Leg, checks: Iterable[Navigation]) -> Iterator[Line]:
    for check in (check for check in checks if check.leg is leg):
        odds = "DC {dc} in {where}: {success:%} to pass, {astray:%} to veer"
        where = ", ".join(filter(None, [str(check.hex), check.when]))
        chances = {"success": check.success, "astray": check.astray}
        yield "Navigate", _words(odds, dc=check.dc, where=where, **chances)


def _manner(trip: Trip) -> str:
    return _MANNERS.get(trip.by, f"by {trip.by}")
