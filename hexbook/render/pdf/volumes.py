"""What goes into each PDF, in order: the book or handbook, the screen, and a pack."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from markupsafe import Markup

from hexbook.book import Book, Chapter
from hexbook.book.blocks import Checklist, Diagram, Table
from hexbook.book.text import Link
from hexbook.grid import Hex
from hexbook.render.css import contained_css
from hexbook.render.fonts import font_css
from hexbook.render.markup import environment, marks_key, template_text
from hexbook.render.pdf.chapters import batches, chapter_parts, entry
from hexbook.render.pdf.contents import Section, chapter_section, section
from hexbook.render.pdf.index import index_parts
from hexbook.render.pdf.paper import PAPERS, POINTS_PER_MM
from hexbook.render.pdf.parts import FILE, Part, Volume
from hexbook.render.pdf.selection import pack_pages
from hexbook.render.pdf.writer import PrintWriter

_SHEETS = ("text", "tables", "furniture", "key", "rules")
_CHAPTER_HEADING = 62  # points
_COVER_ART = 0.66  # of the page's height; furniture.css agrees


def book_volume(book: Book) -> Volume:
    """The GM's book or the players' handbook, whichever edition `book` is."""
    write = PrintWriter(book, book.listings)
    parts: list[Part] = []
    sections: list[Section] = []
    if book.map.cells:
        size = write.paper.room_mm(less=_CHAPTER_HEADING)
        overview = write.drawing(write.maps.overview(*size))
        parts.append(write.part(write.macro("front", "overview", overview)))
        atlas: list[Link] = []
        for number, sheet in enumerate(write.maps.sheets(*size), 1):
            atlas.append(Link(f"atlas-{number}", f"Sheet {number}: {sheet.title}"))
            html = write.macro(
                "front", "atlas_sheet", atlas[-1], number == 1, write.drawing(sheet.svg)
            )
            parts.append(write.part(html))
        sections.append(section(Link("map", "Map"), atlas))
    for chapter in book.chapters:
        parts.extend(chapter_parts(write, chapter))
        sections.append(chapter_section(chapter))
    if index := list(index_parts(write)):
        parts.extend(index)
        sections.append(section(Link("index", "Index")))
    title = book.title
    if book.edition == "players":
        title += ": Players’ Handbook"
        blank = write.maps.blank(*write.paper.room_mm(less=_CHAPTER_HEADING))
        parts.append(write.part(write.macro("front", "hex_sheet", write.drawing(blank))))
        sections.append(section(Link("hex-sheet", "Hex sheet")))
    contents = write.part(write.macro("front", "contents", sections))
    return _volume(write, title, [_cover(write), contents, *parts])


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
    return _volume(write, f"{book.title}: GM Screen", parts, template_text("print/screen.css"))


def pack_volume(book: Book, hexes: Collection[Hex]) -> Volume:
    urls = pack_pages(book, hexes)
    write = PrintWriter(book, urls)
    size = write.paper.room_mm(less=_CHAPTER_HEADING)
    drawing = write.drawing(write.maps.extract(hexes, *size))
    parts = [write.part(write.macro("front", "pack", drawing))]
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
    else:
        draw = write.maps.vignette if book.map.cells else write.maps.blank
        size = (paper.width / POINTS_PER_MM, paper.height * _COVER_ART / POINTS_PER_MM)
        art = f'<img src="{write.drawing(draw(*size))}">'
    return write.part(write.macro("front", "cover", Markup(art)))


def _volume(write: PrintWriter, title: str, parts: Iterable[Part], look: str = "") -> Volume:
    """`look` is CSS that takes the place of the GM's theme."""
    book = write.book
    css = [
        font_css(lambda face: FILE + face.file_name),
        template_text("shared/variables.css"),
        *(template_text(f"print/{name}.css") for name in _SHEETS),
        look or contained_css(book.theme),
        environment().get_template("print/pages.css").render(paper=write.paper),
    ]
    plain, bold = (write.part(write.macro("pieces", "type_case", w)) for w in (400, 700))
    return Volume(
        title, book.author, book.language, write.paper, "\n".join(css), tuple(parts), (plain, bold)
    )
