"""The order of names in an index, on screen and in print."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from hexbook.book import Listing

_ARTICLE_FIRST = re.compile(r"\A(the|an?) (.+)", re.IGNORECASE | re.DOTALL)
_NO_LETTER = "…"


class Term(NamedTuple):
    """`name` has any article last, and `is_alias` says that the page has another."""

    filed_as: str
    name: str
    is_alias: bool
    listing: Listing

    @property
    def letter(self) -> str:
        """Scripts with no alphabet share one group."""
        first = self.filed_as[:1].upper()
        return first if first != first.lower() else "0–9" if first.isdigit() else _NO_LETTER


def index_terms(listings: Iterable[Listing]) -> list[Term]:
    """Every named page, and every other name that it goes by. "The Wrack" is "Wrack, The"."""
    terms = [
        Term(filing_order(filed), filed, filed != _article_last(listing.name), listing)
        for listing in listings
        for filed in dict.fromkeys(map(_article_last, (listing.name, *listing.aliases)))
        if filed
    ]
    return sorted(terms, key=lambda t: (t.letter == _NO_LETTER, t.filed_as, t.name, t.listing.url))


def filing_order(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.casefold())
    words = "".join(each for each in letters if each.isalnum() or each == " ").strip()
    return re.sub("[0-9]+", lambda number: number[0].zfill(8), words)


def _article_last(name: str) -> str:
    return _ARTICLE_FIRST.sub(r"\2, \1", name)
