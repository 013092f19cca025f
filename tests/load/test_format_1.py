"""A campaign written in format 1 must open, and mean the same, in every later release.

So nothing in `format_1/` is ever edited, and no expected value here ever changes.
"""

from fractions import Fraction
from pathlib import Path

import pytest

from hexbook.build import load_campaign
from hexbook.campaign import Party
from hexbook.diagnostics import Problems
from hexbook.grid import Grid, Hex


@pytest.fixture(scope="module")
def campaign():
    problems = Problems()
    loaded = load_campaign(Path(__file__).parent / "format_1", problems)
    assert list(problems) == []
    return loaded


def named(campaign, name):
    (page,) = campaign.names.pages(name)
    return page


def test_settings(campaign):
    s = campaign.settings
    assert (s.title, s.subtitle, s.author) == ("Frozen Fen", "Every key of format 1", "Nobody")
    assert (s.language, s.paper, s.season, s.start) == ("en-GB", "a5", "winter", Hex(0, 0))
    assert s.rules == ("thirty-mile", "charting", "basecamp", "night-camp", "fast-encounters")
    assert (s.party, s.open_map, s.keep_line_breaks) == (Party(25, 3, 5, -1, 4), True, True)
    assert (s.cover.target, s.encounters[0][1].target) == ("fen.png", "Fen by Day")
    assert s.rule_keys == {"winter": False}
    assert campaign.house_rules == {"thirty-mile": {"road": 0.75, "pace": {"fast": 1.5}}}
    assert (campaign.theme, list(campaign.images)) == ("/* The theme. */\n", ["fen.png"])


def test_map(campaign):
    assert campaign.grid == Grid(pointy=True, odd_shifted=True)
    assert {str(hex): "/".join(keys) for hex, keys in campaign.ground.items()} == {
        "0000": "grassland", "0100": "swamp", "0200": "forest/hills",
        "0001": "grassland", "0101": "ashwood", "0201": "water",
        "0002": "grassland", "0102": "grassland",
    }  # fmt: skip
    assert [(w.kind, w.name, w.known_as, w.secret, len(w.path)) for w in campaign.ways] == [
        ("highway", "Salt Road", "Old road", False, 3),
        ("trail", "Eel Path", "", True, 2),
        ("river", "The Sallow", "A brook", False, 2),
    ]


def test_terrain(campaign):
    t = campaign.terrains["ashwood"]
    assert (t.name, t.base, t.colour, t.known_as) == ("Ashwood", "forest", "#77806a", "Grey woods")
    assert t.encounters[0][1].target == "Fen by Night"
    assert t.columns == {
        "cost": 70, "navigation": 18, "forage": "none", "travel": 3, "ground": "obstructed",
        "highway": 1, "road": Fraction(3, 4), "trackless": Fraction(1, 2), "chart": 2, "sight": 1,
        "blocks-sight": True, "encounter-above": 12,
    }  # fmt: skip


def test_pages(campaign):
    assert [(page.kind, page.name, page.hex and str(page.hex)) for page in campaign.pages] == [
        ("handout", "A Letter", None),
        ("hex", "Gate", "0000"),
        ("hex", "Reeds", "0102"),
        ("hex", "Mill", "0100"),
        ("hex", "", "0200"),
        ("hex", "Mere", "0201"),
        ("hex", "", "0002"),
        ("chapter", "Introduction", None),
        ("entry", "Into the Fen", None),
        ("entry", "2", None),
        ("location", "Sunken Chapel", "0100"),
        ("chapter", "Mother Sedge", None),
        ("region", "The Fen", None),
        ("table", "Fen by Day", None),
        ("table", "Fen by Night", None),
    ]


def test_hexes(campaign):
    gate, mill = named(campaign, "The Gate"), named(campaign, "0100")
    assert (gate.tags, gate.known_as, gate.symbol) == (("safe",), "A gate", "tower")
    assert (gate.known, gate.screen, gate.secret) == (True, True, False)
    assert [key for key, _ in gate.own_keys] == ["faction"]
    assert (mill.dc, mill.region.target) == (15, "The Fen")
    assert [(when, ref.target) for when, ref in mill.encounters] == [
        ("day", "Fen by Day"),
        ("night", "Fen by Night"),
    ]
    assert mill.rule_keys == {"ford": True, "encounter-above": 10}
    assert named(campaign, "Mere").rule_keys == {"islet": True}
    assert named(campaign, "0002").secret


def test_places(campaign):
    chapel, fen = named(campaign, "Chapel"), named(campaign, "The Fen")
    assert (chapel.symbol, chapel.dc, chapel.visibility) == ("shrine", 20, "hidden")
    assert [passage.under for passage in chapel.passages] == [(), ("Nave",), ("Crypt",)]
    assert list(map(str, fen.hexes)) == ["0001", "0002", "0101", "0102", "0200"]
    assert fen.rule_keys == {"winter": False, "encounter-above": 16}


def test_table(campaign):
    table = named(campaign, "Fen by Night").prose[-1]
    assert (str(table.dice), [row.label for row in table.rows]) == ("2d6", ["2", "3-8", "9+"])
    assert table.rows[1].keys == {
        "type": "risky", "injury": 1, "check": "Athletics", "dc": 12, "group": True,
        "failure": "A boot",
    }  # fmt: skip


def test_journal(campaign):
    first, second = (page.entry for page in campaign.of_kind("entry"))
    assert (first.played, first.party) == ("2027-01-07", "Thursday group")
    hexes = (first.travel, first.lost, first.charted, first.seen)
    assert [[str(ref.hex) for ref in refs] for refs in hexes] == [
        ["0000", "0100", "0200"], ["0200"], ["0100"], ["0102"],
    ]  # fmt: skip
    assert [ref.heading for ref in first.found] == ["", "Nave", "Crypt", "", "", ""]
    assert first.heard == ("A glass tower stands in the east",)
    assert (first.named[0].target, second.withdrawn[0].heading) == ("Mother Sedge", "Crypt")
