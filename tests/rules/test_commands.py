import json
from textwrap import dedent

import pytest

SHORE = "grassland; hills; water; water; forest"


def test_show(folder, hexbook):
    mill = {"hexes/0102 Mill.md": "A mill."}
    root = folder(SHORE, "thirty-mile, charting", files=mill)
    assert hexbook("show", "mill", "-C", root).stdout == dedent("""\
        0102 Mill
          Terrain    Hills
          Cost       50 speed to leave
          Navigate   DC 15 (30%)
          Forage     DC 15 (30%)
          Chart      1 day†; shows the neighbours

          Exit  To           Terrain    Time     By            DC  Veer left / right
          N     0101         Grassland  1⅔ days                15  — / —
          NE    off the map
          SE    off the map
          S     0103         Water      —        swim 1⅔ days
          SW    off the map
          NW    off the map

        † Hexbook’s own ruling
        """)
    shown = json.loads(hexbook("show", "102", "--json", "-C", root).stdout)
    assert [shown[key] for key in ("hex", "name", "terrain")] == ["0102", "Mill", "hills"]
    assert shown["charts"] == ["0101", "0103"]
    assert shown["exits"][:4:3] == [
        {"face": "N", "to": "0101", "cost": 50, "days": 5 / 3},
        {"face": "S", "to": "0103", "cost": None, "days": None},
    ]
    assert shown["exits"][1] == {"face": "NE", "to": None, "cost": None, "days": None}


def test_an_itinerary(folder, hexbook):
    root = folder(
        SHORE,
        ways="roads: [{name: Salt Road, path: [0101, 0102]}]",
        files={"hexes/0104.md": "---\nislet: true\n---\n"},
    )
    assert hexbook("route", "0101", "0105", "--by", "swim", "-C", root).stdout == dedent("""\
        0101 to 0105
          Travel     swimming where need be, normal pace, speed 30 (30 a day)
          Path       0101 → 0102 → 0103 → 0104 → 0105
          Time       4¹⁄₆ days (125 speed), arriving on day 5
          On course  3 navigation checks; 8.5% to get there without going astray
          Rations    for 5 days
          Forage     hunting feeds them on 0.9 of those days, on average
          Drowning   no land at the end of day 3

        Day 1
          Reach      0102 (Hills), S, Salt Road
          Head for   0103 (Water), S, swim: 15 of 50 speed spent
          Forage     DC 15 in 0101: 30%

        Day 2
          Head for   0103 (Water), S, swim: 45 of 50 speed spent
          Forage     DC 15 in 0102: 30%

        Day 3
          Navigate   DC 15 in 0102: 30% to pass, 56% to veer
          Reach      0103 (Water), S, swim
          Head for   0104 (Water), S, swim: 25 of 30 speed spent
          Forage     DC 15 in 0102: 30%
          Drowning   the day ends on water in 0103: whoever cannot breathe it drowns

        Day 4
          Navigate   DC 15 in 0103: 30% to pass, 56% to veer
          Reach      0104 (Water), S, swim
          Head for   0105 (Forest), S, swim: 25 of 30 speed spent
          Forage     nothing to hunt

        Day 5
          Navigate   DC 15 in 0104: 30% to pass, 56% to veer
          Reach      0105 (Forest), S, swim
          Forage     nothing to hunt
        """)


@pytest.mark.parametrize(
    ("system", "flags", "cost", "days", "arrives"),
    [
        ("thirty-mile", "--pace Fast --speed 40 --by swim", 140, 2.8, 3),
        ("thirty-mile", "--by fly", 120, 4, 4),
        ("days", "--by swim", 7, 7, 7),
        ("watches", "--by fly --pace exploration", 32 / 3, 16 / 3, 6),
        ("tiles", "--by swim", 4, 40 / 19, 3),
    ],
)
def test_routes_under_each_system(folder, hexbook, system, flags, cost, days, arrives):
    command = "route", "0101", "0105", *flags.split(), "-C", folder(SHORE, system)
    found = json.loads(hexbook(*command, "--json").stdout)
    assert found["path"] == ["0101", "0102", "0103", "0104", "0105"]
    assert (found["cost"], found["days"], found["arrives"]) == (cost, days, arrives)
    assert hexbook(*command).stdout.count("\nDay ") == arrives


