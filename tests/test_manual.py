"""The manual does what it says."""

import re
import shlex
from pathlib import Path

import click
import pytest

from hexbook.cli import main
from tests.conftest import REPOSITORY

PAGES = [REPOSITORY / "README.md", *sorted((REPOSITORY / "docs").rglob("*.md"))]
FENCE = re.compile(r"^```(\w+)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
NAMED_FILE = re.compile(r"(?:# |<!-- )(content/.+?)(?: -->)?\n(.*)", re.DOTALL)


def read(name):
    return (REPOSITORY / "docs" / name).read_text(encoding="utf-8")


def test_the_tutorial_works_as_written(hexbook, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    printed = ""
    for language, text in FENCE.findall(read("tutorial.md")):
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
            path, content = NAMED_FILE.fullmatch(text).groups()
            Path(path).write_text(content, encoding="utf-8")

    hex_file = Path("content/hexes/0603 Sinking Mill.md")
    hex_file.write_text(hex_file.read_text(encoding="utf-8").replace("Rase", "Race"))
    assert hexbook("check", "--strict").exit_code == 0
    site = b"".join(file.read_bytes() for file in Path("site").rglob("*.*"))
    assert (b"mill wheel turns" in site, b"tunnel" in site) == (True, False)
    assert len(list(Path("site/hexes").glob("0*.html"))) == 5
    assert Path("gm/pack.pdf").exists()


@pytest.mark.parametrize("name", main.list_commands(None))
def test_each_command_and_option_is_described(name):
    section = read("commands.md").split(f"\n## {name}\n")[1].split("\n## ")[0]
    described = set(re.findall(r"^\| `(--[a-z-]+)", section, re.MULTILINE))
    options = [p for p in main.get_command(None, name).params if isinstance(p, click.Option)]
    assert described == {flag for option in options for flag in option.opts} - {"-C"}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    prose = re.sub(r"(`+).*?\1", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []
