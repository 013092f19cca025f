import json
import re

import pytest

from hexbook.diagnostics import Refusal
from hexbook.render.pdf import Press
from tests.conftest import REPOSITORY

WORLD = {
    "campaign.yaml": "title: Fen\nstart: 0101\n",
    "map.yaml": "terrain: |\n  forest hills\n",
    "hexes/0101.md": "> [!players]\n> Tall trees.\n",
    "hexes/0201.md": "> [!players]\n> A gallows.\n",
    "journal/1.md": "---\nplayed: today\ntravel: [0101, 0201]\n---\n",
}


def snapshot(folder):
    return {
        str(file.relative_to(folder)): file.read_bytes()
        for file in folder.rglob("*")
        if file.is_file()
    }


@pytest.fixture
def root(make_campaign):
    return make_campaign(WORLD)


@pytest.fixture
def quick_press(monkeypatch):
    """These tests are about which files are kept, so the slow layout is left out."""
    for printed in ("book", "screen", "map_png"):
        monkeypatch.setattr(Press, printed, lambda press, book: b"%PDF")


def test_check_prints_every_problem_and_writes_nothing(make_campaign, hexbook):
    root = make_campaign({**WORLD, "hexes/0201.md": "See [[0909]].\n"})
    before = snapshot(root)
    result = hexbook("check", "-C", root / "content" / "hexes")
    assert result.exit_code == 0
    assert result.stdout.startswith(
        "content/hexes/0201.md:1:5: warning[dead-link]: hex 0909 is not on the map\n"
        "  1 | See [[0909]].\n"
        "    |     ^^^^^^^^\n"
        "  help: Check the number: it is the column, then the row.\n"
    )
    assert "hexes visited: 0101, 0201" in result.stdout
    assert result.stdout.endswith("Found 1 warning.\n")
    assert hexbook("check", "-C", root, "--strict").exit_code == 1
    (problem,) = json.loads(hexbook("check", "-C", root, "--json").stdout)
    assert (problem["code"], problem["file"]) == ("dead-link", "content/hexes/0201.md")
    assert snapshot(root) == before


@pytest.mark.parametrize(
    ("text", "flags"), [("---\nsecret: flase\n---\n", []), ("[[Nobody]]", ["--strict"])]
)
def test_a_failed_build_leaves_the_last_one_whole(root, hexbook, text, flags):
    hexbook("build", "-C", root, "--only", "html")
    (root / "content/hexes/0201.md").write_text(text)
    before = snapshot(root)
    result = hexbook("build", "-C", root, *flags)
    assert result.exit_code == 1
    assert result.stderr.endswith(
        "Nothing was written: gm/ and site/ are still the last build's.\n"
    )
    assert snapshot(root) == before


def test_a_build_says_what_became_public_just_once(root, hexbook):
    assert "hexes visited: 0101, 0201" in hexbook("build", "-C", root, "--only", "html").stdout
    assert "Nothing new for the players." in hexbook("build", "-C", root, "--only", "html").stdout


@pytest.mark.parametrize("out", ["site", "site/inner", "content", "content/hexes/out"])
def test_out_may_not_be_inside_site_or_content(root, hexbook, out):
    before = snapshot(root)
    result = hexbook("build", "-C", root, "--only", "html", "--out", root / out)
    assert (result.exit_code, "error[output-misplaced]" in result.stderr) == (1, True)
    assert snapshot(root) == before


def test_a_link_cannot_lead_the_book_into_the_players_folder(root, hexbook):
    (root / "site").mkdir()
    (root / "gm").symlink_to(root / "site")
    assert "output-misplaced" in hexbook("build", "-C", root, "--only", "html").stderr
    assert snapshot(root / "site") == {}


def test_a_foreign_file_in_one_folder_keeps_both_untouched(root, hexbook):
    (root / "gm").mkdir()
    (root / "gm/index.html").write_text("mine")
    result = hexbook("build", "-C", root, "--only", "html")
    assert (result.exit_code, "foreign-file" in result.stderr) == (1, True)
    assert not (root / "site").exists()


def test_a_partial_build_keeps_what_is_still_right(root, hexbook, quick_press):
    hexbook("build", "-C", root)
    whole = snapshot(root / "gm"), snapshot(root / "site")
    for flags in (["--only", "html"], ["--only", "pdf"], ["--edition", "gm"]):
        assert hexbook("build", "-C", root, *flags).exit_code == 0
        assert (snapshot(root / "gm"), snapshot(root / "site")) == whole


@pytest.mark.parametrize(("only", "handbook_is_there"), [("html", False), ("pdf", True)])
def test_a_partial_build_takes_back_what_is_no_longer_public(
    root, hexbook, quick_press, only, handbook_is_there
):
    hexbook("build", "-C", root)
    hexbook("build", "-C", root, "--only", only, "--as-of", 0)
    site = snapshot(root / "site")
    assert not any(b"gallows" in data for data in site.values())
    assert "hexes/0101.html" in site
    assert ("handbook.pdf" in site) == handbook_is_there


def test_without_pango_the_html_is_built_and_the_old_handbook_goes(
    root, hexbook, quick_press, monkeypatch
):
    hexbook("build", "-C", root)

    def refuse(*_):
        raise Refusal("pango-missing", "PDFs need Pango", "Install it.")

    monkeypatch.setattr(Press, "book", refuse)
    result = hexbook("build", "-C", root, "--as-of", 0)
    assert (result.exit_code, "pango-missing" in result.stderr) == (1, True)
    assert (root / "site/index.html").exists()
    assert not (root / "site/handbook.pdf").exists()


@pytest.mark.parametrize(
    "arguments", [["build", "--as-of", 2], ["build", "--paper", "a3"], ["biuld"]]
)
def test_wrong_usage_exits_with_2(root, hexbook, arguments):
    assert hexbook(*arguments, "-C", root).exit_code == 2


def test_every_command_has_help_with_an_example(hexbook):
    names = re.findall(r"^  (\w+)  ", hexbook("--help").stdout.partition("Commands:")[2], re.M)
    assert " ".join(names) == "new import check build serve show route roll pack rules"
    for name in names:
        assert re.search(rf"Examples?:\s+hexbook {name}", hexbook(name, "--help").stdout)


def test_the_example_is_free_of_warnings(hexbook):
    assert hexbook("check", "-C", REPOSITORY, "--strict").exit_code == 0
