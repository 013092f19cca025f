import pytest

from hexbook.diagnostics import Span
from hexbook.grid import Grid, Hex

LEGEND = "legend: {g: grassland, f: forest, F: Forest / Hills}\n"


def picture(*rows):
    return LEGEND + "terrain: |\n" + "".join(f"  {row}\n" for row in rows)


def test_the_picture(load):
    text = "grid: Pointy\nshifted: odd\norigin: -1.0\n" + picture("g  F .", " ? f sea  # south")
    loaded = load({"map.yaml": text})
    assert loaded.found == []
    assert loaded.campaign.grid == Grid(pointy=True, odd_shifted=True)
    assert list(loaded.campaign.ground.items()) == [
        (Hex(-1, 0), ("grassland",)),
        (Hex(-1, 1), ()),
        (Hex(0, 0), ("forest", "hills")),
        (Hex(0, 1), ("forest",)),
        (Hex(1, 1), ("water",)),
    ]
    assert loaded.campaign.ground_spans[Hex(0, 0)] == Span("content/map.yaml", 6, 6, 1)


@pytest.mark.parametrize(
    "opening", ["terrain: |\n", "terrain: >\n", "terrain:\n", "terrain: |-\n\n"]
)
def test_rows_stay_rows_however_the_picture_opens(load, opening):
    ground = load({"map.yaml": f"{opening}  g f\n  f g\n{LEGEND}"}).campaign.ground
    assert list(ground.values()) == [("grassland",), ("forest",), ("forest",), ("grassland",)]


@pytest.mark.parametrize(("rows", "code", "place", "help"), [
    (["g g g", "g g", "g g g"], "ragged-row", (4, 5), '"."'),
    (["g g", "g g g", "g g"], "ragged-row", (4, 7), '"."'),
    (["g g", "x x"], "not-in-legend", (4, 3), "`x: forest`"),
    (["g G"], "not-in-legend", (3, 5), "Did you mean `g`?"),
    (["ggf"], "not-in-legend", (3, 3), "`g g f`"),
])  # fmt: skip
def test_a_slip_in_the_picture_has_its_line_and_column(load, rows, code, place, help):
    problem = load({"map.yaml": picture(*rows)}).problem
    assert (problem.severity, problem.code, problem.span[1:3]) == ("error", code, place)
    assert help in problem.help


def test_a_short_row_does_not_put_pages_off_the_map(load):
    files = {"map.yaml": picture("g g", "g", "g g"), "locations/a.yaml": "hex: 0202"}
    assert load(files).found == ["error ragged-row 4"]


@pytest.mark.parametrize("text", ["terain: |\n  g\n", "origin: here\n", "]: a: b"])
def test_an_unreadable_map_causes_no_other_message_but_pages_are_still_read(load, text):
    files = {"map.yaml": text, "locations/a.yaml": "hex: 0202\ndc: hard"}
    loaded = load(files)
    assert [problem.span.file for problem in loaded.problems] == [
        "content/map.yaml",
        "content/locations/a.yaml",
    ]
    assert loaded.campaign is None


def test_an_unknown_terrain_in_the_legend_is_reported_once(load):
    problem = load({"map.yaml": "legend: {f: forrest}\nterrain: f f f"}).problem
    assert (problem.code, problem.span.column) == ("unknown-terrain", 13)
    assert problem.help.startswith("Did you mean `forest`?")


@pytest.mark.parametrize("word", ["Forest", '" forest "', "Woods", "forests", "[forest]"])
def test_a_hexs_own_terrain_wins(load, word):
    ground = load({"hexes/0101.yaml": f"terrain: {word}"}).campaign.ground
    assert ground[Hex(1, 1)] == ("forest",)


def test_hexes_with_files_make_a_map_with_no_picture(load):
    loaded = load({"map.yaml": None, "hexes/a.yaml": "103004: {terrain: Mountains}\n0000:"})
    assert loaded.found == []
    assert list(loaded.campaign.ground.items()) == [(Hex(0, 0), ()), (Hex(103, 4), ("mountain",))]


