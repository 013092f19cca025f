"""docs/format.md says what the loader does."""

import re
from pathlib import Path

import pytest

from hexbook.build import prepare
from hexbook.diagnostics import Problems
from hexbook.load.frame import MAP
from hexbook.load.page_keys import page_record
from hexbook.load.settings import settings_record
from hexbook.load.terrain import terrain_record
from hexbook.load.ways import ROAD
from hexbook.rules.terrain import BUILT_IN

MANUAL = (Path(__file__).parents[2] / "docs/format.md").read_text(encoding="utf-8")
EXAMPLE = re.compile(r"`([^`\n]+\.(?:md|yaml))`:\n\n(`{3,})\w+\n(.*?)^\2$", re.M | re.S)


def own_keys(kind):
    common = page_record("chapter", with_text=True).fields
    return page_record(kind, with_text=True).fields.keys() - common.keys()


KEYS = {
    "campaign.yaml": settings_record().fields,
    "the party": settings_record().fields["party"].fields,
    "map.yaml": MAP.fields,
    "a road or river": ROAD.fields,
    "a terrain": terrain_record().fields,
    "any page": page_record("chapter", with_text=True).fields,
    "a hex": own_keys("hex"),
    "a location": own_keys("location"),
    "a region": own_keys("region"),
    "a table": own_keys("table"),
    "a row": page_record("table", with_text=True).fields["rows"].record.fields,
    "a journal entry": own_keys("entry"),
}


@pytest.mark.parametrize("place", KEYS)
def test_the_key_reference_is_complete(place):
    table = MANUAL.split(f"### Keys of {place}\n\n")[1].split("\n\n")[0]
    listed = re.findall("`(.+?)`", "".join(row.split("|")[1] for row in table.splitlines()))
    assert sorted(listed) == sorted(KEYS[place])


def test_the_standard_terrains_are_listed():
    listed = MANUAL.split("The standard terrains are ")[1].split(".")[0]
    assert re.split(r",\s|\sand\s", listed) == list(BUILT_IN)


def test_the_examples_make_a_campaign_with_no_problem(make_campaign):
    files = {path: text for path, _, text in EXAMPLE.findall(MANUAL)}
    problems = Problems()
    prepared = prepare(make_campaign(files), problems)
    assert list(problems) == []
    assert (len(files), len(prepared.campaign.hex_pages)) == (12, 5)
