from fractions import Fraction

import pytest

from hexbook.book.blocks import Checklist, Diagram
from hexbook.grid import Hex
from hexbook.rules.amount import amount
from hexbook.rules.journey import Trip
from hexbook.rules.odds import ADVANTAGE, DISADVANTAGE, success
from hexbook.rules.wording import plain
from tests.rules.reading import blocks, exits, facts, hex_facts, route, steps, table

ROAD = "roads: [{name: Salt Road, path: [0101, 0102]}]\n"
ACROSS = "rivers: [{path: [0101, 0201]}]\n"
ALONG = "rivers: [{name: Sallow, path: [0101, 0102]}]\n"


@pytest.mark.parametrize(
    ("pace", "days", "arrives"),
    [("normal", Fraction(14, 3), 5), ("fast", Fraction(56, 15), 4), ("slow", Fraction(56, 9), 7)],
)
def test_speed_carries_over_between_hexes(rulebook, pace, days, arrives):
    journey = route(rulebook("grassland; hills; forest; swamp"), "0101", "0104", pace=pace)
    assert (journey.cost.value, journey.days.value, journey.arrives) == (140, days, arrives)


@pytest.mark.parametrize(
    ("terrain", "ways", "cost"),
    [
        pytest.param("mountain", ROAD, 45, id="by road"),
        pytest.param("swamp", ACROSS, 150, id="by a ford"),
        pytest.param("forest", ROAD + ACROSS, 30, id="a road bridges the river"),
        pytest.param("forest", "roads: [{path: [0101, 0201]}]\n" + ACROSS, 60, id="off the road"),
        pytest.param("forest", ALONG, 60, id="following the river"),
        pytest.param("forest/hills", "", 50, id="mixed takes the quicker"),
        pytest.param("swamp/water", "", 100, id="land with water is that land"),
        pytest.param("grassland/depression", "", 50, id="a depression keeps its own"),
    ],
)
def test_cost_of_leaving_a_hex(rulebook, terrain, ways, cost):
    rules = rulebook(f"{terrain} swamp; grassland swamp", ways=ways)
    assert route(rules, "0101", "0102").cost.value == cost


@pytest.mark.parametrize(
    ("trip", "cost", "days"),
    [
        ({}, 150, 5),
        ({"by": "swim"}, 100, Fraction(10, 3)),
        ({"by": "fly"}, 30, 1),
        ({"by": "mount"}, 150, Fraction(5, 2)),
        ({"by": "mount", "speed": 50}, 150, 3),
    ],
)
def test_ways_over_a_strait(rulebook, trip, cost, days):
    rules = rulebook("swamp; hills", files={"hexes/0101.md": "---\nford: true\n---\n"})
    journey = route(rules, "0101", "0102", **trip)
    assert (journey.cost.value, journey.days.value) == (cost, days)


@pytest.mark.parametrize(
    ("ford", "ways", "cost"),
    [
        pytest.param("true", ROAD, 50, id="a road always has a bridge"),
        pytest.param("true", ALONG, 150, id="a strait cannot be followed"),
        pytest.param("false", ACROSS, 100, id="a river that needs none"),
    ],
)
def test_a_hexs_own_ford_key(rulebook, ford, ways, cost):
    files = {"hexes/0101.md": f"---\nford: {ford}\n---\n"}
    rules = rulebook("swamp hills; hills hills", ways=ways, files=files)
    assert rules.exit_cost(Hex(1, 1), Hex(1, 2)) == cost


def test_a_column_has_fractions_or_decimals_but_not_both(rulebook):
    days = table(rulebook("grassland hills"), "Travel: leaving a hex")
    assert (days["Grassland"][3:5], days["Hills"][3:5]) == (["1.33", "1"], ["2.22", "1⅔"])


def test_water_is_not_walked_on_even_by_road(rulebook):
    rules = rulebook("grassland; water", ways=ROAD)
    assert route(rules, "0101", "0102") is None
    assert route(rules, "0101", "0102", by="swim").cost.value == 30
    south = exits(rules, "0101")["S"]
    assert (south.time, plain(south.by)) == ((), "swim 1 day")


def test_fast_with_two_forced_hours(rulebook):
    rules = rulebook("grassland")
    speed, saves = rules.world.travel.forced_march(Trip(pace="fast"), 2)
    assert (speed.value, [dc.value for dc in saves]) == (Fraction("43.5"), [10, 11])
    assert table(rules, "Forced march")["2"] == ["11", "28.5", "36", "43.5"]


