"""Puts one edition's book together. Pages are compiled only when they are asked for."""

from functools import cache, partial

from hexbook import book
from hexbook.book.blocks import Fact
from hexbook.book.text import Link, ReadAloud, Text
from hexbook.campaign import Campaign
from hexbook.campaign.knowledge import Knowledge
from hexbook.campaign.pages import Page
from hexbook.compile import reference
from hexbook.compile.addresses import HEXES, REFERENCE, RULES, Addresses
from hexbook.compile.facts import Facts
from hexbook.compile.links import Linker
from hexbook.compile.listings import ground_name, hex_listing, page_listing
from hexbook.compile.map import compile_map
from hexbook.compile.pictures import Developer, Gallery
from hexbook.compile.standing import Standing
from hexbook.compile.survey import survey
from hexbook.compile.text import Writer
from hexbook.diagnostics import Problems
from hexbook.grid import Hex
from hexbook.rules.rulebook import Rulebook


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
        self._survey = survey(self._writer)
        self._sections = rulebook.sections() if knowledge else rulebook.players_sections()
        if knowledge:
            references = reference.gm_reference(campaign, rulebook, urls)
        else:
            references = reference.players_reference(campaign, urls)
        generated = {
            RULES: list(reference.rules_pages(self._sections)),
            REFERENCE: list(references),
        }
        self._generated = {page.listing.url: page for run in generated.values() for page in run}
        self._sources = {url: page for page, url in urls.items()}

        terrain = cache(partial(ground_name, campaign))
        listed = {
            HEXES: [
                hex_listing(campaign, h, terrain(campaign.ground[h])) for h in sorted(self._hexes)
            ],
            **{folder: [page.listing for page in run] for folder, run in generated.items()},
            **{
                folder: [page_listing(campaign, page, urls[page]) for page in pages]
                for folder, pages in self._addresses.pages_in.items()
            },
        }
        self._chapters = tuple(
            book.Chapter(folder.url, folder.kind, folder.title, tuple(listed[folder]))
            for folder in self._addresses.folders
            if listed.get(folder)
        )
        self._listings = {item.url: item for chapter in self._chapters for item in chapter.listings}

    def compile(self) -> book.Book:
        campaign, settings = self._campaign, self._campaign.settings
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
            chapters=self._chapters,
            listings=self._listings,
            page=self._page,
            tables=self._survey.tables,
            pictures=self._survey.pictures | ({cover.url: cover} if cover else {}),
            log=next((section.log for section in self._sections if section.log), None),
        )

    def _page(self, url: str) -> book.Page:
        listing = self._listings[url]
        if url in self._generated:
            return self._generated[url].compile(listing)
        if listing.kind == "hex" and listing.hex is not None:
            return self._hex_page(listing, listing.hex)
        page = self._sources[url]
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
        urls, mentions = self._addresses.urls, self._survey.mentions.get(url, ())
        return tuple([self._listings[urls[page]].link for page in mentions])


def _plain_box(page: Page, passage: int, title: Text, body: Text) -> ReadAloud:
    return ReadAloud(title, body)