def test_an_itinerary_by_watches(folder, hexbook):
    tower = {"locations/Glass Tower.md": "---\nhex: 0102\n---\n"}
    root = folder("grassland; forest", "watches", files=tower)
    assert hexbook("route", "0101", "glass tower", "-C", root).stdout == dedent("""\
        0101 to 0102 Glass Tower
          Travel     on foot, normal pace, 12 miles a watch, 2 watches a day
          Path       0101 → 0102
          Time       ⁵⁄₆ day (1⅔ watches), arriving on day 1 †
          On course  2 navigation checks; 15.36% to get there without going astray
          Rations    for 1 day
          Forage     about 0.8 rations in all, for one watch a day

        Day 1
          Navigate   DC 14 in 0101, watch 1: 35% to pass, 52% to veer
          Navigate   DC 18 in 0102, watch 2: 15% to pass, 68% to veer
          Reach      0102 (Forest), S
          Forage     DC 14 in 0102: 35%, 0.8 rations on average

        † Hexbook’s own ruling
        """)


def test_an_itinerary_by_moves_spends_no_part_of_one(folder, hexbook):
    root = folder("hills; hills; hills; hills", "tiles", settings="party: {guide: +3}")
    assert hexbook("route", "0101", "0104", "-C", root).stdout.split("\n\n")[1] == dedent("""\
        Day 1
          Reach      0102 (Hills), S
          Reach      0103 (Hills), S
          Moves      2 needed; 70% to roll that many""")


@pytest.mark.parametrize(
    ("roads", "by"),
    [("", "Eel Path (secret)"), (", {name: Salt Road, path: [0101, 0102]}", "Salt Road")],
)
def test_a_secret_road_is_marked_and_not_preferred(folder, hexbook, roads, by):
    ways = f"roads: [{{name: Eel Path, path: [0101, 0102], secret: true}}{roads}]"
    root = folder("hills; hills", ways=ways, files={"hexes/0101 Drowned Mill.md": "A mill."})
    assert f"S, {by}\n" in hexbook("route", "0101", "0102", "-C", root).stdout
    assert f"⁵⁄₆ day  {by}\n" in hexbook("show", "drowned", "mill", "-C", root).stdout


def test_an_endless_journey_is_refused(folder, hexbook):
    root = folder(SHORE, files={"rules.yaml": "thirty-mile: {pace: {slow: 0.000000001}}"})
    result = hexbook("route", "0101", "0102", "--pace", "slow", "--json", "-C", root)
    assert result.exit_code == 1
    assert "more than 10,000 days" in result.stderr


def test_a_route_to_where_they_stand(folder, hexbook):
    found = json.loads(hexbook("route", "0101", "0101", "--json", "-C", folder(SHORE)).stdout)
    assert (found["path"], found["cost"], found["arrives"]) == (["0101"], 0, 1)


@pytest.mark.parametrize(
    ("system", "arguments", "status", "says"),
    [
        ("days", "route 0101 0102 --pace fast", 2, "`days` has no use for --pace"),
        ("watches", "route 0101 0102 --speed 40", 2, "`watches` has no use for --speed"),
        ("thirty-mile", "route 0101 0102 --pace exploration", 2, "`slow`, `normal` or `fast`"),
        ("tiles", "route 0101 0102 --by broom", 2, "--by must be `foot`"),
        ("days", "route 0101 0102 --via 0105", 1, "no way from 0101 to 0105 on foot"),
        ("days", "route 0101 0105", 1, "Try --by swim"),
        ("days", "show 0909", 1, "0909 is not on the map"),
        ("days", "show Atlantis", 1, "`Atlantis` is not a hex"),
    ],
)
def test_questions_with_no_answer(folder, hexbook, system, arguments, status, says):
    result = hexbook(*arguments.split(), "-C", folder(SHORE, system))
    assert (result.exit_code, result.stdout) == (status, "")
    assert says in result.stderr
