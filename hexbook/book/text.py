"""Compiled text: every link has its address, and nothing is left to look up.

An address is a path from the root of an edition, such as `hexes/0304.html#the-mill`.
"""

from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from typing import Literal

from hexbook.dice import Dice
from hexbook.grid import REMEMBERED, Hex


@lru_cache(maxsize=REMEMBERED)
def hex_url(hex: Hex) -> str:
    return f"hexes/{hex}.html"


@dataclass(frozen=True, slots=True)
class Link:
    """A link inside the book. `hex` is set when it leads to a hex's page."""

    url: str
    label: str
    hex: Hex | None = None


def hex_link(hex: Hex) -> Link:
    return Link(hex_url(hex), str(hex), hex)


@dataclass(frozen=True, slots=True)
class Picture:
    """An image as it is published. Its `url` is made from `data` alone."""

    url: str
    data: bytes = field(repr=False)
    alt: str = ""
    width: int | None = None


@dataclass(frozen=True, slots=True)
class Roll:
    """Dice that a click can roll."""

    text: str
    dice: Dice


@dataclass(frozen=True, slots=True)
class Figure:
    """A figure from the rules. `house`: the GM changed it (‡). `ruling`: Hexbook's own (†)."""

    text: str
    house: bool = False
    ruling: bool = False


@dataclass(frozen=True, slots=True)
class Heading:
    """A heading in a page's body. Level 1 is the highest there, whatever the GM typed."""

    level: int
    anchor: str
    text: Text


@dataclass(frozen=True, slots=True)
class Onward:
    """Rolls that a row asks for. With `again` they are on its own table, as in "roll twice"."""

    url: str
    times: int | Dice
    again: bool


@dataclass(frozen=True, slots=True)
class DiceRow:
    """`totals` are the possible results that select the row; `then` is where it goes on to.

    `detail` is what the rules add, such as a fast encounter's check and damage.
    """

    label: str
    totals: tuple[int, ...]
    chance: Fraction
    cells: tuple[Text, ...]
    detail: Text = ()
    then: tuple[Onward, ...] = ()


@dataclass(frozen=True, slots=True)
class DiceTable:
    """A rollable table. `url` is its own address, also where it is embedded in another page."""

    url: str
    name: str
    dice: Dice
    columns: tuple[Text, ...]
    rows: tuple[DiceRow, ...]


@dataclass(frozen=True, slots=True)
class ReadAloud:
    """Text for the players, in a box. Only the GM's book has a `state`; `since` names the entry."""

    title: Text
    body: Text
    state: Literal["", "published", "waiting"] = ""
    since: Text = ()


@dataclass(frozen=True, slots=True)
class Excerpt:
    """Text embedded from another page. Anchors inside it are empty."""

    source: Link
    body: Text


# A `str` is plain text and gets escaped, unless it is a `markupsafe.Markup`.
Piece = str | Link | Picture | Roll | Figure | Heading | DiceTable | ReadAloud | Excerpt
Text = tuple[Piece, ...]
