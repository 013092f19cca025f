from dataclasses import dataclass
from itertools import count
from pathlib import Path
from textwrap import dedent

import pytest

from hexbook.build import load_campaign, prepare
from hexbook.diagnostics import Problems
from hexbook.grid import parse_hex
from hexbook.prose import plain


@dataclass
class Made:
    """An imported campaign, as the loader reads it back."""

    root: Path
    said: str

    def __post_init__(self):
        problems = Problems()
        self.campaign = load_campaign(self.root, problems)
        assert [problem for problem in problems if problem.severity == "error"] == []

    def page(self, number):
        return self.campaign.hex_pages[parse_hex(number)]

    def named(self, name):
        (page,) = self.campaign.names.pages(name)
        return page

    def file(self, path):
        return (self.root / "content" / path).read_text(encoding="utf-8")

    def own_keys(self, number):
        return {key: plain(value) for key, value in self.page(number).own_keys}

    @property
    def texts(self):
        return {str(hex): words(page.prose) for hex, page in self.campaign.hex_pages.items()}

    @property
    def names(self):
        return {str(hex): page.name for hex, page in self.campaign.hex_pages.items() if page.name}

    @property
    def ground(self):
        return {str(hex): "/".join(keys) for hex, keys in self.campaign.ground.items()}

    @property
    def places(self):
        pages = self.campaign.of_kind("location")
        return sorted((str(page.hex), page.name, page.symbol) for page in pages)

    @property
    def ways(self):
        return [(w.kind, w.name, " ".join(map(str, w.path))) for w in self.campaign.ways]

    def checked(self):
        """What `check` warns of."""
        problems = Problems()
        prepare(self.root, problems)
        return [problem for problem in problems if problem.severity != "note"]

    def codes(self):
        return sorted(problem.code for problem in self.checked())


def words(prose):
    return " ".join(plain(prose).split())


@pytest.fixture
def attempt(tmp_path, hexbook):
    """Import `files`, given by name or as paths, and return the result and the folder asked for."""
    numbers = count()

    def run(files, *options):
        folder = tmp_path / str(next(numbers))
        sources = files
        if isinstance(files, dict):
            for name, data in files.items():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_bytes(
                    dedent(data).encode() if isinstance(data, str) else data
                )
            sources = dict.fromkeys(folder / name.partition("/")[0] for name in files)
        root = folder / "salt-marches"
        return hexbook("import", *sources, "--to", root, *options), root

    return run


@pytest.fixture
def imported(attempt):
    def run(files, *options):
        result, root = attempt(files, *options)
        assert result.exit_code == 0, result.output
        return Made(root, result.output)

    return run


@pytest.fixture
def refused(attempt):
    """What a failed import says. It must leave nothing behind."""

    def run(files, *options, status=1):
        result, root = attempt(files, *options)
        assert (result.exit_code, root.exists()) == (status, False), result.output
        return result.output

    return run
