"""A campaign as frozen values. The GM's and the players' editions are each a `Campaign`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from typing import Literal

from hexbook.campaign.names import Names
from hexbook.campaign.pages import Encounters, Page, PageKind, Ref
from hexbook.diagnostics import Span
from hexbook.grid import Grid, Hex

WayKind = Literal["highway", "road", "trail", "river"]
Paper = Literal["letter", "a4", "a5"]
# A hex's terrain keys: none, one, or several for mixed terrain such as forest/hills.
Ground = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Terrain:
    """A built-in terrain, or the GM's own.

    `base` is the built-in terrain that it is, or is `like` in the end; empty if there is none.
    `columns` holds only the rule figures that the GM set, by their names in `terrain.yaml`.
    """

    key: str
    name: str
    base: str
    like: str = ""
    colour: str = ""  # `#rrggbb`, or empty for the colour of its base
    known_as: str = ""
    encounters: Encounters = ()
    columns: Mapping[str, object] = field(default_factory=dict)
    span: Span | None = None


@dataclass(frozen=True, slots=True, eq=False)
class Way:
    """A road or river. Each hex of `path` touches the next; the path may leave the map."""

    kind: WayKind
    name: str
    path: tuple[Hex, ...]
    span: Span
    secret: bool = False
    known_as: str = ""


@dataclass(frozen=True, slots=True)
class Party:
    speed: int = 30
    level: int = 1
    guide: int = 0
    hunter: int = 0
    spotter: int = 0


@dataclass(frozen=True, slots=True)
class Settings:
    """`campaign.yaml`. `rules` holds the travel system first."""

    title: str
    subtitle: str = ""
    author: str = ""
    language: str = "en"
    rules: tuple[str, ...] = ("thirty-mile",)
    start: Hex | None = None
    season: str = ""
    party: Party = Party()
    encounters: Encounters = ()
    paper: Paper = "letter"
    open_map: bool = False
    keep_line_breaks: bool = False
    cover: Ref | None = None
    rule_keys: Mapping[str, object] = field(default_factory=dict)
    spans: Mapping[str, Span] = field(default_factory=dict)


@dataclass(frozen=True)
class Campaign:
    """Everything that one edition is made from.

    `ground` has every hex on the map, in order, and each key in it is in `terrains`.
    `pages` is in reading order (natural order of paths) and has no drafts; a hex has at most one.
    `images` maps a path inside `content/` to the file, which is inside the campaign.
    `house_rules` is `rules.yaml` by module, as `rules.read_house_rules` gives it.
    """

    settings: Settings
    grid: Grid
    ground: Mapping[Hex, Ground]
    terrains: Mapping[str, Terrain]
    ways: tuple[Way, ...] = ()
    pages: tuple[Page, ...] = ()
    images: Mapping[str, Path] = field(default_factory=dict)
    house_rules: Mapping[str, Mapping[str, object]] = field(default_factory=dict)
    theme: str = ""
    ground_spans: Mapping[Hex, Span] = field(default_factory=dict)  # where each terrain is given
    drafts: frozenset[str] = frozenset()  # folded names, to explain links that lead to a draft

    def of_kind(self, kind: PageKind) -> Sequence[Page]:
        return self._by_kind.get(kind, ())

    @cached_property
    def _by_kind(self) -> Mapping[PageKind, list[Page]]:
        by_kind: dict[PageKind, list[Page]] = {}
        for kind, run in groupby(self.pages, attrgetter("kind")):
            by_kind.setdefault(kind, []).extend(run)
        return by_kind

    @cached_property
    def hex_pages(self) -> Mapping[Hex, Page]:
        return {page.hex: page for page in self.of_kind("hex") if page.hex is not None}

    @cached_property
    def locations(self) -> Mapping[Hex, list[Page]]:
        by_hex: dict[Hex, list[Page]] = {}
        for page in self.of_kind("location"):
            if page.hex is not None:
                by_hex.setdefault(page.hex, []).append(page)
        return by_hex

    @cached_property
    def names(self) -> Names:
        return Names(self.pages, self.hex_pages, self.images)

    @cached_property
    def regions(self) -> Mapping[Hex, Page]:
        """Each hex's region: the one that it names, else the smallest that lists it."""
        by_size = sorted(self.of_kind("region"), key=lambda region: -len(region.hexes))
        by_hex = {hex: region for region in by_size for hex in region.hexes}
        for hex, page in self.hex_pages.items():
            if page.region and (named := self.names.pages(page.region.target, "region")):
                by_hex[hex] = named[0]
        return by_hex

    def hexes_of(self, region: Page) -> tuple[Hex, ...]:
        return self._hexes_by_region.get(region, ())

    @cached_property
    def _hexes_by_region(self) -> Mapping[Page, tuple[Hex, ...]]:
        by_region: dict[Page, list[Hex]] = {}
        for hex, region in self.regions.items():
            by_region.setdefault(region, []).append(hex)
        return {region: tuple(sorted(hexes)) for region, hexes in by_region.items()}

    def encounters_at(self, hex: Hex) -> Encounters:
        """A hex's own tables, else its region's, else its terrain's, else the campaign's."""
        terrains = [self.terrains[key] for key in self.ground.get(hex, ())]
        for holder in (self.hex_pages.get(hex), self.regions.get(hex), *terrains):
            if holder is not None and holder.encounters:
                return holder.encounters
        return self.settings.encounters
