import json

import pytest

from hexbook.build import load_campaign
from hexbook.diagnostics import Problems
from hexbook.rules.rulebook import Rulebook

TABLE = {"tables/Fen.yaml": "rows: [Eels, Fog]"}


@pytest.fixture
def problems(folder):
    """Each problem of a campaign, as the line that a GM reads."""

    def check(*arguments, **options):
        found = Problems()
        Rulebook(load_campaign(folder(*arguments, **options), found)).check(found)
        return [f"{p.span.file}:{p.span.line} {p.severity}[{p.code}] {p.message}" for p in found]

    return check


def place(hex, keys=""):
    return {"locations/Keep.md": f"---\nhex: {hex}\n{keys}\n---\n"}


@pytest.mark.parametrize(
    ("rules", "problem"),
    [
        ("watchs, charting", "error[unknown-rules] there is no rule module called `watchs`"),
        ("days, tiles", "error[two-travel-systems] `days` and `tiles` are both travel systems"),
        ("charting", "error[no-travel-system] `rules` names no travel system"),
        (
            "days, basecamp",
            "error[missing-columns] `basecamp` needs `navigation` and `forage` for each terrain, "
            "which `days` does not give",
        ),
    ],
)
def test_the_rules_line(problems, rules, problem):
    assert problems("forest", rules) == [f"content/campaign.yaml:2 {problem}"]


def test_modules_may_come_in_any_order_and_spelling(rulebook):
    rules = rulebook("forest", "Night_Camp, Days, night-camp")
    assert [section.key for section in rules.sections()] == ["days", "night-camp"]


def test_the_gms_terrain_table_can_supply_columns(problems):
    own = {"terrain.yaml": "forest: {navigation: 14, forage: none}"}
    assert problems("forest", "days, basecamp", files=own) == []


@pytest.mark.parametrize("system", ["days", "tiles"])
def test_missing_columns_are_given_as_lines_to_paste(folder, hexbook, system):
    own = {"rules.yaml": "terrain: {hills: {navigation: 11}}"}
    root = folder("forest hills water", f"{system}, basecamp", files=own)
    (problem,) = json.loads(hexbook("check", "--json", "-C", root).stdout)
    lines = [line.strip() for line in problem["message"].splitlines()[-3:]]
    assert lines == [
        "forest: {navigation: 16, forage: 14}",
        "hills: {forage: 12}",
        "water: {navigation: 14, forage: none}",
    ]
    (root / "content/terrain.yaml").write_text("\n".join(lines))
    assert hexbook("check", "--strict", "-C", root).exit_code == 0


def test_many_blank_hexes_are_all_listed(problems):
    (problem,) = problems("? ?;" * 6 + "forest ?; ? forest")
    assert problem.endswith("14 hexes have no terrain: 0101-0106, 0108, 0201-0207")


def test_a_ford_on_a_road(problems):
    strait = {"hexes/0101.md": "---\nford: true\n---\n"}
    assert problems("forest; forest", ways="roads: [{path: [0101, 0102]}]", files=strait) == [
        "content/hexes/0101.md:2 note[ford-on-road] "
        "0101 needs no ford, because a road runs through it"
    ]


def test_blank_hexes_give_one_warning_and_no_others(problems):
    assert problems("forest; ?; ?; forest", settings="start: 0101", files=place("0104")) == [
        "content/map.yaml:4 warning[no-terrain] 2 hexes have no terrain: 0102, 0103"
    ]


def test_a_terrain_with_missing_figures(problems):
    assert problems("glass glass", files={"terrain.yaml": "glass: {cost: 40}"}) == [
        "content/terrain.yaml:1 warning[missing-figures] "
        "the terrain `glass` has no `navigation` or `forage`"
    ]


def test_a_road_over_water(problems):
    ways = "roads: [{name: Dyke, path: [0101, 0104]}]\nrivers: [{path: [0101, 0102]}]"
    assert problems("forest; water; coastal/water; forest", ways=ways) == [
        "content/map.yaml:7 warning[road-over-water] `Dyke` runs over water in 0102"
    ]