def test_navigating_dc_15_at_plus_3(rulebook):
    chances = [success(amount(15), 3, favour).value for favour in (0, ADVANTAGE, DISADVANTAGE)]
    assert chances == [Fraction("0.45"), Fraction("0.6975"), Fraction("0.2025")]
    rules = rulebook("forest", settings="party: {guide: +3}")
    assert table(rules, "Navigation") == {"Forest": ["15", "45%", "69.75%", "20.25%", "44%"]}
    odds = table(rules, "Odds to navigate")
    assert (odds["Guide (+3)"], odds["−1"], odds["+11"]) == (["45%"], ["25%"], ["85%"])


def test_veers_follow_the_grid(rulebook):
    flat = table(rulebook("forest"), "Veer by bearing (d20)")
    assert (flat["N"], flat["S"]) == (["NW", "N", "NE"], ["SE", "S", "SW"])
    pointy = rulebook("forest", ways="grid: pointy")
    assert table(pointy, "Veer by bearing (d20)")["NE"] == ["NW", "NE", "E"]
    assert [diagram.grid.pointy for diagram in blocks(pointy, Diagram)] == [True]


def test_the_six_exits(rulebook):
    rules = rulebook(";".join(["hills " * 4] * 4), ways="roads: [{name: Way, path: [0303, 0304]}]")
    found = exits(rules, "0303")
    assert list(found) == ["N", "NE", "SE", "S", "SW", "NW"]
    assert [str(e.to) for e in found.values()] == ["0302", "0402", "0403", "0304", "0203", "0202"]
    north, south = found["N"], found["S"]
    assert (plain(north.time), plain(north.navigation)) == ("1⅔ days", "15")
    assert [str(hex) for hex in north.veers] == ["0202", "0402"]
    assert (plain(south.by), south.navigation, south.veers) == ("Way", (), ())
    assert exits(rules, "0101")["N"].to is None


def test_winter_raises_only_dc_15_and_only_where_there_is_one(rulebook):
    south = {"regions/South.md": "---\nhexes: [0103]\nwinter: false\n---\n"}
    rules = rulebook("forest; desert; forest", settings="season: winter", files=south)
    forage = [hex_facts(rules, hex)["Forage"] for hex in ("0101", "0102", "0103")]
    assert forage == ["DC 20 (5%)", "DC 25 (0%)", "DC 15 (30%)"]
    mild = rulebook("forest", settings="season: winter\nwinter: false")
    assert hex_facts(mild, "0101")["Forage"] == "DC 15 (30%)"


def test_mixed_terrain_is_a_ruling(rulebook):
    assert hex_facts(rulebook("desert/forest"), "0101") == {
        "Cost": "40† speed to leave",
        "Navigate": "DC 15† (30%)",
        "Forage": "DC 15† (30%)",
    }


@pytest.mark.parametrize(
    ("keys", "spot"),
    [
        ("visibility: landmark", "DC 5† (80%)"),
        ("kind: cave", "DC 15† (30%)"),
        ("visibility: hidden", "DC 20† (5%)"),
        ("visibility: hidden\ndc: 12", "DC 12 (45%)"),
    ],
)
def test_the_dc_to_spot_a_location(rulebook, keys, spot):
    rules = rulebook("forest", files={"locations/Cave.md": f"---\nhex: 0101\n{keys}\n---\n"})
    (cave,) = rules.world.campaign.of_kind("location")
    assert facts(rules.location_facts(cave)) == {"Spot": spot}


def test_the_checklist_has_ten_steps_with_this_campaigns_figures(rulebook):
    rules = rulebook("forest swamp")
    (checklist,) = blocks(rules, Checklist)
    assert len(checklist.steps) == 10
    assert "Forest 60, Swamp 100." in steps(rules)["Spend speed"]
    assert "1–8 one face left, 9–12 on course, 13–20 one face right" in steps(rules)["Navigate"]


def test_other_scales(rulebook):
    scales = table(rulebook("forest"), "Other map scales")
    assert scales == {"Hexes to one of these": ["10", "5", "2½", "1¼", "½"]}
    assert rulebook("forest", files={"rules.yaml": "thirty-mile: {unit: km}"}).scale == "30 km‡"
