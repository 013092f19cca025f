"""What no page can know alone: what links to it, and all of the edition's tables and pictures."""

from collections.abc import Iterator, Mapping
from functools import cached_property

from hexbook.book.text import DiceTable, Link, Picture
from hexbook.campaign.pages import Page
from hexbook.campaign.rolls import tables_meant
from hexbook.campaign.spelling import Handle
from hexbook.compile.lazy import LazyMapping
from hexbook.compile.text import Writer
from hexbook.grid import Hex
from hexbook.prose import model as source

_WORTH_AN_INDEX = 4  # pages: a preview asks for one, and a build for all


class Survey:
    """Resolves no more than it is asked about, unless told to `check`."""

    def __init__(self, writer: Writer) -> None:
        self._writer = writer
        self._urls = writer.addresses.urls
        self._searches = 0
        self._linked: dict[Page, list[str]] = {}
        self._tables: dict[str, tuple[source.DiceTable, Page]] = {}
        self._images: list[source.Image] = []
        self._embedding: dict[Page, None] = {}
        for page in self._urls:
            for part in page.fixtures:
                if isinstance(part, source.DiceTable):
                    self._tables[writer.addresses.of_part(page, part)] = part, page
                elif isinstance(part, source.Image):
                    self._images.append(part)
                elif isinstance(part, source.Embed):
                    self._embedding[page] = None
        self.tables: Mapping[str, DiceTable] = LazyMapping(
            self._tables, lambda url: writer.table(*self._tables[url])
        )

    def check(self) -> None:
        """Resolve every link and embed, so that each dead one is reported."""
        for page in self._urls:
            self._links_from(page)
        for page in self._embedding:
            self._writer.text(page.text, page)  # only following them shows a loop

    def pictures(self) -> Iterator[Picture]:
        found = (self._writer.gallery.picture(image.target, image.span) for image in self._images)
        return filter(None, found)

    def linking_to(self, url: str, page: Page | None, hex: Hex | None) -> list[Page]:
        """The other pages that link to `url`, which is `page`'s or `hex`'s, in reading order."""
        pages = self._may_link_to((hex, *page.names) if page else (hex,))
        return [other for other in pages if other is not page and url in self._links_from(other)]

    def _may_link_to(self, names: tuple[Handle | None, ...]) -> list[Page]:
        self._searches += 1
        if self._searches < _WORTH_AN_INDEX:
            wanted = frozenset(names)
            return [page for page in self._urls if not wanted.isdisjoint(page.handles)]
        places = {place for name in names for place in self._suspects.get(name, ())}
        return [self._pages[place] for place in sorted(places)]

    @cached_property
    def _pages(self) -> list[Page]:
        return list(self._urls)

    @cached_property
    def _suspects(self) -> dict[Handle | None, list[int]]:
        """For each hex or name, the places in `_pages` of those that may link to it."""
        suspects: dict[Handle | None, list[int]] = {}
        for place, page in enumerate(self._pages):
            for handle in page.handles:
                suspects.setdefault(handle, []).append(place)
        return suspects

    def _links_from(self, page: Page) -> list[str]:
        if page not in self._linked:
            self._linked[page] = list(self._resolved(page))
        return self._linked[page]

    def _resolved(self, page: Page) -> Iterator[str]:
        for reference in page.references:
            if isinstance(reference, source.Link | source.Embed):
                if isinstance(link := self._writer.linker.link(reference, page), Link):
                    yield link.url.partition("#")[0]
            else:
                for used in tables_meant(self._writer.campaign, reference)[:1]:
                    yield self._urls[used.page]
