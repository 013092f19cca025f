"""What goes into each PDF, in order: the book or handbook, the screen, and a pack."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from markupsafe import Markup

from hexbook.book import Book, Chapter
from hexbook.book.blocks import Checklist, Diagram, Table
from hexbook.grid import Hex
from hexbook.render.css import contained_css
from hexbook.render.fonts import font_css
from hexbook.render.markup import environment, marks_key, template_text
from hexbook.render.pdf.chapters import batches, chapter_parts, entry
from hexbook.render.pdf.index import index_parts
from hexbook.render.pdf.paper import PAPERS, POINTS_PER_MM
from hexbook.render.pdf.parts import FILE, Part, Volume
from hexbook.render.pdf.selection import pack_pages
from hexbook.render.pdf.writer import PrintWriter

_SHEETS = ("text", "tables", "furniture", "key", "rules")
_CHAPTER_HEADING = 62  # points
_COVER_ART = 0.66  # of the page's height; furniture.css agrees
_MOST_LISTED = 40  # pages of one chapter in the contents; the index has them all


def book_volume(book: Book) -> Volume:
    """The GM's book or the players' handbook, whichever edition `book` is."""
    write = PrintWriter(book, book.listings)
    maps = list(_map_parts(write)) if book.map.cells else []
    index = list(index_parts(write))
    is_handbook = book.edition == "players"
    parts = [
        _cover(write),
        write.part(
            write.macro("front", "contents", bool(maps), bool(index), is_handbook, _MOST_LISTED)
        ),
        *maps,
        *(part for chapter in book.chapters for part in chapter_parts(write, chapter)),
        *index,
    ]
    if is_handbook:
        blank = write.maps.blank(*write.paper.room_mm(less=_CHAPTER_HEADING))
        parts.append(write.part(write.macro("front", "hex_sheet", write.drawing(blank))))
    return _volume(write, f"{book.title}: Players’ Handbook" if is_handbook else book.title, parts)


def screen_volume(book: Book) -> Volume:
    """A screen is read at arm's length, so it is never smaller than A4."""
    pinned = [listing for listing in book.listings.values() if listing.screen]
    paper = PAPERS["a4" if book.paper == "a5" else book.paper]
    write = PrintWriter(book, (), paper)
    rules = [book.page(url) for url, listing in book.listings.items() if listing.kind == "rules"]
    checklists = [
        (block, page.credit)
        for page in rules
        for block in page.blocks
        if isinstance(block, Checklist)
    ]
    panels = [
        block
        for page in rules
        for block in page.blocks
        if isinstance(block, Diagram) or (isinstance(block, Table) and block.panel)
    ]
    html = write.macro("screen", "rules", checklists, panels)
    parts = [write.part(write.macro("screen", "frame", marks_key(html)), html)]
    if book.log:
        parts.append(write.part(write.macro("screen", "log", book.log)))
    opening = write.macro("screen", "notes")
    for batch in batches(pinned):
        parts.append(write.part(opening, *(entry(write, book.page(each.url)) for each in batch)))
        opening = Markup()
    return _volume(write, f"{book.title}: GM Screen", parts, "screen")


def pack_volume(book: Book, hexes: Collection[Hex]) -> Volume:
    urls = pack_pages(book, hexes)
    write = PrintWriter(book, urls)
    width, height = write.paper.room_mm()
    drawing = write.drawing(write.maps.extract(hexes, width, round(height * 0.55)))
    parts = [write.part(write.macro("front", "pack", sorted(hexes), drawing))]
    for chapter in book.chapters:
        parts.extend(chapter_parts(write, _only(chapter, urls)))
    return _volume(write, f"{book.title}: Pack", parts)


def _only(chapter: Chapter, urls: Collection[str]) -> Chapter:
    """In a pack every hex is a night's play, so each gets a whole entry."""
    wanted = (replace(each, written=True) for each in chapter.listings if each.url in urls)
    return replace(chapter, listings=tuple(wanted))


def _cover(write: PrintWriter) -> Part:
    book, paper = write.book, write.paper
    if book.cover:
        art = write.picture(replace(book.cover, width=None))
    elif book.map.cells:
        size = (paper.width / POINTS_PER_MM, paper.height * _COVER_ART / POINTS_PER_MM)
        art = f'<img src="{write.drawing(write.maps.vignette(*size))}">'
    else:
        art = ""
    return write.part(write.macro("front", "cover", Markup(art)))


def _map_parts(write: PrintWriter) -> Iterator[Part]:
    size = write.paper.room_mm(less=_CHAPTER_HEADING)
    yield write.part(write.macro("front", "overview", write.drawing(write.maps.overview(*size))))
    for number, sheet in enumerate(write.maps.sheets(*size)):
        drawing = write.drawing(sheet.svg)
        yield write.part(write.macro("front", "atlas_sheet", sheet.title, number, drawing))


def _volume(write: PrintWriter, title: str, parts: Iterable[Part], *more_sheets: str) -> Volume:
    book = write.book
    css = [
        font_css(lambda face: FILE + face.file_name),
        template_text("shared/variables.css"),
        environment().get_template("print/pages.css").render(paper=write.paper),
        *(template_text(f"print/{name}.css") for name in _SHEETS),
        contained_css(book.theme),
        *(template_text(f"print/{name}.css") for name in more_sheets),
    ]
    plain, bold = (write.part(write.macro("pieces", "type_case", w)) for w in (400, 700))
    return Volume(
        title, book.author, book.language, write.paper, "\n".join(css), tuple(parts), (plain, bold)
    )
