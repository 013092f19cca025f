"""Each kind of page, as a whole HTML file."""

import unicodedata
from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from functools import cache, cached_property
from itertools import groupby

from markupsafe import Markup, escape

from hexbook.book import Book, Chapter, Listing, Page
from hexbook.book.blocks import Checklist, Diagram, Fact, Table
from hexbook.book.text import Heading, Link
from hexbook.grid import Hex
from hexbook.render.html.frame import EDITION_NAMES, Frames
from hexbook.render.html.writer import WebWriter
from hexbook.render.map import Cartographer, symbol_svg
from hexbook.render.markup import environment, macros, marks_key, plain, stencil

HOME = "index.html"
INDEX = "a-z.html"

# Where a script shows the map, on a screen with no room for it beside the text.
_MAP_SLOT = '<button class="map-slot" aria-label="Open the map" hidden></button>'
_DOWNLOADS = {
    "book.pdf": "The book",
    "screen.pdf": "The GM screen",
    "handbook.pdf": "The handbook",
    "map.png": "The map",
}


class Pages:
    def __init__(self, book: Book, cartographer: Cartographer, downloads: Collection[str]) -> None:
        self._book = book
        self._cartographer = cartographer
        self._downloads = {name: label for name, label in _DOWNLOADS.items() if name in downloads}
        self._write = WebWriter(book)
        self._frames = Frames(book)

    def page(self, page: Page) -> str:
        """Any page of the book. There may be many thousands, so this only fills in stencils."""
        listing, write = page.listing, self._write
        chapter, place = self._places[listing.url]
        sections = "".join(
            [
                self._glance(page),
                write.stats(page.stats),
                self._jumps(page),
                _part("prose", write(page.body)),
                self._blocks(page),
                _part("locations", "".join([self._row(each) for each in page.locations])),
                _part("exits", write.exits(page.exits)),
            ]
        )
        content = _stencil("page", 6)(
            self._heading(listing),
            sections,
            marks_key(sections),
            _part("known", write(page.known)),
            _part(
                "backlinks", "".join([f"<li>{write.link(link)}</li> " for link in page.backlinks])
            ),
            self._pager(chapter, place),
        )
        return self._frames.around(content, listing.url, listing.title, listing.kind, listing.hex)

    def home(self) -> str:
        book = self._book
        journals = [chapter.listings for chapter in book.chapters if chapter.kind == "entry"]
        walked = {trail.url for trail in book.map.trails}
        played = [entry for entries in journals for entry in entries if entry.url in walked]
        start = book.map.cells.get(book.map.start) if book.map.start else None
        content = _render(
            "home",
            book=book,
            edition=EDITION_NAMES[book.edition],
            start=book.listings.get(start.url) if start else None,
            latest=played[-1] if played else None,
            downloads=self._downloads,
            map_slot=Markup(_MAP_SLOT),
        )
        return self._frames.around(content, HOME, "", "home")

    def contents(self, chapter: Chapter) -> str:
        if chapter.kind == "hex":
            groups = self._hex_lines(chapter.listings)
        else:
            groups = [("", Markup("".join(map(self._row, chapter.listings))), Markup())]
        content = _render("contents", chapter=chapter, groups=groups)
        return self._frames.around(content, chapter.url, chapter.title, "chapter-contents")

    def index(self) -> str:
        """Every name and alias from A to Z, then the pages under each tag."""
        names: list[tuple[str, Listing]] = []
        tags: dict[str, list[Listing]] = {}
        for listing in self._book.listings.values():
            names += [(name, listing) for name in (listing.name, *listing.aliases) if name]
            for tag in listing.tags:
                tags.setdefault(tag, []).append(listing)
        names.sort(key=lambda entry: _sort_key(entry[0]))
        letters = groupby(names, key=lambda entry: _sort_key(entry[0])[0])
        content = _render(
            "index",
            letters=[(letter, list(entries)) for letter, entries in letters],
            tags=sorted(tags.items(), key=lambda entry: _sort_key(entry[0])),
        )
        return self._frames.around(content, INDEX, "Index", "index")

    @cached_property
    def _places(self) -> dict[str, tuple[Chapter, int]]:
        return {
            listing.url: (chapter, place)
            for chapter in self._book.chapters
            for place, listing in enumerate(chapter.listings)
        }

    def _heading(self, listing: Listing) -> str:
        name, about = escape(listing.name), escape(listing.about)
        if listing.kind == "hex":
            title = _stencil("hex_title", 2)(listing.hex, name or _part("unnamed", about))
            below = ""
        else:
            title, below = f"{_symbol(listing)}{name}", _part("about", about)
        if listing.aliases or listing.tags:
            below = f"{below}{macros('web/parts.html').other_names(listing)}"
        return _stencil("heading", 2)(title, below)

    def _glance(self, page: Page) -> str:
        """The facts, beside a small map if the page has a place."""
        facts, hex = self._write.facts(page.facts), page.listing.hex
        if hex not in self._book.map.cells or hex is None:
            slot = _MAP_SLOT if page.listing.kind in ("entry", "region") else ""
            return slot + _part("glance", facts)
        return _stencil("mapped_glance", 2)(self._minimap(hex), facts)

    def _minimap(self, hex: Hex) -> str:
        map = self._book.map
        cells = ((near, map.cells.get(near)) for near in map.grid.neighbours(hex))
        links = {near: self._write.href(cell.url) for near, cell in cells if cell and cell.url}
        return self._cartographer.minimap(hex, links=links)

    def _jumps(self, page: Page) -> str:
        """Links to the parts of a page that has many, such as a dungeon's rooms."""
        targets = [(anchor, block.title) for anchor, block in _titled_blocks(page).items()]
        for piece in page.body:
            if type(piece) is Heading and piece.level == 1 and page.listing.kind != "handout":
                targets.append((piece.anchor, plain(self._write(piece.text))))
        return str(macros("web/parts.html").jumps(targets)) if len(targets) > 3 else ""

    def _blocks(self, page: Page) -> str:
        """What the rules add."""
        if not (page.blocks or page.reach or page.credit):
            return ""
        html = []
        if page.reach:
            html.append(_part("reach", self._cartographer.reach(page.reach)))
        facts = [block for block in page.blocks if isinstance(block, Fact)]
        html.append(self._write.facts(facts))
        html.append(macros("web/parts.html").blocks(self._write, _titled_blocks(page)))
        return "".join([*html, _part("credit", escape(page.credit))])

    def _row(self, listing: Listing) -> str:
        """A page as a line of a list."""
        link = self._write.link(Link(listing.url, listing.title))
        place = self._write.hex(listing.hex) if listing.hex and listing.kind != "hex" else ""
        return _stencil("row", 4)(_symbol(listing), link, escape(listing.about), place)

    def _hex_lines(self, listings: Iterable[Listing]) -> list[tuple[str, Markup, Markup]]:
        """For each column of the map: the hexes with something in them, and the rest."""
        lines = []
        for column, run in groupby(listings, key=lambda each: each.hex.column if each.hex else 0):
            hexes = list(run)
            rows = [self._row(self._named(each)) for each in hexes if each.written or each.name]
            bare = [self._write.hex(each.hex) for each in hexes if not (each.written or each.name)]
            lines.append((f"{column:02}", Markup("".join(rows)), Markup(" ".join(bare))))
        return lines

    def _named(self, listing: Listing) -> Listing:
        """In a list, a hex with no name goes by the places in it."""
        if listing.name or listing.hex is None:
            return listing
        markers = self._book.map.cells[listing.hex].markers
        return replace(listing, name=", ".join([marker.name for marker in markers]))

    def _pager(self, chapter: Chapter, place: int) -> str:
        links = []
        for relation, other in (("prev", place - 1), ("next", place + 1)):
            if 0 <= other < len(chapter.listings):
                listing = chapter.listings[other]
                # A number alone, so that naming a hex does not rewrite the pages beside it.
                label = listing.hex if listing.kind == "hex" else escape(listing.name)
                links.append(_stencil("turn", 3)(relation, self._write.href(listing.url), label))
        return _part("pager", "".join(links))


