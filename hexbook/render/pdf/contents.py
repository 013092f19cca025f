"""The table of contents."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from hexbook.book import Chapter, Listing
from hexbook.book.text import Link

_MOST_LISTED = 40  # pages of one chapter; the index has them all
_MOST_RANGES = 16
_LEAST_IN_RANGE = 12


class Section(NamedTuple):
    link: Link
    below: Sequence[Link]


def section(link: Link, below: Sequence[Link] = ()) -> Section:
    return Section(link, below if len(below) <= _MOST_LISTED else ())


def chapter_section(chapter: Chapter) -> Section:
    if chapter.kind == "hex":
        below = _hex_ranges([listing for listing in chapter.listings if listing.written])
    else:
        below = [listing.link for listing in chapter.listings]
    return section(Link(chapter.url, chapter.title), below)


def _hex_ranges(hexes: Sequence[Listing]) -> list[Link]:
    """A few hexes by name, and many as ranges of whole columns."""
    if len(hexes) <= 2 * _LEAST_IN_RANGE:
        return [Link(each.url, f"{each.hex} {each.name or each.about}") for each in hexes]
    least = max(_LEAST_IN_RANGE, len(hexes) / _MOST_RANGES)
    ranges: list[list[Listing]] = [[]]
    for _, column in groupby(hexes, lambda listing: listing.hex and listing.hex.column):
        if len(ranges[-1]) >= least:
            ranges.append([])
        ranges[-1].extend(column)
    return [Link(run[0].url, f"{run[0].hex}–{run[-1].hex}") for run in ranges]
