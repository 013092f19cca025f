"""Each page as lists, search and the index show it."""

from hexbook.book import Listing
from hexbook.book.text import hex_url
from hexbook.campaign import Campaign, Ground
from hexbook.campaign.names import dice_table
from hexbook.campaign.pages import Page
from hexbook.diagnostics.report import counted
from hexbook.grid import Hex


def ground_name(campaign: Campaign, ground: Ground) -> str:
    """Such as "Forest and hills"."""
    if not ground:
        return "No terrain"
    first, *others = (campaign.terrains[key] for key in ground)
    # A name of the GM's own may be a proper noun.
    rest = [other.name.lower() if other.key == other.base else other.name for other in others]
    return " and ".join([first.name, *rest])


def hex_listing(campaign: Campaign, hex: Hex, terrain: str) -> Listing:
    page, has_locations = campaign.hex_pages.get(hex), hex in campaign.locations
    if page is None:
        return Listing(hex_url(hex), "hex", "", terrain, hex, written=has_locations)
    return _listing(page, hex_url(hex), terrain, bool(page.prose or page.own_keys) or has_locations)


def page_listing(campaign: Campaign, page: Page, url: str) -> Listing:
    return _listing(page, url, _about(campaign, page), True)


def _listing(page: Page, url: str, about: str, written: bool) -> Listing:
    return Listing(
        url=url,
        kind=page.kind,
        name=page.name,
        about=about,
        hex=page.hex,
        symbol=page.symbol,
        aliases=(*page.aliases, page.known_as) if page.known_as else page.aliases,
        tags=page.tags,
        written=written,
        screen=page.screen,
    )


def _about(campaign: Campaign, page: Page) -> str:
    if page.entry is not None:
        return ", ".join(filter(None, [page.entry.played or "Plan", page.entry.party]))
    if page.kind == "table" and (table := dice_table(page)):
        return str(table.dice)
    if hexes := campaign.hexes_of(page):
        return counted(len(hexes), "hex", "hexes")
    return page.symbol.capitalize()
