"""A `Book` in, PDFs out: the book or handbook, the GM screen, a pack, and the map as a PNG.

`volumes` writes the HTML in small parts. WeasyPrint sets each part on its own, as slips a column
wide (`typesetting`), and these are cached. `paging` stacks the slips into pages, and `binding`
joins them and stamps the page numbers. So an edit sets one part again, and no cut shows.
"""

from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path
from typing import Self

from hexbook.book import Book
from hexbook.grid import Hex
from hexbook.render.map import Cartographer
from hexbook.render.pdf.cache import Shelf, digest, key_of
from hexbook.render.pdf.parts import Volume
from hexbook.render.pdf.volumes import book_volume, pack_volume, screen_volume
from hexbook.render.pdf.workshop import Workshop, collector_paused
lazy from hexbook.render.pdf.binding import bind
lazy from hexbook.render.pdf.poster import poster_png, poster_volume

__all__ = ["Press", "book_volume", "fingerprint"]


class Press:
    """Owns the worker processes. Each method raises `Refusal` if Pango is missing."""

    def __init__(self, cache: Path, report: Callable[[str, int, int], None]) -> None:
        self._cache = cache
        self._workshop = Workshop()
        self._report = report

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._workshop.dismiss_workers()

    @collector_paused()
    def book(self, book: Book) -> bytes:
        """The GM's book from the GM's edition, and the handbook from the players'."""
        name = "book" if book.edition == "gm" else "handbook"
        return self._print(book_volume(book), name)

    def screen(self, book: Book) -> bytes:
        return self._print(screen_volume(book), "screen")

    def pack(self, book: Book, hexes: Collection[Hex]) -> bytes:
        return self._print(pack_volume(book, hexes), "pack")

    def map_png(self, book: Book) -> bytes:
        volume, shelf = poster_volume(Cartographer(book.map).picture()), Shelf(self._cache / "map")
        key = key_of(volume.parts[0], volume) + "-png"
        if (png := shelf.get(key)) is None:
            (galley,) = self._workshop.galleys(
                volume, shelf, partial(self._report, "Drawing the map")
            )
            shelf.put(key, png := poster_png(galley))
        shelf.prune()
        return png

    def _print(self, volume: Volume, name: str) -> bytes:
        shelf = Shelf(self._cache / name)
        galleys = self._workshop.galleys(
            volume, shelf, partial(self._report, f"Setting the {name}")
        )
        shelf.prune()
        return bind(volume, galleys)


def fingerprint(book: Book) -> str:
    """Changes whenever `Press.book(book)` would, and tells nothing that the PDF does not."""
    volume = book_volume(book)
    return digest(volume.title, volume.author, *(key_of(part, volume) for part in volume.parts))
