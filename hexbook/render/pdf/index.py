"""The index: every named page, and every other name that it goes by."""

from collections.abc import Iterator
from itertools import groupby

from hexbook.render.filing import index_terms
from hexbook.render.pdf.parts import Part
from hexbook.render.pdf.writer import PrintWriter

_FEWEST = 8  # with fewer names the contents are index enough
_PART = 150


def index_parts(write: PrintWriter) -> Iterator[Part]:
    terms = index_terms(write.book.listings.values())
    if len(terms) < _FEWEST:
        return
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
