"""The hex key: an entry for each hex with text, and a table for the rest."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from hexbook.book import Page
from hexbook.book.blocks import Exit, Fact
from hexbook.book.text import Text, hex_link
from hexbook.render.pdf.writer import PrintWriter

_SHORT = 420  # characters: text this short stands beside the minimap
_STAT_BLOCK = 3  # fewer keys of the GM's own stand among the facts
_STRUCTURE = re.compile(r"<(?:img|table|div|aside|blockquote|pre|[uod]l|h[\dr])\b")


class Way(NamedTuple):
    """The exits that take the same time in the same way. Most hexes have only one or two."""

    faces: list[tuple[str, Markup]]
    time: Text
    by: Text
    navigation: Text


def ways(write: PrintWriter, exits: Sequence[Exit]) -> list[Way]:
    """Exits off the map are left out. The commonest way comes first, and closed ones last."""
    found: dict[tuple[Text, Text, Text], Way] = {}
    for exit in exits:
        if exit.to is not None:
            terms = (exit.time, exit.by, exit.navigation)
            way = found.setdefault(terms, Way([], *terms))
            way.faces.append((exit.face, write.brief((hex_link(exit.to),))))
    return sorted(found.values(), key=lambda way: (not way.time, -len(way.faces)))


def _facts(page: Page) -> list[Fact]:
    """The heading has the terrain already."""
    return [fact for fact in page.facts if fact.value != (page.listing.about,)]


def hex_entry(write: PrintWriter, page: Page, body: Markup) -> str:
    assert page.listing.hex is not None
    minimap = write.drawing(write.maps.minimap(page.listing.hex))
    facts, stats = _facts(page), page.stats
    if len(stats) < _STAT_BLOCK and all(_is_short(write(stat.value), 60) for stat in stats):
        facts, stats = [*facts, *stats], ()
    is_short = _is_short(body, _SHORT) and len(page.locations) < 4
    form = "short_entry" if is_short else "entry"
    return write.macro("key", form, page, minimap, facts, stats, ways(write, page.exits), body)


def _is_short(html: Markup, most: int) -> bool:
    """Whether it is only a few plain sentences."""
    return len(html) < 5 * most and not _STRUCTURE.search(html) and len(html.striptags()) <= most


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
            ways(write, page.exits),
        )
        for page in pages
    ]
    return write.macro("key", "bare", dict(sorted(shared.items())), rows)
