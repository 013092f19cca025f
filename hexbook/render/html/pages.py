"""A page of the book, as a whole HTML file."""

from functools import cached_property

from markupsafe import escape

from hexbook.book import Book, Listing, Page
from hexbook.book.blocks import Checklist, Diagram, Fact, Table
from hexbook.book.text import Heading
from hexbook.grid import Hex
from hexbook.render.html.frame import Frames
from hexbook.render.html.parts import MAP_SLOT, fill, parts, row, symbol, wrap
from hexbook.render.html.writer import WebWriter
from hexbook.render.map import Cartographer
from hexbook.render.markup import marks_key, plain


class Pages:
    def __init__(self, book: Book, cartographer: Cartographer) -> None:
        self._book = book
        self._cartographer = cartographer
        self._write = WebWriter(book)
        self._frames = Frames(book)

    def page(self, page: Page) -> str:
        """There may be many thousands of pages, so this only fills in stencils."""
        listing, write = page.listing, self._write
        sections = "".join(
            [
                self._glance(page),
                write.stats(page.stats),
                self._jumps(page),
                wrap("prose", write(page.body)),
                self._blocks(page),
                wrap("locations", "".join([row(each, write) for each in page.locations])),
                wrap("exits", write.exits(page.exits)),
            ]
        )
        content = fill("page", 6)(
            self._heading(listing),
            sections,
            marks_key(sections),
            wrap("known", write(page.known)),
            wrap("backlinks", "".join([wrap("item", write.link(link)) for link in page.backlinks])),
            self._pager(listing.url),
        )
        return self._frames.around(content, listing.url, listing.title, listing.kind, listing.hex)

    @cached_property
    def _urls(self) -> list[str]:
        return list(self._book.listings)

    @cached_property
    def _places(self) -> dict[str, int]:
        return {url: place for place, url in enumerate(self._urls)}

    def _heading(self, listing: Listing) -> str:
        name, about = escape(listing.name), escape(listing.about)
        if listing.kind == "hex":
            title = fill("hex_title", 2)(listing.hex, name or wrap("unnamed", about))
            below = ""
        else:
            title, below = f"{symbol(listing)}{name}", wrap("about", about)
        if listing.aliases or listing.tags:
            below = f"{below}{parts().other_names(listing)}"
        return fill("heading", 2)(title, below)

    def _glance(self, page: Page) -> str:
        """The facts, beside a small map if the page has a place."""
        facts, hex = self._write.facts(page.facts), page.listing.hex
        if hex is None or hex not in self._book.map.cells:
            slot = MAP_SLOT if page.listing.kind in ("entry", "region") else ""
            return slot + wrap("glance", facts)
        return fill("mapped_glance", 2)(self._minimap(hex), facts)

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
        return str(parts().jumps(targets)) if len(targets) > 3 else ""

    def _blocks(self, page: Page) -> str:
        """What the rules add."""
        if not (page.blocks or page.reach or page.credit):
            return ""
        html = []
        if page.reach:
            html.append(wrap("reach", self._cartographer.reach(page.reach, page.reach_unit)))
        facts = [block for block in page.blocks if isinstance(block, Fact)]
        html.append(self._write.facts(facts))
        html.append(parts().blocks(self._write, _titled_blocks(page)))
        return "".join([*html, wrap("credit", escape(page.credit))])

    def _pager(self, url: str) -> str:
        """Links to the pages before and after, if they are in the same chapter."""
        place, folder, links = self._places[url], url[: url.index("/") + 1], []
        for relation, other in (("prev", place - 1), ("next", place + 1)):
            if 0 <= other < len(self._urls) and self._urls[other].startswith(folder):
                listing = self._book.listings[self._urls[other]]
                # A number alone, so that naming a hex does not rewrite the pages beside it.
                label = listing.hex if listing.kind == "hex" else escape(listing.name)
                links.append(fill("turn", 3)(relation, self._write.href(listing.url), label))
        return wrap("pager", "".join(links))


def _titled_blocks(page: Page) -> dict[str, Table | Checklist | Diagram]:
    """Each by its anchor."""
    blocks = enumerate(page.blocks, 1)
    return {f"part-{number}": block for number, block in blocks if not isinstance(block, Fact)}
