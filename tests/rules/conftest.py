from itertools import count

import pytest

from hexbook.build import load_campaign
from hexbook.diagnostics import Problems
from hexbook.rules.rulebook import Rulebook


@pytest.fixture
def folder(make_campaign):
    """Write a campaign whose map is `picture`: terrain names, with `;` between rows."""
    numbers = count()

    def write(picture, rules="thirty-mile", *, ways="", settings="", files=None):
        rows = "".join(f"  {row.strip()}\n" for row in picture.split(";"))
        words = sorted(set(picture.replace(";", " ").split()) - {".", "?"})
        legend = ", ".join(f"{word}: {word}" for word in words)
        written = {
            "campaign.yaml": f"title: Test\nrules: [{rules}]\n{settings}\n",
            "map.yaml": f"legend: {{{legend}}}\nterrain: |\n{rows}{ways}\n",
        }
        return make_campaign(written | (files or {}), f"campaign-{next(numbers)}")

    return write


@pytest.fixture
def rulebook(folder):
    def load(*arguments, **options):
        problems = Problems()
        campaign = load_campaign(folder(*arguments, **options), problems)
        assert not problems.fail(), list(problems)
        return Rulebook(campaign)

    return load