def test_no_hexes(load):
    assert load({"map.yaml": None}).found == ["error no-hexes 0"]


def test_ways_are_filled_in(load):
    ways = """
roads: {name: Salt Road, known-as: Old road, path: [0101, 0302], secret: yes}
rivers: [{path: [0101, 0103]}]
"""
    loaded = load({"map.yaml": picture("g g g", "g g g") + ways})
    road, river = loaded.campaign.ways
    assert loaded.found == []
    assert (road.kind, road.known_as, road.secret) == ("road", "Old road", True)
    assert road.path == (Hex(1, 1), Hex(2, 1), Hex(3, 2))
    assert (river.kind, river.path) == ("river", (Hex(1, 1), Hex(1, 2), Hex(1, 3)))


@pytest.mark.parametrize(("road", "found"), [
    ("{name: A}", "error missing-key 5"),
    ("{path: []}", "error missing-key 5"),
    ("{paht: [0101]}", "error unknown-key 5"),
    ("{path: [0101, nowhere]}", "error bad-value 5"),
    ("{path: [0101, 4001]}", "warning far-waypoint 5"),
    ("{path: [0101, 9999.9999]}", "error past-limit 5"),
])  # fmt: skip
def test_slips_in_a_way(load, road, found):
    assert load({"map.yaml": picture("g") + f"roads:\n  - {road}"}).found == [found]


def test_ways_cannot_run_past_the_limit_of_hexes(load):
    text = picture("g " * 1000) + f"roads: {{path: [{'1.1, 1000.1, ' * 200}]}}"
    assert "250,000" in load({"map.yaml": text}).problem.message


def test_a_picture_past_the_limit(load):
    loaded = load({"map.yaml": picture(*["g " * 501] * 500)})
    assert (loaded.campaign, loaded.found) == (None, ["error past-limit 3"])


def test_a_file_of_too_many_hexes(load):
    text = "".join(f"## {number:06}\n" for number in range(250_001))
    assert load({"hexes/key.md": text}).found == ["error past-limit 1"]


def test_terrains_of_the_gms_own(load):
    text = """
    Ash Wood: {like: Woods, color: "#7a6", cost: 70, known-as: Grey woods}
    old-ash: {like: ash_wood, name: Elder Ash}
    Marsh: {colour: tan}
    lake: {like: water}
    glass:
    """
    loaded = load({"terrain.yaml": text, "hexes/0101.yaml": "terrain: elder ash/lake"})
    terrains = loaded.campaign.terrains
    assert (loaded.found, loaded.campaign.ground[Hex(1, 1)]) == ([], ("old-ash", "lake"))
    assert [
        (t.name, t.like, t.base, t.colour, t.columns)
        for t in map(terrains.get, ("ash-wood", "old-ash", "swamp", "glass"))
    ] == [
        ("Ash wood", "forest", "forest", "#77aa66", {"cost": 70}),
        ("Elder Ash", "ash-wood", "forest", "#77aa66", {}),
        ("Swamp", "", "swamp", "#d2b48c", {}),
        ("Glass", "", "", "", {}),
    ]


@pytest.mark.parametrize(("text", "found"), [
    ("a: {like: b}\nb: {like: a}", "error terrain-loop 1"),
    ("a: {like: forrest}", "error unknown-terrain 1"),
    ("swamp: {cost: 1}\nbog: {cost: 2}", "error duplicate-key 2"),
    ("a:\n  colour: '\"><script>'", "error bad-value 2"),
    ("a:\n  colour: #77806a", "warning cut-by-comment 2"),
    ("a: {knwon-as: Woods}", "error unknown-key 1"),
])  # fmt: skip
def test_slips_in_the_terrain_table(load, text, found):
    assert load({"terrain.yaml": text}).found == [found]