@cache
def _stencil(macro: str, holes: int) -> Callable[..., str]:
    return stencil(getattr(macros("web/parts.html"), macro), holes)


def _part(macro: str, html: str) -> str:
    """`html` inside a macro of one argument, or nothing if there is nothing to show."""
    return _stencil(macro, 1)(html) if html else ""


def _titled_blocks(page: Page) -> dict[str, Table | Checklist | Diagram]:
    """Each by its anchor."""
    blocks = enumerate(page.blocks, 1)
    return {f"part-{number}": block for number, block in blocks if not isinstance(block, Fact)}


def _render(template: str, **values: object) -> str:
    return environment().get_template(f"web/{template}.html").render(values)


def _symbol(listing: Listing) -> Markup:
    return _symbol_of(listing.symbol) if listing.kind == "location" else Markup()


@cache
def _symbol_of(kind: str) -> Markup:
    return Markup(_part("symbol", symbol_svg(kind)))


def _sort_key(name: str) -> tuple[str, str]:
    """The letter that a name is filed under, and its order there. "The Wrack" is under W."""
    letters = unicodedata.normalize("NFKD", name.casefold()).removeprefix("the ")
    key = "".join(filter(str.isalnum, letters))
    return (key[0].upper() if key[:1].upper() != key[:1] else "#"), key
