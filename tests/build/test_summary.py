"""How `check` and `build` are called, and what a build says at its end."""

import re

import pytest

WORLD = {"campaign.yaml": "title: Fen\n", "hexes/0101.md": "---\nterrain: forest\n---\nOaks.\n"}


@pytest.mark.parametrize("inside", ["", "content/hexes/0101.md"])
def test_the_campaign_can_be_named_without_an_option(make_campaign, hexbook, inside):
    root = make_campaign({**WORLD, "Notes.md": "[[Nobody]]"})
    assert '"Nobody"' in hexbook("check", root / inside).stdout
    assert hexbook("build", root / inside, "--only", "html").exit_code == 0
    assert (root / "gm/index.html").exists()


def test_a_file_that_was_not_renewed_is_called_old(make_campaign, hexbook):
    root = make_campaign(WORLD)
    assert "earlier build" not in hexbook("build", root, "--edition", "gm").stdout
    for only, old in [("html", ["book.pdf", "screen.pdf"]), ("pdf", ["index.html"])]:
        said = hexbook("build", root, "--edition", "gm", "--only", only).stdout
        assert re.findall(r"(\w+\.\w+) +left from an earlier build", said) == old


def test_the_last_line_says_how_far_it_built_and_where_the_problems_are(make_campaign, hexbook):
    root = make_campaign({**WORLD, "Notes.md": "[[Nobody]]", "tables/Idle.yaml": "rows: [a, b]"})
    said = hexbook("build", root, "--only", "html", "--as-of", 0).stdout
    assert re.sub(r"[\d.]+ s\.", "1 s.", said.splitlines()[-1]) == (
        "Built Fen, as of 0 entries, in 1 s. "
        "Found 1 warning: see above. `hexbook check` shows 1 note."
    )
