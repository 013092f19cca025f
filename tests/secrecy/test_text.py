"""Ways that a GM's own text could slip into the players' site."""

import pytest

from tests.secrecy.sites import SMALL, build_site, entry, problems_in, text_of, where

SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg"><!-- lich --><title>lich</title><path d="M0 0"/></svg>'
)
AROUND = {
    **SMALL,
    "hexes/0303 Lich Lair.md": "Bones.",
    "hexes/0201 Lich Gate.md": "---\nknown-as: Quiet Gate\n---\n",
    "locations/Lich Tomb.md": "---\nhex: 0404\n---\n> [!players]\n> A lich.",
    "locations/lich-inn.md": "---\nname: Inn\nhex: 0202\nknown: true\naliases: [Phylactery]\n---\n"
    "> [!players]\n> Warm beer.\n\n## Lich cellar\n> [!players]\n> A lich.\n\n"
    "## Lich attic\n> [!players]\n> Dust.",
    "people/Mother Sedge.md": "---\nknown-as: Old woman\naliases: [Granny Rot]\nknown: true\n---\n",
    "people/Nemesis.md": "---\nsecret: true\n---\n",
    "regions/Dread Waste.md": "---\nhexes: [0202]\n---\n",
    "handouts/Forged note.md": "Meet me.",
    "tables/Doom.yaml": "rows: [lich, two liches]",
    "pics/lich.svg": SVG,
    "journal/1.md": entry(travel="[0202, 0201]", found="[Forged note, Inn#Lich attic]"),
}


@pytest.fixture
def saying(make_campaign):
    """A campaign whose start hex has this text."""
    return lambda text, **more: make_campaign({**AROUND, "hexes/0202.md": text, **more})


@pytest.mark.parametrize(
    "text",
    [
        "> [!players]\n> Reeds.[^1]\n\n[^1]: lich",
        "> [!players]\n> [Reeds.][a]\n\n[a]: https://example.com/lich",
        "> [!players]\n> Reeds. %% lich %% <!-- lich -->",
        "> [!players]\n> Reeds. %% lich\n> lich %%",
        "![lich](lich.svg)\n\n> [!players]\n> Reeds.",
        "---\nname: lich\nboss: lich\ntags: [lich]\n---\n> [!players]\n> Reeds.",
        "# lich\n> [!players]\n> Reeds.\n\n## lich\n> [!players]\n> lich",
        "> [!players]\n> Reeds.\nlich",
        "> [!players]\n> Reeds.\nlich\n> lich",
        "> [!players]\n> Reeds.\n\n> lich",
        "> [!Players]\n> Reeds.\n\nlich",
        "> [!player]\n> Reeds.\n\nlich",
        "> [!players]- Reeds.\n> Mud\n\nlich",
        "> [!players]\n> Reeds.\n\n> [!playres]\n> lich",
        "> [!players]\n> Reeds.\n\n```\n> [!players]\n> lich\n```",
        "> [!players]\n> Reeds.\n\n    > [!players]\n    > lich",
        "> [!players]\n> Reeds.\n\n%%\n\n> [!players]\n> lich\n\n%%",
        "> [!players]\n> Reeds.\n\n<!--\n\n> [!players]\n> lich\n\n-->",
        "> [!players]\n> Reeds.\n\n> [!note]\n> > [!players]\n> > lich",
        "> [!players]\n> Reeds.\n> > [!gm]\n> > lich\n> lich",
        "> [!players]\n> Reeds.\n> [!note]\n> lich",
        "> [!players]\n> - Reeds.\n>   > [!gm]\n>   > lich",
        "> [!players]\n> Reeds.\n> ## To [[0303 Lich Lair]]\n> |d2|a|\n> |-|-|\n> |1|b|\n> |2|c|",
        "> [!players]\n> Reeds. ![[lich.svg]] ![lich](pics/lich.svg) ![[lich-gone.png]]",
        "> [!players]\n> Reeds. ![The_lich.svg](pics/lich.svg) ![LICH!](pics/lich.svg)",
        "> [!players]\n> Reeds.\n>\n> ![[Doom]]\n>\n> ![[Lich Tomb]]\n>\n> ![[Inn#Lich cellar]]",
    ],
)
def test_only_the_players_words_are_published(hexbook, saying, text):
    site = build_site(hexbook, saying(text))
    assert "Reeds." in text_of(site["hexes/0202.html"])
    assert where(site, "lich") == []


