"""What the players know of the GM's campaign, and since when."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from hexbook.campaign import Way
from hexbook.campaign.pages import Page
from hexbook.grid import Hex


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
