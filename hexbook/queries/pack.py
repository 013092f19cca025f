"""One night's prep, as `gm/pack.pdf`."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from pathlib import Path

from hexbook.build.stages import CACHE, Prepared
from hexbook.campaign import Campaign
from hexbook.grid import Hex
from hexbook.output import Folder
from hexbook.queries.show import find_hex
from hexbook.render.pdf import Press
from hexbook.rules.rulebook import Rulebook


def hexes_within(campaign: Campaign, centres: Iterable[str], days: Fraction) -> list[Hex]:
    """The hexes typed, and all that the party can walk to from any of them in `days`."""
    rulebook, hexes = Rulebook(campaign), set()
    for typed in centres:
        hex = find_hex(campaign, typed)
        hexes |= {hex, *rulebook.days_from(hex, days)}
    return sorted(hexes)


def write_pack(
    editions: Prepared, hexes: Iterable[Hex], report: Callable[[str, int, int], None]
) -> Path:
    with (
        Folder(editions.root / "gm") as folder,
        Press(editions.root / CACHE / "pdf", report) as press,
    ):
        folder.add("pack.pdf", press.pack(editions.gm, list(hexes)))
        return folder.path / "pack.pdf"