def test_a_handout_is_published_whole_but_for_the_gms_asides(hexbook, saying):
    note = "Meet me.\n\n> [!gm]\n> lich\n\n## Later\n\n> [!secret] lich\n\nCome alone. %% lich %%"
    site = build_site(hexbook, saying("Mud.", **{"handouts/Forged note.md": note}))
    assert "Come alone." in text_of(site["handouts/handout-1.html"]).partition("Later")[2]
    assert where(site, "lich") == where(site, "forged") == []


@pytest.mark.parametrize(
    ("link", "printed", "leads_to"),
    [
        ("[[Lich Tomb|old barrow]]", "old barrow", None),
        ("[old barrow](../locations/Lich%20Tomb.md)", "old barrow", None),
        ("[[0303 Lich Lair]]", "0303", None),
        ("[[hexes/0303 Lich Lair#Lich]]", "0303", None),
        ("[0303 Lich Lair](0303%20Lich%20Lair.md)", "0303", None),
        ("[[0201 Lich Gate]]", "Quiet Gate", "0201.html"),
        ("[[Lich Gate|a gate]]", "a gate", None),
        ("[[inn#Lich cellar]]", "inn", "inn.html"),
        ("[[lich-inn]]", "Inn", "inn.html"),
        ("[lich-inn](../locations/lich-inn.md)", "Inn", "inn.html"),
        ("[the pub](../locations/lich-inn.md#lich-cellar)", "the pub", "inn.html"),
        ("[[Phylactery]]", "Phylactery", None),
        ("[[Old woman]]", "Old woman", "old-woman.html"),
        ("[[Mother Sedge|the hag]]", "the hag", None),
        ("[[Forged note|a note]]", "a note", "handout-1.html"),
        ("[[liches/Nobody#Lich]]", "Nobody", None),
    ],
)
def test_a_link_says_no_more_than_the_players_know(hexbook, saying, link, printed, leads_to):
    site = build_site(hexbook, saying(f"> [!players]\n> From {link} onwards."))
    page = site["hexes/0202.html"]
    assert f"From {printed} onwards." in text_of(page)
    between = page.decode().rpartition(" onwards.")[0].rpartition("From ")[2]
    assert (leads_to in between) if leads_to else ("href" not in between)
    assert where(site, "lich") == []


def test_found_text_can_be_embedded_without_its_heading(hexbook, saying):
    site = build_site(hexbook, saying("> [!players]\n> ![[Inn#Lich attic]]\n>\n> ![[lich-inn]]"))
    text = text_of(site["hexes/0202.html"])
    assert (text.count("Dust."), text.count("Warm beer.")) == (2, 1)
    assert where(site, "lich") == where(site, "known/") == []


