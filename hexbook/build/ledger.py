"""Which files of the GM's website are still right, so that a build need not render them again.

A file depends on the campaign's *outline*, which is all of it but the wording of its pages, and on
the pages that it shows. The players' website is always rendered afresh.
"""

from collections.abc import Iterable
from dataclasses import fields
from functools import cache
from operator import attrgetter
from pathlib import Path

from hexbook.build.cache import digest, keep, recall, status
from hexbook.build.stages import Prepared
from hexbook.campaign import Campaign
from hexbook.campaign.pages import Page
from hexbook.prose.model import DiceTable, Embed, Heading
from hexbook.render.html import Website


def _all_but(kind: type, *left_out: str) -> attrgetter[tuple[object, ...]]:
    """By exclusion, so that a field added later counts until someone decides otherwise."""
    return attrgetter(*(field.name for field in fields(kind) if field.name not in left_out))


_OF_CAMPAIGN = _all_but(Campaign, "pages", "ground_spans", "drafts")
_OF_PAGE = _all_but(Page, "prose", "passages", "own_keys", "span", "spans")


class Ledger:
    """An entry is a digest of what a file was made from, and of the file as the build left it."""

    def __init__(self, editions: Prepared, website: Website, folder: Path, kept: Path) -> None:
        self._editions = editions
        self._website = website
        self._prefix = f"{folder}/"
        self._kept = kept
        self._last = set(recall(kept))
        self._entries: dict[str, str] = {}
        self._outline = _outline(editions, website)
        self._embedded = self._keys(_embedded(editions.campaign))
        self._origin = cache(self._origin_of)

    def is_right(self, path: str) -> bool:
        if self._last and (entry := self._entry(path)) in self._last:
            self._entries[path] = entry
        return path in self._entries

    def save(self, written: Iterable[str]) -> None:
        keep(self._kept, [*self._entries.values(), *map(self._entry, written)])

    def _entry(self, path: str) -> str:
        origins = "".join(map(self._origin, self._website.pages_shown(path)))
        return digest(f"{self._outline}{path}\0{origins}\0{status(self._prefix + path)}")

    def _origin_of(self, url: str) -> str:
        """What a page is made from, besides the outline."""
        compiler = self._editions.compiler
        origin = f"{url}{compiler.linking_to(url)}"
        if page := compiler.written_page(url):
            origin += self._editions.sources.pages[page.span.file].key
            if Embed in map(type, page.fixtures):
                origin += self._embedded
        return origin

    def _keys(self, pages: Iterable[Page]) -> str:
        files = self._editions.sources.pages
        return digest("".join(sorted({files[page.span.file].key for page in pages})))


def _outline(editions: Prepared, website: Website) -> str:
    campaign = editions.campaign
    options = editions.as_of, website.downloads, editions.darkroom.originals()
    return digest(repr([options, _OF_CAMPAIGN(campaign), *map(_page_outline, campaign.pages)]))


def _page_outline(page: Page) -> tuple[object, ...]:
    """Other pages link to its headings and tables, and the journal reveals its passages."""
    parts = [
        (part.level, part.text) if isinstance(part, Heading) else (part.dice, part.heading)
        for part in page.fixtures
        if isinstance(part, Heading | DiceTable)
    ]
    passages = [passage.under for passage in page.passages]
    return _OF_PAGE(page), bool(page.prose), bool(page.own_keys), parts, passages


def _embedded(campaign: Campaign) -> Iterable[Page]:
    for page in campaign.pages:
        for part in page.fixtures:
            if isinstance(part, Embed):
                yield from campaign.names.pages(part.target, source=part.span.file)
