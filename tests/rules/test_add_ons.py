import pytest

from hexbook.book.blocks import Diagram
from hexbook.grid import Grid, Hex
from hexbook.prose.model import DiceTable, walk
from hexbook.rules.wording import plain
from tests.rules.reading import blocks, facts, hex_facts, steps, table

PEAK = Hex(3, 3)


def around_a_peak(*faces, peak="mountain"):
    mountains = {Grid().neighbours(PEAK)[face]: "mountain" for face in faces} | {PEAK: peak}
    rows = [
        [mountains.get((column, row), "hills") for column in range(1, 6)] for row in range(1, 6)
    ]
    return ";".join(map(" ".join, rows))


@pytest.mark.parametrize(
    ("faces", "shown"), [((), 18), ((0,), 17), ((0, 1), 15), ((0, 2), 16), (range(6), 6)]
)
def test_mountains_hide_what_is_behind_them(rulebook, faces, shown):
    assert len(rulebook(around_a_peak(*faces), "days, charting").charts(PEAK)) == shown


@pytest.mark.parametrize(
    ("peak", "shown", "fact"),
    [
        ("forest/hills", 6, "3 days†; shows the neighbours"),
        ("forest/mountain", 17, "3 days†; shows 2 hexes† out, but not 0301"),
        ("mountain/depression", 0, "impossible"),
    ],
)
def test_charting_from_mixed_terrain(rulebook, peak, shown, fact):
    rules = rulebook(around_a_peak(0, peak=peak), "days, charting")
    assert (len(rules.charts(PEAK) or ()), hex_facts(rules, "0303")["Chart"]) == (shown, fact)


def test_nothing_is_charted_without_the_module_or_from_a_depression(rulebook):
    assert rulebook("hills hills").charts(Hex(1, 1)) is None
    assert rulebook("depression hills", "days, charting").charts(Hex(1, 1)) is None
    assert rulebook("hills hills", "days, charting").charts(Hex(1, 1)) == (Hex(2, 1),)


def test_the_best_viewpoints(rulebook):
    views = table(rulebook(around_a_peak(0), "days, charting"), "The best viewpoints")
    assert [(hex, cells[-1]) for hex, cells in views.items()] == [("0303", "17"), ("0302", "14")]


def test_landmarks_are_in_sight_as_far_as_charting_reaches(rulebook):
    tower = {"locations/Tower.md": "---\nhex: 0103\nvisibility: landmark\n---\n"}
    for modules, far in (("days", None), ("days, charting", "Tower (0103)")):
        rules = rulebook("mountain; hills; hills", modules, files=tower)
        seen = [hex_facts(rules, hex).get("In sight") for hex in ("0101", "0102", "0103")]
        assert seen == [far, "Tower (0103)", None]


def test_searching_for_a_hidden_location_at_dc_16(rulebook):
    lair = {"locations/Lair.md": "---\nhex: 0101\nvisibility: hidden\n---\n"}
    rules = rulebook("forest", "watches, basecamp", settings="party: {spotter: +4}", files=lair)
    (page,) = rules.world.campaign.of_kind("location")
    assert facts(rules.location_facts(page)) == {"Search": "DC 21 (20%), 5 watches on average"}
    assert table(rules, "Search odds for a hidden location") == {
        "Forest": ["21", "20%", "36%", "15%", "2.5%", "5%"]
    }


def test_a_camp_for_six_people_and_two_horses(rulebook):
    camp = rulebook("forest", "watches, basecamp").world.modules[1]
    assert [camp.camp_watches(8, tents).value for tents in (True, False)] == [2, 8]


def test_the_search_cluster_runs_clockwise(rulebook):
    rules = rulebook("forest", "watches, basecamp", ways="grid: pointy")
    assert rules.cluster == ("1", "2", "3", "4", "5", "6", "7–8")
    lines = [hex.lines for hex in blocks(rules, Diagram)[-1].hexes]
    assert lines[:3] == [("7–8", "camp"), ("1", "NE"), ("2", "E")]


def test_basecamp_borrows_from_the_travel_system(rulebook):
    house = {"rules.yaml": "watches: {encounter: {die: 20, location: 19}}"}
    by_watches = steps(rulebook("forest", "watches, basecamp", files=house))
    assert "d20‡: 1 is a wandering encounter, 19–20‡" in by_watches["Encounter checks"]
    assert "a location result" in by_watches["On the way"]
    otherwise = steps(rulebook("forest", "thirty-mile, basecamp"))
    assert "d12†" in otherwise["Encounter checks"]
    assert "the spotter’s Perception" in otherwise["On the way"]


def test_three_nights_above_15(rulebook):
    nights = table(rulebook("forest", "tiles, night-camp"), "Encounters at night")
    assert nights == {"Anywhere": ["15†", "25%†", "43.75%†", "57.8%†", "86.7%†"]}


def test_the_nights_number_comes_from_the_hex_then_its_region_then_its_terrain(rulebook):
    files = {
        "hexes/0101.md": "---\nencounter-above: 0\n---\n",
        "regions/Fen.md": "---\nhexes: [0101, 0102]\nencounter-above: 10\n---\n",
        "terrain.yaml": "swamp: {encounter-above: 18}",
    }
    rules = rulebook("swamp; swamp; swamp; hills", "days, night-camp", files=files)
    assert [hex_facts(rules, f"010{row}")["Night"] for row in range(1, 5)] == [
        "encounter above 0 on d20 (100%)",
        "encounter above 10 on d20 (50%)",
        "encounter above 18‡ on d20 (10%)",
        "encounter above 15† on d20 (25%)",
    ]


def test_injury_at_level_3(rulebook):
    rules = rulebook("forest", "days, fast-encounters", settings="party: {level: 3}")
    rows = table(rules, "Injury at level 3")
    assert rows["2"][:3] == ["2d4+6", "8 to 14", "11"]
    assert [rows[injury][-1] for injury in "2345"] == ["1", "1", "2", "2"]


@pytest.mark.parametrize(
    ("keys", "detail"),
    [
        ("", ""),
        ("type: harmless", "Harmless."),
        (
            "type: certain, injury: 3, check: Athletics, dc: 12, group: true",
            "Certain. Athletics DC 12 (group check). Failed: injury 3 (3d4+3 each). "
            "Passed: injury 1 (1d4+1 each).",
        ),
        (
            "type: risky, check: Insight, dc: 10, failure: 'a {ration} is stolen.'",
            "Risky. Insight DC 10. Failed: a {ration} is stolen.",
        ),
    ],
)
def test_what_a_row_prints(rulebook, keys, detail):
    files = {"tables/Fen.yaml": f"rows:\n  - {{text: Trouble, {keys}}}\n  - Quiet\n"}
    rules = rulebook("forest", "days, fast-encounters", files=files)
    (page,) = rules.world.campaign.of_kind("table")
    (dice,) = (part for part in walk(page.prose) if isinstance(part, DiceTable))
    assert plain(rules.row_detail(dice.rows[0])) == detail
