"""What a GM nearly typed right is read as meant, or gets one message that says what to type."""

import pytest

from hexbook.grid import Hex

MILL = "## 0101 Mill\n> [!players]\n> A wheel.\n\n"


@pytest.mark.parametrize(
    "heading", ["## Treasure", "## 2d6 rats", "### 1000 nails", "### 0101 map"]
)
def test_a_heading_after_a_hex_leaves_it_its_name_and_text(load, heading):
    loaded = load(
        {"hexes/All.md": f"{MILL}{heading}\n> [!players]\n> Gold.\n\n## 0102 Oak\nCrows."}
    )
    mill = loaded.campaign.hex_pages[Hex(1, 1)]
    assert (mill.name, loaded.found) == ("Mill", [])
    assert [passage.under for passage in mill.passages] == [(), (heading.lstrip("# "),)]


@pytest.mark.parametrize(
    ("heading", "help"),
    [
        ("## 204 Pools", "Did you mean 0204?"),
        ("## O2O4 Pools", "Did you mean 0204?"),
        ("## Hex 02l4", "Did you mean 0214?"),
        ("## 02044 Pools", "has four digits"),
        ("### 0204 Pools", "Start it with `##`"),
    ],
)
def test_a_heading_that_nearly_starts_a_hex_is_reported(load, heading, help):
    loaded = load({"hexes/All.md": f"{MILL}{heading}\nLeeches."})
    assert loaded.found == ["warning not-a-hex-heading 5"]
    assert help in loaded.problem.help


@pytest.mark.parametrize(
    ("line", "holds"),
    [
        ("**0102 Oak**", "0102 Oak"),
        ("**0102** Oak", "0102 Oak"),
        ("**0102 Oak.** Crows nest here.", "0102 Oak"),
        ("- 0102: Oak", "0102: Oak"),
        ("0102 - Oak", "0102 - Oak"),
        ("Hex 0102", "Hex 0102"),
        ("\\## 0102 Oak", "0102 Oak"),
        ("    ## 0102 Oak", "0102 Oak"),
        ("**2. Cellar.** Damp.", "2. Cellar"),
        ("- **Room 2**", "Room 2"),
        ("##\u00a0Cellar", "Cellar"),
        ("**0101 Mill**", None),
        ("**Read aloud:**", None),
        ("**12 Goblins**", None),
        ("**1.5 miles** on.", None),
        ("**1200 Orcs**", None),
        ("0102 lies to the south.", None),
        ("0102 Oak can be seen from here.", None),
        ("- 0102: Oak\n- 0201: Ford", None),
        ("%%\n**0102 Oak**\n%%", None),
    ],
)
def test_a_line_that_stands_for_a_heading_holds_back_what_is_under_it(load, line, holds):
    loaded = load({"hexes/All.md": f"{MILL}{line}\n\n> [!players]\n> Gold."})
    assert [passage.under for passage in loaded.page.passages] == [(), (holds,) if holds else ()]
    assert loaded.found == (["warning loose-heading 5"] if holds else [])


def test_a_hexs_heading_needs_no_space(load):
    pages = load({"hexes/All.md": f"{MILL}##0102 Oak\nCrows."}).campaign.pages
    assert [page.name for page in pages] == ["Mill", "Oak"]


@pytest.mark.parametrize(
    ("file", "title"),
    [
        ("lore/Mill.md", "## The Drowned Mills"),
        ("lore/loc-3.md", "## Old Barrow"),
        ("lore/Lich Lair.md", "# Old Barrow"),
        ("hexes/0101.md", "## Old Barrow"),
        ("hexes/0101.md", "# 1000 Skulls"),
    ],
)
def test_an_opening_heading_is_the_name(load, file, title):
    loaded = load({file: f"{title}\n> [!players]\n> Moss."})
    assert (loaded.found, loaded.page.name) == ([], title.lstrip("# "))


@pytest.mark.parametrize(
    ("file", "text", "line"),
    [
        ("journal/1.md", "played: Monday\ntravel: [0101]\n\nRain.", 1),
        ("journal/1.md", "---\nplayed: Monday\ntravel: [0101]\n---\nlost: [0101]\n", 5),
        ("journal/1.md", "# Rain\n\nfound:\n  - Keep\n", 3),
        ("hexes/All.md", f"{MILL}## 0102 Oak\nterrain: swamp\n\nCrows.", 6),
        ("handouts/Note.md", "name: The forgery\n\nDear sir", 1),
    ],
)
def test_keys_that_open_the_text_are_one_error(load, file, text, line):
    assert load({file: text}).found == [f"error stray-key {line}"]


@pytest.mark.parametrize("text", ["Terrain: wet", "mood: grim", "Crows.\n\nkind: no"])
def test_prose_with_a_colon_is_prose(load, text):
    assert load({"hexes/0101.md": text}).found == []


@pytest.mark.parametrize(
    ("keys", "folder"),
    [
        ("played: Monday\ntravel: [0101]", "journal"),
        ("hex: 0101\nkind: cave", "locations"),
        ("roll: d2\nrows: [a, b]", "tables"),
        ("hex: 0101\nwants: gold", None),
    ],
)
def test_a_page_in_the_wrong_folder_is_reported(load, keys, folder):
    problems = load({"sessions/2.md": f"---\n{keys}\n---\nRain."}).problems
    expected = [("wrong-folder", f"Move it into content/{folder}/")] if folder else []
    assert [(p.code, p.help.partition(".")[0]) for p in problems] == expected


@pytest.mark.parametrize(
    ("file", "text", "help"),
    [
        ("campaign.yaml", "title: T\nspeed: 25", "Did you mean `party: {speed: 25}`?"),
        ("campaign.yaml", "title: T\nparty level: 3", "Did you mean `party: {level: 3}`?"),
        ("rules.yaml", "ford: 2", "`thirty-mile: {ford: 2}`"),
        ("rules.yaml", "thirty-mile: {fast pace: 2}", "Did you mean `pace: {fast: 2}`?"),
        ("rules.yaml", "thirty-mile: {forage: 12}", "in terrain.yaml: `forest: {forage: ...}`"),
        ("journal/1.md", "---\nseen: 0101-0303\n---\n", "Give each hex, as in [0101, 0303]"),
    ],
)
def test_help_says_where_a_key_or_value_goes(load, file, text, help):
    assert help in load({file: text}).problem.help
