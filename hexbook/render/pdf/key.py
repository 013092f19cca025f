"""The hex key: an entry for each hex with text, and a table for the rest."""

from collections.abc import Sequence
from itertools import groupby

from markupsafe import Markup

from hexbook.book import Page
from hexbook.book.blocks import Exit, Fact
from hexbook.render.pdf.writer import PrintWriter

_STAT_BLOCK = 3  # fewer keys of the GM's own stand among the facts
_SHORT_STAT = 60  # characters
_FEW_FACTS = 5  # they leave room beside the minimap


def _facts(page: Page) -> list[Fact]:
    """The heading has the terrain already."""
    return [fact for fact in page.facts if fact.value != (page.listing.about,)]


def hex_entry(write: PrintWriter, page: Page, body: Markup) -> str:
    assert page.listing.hex is not None
    minimap = write.drawing(write.maps.minimap(page.listing.hex))
    facts, stats = _facts(page), page.stats
    if len(stats) < _STAT_BLOCK and all(
        len(write(stat.value).striptags()) <= _SHORT_STAT for stat in stats
    ):
        facts, stats = [*facts, *stats], ()
    runs = [(terms, len(list(run))) for terms, run in groupby(page.exits, write.terms)]
    has_room = len(facts) <= _FEW_FACTS
    return write.macro("key", "entry", page, minimap, facts, stats, runs, body, has_room)


def _ways(write: PrintWriter, page: Page) -> dict[Markup, list[Exit]]:
    """The exits that stay on the map, by their terms."""
    ways: dict[Markup, list[Exit]] = {}
    for exit in page.exits:
        if exit.to is not None:
            ways.setdefault(write.terms(exit), []).append(exit)
    return ways


def bare_hexes(write: PrintWriter, pages: Sequence[Page]) -> str:
    """What all the hexes of a terrain have in common is said once, above the table."""
    shared: dict[str, list[Fact]] = {}
    for page in pages:
        so_far = shared.get(page.listing.about, _facts(page))
        shared[page.listing.about] = [fact for fact in so_far if fact in page.facts]
    rows = [
        (
            page.listing,
            [fact for fact in _facts(page) if fact not in shared[page.listing.about]],
            _ways(write, page),
        )
        for page in pages
    ]
    return write.macro("key", "bare", dict(sorted(shared.items())), rows)
