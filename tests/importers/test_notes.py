import pytest

from hexbook.prose import plain

BOTH = {"0101": "Mill", "1202": "Tor"}
FORMS = {
    "headings": ("## 0101 Mill\nEels.\n\n## 1202 Tor\nCrows.", BOTH),
    "the word hex": ("### Hex 01.01: Mill\nEels.\n\n---\n### **Hex 12.02** – Tor\nCrows.", BOTH),
    "number last": ("# Mill (0101)\nEels.\n# Tor (1202)\nCrows.", BOTH),
    "brackets": ("## [0101] Mill\nEels.\n## [1202]. Tor\nCrows.", BOTH),
    "underlined": ("0101 Mill\n---\nEels.\n\n1202 Tor\n---\nCrows.", BOTH),
    "uneven levels": ("## 1202 Tor\nCrows.\n### 0101 Mill\nEels.", BOTH),
    "bold": ("## 2.1 Key\n**0101 Mill.** Eels.\n\n**1202: Tor** - Crows.", BOTH),
    "list": ("- 0101: Eels.\n- 1202: Crows.", {}),
    "bold list": ("* **0101** Eels.\n* **1202**\n  Crows.", {}),
    "paragraphs": ("0101. Eels.\n1202. Crows.", {}),
    "bare": ("0101 Eels.\n\n1202 Crows.", {}),
    "table": (
        "# Key\n| Hex | Name | Text |\n|-|-|-|\n|0101|Mill|*Eels.*|\n|1202|Tor|Crows.|",
        BOTH,
    ),
}


@pytest.mark.parametrize(("key", "names"), FORMS.values(), ids=FORMS)
def test_forms_of_entry(imported, key, names):
    made = imported({"key.md": key})
    assert (made.texts, made.names) == ({"0101": "Eels.", "1202": "Crows."}, names)


def test_a_key_saved_as_plain_text(imported):
    made = imported({"key.txt": "0101 Eels, in heaps.\n0102 A cairn.\n"})
    assert made.texts == {"0101": "Eels, in heaps.", "0102": "A cairn."}


@pytest.mark.parametrize(
    "key",
    [
        "## 0101\nEels.\n### 1000 skulls\n### 2000 ribs\n- 0102: a road\n```\n## 0103\n```",
        "**0101** Eels.\n\n1000 skulls.\n\n- 0102: a road\n```\n**0103** no\n```",
        "0101 Eels swim to\n0102 each spring.\n",
    ],
)
def test_numbers_inside_an_entry_are_not_hexes(imported, key):
    assert list(imported({"key.md": key}).ground) == ["0101"]


def test_terrain_in_its_usual_places(imported):
    made = imported(
        {
            "key.md": """\
            ## 0101 Mill (swamp)
            ## 0102 Forest
            ## 0103 Dark Forest
            **Terrain:** hills
            ## 0104 Moor: Tor
            ## 0105
            ```yaml
            terrain: desert
            known: true
            ```
            """
        }
    )
    assert list(made.ground.values()) == ["swamp", "forest", "hills", "moor", "desert"]
    assert made.names == {"0101": "Mill", "0103": "Dark Forest", "0104": "Tor"}
    assert made.own_keys("0105") == {"known (imported)": "true"}


def test_a_key_keeps_its_other_text_links_footnotes_and_pictures(imported, tmp_path):
    (tmp_path / "0/art").mkdir(parents=True)
    (tmp_path / "0/art/old mill.svg").write_text(PICTURE)
    made = imported(
        {
            "key.md": """\
            # The Marches
            Start at [the mill](#0101-mill).
            ## North
            ### 0101 Mill (swamp)
            Eels.[^1] See [[#0102 Tor]]. ![](./art/old%20mill.svg)
            ### 0102 Tor (hills)
            Crows.
            ## Appendix
            Prices.

            [^1]: Big ones.
            """
        }
    )
    assert made.file("hexes/0101 Mill.md") == (
        "Eels.[^1] See [[0102]]. ![](art/old%20mill.svg)\n\n[^1]: Big ones.\n"
    )
    assert made.file("hexes/0102 Tor.md") == "Crows.\n"
    assert made.file("key.md") == (
        "# The Marches\nStart at [[0101|the mill]].\n## North\n\n## Appendix\nPrices.\n"
    )
    assert made.codes() == []


PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"/>'
VAULT = {
    "v/.obsidian/app.json": "{}",
    "v/World/Hexes/Hex 0101.md": """\
        ---
        terrain: swamp
        region: "[[The Fen]]"
        tags: [wet]
        known: true
        ---
        # Drowned Mill
        > [!Players] The wheel
        > It turns.

        [[Mother Sedge]] lives at [[Places/Eel Inn|the inn]].
        ![[mill.svg|300]] ![](../../_art/mill.svg)
        """,
    "v/World/Hexes/Tor.md": "---\nhex: 102\nterrain: hills\n---\nSee [[Hex 0101]], [[_Index]].",
    "v/World/The Fen.md": "Wet.",
    "v/Places/Eel Inn.md": "---\nhex: 0201\ntype: village\nvisibility: landmark\n---\nBy [[Tor]].",
    "v/People/Mother Sedge.md": "---\nhidden: true\nstats: {ac: 12}\naliases: [Hag]\n---\nOld.",
    "v/People/con.md": "---\nmotto: [a\nrank: Guard #3\n---\nSee [[Hag]], [[1066 Invasion]].",
    "v/History/1066 Invasion.md": "",
    "v/Journal/2024-05-01.md": "---\nplayed: yes\ntravel: [0101]\n---\n## 0101\n## 0102",
    "v/Handout/Letter.md": "---\nknown: true\n---\nDear [[con]].",
    "v/_Index.md": "All of it.",
    "v/_art/mill.svg": PICTURE,
    "v/rules.pdf": "%PDF",
}


def test_a_vault(imported):
    made = imported(VAULT)
    assert made.ground == {"0101": "swamp", "0102": "hills", "0201": ""}
    assert made.names == {"0101": "Drowned Mill", "0102": "Tor"}
    assert made.places == [("0201", "Eel Inn", "village")]
    assert (made.named("The Fen").kind, plain(made.named("The Fen").prose)) == ("region", "Wet.")
    assert (made.named("Hag").chapter, made.named("Hag").secret) == ("People", True)
    assert made.file("People/con_.md").endswith("```text\nmotto: [a\nrank: Guard #3\n```\n")
    assert "1 file could not be used: rules.pdf" in made.said
    assert made.codes() == ["no-terrain"]


def test_nothing_in_a_vault_becomes_public(imported):
    campaign = imported(VAULT).campaign
    assert campaign.settings.start is None
    assert {page.kind for page in campaign.pages} == {"hex", "location", "region", "chapter"}
    assert {(p.known, p.passages, p.visibility) for p in campaign.pages} == {
        (False, (), "ordinary")
    }


def test_links_out_of_a_vault_are_not_followed(imported, tmp_path):
    (tmp_path / "0/v").mkdir(parents=True)
    (tmp_path / "away").mkdir()
    (tmp_path / "away/diary.md").write_text("Private.")
    (tmp_path / "0/v/diary.md").symlink_to(tmp_path / "away/diary.md")
    (tmp_path / "0/v/away").symlink_to(tmp_path / "away")
    made = imported({"v/0101.md": "Eels."})
    assert [page.kind for page in made.campaign.pages] == ["hex"]
    assert made.said.count("import-outside") == made.said.count("diary.md") == 1


def test_pictures_outside_a_keys_folder_are_not_copied(imported, tmp_path):
    (tmp_path / "0").mkdir()
    (tmp_path / "away.svg").write_text(PICTURE)
    (tmp_path / "0/link.svg").symlink_to(tmp_path / "away.svg")
    key = f"## 0101\n![](../away.svg) ![](link.svg) ![]({tmp_path}/away.svg)"
    assert imported({"key.md": key}).campaign.images == {}


def test_a_line_that_hid_a_note_elsewhere_keeps_it_secret(imported):
    made = imported({"v/0101.md": "hidden:: true\n\nEels."})
    assert (made.texts, made.page("0101").secret) == ({"0101": "hidden:: true Eels."}, True)
    assert "import-marked-secret" in made.said


def test_a_hidden_key_gives_secret_hexes(imported):
    made = imported({"key.md": "---\npublish: false\n---\n## 0101\nEels.\n## 0102\nCrows."})
    assert [made.page(hex).secret for hex in ("0101", "0102")] == [True, True]


def test_a_title_alone_makes_no_page(imported):
    made = imported({"key.md": "# The Marches\n\n## 0101\nEels."})
    assert [page.kind for page in made.campaign.pages] == ["hex"]
    assert "The Marches" in made.file("_left-over.md")
