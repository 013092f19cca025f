"""What the players know of the GM's campaign, and since when."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from hexbook.campaign import Way
from hexbook.campaign.pages import Entry, Page
from hexbook.grid import Hex
from hexbook.prose.model import Link, Passage


@dataclass(frozen=True, slots=True)
class Knowledge:
    """Discovery, in terms of the GM's own pages.

    Each number is the played entry that revealed the thing, counted from 1 along `entries`;
    0 means known from the start. What is withdrawn or `secret` is absent.
    """

    entries: tuple[Page, ...] = ()
    seen: Mapping[Hex, int] = field(default_factory=dict)  # visited hexes too
    visited: Mapping[Hex, int] = field(default_factory=dict)
    sighted: Mapping[Page, int] = field(default_factory=dict)  # landmarks in seen hexes
    found: Mapping[Page, int] = field(default_factory=dict)
    published: Mapping[tuple[Page, int], int] = field(default_factory=dict)  # by passage index
    named: Mapping[Page | Way, int] = field(default_factory=dict)
    named_terrains: Mapping[str, int] = field(default_factory=dict)
    ways: Mapping[Way, int] = field(default_factory=dict)  # secret ones that an entry found
    withdrawn: frozenset[Page | Way] = frozenset()  # known once, and no longer so

    def disguised(self, thing: Page | Way) -> bool:
        """Whether a `known-as` still stands in for its name."""
        return bool(thing.known_as) and not (thing.name and thing in self.named)

    def public_name(self, thing: Page | Way) -> str:
        """What the players would call it once they know of it; empty if it shows no name."""
        if self.disguised(thing):
            return thing.known_as
        if thing.kind in ("hex", "region"):
            return thing.name if thing in self.named else ""
        if isinstance(thing, Page) and thing.kind in ("handout", "entry"):
            return thing.name if thing.titled else ""
        return thing.name

    def has_met(self, thing: Page | Way) -> bool:
        """Whether its name is no news to the players, even if it has been withdrawn."""
        lists = (self.found, self.sighted, self.ways, self.named, self.withdrawn)
        return any(thing in things for things in lists)

    def shows(self, way: Way) -> bool:
        """Whether a road or river is drawn wherever it crosses a seen hex."""
        return way in self.ways or not (way.secret or way in self.withdrawn)

    def passages(self, page: Page) -> list[Passage]:
        """A page's published text, in order."""
        return [text for index, text in enumerate(page.passages) if (page, index) in self.published]


def is_played(page: Page) -> bool:
    """Whether a journal entry counts. A plan reveals nothing, and nor does a `secret` entry."""
    return page.entry is not None and bool(page.entry.played) and not page.secret


def placed(entry: Entry) -> list[Hex]:
    """The hexes that a party entered and knew where it was, in order."""
    lost = {step.hex for step in entry.lost}
    return [step.hex for step in entry.travel if step.hex not in lost]


def plain_target(target: str) -> str:
    """What a published link prints for want of a label: its target, without folders or suffix."""
    return re.sub(r"\.(md|markdown|ya?ml)$", "", target.rpartition("/")[2], flags=re.IGNORECASE)


def chosen_label(link: Link) -> str:
    """A link's label, unless an editor filled it in from a path, or from a hex's file name."""
    copied = link.label == plain_target(link.target)
    is_file = link.label != link.target or re.match(r"\d{4}", link.label)
    return "" if copied and is_file else link.label
