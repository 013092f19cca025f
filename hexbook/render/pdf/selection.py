"""Which pages one night's pack needs."""

from collections.abc import Collection, Iterator

from hexbook.book import Book, Page
from hexbook.book.text import DiceTable, Excerpt, Heading, Link, ReadAloud, Text, hex_url
from hexbook.grid import Hex


def pack_pages(book: Book, hexes: Collection[Hex]) -> frozenset[str]:
    """The hexes, their locations, and every table that these lead to, however deep.

    With them go the people, creatures and handouts that any of those link to.
    """
    places = [hex_url(hex) for hex in hexes]
    places += [place.url for url in places for place in book.page(url).locations]
    found = set(places)
    followed: set[str] = set()
    texts = [text for url in places for text in _texts(book.page(url))]
    while texts:
        for url in set(_addresses(texts.pop())) - followed:
            followed.add(url)
            path = url.partition("#")[0]
            if path in book.listings and book.listings[path].kind in ("chapter", "handout"):
                found.add(path)
            for table in _tables_at(book, url):
                found.add(path)
                texts.append((table,))
    return frozenset(found)


def _texts(page: Page) -> Iterator[Text]:
    yield page.body
    yield from (fact.value for fact in (*page.facts, *page.stats))


def _tables_at(book: Book, url: str) -> Iterator[DiceTable]:
    """A link to a page of tables means all of them; a link to a heading, those just under it."""
    path, _, anchor = url.partition("#")
    if url in book.tables:
        yield book.tables[url]
    if path not in book.listings or not (anchor or book.listings[path].kind == "table"):
        return
    is_wanted = not anchor
    for piece in book.page(path).body:
        if anchor and isinstance(piece, Heading):
            is_wanted = piece.anchor == anchor
        elif is_wanted and isinstance(piece, DiceTable):
            yield piece


def _addresses(text: Text) -> Iterator[str]:
    for piece in text:
        match piece:
            case Link():
                yield piece.url
            case ReadAloud() | Excerpt():
                yield from _addresses(piece.body)
            case DiceTable():
                for row in piece.rows:
                    yield from (onward.url for onward in row.then)
                    for cell in row.cells:
                        yield from _addresses(cell)
