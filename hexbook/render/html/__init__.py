"""The website: a compiled `Book` in, its files out, one at a time.

Every address is relative and names a file, so the site works from a disk and under any path.
"""

from collections.abc import Callable, Collection
from functools import cached_property, partial

from hexbook.book import Book
from hexbook.render.html import assets, data
from hexbook.render.html.contents import HOME, INDEX, Contents
from hexbook.render.html.pages import Pages
from hexbook.render.html.search import SearchData
from hexbook.render.html.writer import WebWriter
from hexbook.render.map import Cartographer

_Source = Callable[[], str | bytes]
_TABLES = "assets/data/tables.js"


class Website:
    """`downloads` names the files that stand beside the site, such as `book.pdf`, to link to."""

    def __init__(self, book: Book, downloads: Collection[str] = ()) -> None:
        self.downloads = downloads
        self._book = book
        self._cartographer = Cartographer(book.map)
        self._pages = Pages(book, self._cartographer)
        self._contents = Contents(book, downloads)
        self._search = SearchData(book)

    def paths(self) -> list[str]:
        """Every file."""
        return [*batch for batch in self.batches()]

    def batches(self) -> list[list[str]]:
        """Every file, in runs that share work: within one, each page is compiled only once."""
        pages = [[*urls, part] for part, urls in self._search.parts.items()]
        return [*pages, [*self._other_files, *self._book.pictures]]

    def pages_shown(self, path: str) -> list[str]:
        """The pages whose text is in a file. Of any other it shows no more than lists do."""
        if path in self._book.listings:
            return [path]
        if path == _TABLES:
            return [url.partition("#")[0] for url in self._book.tables]
        return self._search.parts.get(path, [])

    def render(self, path: str) -> bytes:
        """One file. A path that is not in `paths` is a `KeyError`."""
        if path in self._book.listings:
            page = self._book.page(path)
            self._search.remember(page)
            return self._pages.page(page).encode()
        if path in self._search.parts:
            return self._search.part(path).encode()
        if path in self._book.pictures:
            return self._book.pictures[path].data
        content = self._other_files[path]()
        return content.encode() if isinstance(content, str) else content

    @cached_property
    def _other_files(self) -> dict[str, _Source]:
        book, contents, tiles = self._book, self._contents, self._cartographer.tiles
        return {
            HOME: contents.home,
            INDEX: contents.index,
            **{chapter.url: partial(contents.chapter, chapter) for chapter in book.chapters},
            **assets.files(book),
            "assets/data/search.js": self._search.directory,
            _TABLES: lambda: data.tables(WebWriter(book, root="")),
            "assets/data/map.js": lambda: data.viewer(book.map, self._cartographer),
            **{f"assets/map/{name}": partial(tiles.render, name) for name in tiles.names()},
            "map.svg": self._cartographer.poster,
        }
