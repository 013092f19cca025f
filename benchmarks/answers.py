"""The commands that a GM waits for at the table."""

import gc
import time
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from benchmarks.measuring import HEXBOOK, Bench, Finding, generator, medians, seconds, within
from hexbook.build import load_campaign
from hexbook.campaign import Campaign
from hexbook.diagnostics import Problems
from hexbook.queries.route import Route

EXAMPLE = Path(__file__).parent.parent
TRAVEL_SYSTEMS = ("thirty-mile", "days", "watches", "tiles")


def commands(bench: Bench) -> Iterator[Finding]:
    [took] = medians(9, partial(seconds, HEXBOOK, "--help"))
    yield within("`--help`", took * 1000, 150, "ms")
    for words in (["check"], ["show", "0505"], ["route", "0505", "0902"], ["roll", "0505"]):
        [took] = medians(9, partial(seconds, HEXBOOK, *words, "-C", EXAMPLE))
        yield within(f"`{words[0]}` on the example", took * 1000, 400, "ms")

    campaign = load_campaign(bench.campaign(bench.hexes), Problems())
    assert campaign is not None
    hexes = generator(bench.seed, bench.hexes).hexes
    corners = str(hexes[0]), str(hexes[-1])
    searches = [partial(_search, campaign, system, corners) for system in TRAVEL_SYSTEMS]
    work = f"route search across {bench.hexes:,} hexes, slowest travel system"
    yield within(work, max(medians(3, *searches)) * 1000, 200, "ms")


def _search(campaign: Campaign, system: str, ends: tuple[str, str]) -> float:
    campaign = replace(campaign, settings=replace(campaign.settings, rules=(system,)))
    gc.collect()  # so that the search is not charged for what this process made before it
    started = time.perf_counter()
    Route(campaign, ends, "foot", None, None).as_json()
    return time.perf_counter() - started
