"""The pages that Hexbook writes itself: rules, travel between settlements, reach and rumours."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from markupsafe import Markup

from hexbook.book import Listing, Page
from hexbook.book.blocks import RulesSection, Table
from hexbook.book.text import Link, Piece, Text, hex_link
from hexbook.campaign import Campaign, pages
from hexbook.compile.addresses import REFERENCE, RULES
from hexbook.grid import Hex
from hexbook.rules.rulebook import Rulebook

_WIDEST_MATRIX = 8  # with more settlements, each lists only its nearest
_NEAREST = 4


@dataclass(frozen=True, slots=True)
class Generated:
    listing: Listing
    compile: Callable[[Listing], Page]


def rules_pages(sections: Sequence[RulesSection]) -> Iterator[Generated]:
    for section in sections:
        listing = Listing(f"{RULES.name}/{section.key}.html", "rules", section.title)
        yield Generated(listing, partial(_rules_page, section))


def _rules_page(section: RulesSection, listing: Listing) -> Page:
    return Page(listing, blocks=tuple(section.blocks()), credit=section.credit)


def gm_reference(
    campaign: Campaign, rulebook: Rulebook, urls: Mapping[pages.Page, str]
) -> Iterator[Generated]:
    settlements: dict[Hex, Link] = {}
    marked = [page for page in campaign.of_kind("hex") if page.symbol]
    for page in (*campaign.of_kind("location"), *marked):
        if page.symbol in pages.SETTLEMENTS and page.hex and page.hex in campaign.ground:
            settlements.setdefault(page.hex, Link(urls[page], page.name or str(page.hex)))
    if len(settlements) > 1:
        listing = _listing("settlements", "Travel between settlements")
        yield Generated(listing, partial(_settlements_page, rulebook, settlements))
    if (start := campaign.settings.start) is not None and campaign.ground.get(start):
        yield Generated(_listing("reach", "Reach"), partial(_reach_page, rulebook, start))


def players_reference(campaign: Campaign, urls: Mapping[pages.Page, str]) -> Iterator[Generated]:
    yield from _rumours(campaign, urls)
    # These have no page yet, and a crowded map may have no room for their names.
    if sighted := [page for page in campaign.of_kind("location") if page not in urls]:
        rows = tuple(((p.name,), (p.symbol.capitalize(),), (str(p.hex),)) for p in sighted)
        table = Table("Not yet reached", ("Landmark", "Kind", "Hex"), rows)
        yield Generated(_listing("landmarks", "Landmarks in sight"), partial(Page, blocks=(table,)))


def _rumours(campaign: Campaign, urls: Mapping[pages.Page, str]) -> Iterator[Generated]:
    body: list[Piece] = []
    for page in campaign.of_kind("entry"):
        for rumour in page.entry.heard if page.entry else ():
            link = Link(urls[page], page.name)
            body += [Markup("<li>"), rumour, Markup(" <small>"), link, Markup("</small></li>")]
    if body:
        text = (Markup("<p>Heard along the way. Not all of it is true.</p><ul>"), *body)
        yield Generated(
            _listing("rumours", "Rumours"), partial(Page, body=(*text, Markup("</ul>")))
        )


def _listing(file_name: str, title: str) -> Listing:
    return Listing(f"{REFERENCE.name}/{file_name}.html", "reference", title)


def _settlements_page(rulebook: Rulebook, places: Mapping[Hex, Link], listing: Listing) -> Page:
    names = sorted(places, key=lambda hex: places[hex].label.casefold())
    note = "By the quickest way, on foot at a normal pace, from the place on the left. "
    rows: list[tuple[Text, ...]] = []
    if len(places) <= _WIDEST_MATRIX:
        columns = [places[hex].label for hex in names]
        for hex in names:
            days = dict(rulebook.nearest(hex, places, len(places) - 1))
            times = [rulebook.days_text(days[to]) if to in days else "—" for to in names]
            rows.append(((places[hex],), *((time,) for time in times)))
    else:
        columns = ["Hex", "Nearest settlements"]
        for hex in names:
            nearest: list[Piece] = []
            for to, time in rulebook.nearest(hex, places, _NEAREST):
                nearest += [places[to], f" {rulebook.days_text(time)}", "; "]
            rows.append(((places[hex],), (hex_link(hex),), tuple(nearest[:-1]) or ("—",)))
    table = Table("Travel times", ("From", *columns), tuple(rows), (note, *rulebook.days_note))
    return Page(listing, blocks=(table,))


def _reach_page(rulebook: Rulebook, start: Hex, listing: Listing) -> Page:
    body = (
        Markup("<p>"),
        f"How many {rulebook.time_unit} each hex lies from the start, ",
        hex_link(start),
        ", by the quickest way on foot at a normal pace. ",
        *rulebook.days_note,
        Markup("</p>"),
    )
    reach = {hex: float(days) for hex, days in rulebook.days_from(start).items()}
    return Page(listing, body, reach=reach, reach_unit=rulebook.time_unit)
