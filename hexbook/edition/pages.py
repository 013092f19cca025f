"""The pages that the players have, under the names and in the order that they know."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from hexbook.campaign import Campaign
from hexbook.campaign.knowledge import Knowledge, placed
from hexbook.campaign.pages import Entry, HexRef, Page, Ref
from hexbook.campaign.spelling import fold
from hexbook.diagnostics import Problems, Refusal
from hexbook.edition.public import NOWHERE, public_rule_keys
from hexbook.edition.text import Publisher
from hexbook.grid import Hex

# An image as it is published, without the metadata that its file may have.
Develop = Callable[[Path], bytes]

# A folder's name (`villains/`) can spoil, so all the GM's own chapters become this one.
CHAPTER = "Lore"
_NEUTRAL_NAMES = {"handout": "Handout", "entry": "Entry", "region": "Region"}
_DIGITS = re.compile(r"\d+")


def cut_pages(
    campaign: Campaign, knowledge: Knowledge, problems: Problems, develop: Develop
) -> tuple[tuple[Page, ...], dict[str, Path]]:
    """The players' pages, and the images that those use."""
    known = _in_public_order(campaign, knowledge, develop)
    shells = {
        page: _shell(campaign, knowledge, page, name, number)
        for number, (page, name) in enumerate(zip(known, _names(known, knowledge), strict=True))
    }
    with_text = {page.hex for page in known if page.kind == "hex"}
    bare = [
        Page("hex", "", NOWHERE, hex=hex, known=True)
        for hex in knowledge.visited
        if hex not in with_text
    ]
    publisher = Publisher(campaign, knowledge, shells, problems)
    finds = _finds(knowledge, shells)
    pages = [
        replace(
            shell,
            prose=publisher.prose(page),
            entry=shell.entry and replace(shell.entry, found=tuple(finds.get(page, ()))),
        )
        for page, shell in shells.items()
    ]
    hexes = sorted((page for page in (*pages, *bare) if page.kind == "hex"), key=_place)
    return (*hexes, *(page for page in pages if page.kind != "hex")), publisher.images


def _in_public_order(campaign: Campaign, knowledge: Knowledge, develop: Develop) -> list[Page]:
    """The known pages, in an order that owes nothing to their files."""

    def rank(page: Page) -> tuple[object, ...]:
        night = knowledge.found[page] if page.kind in ("entry", "handout") else 0
        name = knowledge.public_name(page)
        natural = _DIGITS.sub(lambda digits: digits[0].zfill(12), fold(name))
        place = (page.hex,) if page.hex in knowledge.seen else ()
        return page.kind, bool(page.chapter), night, natural, name, place

    def contents(page: Page) -> tuple[object, ...]:
        shell = _shell(campaign, knowledge, page, "", 0)
        publisher = Publisher(campaign, knowledge, {}, Problems())
        prose = publisher.prose(page)
        pictures = []
        with suppress(Refusal):  # A damaged picture is reported where it is printed.
            pictures = [develop(file) for file in publisher.images.values()]
        return repr(shell), repr(prose), pictures

    # A visited hex keeps the name that they gave it, even while its text is not found.
    visited = (campaign.hex_pages.get(hex) for hex in knowledge.visited)
    named = (p for p in visited if p and not p.secret and p not in knowledge.withdrawn)
    pages = sorted({*knowledge.found, *knowledge.sighted, *named}, key=rank)
    ties = (list(tie) for _, tie in groupby(pages, key=rank))
    return [page for tie in ties for page in (sorted(tie, key=contents) if tie[1:] else tie)]


def _names(pages: list[Page], knowledge: Knowledge) -> Iterator[str]:
    """Each page's public name. One that has none is numbered among its kind."""
    counts: Counter[str] = Counter()
    for page in pages:
        counts[page.kind] += 1
        name = knowledge.public_name(page)
        if not name and page.kind in _NEUTRAL_NAMES:
            name = f"{_NEUTRAL_NAMES[page.kind]} {counts[page.kind]}"
        yield name


def _shell(campaign: Campaign, knowledge: Knowledge, page: Page, name: str, number: int) -> Page:
    """All that is public of a page but its text."""
    hex = page.hex if page.hex in knowledge.seen and page.kind in ("hex", "location") else None
    located = page.kind == "location"
    found = page in knowledge.found or page.kind == "hex"
    return Page(
        kind=page.kind,
        name=name,
        span=NOWHERE,
        titled=True,
        # Links lead to this, since two pages may share a name. No file can be called so.
        file_name=f"known/<{number}>",
        chapter=CHAPTER if page.chapter else "",
        known=found,
        hex=hex,
        symbol=page.symbol if located and not knowledge.disguised(page) else "",
        visibility="landmark" if located and hex and page.visibility == "landmark" else "ordinary",
        hexes=_region_hexes(campaign, knowledge, page),
        entry=_cut_entry(page.entry, knowledge) if page.entry else None,
        rule_keys=public_rule_keys(page.rule_keys, page.kind)
        if found and page.kind in ("hex", "location", "region")
        else {},
    )


def _region_hexes(campaign: Campaign, knowledge: Knowledge, page: Page) -> tuple[Hex, ...]:
    """The seen part of a region that has a public name. Smaller regions make no hole in it."""
    if page.kind != "region" or not knowledge.public_name(page):
        return ()
    return tuple(sorted(knowledge.seen.keys() & {*page.hexes, *campaign.hexes_of(page)}))


def _cut_entry(entry: Entry, knowledge: Knowledge) -> Entry:
    trail = groupby(hex for hex in placed(entry) if hex in knowledge.visited)
    return Entry(
        played=entry.played,
        party=entry.party,
        travel=tuple(HexRef(hex, NOWHERE) for hex, _ in trail),
        heard=entry.heard,
    )


def _finds(knowledge: Knowledge, shells: Mapping[Page, Page]) -> dict[Page, list[Ref]]:
    """What each entry was the first to find. Its own list has the GM's names and order."""
    finds: dict[Page, list[Ref]] = {}
    for page, shell in shells.items():
        if page.kind not in ("hex", "entry") and (night := knowledge.found.get(page)):
            entry = knowledge.entries[night - 1]
            finds.setdefault(entry, []).append(Ref(shell.file_name, "", NOWHERE))
    return finds


def _place(page: Page) -> tuple[int, ...]:
    return page.hex or ()
