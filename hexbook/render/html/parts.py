"""The macros of `templates/web/parts.html`, in forms that are quick to call."""

from collections.abc import Callable
from functools import cache
from typing import Any

from markupsafe import Markup, escape

from hexbook.book import Listing
from hexbook.book.text import Link
from hexbook.render.map import symbol_svg
from hexbook.render.markup import Writer, macros, stencil

# Where a script shows the map, on a screen with no room for it beside the text.
MAP_SLOT = '<button class="map-slot" aria-label="Open the map" hidden></button>'


def parts() -> Any:
    return macros("web/parts.html")


@cache
def fill(macro: str, holes: int) -> Callable[..., str]:
    """A macro as a stencil. What is passed to it must be HTML already."""
    return stencil(getattr(parts(), macro), holes)


def wrap(macro: str, html: str) -> str:
    """`html` inside a macro of one argument, or nothing if there is nothing to show."""
    return fill(macro, 1)(html) if html else ""


def row(listing: Listing, write: Writer) -> str:
    """A page as a line of a list."""
    link = write.link(Link(listing.url, listing.title))
    place = write.hex(listing.hex) if listing.hex and listing.kind != "hex" else ""
    return fill("row", 4)(symbol(listing), link, escape(listing.about), place)


def symbol(listing: Listing) -> Markup:
    return _symbol_of(listing.symbol) if listing.kind == "location" else Markup()


@cache
def _symbol_of(kind: str) -> Markup:
    return Markup(wrap("symbol", symbol_svg(kind)))