@pytest.mark.parametrize(
    ("line", "severity", "code"),
    [
        ("We met Mother Sedge.", "error", "true-name-published"),
        ("We met MOTHER *sédge*'s cat.", "error", "true-name-published"),
        ("We met Mother\n> Sedge.", "error", "true-name-published"),
        ("We met Mother&nbsp;Sedge.", "error", "true-name-published"),
        ("We met [[Inn|Mother Sedge]].", "error", "true-name-published"),
        ("![Mother Sedge](lich.svg)", "error", "true-name-published"),
        ("Through the Lich Gate.", "error", "true-name-published"),
        ("[[Mother Sedge]]", "error", "link-spoils"),
        ("[[Lich Lair]]", "error", "link-spoils"),
        ("[[Dread Waste]]", "error", "link-spoils"),
        ("[[Nemesis]]", "error", "link-spoils"),
        ("[[Forged note]]", "error", "link-spoils"),
        ("[[#Ambush]]", "error", "link-spoils"),
        ("We seek the lich tomb.", "warning", "undiscovered-named"),
        ("[[Lich Tomb]]", "warning", "undiscovered-named"),
        ("On to 0303 Lich Lair.", "warning", "undiscovered-named"),
        ("Beware of Nemesis.", "warning", "undiscovered-named"),
        ("Ask Granny Rot.", "warning", "alias-published"),
        ("**GM only:** it is a trap.", "error", "aside-published"),
        ("A bridge (DM note: it is a trap).", "error", "aside-published"),
        ("## GM notes", "error", "aside-published"),
        ("GM: it is a trap.", "error", "aside-published"),
        ("## Solution", "warning", "aside-published"),
        ("[[hexes/Lich Lair|Lich Lair]]", "error", "link-spoils"),
        ("[Forged note](../handouts/Forged%20note.md)", "error", "link-spoils"),
        ("![[Doom]]", "warning", "embed-not-published"),
        ("![[Lich Tomb]]", "warning", "embed-not-published"),
    ],
)
def test_a_spoiler_is_reported_once_at_its_line(hexbook, saying, line, severity, code):
    root = saying(f"Mother Sedge lives here.\n\n> [!players]\n> {line}\n\n## Ambush\n")
    found = [p for p in problems_in(hexbook, root) if p["file"] == "content/hexes/0202.md"]
    assert [(p["severity"], p["code"], p["line"]) for p in found] == [(severity, code, 4)]


def test_a_spoiler_is_quoted_and_nothing_is_written(hexbook, saying):
    root = saying("> [!players]\n> We met Mother Sedge at dusk.")
    result = hexbook("build", "-C", root, "--only", "html")
    assert result.exit_code == 1
    assert "> We met Mother Sedge at dusk." in result.output
    assert not (root / "site").exists()


@pytest.mark.parametrize(
    "files",
    [
        {"hexes/0202.md": "> [!players]\n> Ask my mother. Sedge grows here, by the lich tombola."},
        {"hexes/0404.md": "> [!players]\n> Mother Sedge is not found yet."},
        {"journal/2.md": entry(heard='["Mother Sedge sleeps in [[Lich Tomb]]"]')},
        {"journal/2.md": entry() + "> [!players]\n> GM: Alice\n>\n> GM note: no game next week."},
        {"journal/2.md": entry(named="[Mother Sedge]") + "> [!players]\n> [[Mother Sedge]]!"},
        {"journal/2.md": entry(named="[Lich Tomb]") + "> [!players]\n> To the Lich Tomb!"},
    ],
)
def test_innocent_text_is_left_in_peace(hexbook, make_campaign, files):
    spoilers = {"true-name-published", "undiscovered-named", "link-spoils", "alias-published"}
    found = problems_in(hexbook, make_campaign({**AROUND, **files}))
    assert [p for p in found if p["code"] in spoilers or p["severity"] == "error"] == []


