"""The words of every page, in parts, so that an edit rewrites one small file."""

from functools import cached_property
from itertools import batched

from markupsafe import Markup

from hexbook.book import Book, Page
from hexbook.book.blocks import Block, Checklist, Fact, Table
from hexbook.book.text import DiceTable, Excerpt, Figure, Heading, Link, ReadAloud, Roll, Text
from hexbook.render.html.data import as_script
from hexbook.render.markup import plain

PAGES_A_PART = 250


class SearchData:
    def __init__(self, book: Book) -> None:
        self._book = book
        self._entries: dict[str, tuple[str, ...]] = {}

    @cached_property
    def parts(self) -> dict[str, list[str]]:
        """The path of each part, and the pages that it covers."""
        runs = batched(self._book.listings, PAGES_A_PART, strict=False)
        return {f"assets/data/search-{number}.js": list(urls) for number, urls in enumerate(runs)}

    def remember(self, page: Page) -> None:
        """Take a page's words while it is at hand, to save compiling it again."""
        listing = page.listing
        self._entries[listing.url] = (
            listing.url,
            listing.title,
            listing.about,
            str(listing.hex or ""),
            ", ".join(listing.aliases + listing.tags),
            _page_words(page),
        )

    def directory(self) -> str:
        return as_script("search", [_name(path) for path in self.parts])

    def part(self, path: str) -> str:
        return as_script(_name(path), [self._entry(url) for url in self.parts[path]])

    def _entry(self, url: str) -> tuple[str, ...]:
        if url not in self._entries:
            self.remember(self._book.page(url))
        return self._entries[url]


def _name(path: str) -> str:
    return path.removeprefix("assets/data/").removesuffix(".js")


def _page_words(page: Page) -> str:
    texts = [page.body]
    for block in (*page.stats, *page.blocks):
        texts += _texts_of(block)
    words = " ".join(map(_words, texts))
    return words.replace("\n", " ").strip()


def _texts_of(block: Block) -> list[Text]:
    match block:
        case Fact():
            return [(block.label,), block.value]
        case Checklist():
            steps = [((step.title,), step.text, *step.details) for step in block.steps]
            return [(block.title,), *(*step for step in steps), block.note]
        case Table():
            return [(block.title,), *(row[0] for row in block.rows), block.note]
        case _:
            return [(block.title,), block.note]


def _words(text: Text) -> str:
    words = []
    for piece in text:
        match piece:
            case Markup():
                words.append(plain(piece))
            case str():
                words.append(piece)
            case Link():
                words.append(piece.label)
            case Roll() | Figure():
                words.append(piece.text)
            case Heading():
                words.append(f" {_words(piece.text)} ")
            case ReadAloud():
                words.append(f" {_words(piece.title)} {_words(piece.body)} ")
            case Excerpt():
                words.append(f" {_words(piece.body)} ")
            case DiceTable():
                words += [f" {_words(cell)} " for row in piece.rows for cell in row.cells]
    return "".join(words)
