"""The pages that lead to the others: the home page, each chapter's contents and the index."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from itertools import groupby

from markupsafe import Markup

from hexbook.book import Book, Chapter, Listing
from hexbook.render.filing import filing_order, index_terms
from hexbook.render.html.frame import EDITION_NAMES, Frames
from hexbook.render.html.parts import MAP_SLOT, row
from hexbook.render.html.writer import WebWriter
from hexbook.render.markup import environment

HOME = "index.html"
INDEX = "a-z.html"

_DOWNLOADS = {
    "book.pdf": "The book",
    "screen.pdf": "The GM screen",
    "handbook.pdf": "The handbook",
    "map.png": "The map",
}


class Contents:
    def __init__(self, book: Book, downloads: Collection[str]) -> None:
        self._book = book
        self._downloads = {name: label for name, label in _DOWNLOADS.items() if name in downloads}
        self._write = WebWriter(book)
        self._frames = Frames(book)

    def home(self) -> str:
        book = self._book
        journals = [chapter.listings for chapter in book.chapters if chapter.kind == "entry"]
        start = book.map.cells.get(book.map.start) if book.map.start else None
        content = _render(
            "home",
            book=book,
            edition=EDITION_NAMES[book.edition],
            start=book.listings.get(start.url) if start else None,
            latest=journals[0][-1] if journals else None,
            downloads=self._downloads,
            map_slot=Markup(MAP_SLOT),
        )
        return self._frames.around(content, HOME, "", "home")

    def chapter(self, chapter: Chapter) -> str:
        if chapter.kind == "hex":
            groups = self._hex_lines(chapter.listings)
        else:
            groups = [
                (
                    "",
                    Markup("".join([row(each, self._write) for each in chapter.listings])),
                    Markup(),
                )
            ]
        content = _render("contents", chapter=chapter, groups=groups)
        return self._frames.around(content, chapter.url, chapter.title, "chapter-contents")

    def index(self) -> str:
        """Every name and alias from A to Z, then the pages under each tag."""
        tags: dict[str, list[Listing]] = {}
        for listing in self._book.listings.values():
            for tag in listing.tags:
                tags.setdefault(tag, []).append(listing)
        letters = groupby(index_terms(self._book.listings.values()), lambda term: term.letter)
        content = _render(
            "index",
            letters=[(letter, list(entries)) for letter, entries in letters],
            tags=sorted(tags.items(), key=lambda entry: filing_order(entry[0])),
        )
        return self._frames.around(content, INDEX, "Index", "index")

    def _hex_lines(self, listings: Iterable[Listing]) -> list[tuple[str, Markup, Markup]]:
        """For each column of the map: the hexes with something in them, and the rest."""
        lines = []
        for column, run in groupby(listings, key=lambda each: each.hex.column if each.hex else 0):
            hexes = list(run)
            rows = [
                row(self._named(each), self._write) for each in hexes if each.written or each.name
            ]
            bare = [self._write.hex(each.hex) for each in hexes if not (each.written or each.name)]
            lines.append((f"{column:02}", Markup("".join(rows)), Markup(" ".join(bare))))
        return lines

    def _named(self, listing: Listing) -> Listing:
        """In a list, a hex with no name goes by the places in it."""
        if listing.name or listing.hex is None:
            return listing
        markers = self._book.map.cells[listing.hex].markers
        return replace(listing, name=", ".join([marker.name for marker in markers]))


def _render(template: str, **values: object) -> str:
    return environment().get_template(f"web/{template}.html").render(values)