@pytest.mark.parametrize(
    ("files", "mentions"),
    [
        ({"hexes/0202.md": "> [!players]\n> Reeds. %% lich"}, "%%"),
        ({"hexes/0202.md": "> [!players]\n> Reeds. <!-- lich"}, "<!--"),
        ({"handouts/A.md": "---\nforger: lich\n\nDear sir"}, "---"),
        ({"handouts/A.md": "\n---\nforger: lich\n---\nDear sir"}, "---"),
        ({"hexes/0202.md": "---\nhidden: true\n---\n"}, "secret"),
        ({"hexes/0202.md": "---\nprivate: true\n---\n"}, "secret"),
        ({"hexes/0202.md": "---\npublish: false\n---\n"}, "secret"),
        ({"hexes/0202.md": "---\nknwon-as: Mud\n---\n"}, "known-as"),
        ({"hexes/0202.md": "---\nknown-as:\n---\n"}, "known-as"),
        ({"hexes/0202.md": "---\nsecret: flase\n---\n"}, "false"),
        ({"lore/Mother Sedge's Hut.md": "---\nknown: true\n---\n"}, "Old woman"),
        (
            {
                "locations/Mother Sedge's Hut.md": "---\nhex: 0404\n---\n",
                "hexes/0202.md": "> [!players]\n> To Mother Sedge's Hut!",
            },
            "Old woman",
        ),
        (
            {
                "locations/Mill.md": "\n---\nhex: 0202\n---\n## Race\n",
                "journal/2.md": entry(found="[Mill#Race]") + "> [!players]\n> [[Mill]]",
            },
            "---",
        ),
        ({"hexes/0202.md": "> [!players]\n> [[lich.svg]]"}, "![[lich.svg]]"),
        ({"journal/2.md": entry(name="Meeting Mother Sedge")}, "Old woman"),
        ({"journal/2.md": entry(status="planned")}, "`played`"),
        ({"hexes/0202.md": "---\ndifficulty: 15\n---\n> [!players]\n> A cache."}, "dc: 15"),
        ({"hexes/0202.md": "dc:: 15\n\n> [!players]\n> A cache."}, "`dc`"),
        ({"hexes/0202.md": "# 0303 Copied\n> [!players]\n> Bones."}, "0303"),
        ({"hexes/0202 Mill.md": "## After the fire\n> [!players]\n> Ash."}, "name: Mill"),
        ({"lore/Keep.md": "# Cellar\n> [!players]\n> Rats.\n\n# Attic"}, "name: Keep"),
        (
            {"lore/Hut.md": "---\nhex: 0202\n---\n", "journal/2.md": entry(found="[people/Hut]")},
            "people/Hut",
        ),
        ({"journal/2.md": entry(lsot="[0303]", travel="[0303]")}, "lost"),
        ({"journal/2.md": entry(withdrawm="[Inn]")}, "withdrawn"),
        ({"old/lich.svg": SVG, "hexes/0202.md": "> [!players]\n> ![[lich.svg]]"}, "old/lich.svg"),
    ],
)
def test_a_secret_at_risk_is_one_error(hexbook, make_campaign, files, mentions):
    (error,) = problems_in(hexbook, make_campaign({**AROUND, **files}), "error")
    assert mentions in error["message"]


@pytest.mark.parametrize(
    ("rumour", "warned"),
    [
        ("The duke is dead (false)", True),
        ("The duke is dead [T]", True),
        ("The duke is dead - FALSE", True),
        ("Gold lies in [[Lich Tomb]]", False),
        ("The duke is false (they say)", False),
    ],
)
def test_a_rumour_is_printed_as_typed(hexbook, saying, rumour, warned):
    root = saying("Mud.", **{"journal/2.md": entry(heard=f'["{rumour}"]')})
    assert rumour in text_of(build_site(hexbook, root)["reference/rumours.html"])
    assert (
        "rumour-spoils" in [problem["code"] for problem in problems_in(hexbook, root)]
    ) == warned


@pytest.mark.parametrize("key", ["name", "played", "party", "heard"])
@pytest.mark.parametrize(
    "comment", ["%% lich %% <!-- lich -->", "[[lich|a]] [[0303 lich]] [[lich/b#lich]]"]
)
def test_what_an_editor_would_not_show_in_a_key_is_not_published(hexbook, saying, key, comment):
    root = saying("Mud.", **{"journal/2.md": entry(**{key: f'"Rainy {comment}"'})})
    site = build_site(hexbook, root)
    assert where(site, "rainy")
    assert where(site, "lich") == []


def test_an_entry_lists_what_it_found_under_public_names(hexbook, saying):
    barrow = "---\nhex: 0404\nknown-as: Barrow\n---\nBones.\n## Lich crypt\n"
    second = entry(found="[Lich Tomb#Lich crypt, Nemesis, Inn]")
    site = build_site(
        hexbook, saying("Mud.", **{"locations/Lich Tomb.md": barrow, "journal/2.md": second})
    )
    assert "FoundBarrow" in text_of(site["journal/entry-2.html"])
    assert where(site, "lich") == where(site, "nemesis") == where(site, "known/") == []


def test_no_means_no(hexbook, saying):
    more = {
        "journal/2.md": entry(played="no", found="[Lich Tomb]"),
        "people/Lich.md": '---\nknown: "false"\n---\n',
    }
    assert where(build_site(hexbook, saying("Mud.", **more)), "lich") == []
