"""Our routes against NetworkX's, over costs that are worked out here from the rules alone."""

import math
from fractions import Fraction
from itertools import pairwise, product
from random import Random
from unittest.mock import Mock

import networkx as nx
import pytest

from hexbook.campaign import Campaign, Settings, Way
from hexbook.diagnostics import Span
from hexbook.grid import Grid, Hex
from hexbook.rules.journey import Trip
from hexbook.rules.rulebook import Rulebook
from hexbook.rules.terrain import BUILT_IN

GRIDS = [Grid(pointy, odd) for pointy, odd in product((False, True), repeat=2)]
COST = {"grassland": 30, "hills": 50, "forest": 60, "mountain": 90}
DAYS = {"grassland": 1, "hills": 3, "forest": 2, "mountain": 6}
BY_ROAD = {"grassland": 1, "hills": Fraction(3, 4), "forest": 1, "mountain": Fraction(3, 4)}
TRACKLESS = dict.fromkeys(COST, Fraction(1, 2)) | {"grassland": Fraction(3, 4)}


def random_campaign(rng, grid, system):
    terrains = [("grassland",)] * 5 + [(name,) for name in (*COST, "water")] + [()]
    box = [Hex(column, row) for column in range(-2, 6) for row in range(-2, 5)]
    ground = {hex: rng.choice(terrains) for hex in box if rng.random() > 0.05}
    ways = tuple(
        Way(kind, "", tuple(grid.path(rng.sample(box, 2))), Span("map.yaml"))
        for kind in ("road", "road", "trail", "river", "river")
    )
    return Campaign(Settings("Test", rules=(system,)), grid, ground, BUILT_IN, ways)


def follows(way, a, b):
    return {a, b} in map(set, pairwise(way.path))


def steps_on_land(campaign):
    """Each step's two hexes and terrains, whether it is by road, and the fords at its two ends."""
    roads = [way for way in campaign.ways if way.kind != "river"]
    rivers = [way for way in campaign.ways if way.kind == "river"]
    land = {hex: ground[0] for hex, ground in campaign.ground.items() if set(ground) & set(COST)}
    for a in land:
        for b in filter(land.get, campaign.grid.neighbours(a)):
            fords = [
                not any(hex in road.path for road in roads)
                and any(hex in river.path and not follows(river, a, b) for river in rivers)
                for hex in (a, b)
            ]
            yield a, b, land[a], land[b], any(follows(road, a, b) for road in roads), fords


def oracle(campaign, system):
    """Nodes are (hex, half a day of road in hand). A weight is cost, then steps, as one integer."""
    graph = nx.DiGraph()
    for (a, b, left, entered, road, fords), half in product(steps_on_land(campaign), (0, 1)):
        spare = 0
        if system == "thirty-mile":
            cost = Fraction(COST[left], 2 if road else 1) * (Fraction(3, 2) if fords[0] else 1)
        elif system == "watches":
            speeds = [(BY_ROAD if road else TRACKLESS)[terrain] for terrain in (left, entered)]
            cost = sum(
                Fraction(1, 2) / speed / (Fraction(3, 4) if ford else 1)
                for speed, ford in zip(speeds, fords, strict=True)
            )
        elif system == "tiles":
            cost = (
                Fraction(1, 3)
                if road
                else Fraction(1, 2)
                if entered in ("grassland", "hills")
                else 2
            )
        elif road:
            cost = math.ceil((DAYS[entered] - half) / 2)
            spare = (DAYS[entered] - half) % 2
        else:
            cost = DAYS[entered] + fords[1]
        graph.add_edge((a, half), (b, spare), weight=int(cost * 36) * 1000 + 1)
        graph.add_edge((a, half), ("arrived", a), weight=0)
        graph.add_edge((b, spare), ("arrived", b), weight=0)
    return graph


@pytest.mark.parametrize("grid", GRIDS, ids=str)
@pytest.mark.parametrize("system", ["thirty-mile", "days", "watches", "tiles"])
def test_routes_are_quickest_then_shortest_then_lowest(system, grid):
    trip = Trip("mount" if system == "tiles" else "foot")
    found = 0
    for seed in range(3):
        rng = Random(f"{system} {grid} {seed}")
        campaign = random_campaign(rng, grid, system)
        rules, graph = Rulebook(campaign), oracle(campaign, system)
        for _ in range(10):
            start, end = rng.sample(list(campaign.ground), 2)
            ends = (start, 0), ("arrived", end)
            journey = rules.route([start, end], trip)
            if not (all(map(graph.has_node, ends)) and nx.has_path(graph, *ends)):
                assert journey is None
                continue
            found += 1
            paths = nx.all_shortest_paths(graph, *ends, weight="weight")
            assert journey.path == min([hex for hex, _ in path[:-1]] for path in paths)
            weight = nx.shortest_path_length(graph, *ends, weight="weight")
            assert journey.cost.value == Fraction(weight // 1000, 36)
            if trip.by == "foot":
                assert rules.days_from(start)[end] == journey.days.value
    assert found > 8


def test_days_stay_exact_under_an_awkward_house_rule(rulebook):
    rules = rulebook(
        "grassland grassland; grassland grassland; grassland .",
        "days",
        ways="roads: [{path: [0201, 0101, 0102, 0103]}, {path: [0201, 0102]}]",
        files={"rules.yaml": "days: {road: 0.333}"},
    )
    journey = rules.route([Hex(2, 1), Hex(1, 1), Hex(1, 3)], Trip())
    assert (journey.cost.value, len(journey.legs)) == (1, 3)


def test_pacing_a_road_to_save_up_fractions_is_not_explored(rulebook, monkeypatch):
    house = {"rules.yaml": "days: {road: 0.33333}"}
    road = "roads: [{path: [0101, 0104]}]"
    rules = rulebook("grassland; " * 4 + "mountain;" * 40 + "hills", "days", ways=road, files=house)
    step = Mock(wraps=rules.world.travel.step)
    monkeypatch.setattr(rules.world.travel, "step", step)
    assert rules.days_from(Hex(1, 1))[Hex(1, 45)] == 1 + 40 * 6 + 3
    assert step.call_count < 60


def test_days_from_and_nearest(rulebook):
    rules = rulebook("grassland; hills; forest; water")
    first, second, third, sea = (Hex(1, row) for row in range(1, 5))
    assert rules.days_from(first) == {first: 0, second: 1, third: Fraction(8, 3)}
    assert list(rules.days_from(first, within=1)) == [first, second]
    assert rules.nearest(first, {first, third, sea}, 5) == [(third, Fraction(8, 3))]
    assert rules.nearest(third, {first, second}, 1) == [(second, 2)]


def test_a_route_goes_through_its_stops_in_order(rulebook):
    rules = rulebook("grassland; grassland; grassland")
    journey = rules.route([Hex(1, row) for row in (2, 3, 3, 1, 2)], Trip())
    assert [hex.row for hex in journey.path] == [2, 3, 2, 1, 2]
