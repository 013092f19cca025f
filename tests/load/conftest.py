from typing import NamedTuple

import pytest

from hexbook.build import load_campaign
from hexbook.campaign import Campaign
from hexbook.diagnostics import Diagnostic, Problems

SMALL_MAP = "legend: {g: grassland}\nterrain: |\n" + "  g g g g g\n" * 5


class Loaded(NamedTuple):
    campaign: Campaign | None
    problems: list[Diagnostic]

    @property
    def found(self):
        """Each problem as `severity code line`."""
        return [f"{p.severity} {p.code} {p.span.line if p.span else 0}" for p in self.problems]

    @property
    def problem(self):
        (only,) = self.problems
        return only

    @property
    def page(self):
        (only,) = self.campaign.pages
        return only


@pytest.fixture
def load(make_campaign):
    """Load a campaign of these files, on a 5 × 5 map unless they say otherwise (None: no map)."""

    def run(files, name="campaign"):
        files = {"map.yaml": SMALL_MAP, **files}
        root = make_campaign({path: text for path, text in files.items() if text is not None}, name)
        problems = Problems()
        return Loaded(load_campaign(root, problems), list(problems))

    return run
