"""A compiled edition: all that a renderer is handed, with nothing left to decide or to hide."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from hexbook.book.blocks import Block, Exit, Fact, LogSheet
from hexbook.book.map import Map
from hexbook.book.text import DiceTable, Link, Picture, Text
from hexbook.grid import Hex

Edition = Literal["gm", "players"]
PageKind = Literal[
    "hex", "location", "region", "table", "handout", "entry", "chapter", "rules", "reference"
]


@dataclass(frozen=True, slots=True)
class Listing:
    """A page as lists, search and the index show it. Its `url` is always one folder deep.

    `name` is empty for an unnamed hex. `about` is a few words, such as its terrain or kind.
    `hex` is a hex page's number, or where a location lies. `written`: it has text or locations.
    """

    url: str
    kind: PageKind
    name: str
    about: str = ""
    hex: Hex | None = None
    symbol: str = ""
    aliases: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    written: bool = True
    screen: bool = False

    @property
    def title(self) -> str:
        return f"{self.hex} {self.name}".rstrip() if self.kind == "hex" else self.name

    @property
    def link(self) -> Link:
        return Link(self.url, self.title, self.hex if self.kind == "hex" else None)


@dataclass(frozen=True, slots=True)
class Page:
    """One page, ready to lay out.

    `facts` come from Hexbook and its rules, `stats` from the GM's own keys. `known` says what the
    players know of the page; it is empty in their own edition. `locations` lie in this hex or
    region. `reach` is the days from the start to each hex, on the page that has the reach map.
    `credit` names a rule module's author.
    """

    listing: Listing
    body: Text = ()
    facts: tuple[Fact, ...] = ()
    stats: tuple[Fact, ...] = ()
    exits: tuple[Exit, ...] = ()
    locations: tuple[Listing, ...] = ()
    blocks: tuple[Block, ...] = ()
    backlinks: tuple[Link, ...] = ()
    known: Text = ()
    reach: Mapping[Hex, float] | None = None
    reach_unit: str = "days"
    credit: str = ""


@dataclass(frozen=True, slots=True)
class Chapter:
    """A run of pages. `url` is its contents page on the web, `folder/index.html`."""

    url: str
    kind: PageKind
    title: str
    listings: Sequence[Listing]


@dataclass(frozen=True, slots=True)
class Book:
    """`chapters` is in reading order. `page` compiles one page, by its url, when asked.

    `listings` has every page by url, and `tables` every dice table by its own url. `pictures`
    has each image that some page uses, and the cover. `theme` is the GM's CSS.
    """

    edition: Edition
    title: str
    subtitle: str
    author: str
    language: str
    paper: str
    theme: str
    cover: Picture | None
    map: Map
    chapters: tuple[Chapter, ...]
    listings: Mapping[str, Listing]
    page: Callable[[str], Page]
    tables: Mapping[str, DiceTable]
    pictures: Mapping[str, Picture]
    log: LogSheet | None
