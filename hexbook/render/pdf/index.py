"""The index: every named page, and every other name that it goes by."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from hexbook.book import Listing
from hexbook.render.pdf.parts import Part
from hexbook.render.pdf.writer import PrintWriter

_FEWEST = 8  # with fewer names the contents are index enough
_PART = 150
_ARTICLES = ("The ", "A ", "An ")


class Term(NamedTuple):
    filed_as: str
    name: str
    listing: Listing

    @property
    def letter(self) -> str:
        """Scripts with no alphabet share one group."""
        first = self.filed_as[:1].upper()
        return first if first != first.lower() else "0–9" if first.isdigit() else "…"


def index_parts(write: PrintWriter) -> Iterator[Part]:
    terms = [
        _term(name, listing)
        for listing in write.book.listings.values()
        for name in dict.fromkeys((listing.name, *listing.aliases))
        if name
    ]
    if len(terms) < _FEWEST:
        return
    terms.sort(key=lambda term: (term.letter == "…", term.filed_as, term.name, term.listing.url))
    blocks = [write.macro("pieces", "chapter", "Index", "index", "index")]
    count = 0
    for letter, group in groupby(terms, lambda term: term.letter):
        filed = list(group)
        for start in range(0, len(filed), _PART):
            some = filed[start : start + _PART]
            blocks.append(write.macro("front", "index", "" if start else letter, some))
            count += len(some)
            if count >= _PART // 3:
                yield write.part(*blocks)
                blocks, count = [], 0
    if blocks:
        yield write.part(*blocks)


def _term(name: str, listing: Listing) -> Term:
    for article in _ARTICLES:
        if name.startswith(article) and name != article:
            name = f"{name.removeprefix(article)}, {article.strip()}"
            break
    letters = unicodedata.normalize("NFKD", name.casefold())
    filed_as = "".join(each for each in letters if each.isalnum() or each == " ").strip()
    filed_as = re.sub("[0-9]+", lambda number: number[0].zfill(8), filed_as)
    return Term(filed_as, name, listing)
