from dataclasses import fields, is_dataclass, replace

import pytest
import yaml

from hexbook.book.blocks import Table
from hexbook.book.text import Figure, Roll
from hexbook.build import load_campaign
from hexbook.campaign import Campaign, Settings
from hexbook.diagnostics import Problems
from hexbook.edition import cut, discover
from hexbook.grid import Grid, Hex
from hexbook.rules import house_rules_schema
from hexbook.rules.amount import Word
from hexbook.rules.registry import manifests
from hexbook.rules.rulebook import Rulebook
from hexbook.rules.terrain import BUILT_IN, built_in_key
from hexbook.rules.wording import plain
from hexbook.schema import Source
from tests.rules.reading import blocks, exits, facts, hex_facts, route, steps, table

SYSTEMS = [name for name, manifest in manifests().items() if manifest.travel]
ADD_ONS = [name for name in manifests() if name not in SYSTEMS]
# These figures belong to an option, and show once it is on.
OPTIONS = {"extra-margin": "extra-finds", "no-camp": "camp-required"}
OTHER_WORDS = {
    "miles": "km",
    "days": "hours",
    "2d6+3": "3d6",
    "encounter": "simple",
    "open": "obstructed",
    "obstructed": "open",
    "none": "12",
    "impossible": "2",
}


def another(value):
    if isinstance(value, Word):
        return not value.value if isinstance(value.value, bool) else OTHER_WORDS[value.value]
    return str(value.value + 1 if value.value.denominator == 1 else value.value / 2)


def campaign_with(module, house, terrain="forest"):
    problems = Problems()
    figures = Source("rules.yaml", yaml.dump(house), problems).read(house_rules_schema())
    assert list(problems) == []
    settings = Settings("Test", rules=(module,) if module in SYSTEMS else ("thirty-mile", module))
    return Campaign(settings, Grid(), {Hex(1, 1): (terrain,)}, BUILT_IN, house_rules=figures)


def wording(value):
    """All that a book would print of some blocks, without the marks."""
    if isinstance(value, Figure | Roll):
        return value.text
    if is_dataclass(value):
        value = [getattr(value, field.name) for field in fields(value)]
    if isinstance(value, list | tuple):
        return "".join(map(wording, value))
    return str(value).replace("†", "").replace("‡", "")


def marked(result):
    return "‡" in repr(result) or "house=True" in repr(result)


@pytest.mark.parametrize("module", [name for name, m in manifests().items() if m.settings])
def test_changing_any_figure_changes_the_book(module):
    def book(house):
        return Rulebook(campaign_with(module, {module: house})).world.modules[-1].blocks()

    for path, setting in manifests()[module].settings.items():
        group, _, name = path.rpartition(".")
        options = {OPTIONS[key]: True for key in OPTIONS if key in (group, name)}
        value = another(setting.default)
        before = book(options)
        after = book(options | ({group: {name: value}} if group else {name: value}))
        assert wording(after) != wording(before), path
        assert marked(after) or value is False, path


@pytest.mark.parametrize("module", [name for name, m in manifests().items() if m.columns])
def test_changing_any_terrain_figure_changes_the_book(module):
    def book(house, terrain):
        rules = Rulebook(campaign_with(module, house, terrain))
        return rules.world.modules[-1].players_blocks(), rules.hex_facts(Hex(1, 1))

    for terrain in BUILT_IN:
        before = book({}, terrain)
        assert not marked(before)
        for name, column in manifests()[module].columns.items():
            default = column.defaults.get(terrain)
            value = another(default) if default else {"blocks-sight": True}.get(name, 3)
            if name == "sight" and terrain in ("depression", "underdark"):
                continue  # nothing is seen from there
            after = book({"terrain": {terrain: {name: value}}}, terrain)
            assert marked(after) and wording(after) != wording(before), (terrain, name)


def test_a_house_rule_shows_everywhere(rulebook):
    rules = rulebook(
        "forest; forest; forest",
        ways="roads: [{path: [0101, 0102]}]",
        files={"rules.yaml": "thirty-mile: {road: 3/4}", "terrain.yaml": "Woods: {navigation: 18}"},
    )
    assert "×0.75‡" in steps(rules)["Spend speed"]
    assert "Forest 18‡" in steps(rules)["Navigate"]
    assert table(rules, "Travel: leaving a hex")["Forest"][:3] == ["60", "45‡", "90"]
    assert hex_facts(rules, "0101")["Navigate"] == "DC 18‡ (15%)"
    assert plain(exits(rules, "0101")["S"].time) == "1½ days‡"
    assert route(rules, "0101", "0102").cost.marks.house
    assert not route(rules, "0102", "0103").cost.marks.house
    assert plain(rules.days_note) == "These times draw on house rules‡."


