"""The manual does what it says."""

import re
import shlex
from pathlib import Path

import click
import pytest

from hexbook.cli import main
from tests.conftest import REPOSITORY

PAGES = [REPOSITORY / "README.md", *sorted((REPOSITORY / "docs").rglob("*.md"))]
# A fenced block, with the prose that leads up to it.
STEP = re.compile(r"(.*?)^```(\w+)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
LINK = re.compile(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)")


def read(name):
    return (REPOSITORY / "docs" / name).read_text(encoding="utf-8")


def write_as_told(prose, language, text):
    file = Path(re.findall("`(content/.+?)`", prose)[-1])
    if language == "diff":
        old, new = (line[1:] for line in text.splitlines())
        text = file.read_text(encoding="utf-8").replace(old, new)
    file.write_text(text, encoding="utf-8")


def test_the_tutorial_works_as_written(hexbook, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    printed = ""
    for prose, language, text in STEP.findall(read("tutorial.md")):
        if language == "text":
            assert text in printed
        elif language == "sh":
            for program, *arguments in map(shlex.split, text.splitlines()):
                if program == "cd":
                    monkeypatch.chdir(*arguments)
                    continue
                result = hexbook(*arguments)
                assert result.exit_code == 0, result.output
                printed = result.output
        else:
            write_as_told(prose, language, text)

    assert hexbook("check", "--strict").exit_code == 0
    site = b"".join(file.read_bytes() for file in Path("site").rglob("*.*"))
    told = [b"mill wheel turns", b"The innkeeper", b"Fifty gold", b"buying grain"]
    kept = [b"tunnel", b"Widow Marl", b"never looked"]
    assert [words for words in told + kept if words in site] == told
    assert len(list(Path("site/hexes").glob("0*.html"))) == 5
    assert Path("gm/pack.pdf").exists()

    keys = "\n".join(re.findall(r"\| `(\w+: .+)` \|", read("tutorial.md")))
    Path("content/journal/02.md").write_text(f"---\nplayed: 14\ntravel: 0604\n{keys}\n---\n")
    second_night = hexbook("check", "--strict")
    assert second_night.exit_code == 0, second_night.output
    assert all(news in second_night.output for news in ("The belfry", "Widow Marl", "0502"))


def test_the_starter_can_be_cleared_as_the_tutorial_says(hexbook, tmp_path):
    hexbook("new", tmp_path)
    for file in tmp_path.glob("content/*/*"):
        file.unlink()
    settings = tmp_path / "content/campaign.yaml"
    settings.write_text(re.sub("\nencounters:.*", "", settings.read_text(encoding="utf-8")))
    assert hexbook("check", tmp_path, "--strict").exit_code == 0


@pytest.mark.parametrize("name", main.list_commands(None))
def test_each_command_and_option_is_described(name):
    section = read("commands.md").split(f"\n## {name}\n")[1].split("\n## ")[0]
    described = set(re.findall(r"^\| `(--[a-z-]+)", section, re.MULTILINE))
    options = [p for p in main.get_command(None, name).params if isinstance(p, click.Option)]
    assert described == {flag for option in options for flag in option.opts} - {"-C"}


def anchors(page):
    """The names that GitHub gives to a page's headings."""
    headings = re.findall("^#+ (.+)", page.read_text(encoding="utf-8").lower(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    prose = re.sub(r"(`+).*?\1", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    for path, anchor in LINK.findall(prose):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)
