"""Puts one edition's book together. Pages are compiled only when they are asked for."""

from collections.abc import Mapping
from functools import cache, partial

from hexbook import book
from hexbook.book.blocks import Fact
from hexbook.book.text import Link, ReadAloud, Text, hex_url
from hexbook.campaign import Campaign
from hexbook.campaign.knowledge import Knowledge
from hexbook.campaign.pages import Page
from hexbook.compile import reference
from hexbook.compile.addresses import HEXES, REFERENCE, RULES, Addresses, Folder
from hexbook.compile.facts import Facts
from hexbook.compile.lazy import LazyMapping, Picked
from hexbook.compile.links import Linker
from hexbook.compile.listings import ground_name, hex_listing, page_listing
from hexbook.compile.map import compile_map
from hexbook.compile.pictures import Developer, Gallery
from hexbook.compile.standing import Standing
from hexbook.compile.survey import Survey
from hexbook.compile.text import Writer
from hexbook.diagnostics import Problems
from hexbook.grid import Hex
from hexbook.rules.rulebook import Rulebook

_Source = Hex | Page | reference.Generated


class Compiler:
    """With `knowledge` this makes the GM's book, which says what the players know."""

    def __init__(
        self,
        campaign: Campaign,
        rulebook: Rulebook,
        knowledge: Knowledge | None,
        develop: Developer,
        problems: Problems,
    ) -> None:
        self._campaign = campaign
        self._rulebook = rulebook
        self._knowledge = knowledge
        # The players have a page only for the hexes that they visited and the places they found.
        self._hexes = campaign.ground if knowledge else campaign.hex_pages
        self._addresses = Addresses(
            page for page in campaign.pages if knowledge or page.kind != "location" or page.known
        )
        urls = self._addresses.urls
        self._standing = Standing(knowledge, urls) if knowledge else None
        linker = Linker(campaign, self._addresses, self._hexes, problems)
        self._facts = Facts(campaign, self._addresses, linker)
        self._gallery = Gallery(campaign, develop, problems)
        box = self._standing.box if self._standing else _plain_box
        self._writer = Writer(
            campaign, self._addresses, linker, self._gallery, rulebook.row_detail, box, problems
        )
        self._survey = Survey(self._writer)
        self._terrain = cache(partial(ground_name, campaign))
        self._sections = rulebook.sections() if knowledge else rulebook.players_sections()
        if knowledge:
            references = reference.gm_reference(campaign, rulebook, urls)
        else:
            references = reference.players_reference(campaign, urls)
        self._contents: dict[Folder, Mapping[str, _Source]] = {
            HEXES: {hex_url(hex): hex for hex in sorted(self._hexes)},
            RULES: {page.listing.url: page for page in reference.rules_pages(self._sections)},
            REFERENCE: {page.listing.url: page for page in references},
            **{
                folder: {urls[page]: page for page in pages}
                for folder, pages in self._addresses.pages_in.items()
            },
        }
        self._sources: dict[str, _Source] = {}
        for folder in self._addresses.folders:
            self._sources.update(self._contents.get(folder, {}))
        self._listings = LazyMapping(self._sources, self._listing)

    def check(self) -> None:
        """Report all that compiling every page would."""
        self._survey.check()

    def written_page(self, url: str) -> Page | None:
        """What the GM wrote for a page of the book, if anything."""
        source = self._sources[url]
        if isinstance(source, Hex):
            return self._campaign.hex_pages.get(source)
        return source if isinstance(source, Page) else None

    def linking_to(self, url: str) -> list[str]:
        """The other pages that link to a page, in reading order."""
        hex = source if isinstance(source := self._sources[url], Hex) else None
        pages = self._survey.linking_to(url, self.written_page(url), hex)
        return [self._addresses.urls[page] for page in pages]

    def compile(self) -> book.Book:
        campaign, settings = self._campaign, self._campaign.settings
        pictures = list(self._survey.pictures())
        image = settings.cover
        cover = self._gallery.picture(image.target, image.span) if image else None
        urls = self._addresses.urls
        return book.Book(
            edition="gm" if self._knowledge else "players",
            title=settings.title,
            subtitle=settings.subtitle,
            author=settings.author,
            language=settings.language,
            paper=settings.paper,
            theme=campaign.theme,
            cover=cover,
            map=compile_map(campaign, self._rulebook, urls, self._hexes, self._knowledge),
            chapters=tuple(
                book.Chapter(folder.url, folder.kind, folder.title, Picked(self._listings, run))
                for folder in self._addresses.folders
                if (run := list(self._contents.get(folder, ())))
            ),
            listings=self._listings,
            page=self._page,
            tables=self._survey.tables,
            pictures={picture.url: picture for picture in (*pictures, cover) if picture},
            log=next((section.log for section in self._sections if section.log), None),
        )

    def _listing(self, url: str) -> book.Listing:
        source, campaign = self._sources[url], self._campaign
        if isinstance(source, Hex):
            return hex_listing(campaign, source, self._terrain(campaign.ground[source]))
        return page_listing(campaign, source, url) if isinstance(source, Page) else source.listing

    def _page(self, url: str) -> book.Page:
        listing, page = self._listings[url], self._sources[url]
        if isinstance(page, Hex):
            return self._hex_page(listing, page)
        if isinstance(page, reference.Generated):
            return page.compile(listing)
        facts = list(self._facts.of_page(page))
        if self._knowledge and page.kind == "location":
            facts.append(Fact("Visibility", (page.visibility.capitalize(),)))
            facts.extend(self._rulebook.location_facts(page))
        return book.Page(
            listing,
            body=self._writer.text(page.prose, page),
            facts=tuple(facts),
            stats=self._stats(page),
            locations=self._locations(*self._campaign.hexes_of(page)),
            backlinks=self._backlinks(url),
            known=self._standing.of_page(page) if self._standing else (),
        )

    def _hex_page(self, listing: book.Listing, hex: Hex) -> book.Page:
        page, rules = self._campaign.hex_pages.get(hex), self._rulebook
        return book.Page(
            listing,
            body=self._writer.text(page.prose, page) if page else (),
            facts=(
                Fact("Terrain", (listing.about,)),
                *self._facts.place(hex),
                *(rules.hex_facts(hex) if self._knowledge else rules.players_hex_facts(hex)),
                *self._facts.encounters(self._campaign.encounters_at(hex)),
            ),
            stats=self._stats(page) if page else (),
            exits=rules.exits(hex),
            locations=self._locations(hex),
            backlinks=self._backlinks(listing.url),
            known=self._standing.of_hex(hex, page) if self._standing else (),
        )

    def _stats(self, page: Page) -> tuple[Fact, ...]:
        return tuple([Fact(key, self._writer.text(value, page)) for key, value in page.own_keys])

    def _locations(self, *hexes: Hex) -> tuple[book.Listing, ...]:
        urls, locations = self._addresses.urls, self._campaign.locations
        places = (place for hex in hexes for place in locations.get(hex, ()))
        return tuple([self._listings[urls[place]] for place in places if place in urls])

    def _backlinks(self, url: str) -> tuple[Link, ...]:
        return tuple([self._listings[other].link for other in self.linking_to(url)])


def _plain_box(page: Page, passage: int, title: Text, body: Text) -> ReadAloud:
    return ReadAloud(title, body)
