"""One night's prep, as `gm/pack.pdf`."""

import re
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from pathlib import Path

from hexbook.build import Prepared
from hexbook.build.cache import CACHE
from hexbook.campaign import Campaign
from hexbook.grid import Hex
from hexbook.load.values import HexBox
from hexbook.output import Folder
from hexbook.queries.show import find_hex
from hexbook.render.pdf import Press
from hexbook.rules.rulebook import Rulebook

_NUMBERS = re.compile(r"\d{4,6}(?:, ?\d{4,6})+")


def hexes_within(campaign: Campaign, subjects: Iterable[str], days: Fraction) -> list[Hex]:
    """The hexes meant, and all that the party can walk to from any of them in `days`."""
    rulebook = Rulebook(campaign)
    centres = {*_hexes_meant(campaign, typed.strip(", ")) for typed in subjects}
    return sorted(centres.union(*(rulebook.days_from(hex, days) for hex in centres)))


def _hexes_meant(campaign: Campaign, typed: str) -> Sequence[Hex]:
    """A hex, a place, a region, a box such as 0101-0405, or numbers with commas between."""
    if _NUMBERS.fullmatch(typed):
        return [find_hex(campaign, number) for number in typed.split(",")]
    if box := HexBox("").parse(typed):
        inside = [hex for hex in campaign.ground if box.distance_to(hex) == 0]
        return inside or [find_hex(campaign, str(box.first))]
    pages = campaign.names.pages(typed)
    return [*campaign.hexes_of(page) for page in pages] or [find_hex(campaign, typed)]


def write_pack(
    editions: Prepared, hexes: Iterable[Hex], report: Callable[[str, int, int], None]
) -> Path:
    with (
        Folder(editions.root / "gm") as folder,
        Press(editions.root / CACHE / "pdf", report) as press,
    ):
        folder.add("pack.pdf", press.pack(editions.gm, list(hexes)))
        return folder.path / "pack.pdf"
