"""Chapters as parts."""

from collections.abc import Iterator, Sequence
from zlib import crc32

from markupsafe import Markup

from hexbook.book import Chapter, Listing, Page
from hexbook.book.blocks import Checklist, Fact
from hexbook.render.markup import marks_key
from hexbook.render.pdf.key import bare_hexes, hex_entry
from hexbook.render.pdf.parts import Part
from hexbook.render.pdf.writer import PrintWriter

_LONG_HANDOUT = 900  # characters of HTML: it takes the width of the page
_SMALL_MAP = 150  # hexes: its reach map can share a page


def batches(listings: Sequence[Listing], usual: int = 10) -> Iterator[Sequence[Listing]]:
    """Cut by the pages' addresses alone, so that an edit changes only the part that it is in."""
    start = 0
    for end, listing in enumerate(listings, 1):
        is_cut = crc32(listing.url.encode()) % usual == 0 and end - start >= usual // 2
        if is_cut or end - start == 2 * usual or end == len(listings):
            yield listings[start:end]
            start = end


def chapter_parts(write: PrintWriter, chapter: Chapter) -> Iterator[Part]:
    opening = write.macro("pieces", "chapter", chapter.title, chapter.url, chapter.kind)
    if chapter.kind == "hex":
        pages = (write.book.page(each.url) for each in chapter.listings)
        veers = any(exit.veers for page in pages for exit in page.exits)
        opening += write.macro("key", "guide", veers)
    for batch in batches([listing for listing in chapter.listings if listing.written]):
        yield write.part(opening, *(entry(write, write.book.page(each.url)) for each in batch))
        opening = Markup()
    for batch in batches([listing for listing in chapter.listings if not listing.written], 50):
        yield write.part(opening, bare_hexes(write, [write.book.page(each.url) for each in batch]))
        opening = Markup()


def entry(write: PrintWriter, page: Page) -> str:
    body = write.body(page.listing.url, page.body)
    if page.listing.kind == "hex":
        return hex_entry(write, page, body)
    if page.listing.kind == "handout":
        is_wide = len(body) > _LONG_HANDOUT or "<img" in body or "<table" in body
        return write.macro("pages", "handout", page, body, is_wide)
    rules = _blocks(write, page) if page.blocks else Markup()
    return write.macro("pages", "entry", page, body, rules, marks_key(rules), _reach(write, page))


def _blocks(write: PrintWriter, page: Page) -> Markup:
    """Checklists, then facts, then the tables and diagrams, which are packed as panels."""
    checklists = [block for block in page.blocks if isinstance(block, Checklist)]
    facts = [block for block in page.blocks if isinstance(block, Fact)]
    panels = [block for block in page.blocks if not isinstance(block, Checklist | Fact)]
    return write.macro("pages", "blocks", checklists, facts, panels)


def _reach(write: PrintWriter, page: Page) -> str:
    if not page.reach:
        return ""
    is_small = len(write.book.map.cells) <= _SMALL_MAP
    width, height = write.paper.room_mm(less=write.paper.text_height * (0.42 if is_small else 0.25))
    return write.drawing(write.maps.reach(page.reach, page.reach_unit, width, height))
