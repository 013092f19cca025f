"""The addresses of the preview: `/gm/`, `/site/`, and either under `/as-of/N/`."""

import re
from typing import NamedTuple

from hexbook.book import Book, Edition, Listing

HOME = "index.html"
_ADDRESS = re.compile(r"(?:/as-of/(\d{1,6}))?/(gm|site)/(.*)", re.ASCII | re.DOTALL)


class View(NamedTuple):
    """One edition, as of one entry or of all."""

    edition: Edition
    as_of: int | None = None

    @property
    def prefix(self) -> str:
        rewound = "" if self.as_of is None else f"/as-of/{self.as_of}"
        return f"{rewound}/{'gm' if self.edition == 'gm' else 'site'}/"


def split(address: str) -> tuple[View, str] | None:
    """The view that an address belongs to, and the file's path inside it."""
    match = _ADDRESS.fullmatch(address)
    if match is None:
        return None
    as_of, folder, path = match.groups()
    view = View("gm" if folder == "gm" else "players", None if as_of is None else int(as_of))
    return view, path + HOME if path.endswith("/") or not path else path


def counterpart(path: str, here: Book, there: Book) -> str | None:
    """The same page in another view, where it may go by another name. None if it has none."""
    listing = here.listings.get(path)
    if listing is None:
        shared = "/" not in path or any(chapter.url == path for chapter in there.chapters)
        return path if shared else HOME
    if listing.kind == "hex":
        return path if path in there.listings else None
    alike = [other for other in there.listings.values() if _same_page(listing, other)]
    return max(alike, key=lambda other: other.hex == listing.hex).url if alike else None


def _same_page(one: Listing, other: Listing) -> bool:
    if one.kind != other.kind:
        return False
    if one.kind == "entry" and one.about == other.about:
        return True  # an entry with no title has no name in common, but it has its date
    return one.name in (other.name, *other.aliases) or other.name in one.aliases
