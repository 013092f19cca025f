"""The labelled lines beside a page's text."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from markupsafe import Markup

from hexbook.book.blocks import Fact
from hexbook.book.text import Link, Piece, Text, hex_link
from hexbook.campaign import Campaign
from hexbook.campaign.pages import Encounters, Entry, HexRef, Page, Ref
from hexbook.campaign.rolls import tables_meant
from hexbook.compile.addresses import Addresses
from hexbook.compile.links import Linker
from hexbook.grid import Hex
from hexbook.prose import model as source

_MOST_HEXES_LISTED = 60


def joined(pieces: Iterable[Piece], separator: str = ", ") -> Text:
    return tuple(part for piece in pieces for part in (separator, piece))[1:]


@dataclass(frozen=True)
class Facts:
    """What the campaign itself says of a page. The rules add their own facts to these."""

    campaign: Campaign
    addresses: Addresses
    linker: Linker

    def place(self, hex: Hex) -> Iterator[Fact]:
        if region := self.campaign.regions.get(hex):
            yield Fact("Region", (Link(self.addresses.urls[region], region.name),))

    def encounters(self, encounters: Encounters) -> tuple[Fact, ...]:
        if encounters not in self._encounter_facts:
            self._encounter_facts[encounters] = tuple(
                Fact(f"Encounters, {when}" if when else "Encounters", (self._table_link(ref),))
                for when, ref in encounters
            )
        return self._encounter_facts[encounters]

    @cached_property
    def _encounter_facts(self) -> dict[Encounters, tuple[Fact, ...]]:
        return {}

    def _table_link(self, ref: Ref) -> Link | str:
        for page, table in tables_meant(self.campaign, ref)[:1]:
            return Link(self.addresses.of_part(page, table), ref.heading or page.name)
        return ref.target

    def of_page(self, page: Page) -> Iterator[Fact]:
        """For any page but a hex's."""
        if page.hex is not None:
            yield Fact("Hex", (self.linker.hex(page.hex),))
            yield from self.place(page.hex)
        if page.kind == "region":
            yield from self._region(page)
        if page.entry is not None:
            yield from self._entry(page.entry, page)

    def _region(self, region: Page) -> Iterator[Fact]:
        hexes = self.campaign.hexes_of(region)
        if 0 < len(hexes) <= _MOST_HEXES_LISTED:
            yield Fact("Hexes", joined(map(hex_link, hexes)))
        yield from self.encounters(region.encounters)

    def _entry(self, entry: Entry, page: Page) -> Iterator[Fact]:
        def hexes(refs: Iterable[HexRef], separator: str = ", ") -> Text:
            return joined((self.linker.hex(ref.hex) for ref in refs), separator)

        def pages(refs: Iterable[Ref]) -> Text:
            return joined(self._journal_link(ref, page) for ref in refs)

        lines = {
            "Travel": hexes(entry.travel, " › "),
            "Lost in": hexes(entry.lost),
            "Charted from": hexes(entry.charted),
            "Seen": hexes(entry.seen),
            "Found": pages(entry.found),
            "Heard": joined((f"“{rumour}”" for rumour in entry.heard), Markup("<br>")),
            "Named": pages(entry.named),
            "Withdrawn": pages(entry.withdrawn),
        }
        return (Fact(label, value) for label, value in lines.items() if value)

    def _journal_link(self, ref: Ref, entry: Page) -> Link | str:
        """The journal may also name a road, a river or a terrain, which has no page."""
        if not self.campaign.names.pages(ref.target):
            return ref.target
        heading = "" if ref.heading == "*" else ref.heading
        return self.linker.link(source.Link(ref.target, heading, "", ref.span), entry)
