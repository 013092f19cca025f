"""What the site's shape could give away: its map, its addresses, and files left from before."""

import shutil

import pytest

from hexbook.diagnostics import Refusal
from hexbook.render.pdf import Press
from tests.secrecy.sites import PICTURE, SMALL, build_site, entry, files_in, where

SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path d="M0 0H9V9"/></svg>'
WALK = {**SMALL, "journal/1.md": entry(travel="[0202, 0302]")}
LAVA = "lava: {like: grassland, known-as: Meadow}"
ON_LAVA = "---\nterrain: lava\n---\n"
INN = "---\nname: Inn\nhex: 0202\n{}\n---\n> [!players]\n> {}"


def roads(*lines):
    return {"map.yaml": PICTURE + "roads:\n" + "".join(f"  - {{{line}}}\n" for line in lines)}


@pytest.mark.parametrize(
    ("one", "other"),
    [
        pytest.param(
            roads("name: A, path: [0202, 0302, 0402]"),
            roads("name: A, path: [0505, 0502, 0402, 0302, 0202]"),
            id="a road into the fog",
        ),
        pytest.param(
            roads("name: A, path: [0302, 0401, 0402, 0303]"),
            roads("name: A, path: [0402, 0303]", "name: A, path: [0302, 0401]"),
            id="whether two stretches meet in the fog",
        ),
        pytest.param({}, roads("path: [0202, 0302, 0402], secret: true"), id="a secret road"),
        pytest.param(
            {}, {"map.yaml": "terrain: |\n" + "  plains plains plains\n" * 3}, id="the map's edge"
        ),
        pytest.param({}, {"hexes/0402.md": "---\nterrain: water\n---\n"}, id="sea in the fog"),
        pytest.param({}, {"hexes/100004.md": "---\nterrain: hills\n---\n"}, id="column 100"),
        pytest.param(
            {"locations/b.md": INN.format("known: true", "Beer.")},
            {
                "locations/a.md": INN.format("secret: true", "Poison."),
                "locations/b.md": INN.format("known: true", "Beer."),
            },
            id="a secret namesake",
        ),
        pytest.param(
            {"a.md": INN.format("known: true", "Beer."), "b.md": INN.format("known: true", "Ale.")},
            {"b.md": INN.format("known: true", "Beer."), "a.md": INN.format("known: true", "Ale.")},
            id="public namesakes swap files",
        ),
        pytest.param(
            {"hexes/0201.md": "---\nterrain: forest\n---\n"},
            {
                "hexes/0201.md": "---\nterrain: trolls\n---\n",
                "terrain.yaml": "trolls: {like: forest, known-as: woods, cost: 99}",
            },
            id="a terrain in disguise",
        ),
        pytest.param(
            {"hexes/0201.md": ON_LAVA, "terrain.yaml": LAVA},
            {
                "hexes/0201.md": ON_LAVA,
                "terrain.yaml": LAVA + "\nmeadow: {like: swamp}",
                "rules.yaml": "terrain: {meadow: {cost: 99}, lava: {cost: 200}}",
            },
            id="house rules for secret terrain",
        ),
    ],
)
def test_the_players_cannot_tell_these_apart(hexbook, make_campaign, one, other):
    site = build_site(hexbook, make_campaign({**WALK, **one}, "one"))
    assert site == build_site(hexbook, make_campaign({**WALK, **other}, "other"))


def list_of_pages(press, book):
    """Stands in for a real handbook, which takes seconds to lay out."""
    return " ".join(book.listings).encode()


def no_pango(press, book):
    raise Refusal("pango-missing", "Pango is not installed")


@pytest.mark.parametrize("rewinding", ["--as-of", "deleting the entry"])
@pytest.mark.parametrize("how", ["html", "pdf", "no Pango", "no cache"])
def test_what_is_no_longer_public_is_gone(hexbook, make_campaign, monkeypatch, rewinding, how):
    tomb = "---\nhex: 0303\n---\n> [!players]\n> A lich. ![[tomb.svg]]"
    second = entry(travel="[0302, 0303]", found="[Tomb]")
    root = make_campaign(
        {**WALK, "locations/Tomb.md": tomb, "tomb.svg": SVG, "journal/2.md": second}
    )
    monkeypatch.setattr(Press, "book", list_of_pages)
    before = build_site(hexbook, root, "--paper", "letter")
    assert {"handbook.pdf", "locations/tomb.html"} <= set(where(before, "tomb"))
    assert any(path.startswith("images/") for path in before)

    options = ["--only", how] if how in ("html", "pdf") else []
    if rewinding == "--as-of":
        options += ["--as-of", "1"]
    else:
        (root / "content/journal/2.md").unlink()
    if how == "no Pango":
        monkeypatch.setattr(Press, "book", no_pango)
    if how == "no cache":
        shutil.rmtree(root / ".hexbook")
    result = hexbook("build", "-C", root, "--edition", "players", *options)

    assert result.exit_code == (how == "no Pango")
    site = files_in(root / "site")
    assert "hexes/0302.html" in site
    assert where(site, "tomb") == where(site, "hexes/0303") == []
    assert not (root / "site/images").exists()