@pytest.mark.parametrize(
    ("between", "problem"),
    [
        (".", "warning[unreachable] `Keep` in 0103 cannot be reached from the start, 0101"),
        (
            "water",
            "note[only-by-water] `Keep` in 0103 cannot be reached on foot from the start, 0101",
        ),
    ],
)
def test_places_that_are_cut_off(problems, between, problem):
    found = problems(f"forest; {between}; forest", settings="start: 0101", files=place("0103"))
    assert found == [f"content/locations/Keep.md:2 {problem}"]


def test_hexes_need_an_encounter_table_only_once_some_have_one(problems):
    picture = "swamp; forest; forest"
    assert problems(picture, files=TABLE) == []
    some = TABLE | {"terrain.yaml": "swamp: {encounters: Fen}"}
    assert problems(picture, files=some) == [
        "content/map.yaml:4 warning[no-encounter-table] 2 hexes have no encounter table: 0102, 0103"
    ]
    assert problems(picture, settings="encounters: Fen", files=some) == []


@pytest.mark.parametrize(("dc", "count"), [(4, 1), (5, 0), (30, 0), (31, 1)])
def test_dcs_run_from_5_to_30(problems, dc, count):
    warning = f"content/locations/Keep.md:3 warning[dc-out-of-range] DC {dc} is out of range"
    assert problems("forest", files=place("0101", f"dc: {dc}")) == [warning] * count


@pytest.mark.parametrize(
    ("keys", "fault"),
    [
        ("type: risky, injury: 1, check: Stealth, dc: 12", None),
        ("type: risky, failure: The mule bolts, check: Stealth, dc: 12", None),
        ("type: risky, injury: 1", "is risky but has no `check` or `dc`"),
        ("type: certain, check: Stealth, dc: 12", "is certain but has no `injury`"),
        (
            "type: certain, injury: 1, check: Stealth, dc: 12",
            "is certain, but its injury is only 1",
        ),
        ("type: harmless, injury: 1", "is harmless but has `injury`"),
        ("injury: 1", "has `injury` but no `type`"),
    ],
)
def test_fast_encounters_keep_to_their_type(problems, keys, fault):
    files = {"tables/Fen.yaml": f"roll: d4\nrows:\n  1-4: {{text: Trouble, {keys}}}\n"}
    expected = [f"content/tables/Fen.yaml:3 warning[fast-encounter] row 1-4 {fault}"] * bool(fault)
    assert problems("forest", "days, fast-encounters", files=files) == expected
    assert problems("forest", "days", files=files) == []


@pytest.mark.parametrize(
    ("house", "problem"),
    [
        ("thirty-mile: {road: 0}", "error[bad-value] `road` must be a number above 0"),
        ("terrain: {forest: {cost: -5}}", "error[bad-value] `cost` must be a number above 0"),
        ("watches: {distance: {roll: 2d6-3}}", "error[bad-value] `roll` must be dice"),
        (
            "thirty-mile: {pace: {fast: 0.5}}",
            "warning[odd-house-rule] `pace: normal` (1) is more than `pace: fast` (0.5)",
        ),
        (
            "thirty-mile: {veer: {die: 6}}",
            "warning[odd-house-rule] `veer: straight` (12) is more than `veer: die` (6)",
        ),
        ("terrain: {forrest: {cost: 5}}", "warning[figures-for-nothing] there are figures for"),
        ("terrain: {swamp: {cost: 80}}", "warning[figure-given-twice] `cost` of `swamp`"),
        ("terrain: {forest: {forage: 150}}", "warning[dc-out-of-range] DC 150 for `forage`"),
        ("terrain: {forest: {encounter-above: 21}}", "warning[night-out-of-range]"),
    ],
)
def test_nonsensical_house_rules(problems, house, problem):
    files = {"rules.yaml": house, "terrain.yaml": "swamp: {cost: 70}"}
    (found,) = problems("forest", "thirty-mile, night-camp", files=files)
    assert found.startswith(f"content/rules.yaml:1 {problem}")
