from fractions import Fraction

import pytest

from hexbook.book.blocks import Table
from hexbook.rules.amount import amount
from hexbook.rules.wording import plain
from tests.rules.reading import blocks, exits, hex_facts, route, steps, table

ROAD = "roads: [{path: [0101, 0104]}]"
GRASS = "grassland; grassland; grassland; grassland"


@pytest.mark.parametrize(
    ("picture", "ways", "end", "days"),
    [
        (GRASS, ROAD, "0103", 1),
        (GRASS, ROAD, "0104", 2),
        (GRASS, "roads: [{path: [0101, 0102]}, {path: [0103, 0104]}]", "0104", 3),
        ("grassland; mountain", "", "0102", 6),
        ("grassland; mountain", "roads: [{path: [0101, 0102]}]", "0102", 3),
        ("hills hills; grassland hills", "rivers: [{path: [0102, 0202]}]", "0102", 2),
        ("grassland; forest/hills", "", "0102", 2),
    ],
)
def test_days_by_hexes_entered(rulebook, picture, ways, end, days):
    assert route(rulebook(picture, "days", ways=ways), "0101", end).cost.value == days


def test_days_a_lone_exit_is_not_rounded(rulebook):
    assert plain(exits(rulebook(GRASS, "days", ways=ROAD), "0101")["S"].time) == "½ day"


def test_days_a_stop_does_not_break_a_stretch_of_road(rulebook):
    assert route(rulebook(GRASS, "days", ways=ROAD), "0101", "0102", "0103").cost.value == 1


@pytest.mark.parametrize(
    ("picture", "ways", "costs"),
    [
        pytest.param(GRASS, "", [1, 1, 1], id="never below one day"),
        pytest.param(GRASS, ROAD, [1, 0, 0], id="a stretch counts as one"),
        pytest.param("hills; grassland; hills; hills", "", [1, 2, 3], id="once a week"),
        pytest.param("hills; mountain; forest; hills", "", [5, 2, 2], id="again on the eighth day"),
    ],
)
def test_days_mounted(rulebook, picture, ways, costs):
    journey = route(rulebook(picture, "days", ways=ways), "0101", "0104", by="mount")
    assert [leg.cost.value for leg in journey.legs] == costs


def test_days_can_be_renamed(rulebook):
    rules = rulebook("forest/hills", "days, charting", files={"rules.yaml": "days: {unit: hours}"})
    assert hex_facts(rules, "0101") == {
        "Travel": "2 hours† to enter",
        "Chart": "3 hours†; shows the neighbours",
    }
    assert (rules.days_text(Fraction(1)), rules.scale) == ("1 hour", "")


def test_days_may_be_given_any_name(rulebook):
    rules = rulebook("mountain", "days", files={"rules.yaml": "days: {unit: d}"})
    assert hex_facts(rules, "0101") == {"Travel": "6 d to enter"}


def test_watches_run_centre_to_centre(rulebook):
    rules = rulebook("grassland; forest", "watches")
    journey = route(rules, "0101", "0102")
    assert (journey.cost.value, journey.days.value) == (Fraction(5, 3), Fraction(5, 6))
    assert route(rules, "0101", "0102", by="mount").cost.value == Fraction(5, 3)


@pytest.mark.parametrize(
    ("ways", "watches"),
    [
        ("roads: [{kind: trail, path: [0101, 0102]}]", 2),
        ("roads: [{kind: trail, path: [0101, 0102]}, {kind: highway, path: [0102, 0101]}]", 1),
        ("rivers: [{path: [0101, 0201]}]", Fraction(7, 3)),
    ],
)
def test_watches_by_way(rulebook, ways, watches):
    rules = rulebook("desert jungle; desert jungle", "watches", ways=ways)
    assert route(rules, "0101", "0102").cost.value == watches


def test_watches_check_navigation_once_a_watch_off_the_road(rulebook):
    rules = rulebook(
        "grassland; grassland; forest", "watches", ways="roads: [{path: [0101, 0102]}]"
    )
    checks = rules.world.travel.navigation(route(rules, "0101", "0103"))
    assert [(c.day, str(c.hex), c.dc.value, c.astray.value) for c in checks] == [
        (1, "0102", 14, Fraction("0.52")),
        (2, "0103", 18, Fraction("0.68")),
    ]


def test_watches_actual_distance(rulebook):
    rules = rulebook("forest", "watches")
    rows = table(rules, "Actual distance")
    assert [rows[roll][:2] for roll in ("5", "10", "15")] == [
        ["2.8%", "50%"],
        ["16.7%", "100%"],
        ["2.8%", "150%"],
    ]
    assert len(rows) == 11
    (note,) = (found.note for found in blocks(rules, Table) if found.title == "Actual distance")
    assert plain(note).startswith("The mean is 100%.")


@pytest.mark.parametrize(("total", "rations"), [(13, 0), (14, 1), (15, 1), (19, 3)])
def test_watches_forage_at_dc_14(rulebook, total, rations):
    assert rulebook("forest", "watches").world.travel.rations(amount(14), total).value == rations


def test_watches_exploring_meets_six_times_as_much_as_hurrying(rulebook):
    checks = table(rulebook("grassland", "watches"), "Encounter checks to cross a hex")
    assert checks["Grassland"][:4] == ["⅔", "1", "1⅓", "4"]


def test_watches_progress_scales_with_the_hex(rulebook):
    rules = rulebook("forest", "watches", files={"rules.yaml": "watches: {hex-miles: 6}"})
    progress = steps(rules)["Progress"]
    assert "6 miles‡ to leave by one of the three far faces, 3‡ by" in progress
    assert "loses 1 mile‡" in progress
    assert table(rules, "The horizon")["Miles"][0] == "3"


def test_tiles_at_plus_3(rulebook):
    rules = rulebook(GRASS, "tiles", settings="party: {guide: +3}")
    assert table(rules, "Moves in a day")["Guide (+3)"] == [
        *("30%", "25%", "25%", "20%", "0%", "0%"),
        "2.35",
    ]
    assert route(rules, "0101", "0104").days.value == 3 / Fraction("2.35")


def test_tiles_mounted_by_the_hex_entered(rulebook):
    own = {"rules.yaml": "tiles: {mounts: {Sledge: {obstructed: 1}}}"}
    road = "roads: [{path: [0101, 0102]}]"
    rules = rulebook("forest; forest; hills; swamp", "tiles", ways=road, files=own)
    costs = {
        by: [leg.cost.value for leg in route(rules, "0101", "0104", by=by).legs]
        for by in ("foot", "mount", "sledge")
    }
    third, half = Fraction(1, 3), Fraction(1, 2)
    assert costs == {"foot": [1, 1, 1], "mount": [third, half, 2], "sledge": [third, half, 1]}