def test_a_terrain_inherits_from_the_one_it_is_like(rulebook):
    own = "forest: {forage: 10}\nashwood: {like: forest, cost: 70}\ncinders: {like: ashwood}"
    assert hex_facts(rulebook("cinders", files={"terrain.yaml": own}), "0101") == {
        "Cost": "70‡ speed to leave",
        "Navigate": "DC 15 (30%)",
        "Forage": "DC 10‡ (55%)",
    }


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("split", [False, True], ids=["as rules.yaml", "as both files"])
def test_saving_the_figures_in_force_changes_nothing(folder, hexbook, system, split):
    files = {
        "rules.yaml": "thirty-mile: {road: 1/3, ford: 1.0625}\ndays: {unit: 'Tage: #1 ü'}\n"
        "tiles: {mounts: {war elephant: {road: 2}}}\nterrain: {Mountains: {cost: 95, travel: 5}}",
        "terrain.yaml": "swamp: {navigation: 18}",
    }
    modules = ", ".join([system, *ADD_ONS])
    root = folder("forest swamp mountain; water depression scrub", modules, files=files)

    def book(rules):
        campaign = load_campaign(root, problems := Problems())
        assert list(problems) == []
        settings = replace(campaign.settings, rules=(rules, *ADD_ONS))
        sections = Rulebook(replace(campaign, settings=settings)).sections()
        return [(section.blocks(), section.log) for section in sections]

    before, idle = book(system), book("tiles" if system == "days" else "days")[0]
    printed = hexbook("rules", "-C", root).stdout
    assert printed.isascii()
    figures, _, terrain = printed.partition("\nterrain:\n") if split else (printed, "", "")
    (root / "content/rules.yaml").write_text(figures)
    if split:
        (root / "content/terrain.yaml").write_text(terrain)
    assert book(system) == before
    assert book("tiles" if system == "days" else "days")[0] == idle
    if not split:
        assert hexbook("rules", "-C", root).stdout == printed


@pytest.mark.parametrize("system", SYSTEMS)
def test_tables_fit_a_small_page_and_list_only_this_campaigns_terrain(rulebook, system):
    rules = rulebook("forest swamp", ", ".join([system, *ADD_ONS]))
    for found in blocks(rules, Table):
        assert len(found.columns) <= 14
        assert {len(row) for row in found.rows} == {len(found.columns)}
        assert sum(span for _, span in found.groups) in (0, len(found.columns))
    everything = repr([each.blocks() for each in (*rules.sections(), *rules.players_sections())])
    named = {terrain.name for terrain in BUILT_IN.values() if terrain.name in everything}
    assert named - {"Water"} == {"Forest", "Swamp"}  # every system has a rule about water
    assert rules.sections()[0].log.columns


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("picture", ["?", "? glass; glass forest"])
def test_hexes_without_figures_have_no_times(rulebook, system, picture):
    own = {"terrain.yaml": "glass: {name: Glass}"}
    rules = rulebook(picture, ", ".join([system, *ADD_ONS]), files=own)
    assert all(each.blocks() for each in (*rules.sections(), *rules.players_sections()))
    assert hex_facts(rules, "0101") == {}
    assert not any(exit.time for exit in rules.exits(Hex(1, 1)))
    assert rules.days_from(Hex(1, 1)) == {Hex(1, 1): 0}


@pytest.mark.parametrize(
    ("word", "key"),
    [
        (" Mountains ", "mountain"),
        ("MARSHES", "swamp"),
        ("Blue Water", "water"),
        ("light_forest", "light-forest"),
        ("hill", "hills"),
        ("plains", "grassland"),
        ("glass", None),
    ],
)
def test_other_names_for_a_terrain(word, key):
    assert built_in_key(word) == key


def test_players_get_terrain_figures_from_rules_yaml_under_their_own_names_only(folder):
    files = {
        "terrain.yaml": "lich-wood: {like: forest, name: Grey Wood}\ngrey-wood: {like: swamp}",
        "rules.yaml": "terrain: {lich-wood: {cost: 70}, grey-wood: {navigation: 29}}",
    }
    root = folder("lich-wood; hills; grey-wood", settings="start: 0101", files=files)
    campaign = load_campaign(root, problems := Problems())
    players = Rulebook(cut(campaign, discover(campaign, problems), problems))
    known = facts(players.players_hex_facts(Hex(1, 1)))
    assert (known["Cost"], known["Navigate"]) == ("70‡ speed to leave", "DC 15 (30%)")
