"""One edition's map, as all that a drawing of it may show."""

from collections.abc import Mapping
from dataclasses import dataclass

from hexbook.grid import Grid, Hex


@dataclass(frozen=True, slots=True)
class Look:
    """How one terrain is drawn. `base` is a built-in terrain's key, or empty for the GM's own.

    `colour` is `#rrggbb`, or empty for the colour of its base.
    """

    name: str
    base: str
    colour: str = ""


@dataclass(frozen=True, slots=True)
class Marker:
    """A place on the map. `symbol` is its `kind`: any word, or empty for a plain mark."""

    symbol: str
    name: str
    hidden: bool = False


@dataclass(frozen=True, slots=True)
class Cell:
    """A hex on the map. `looks` is empty with no terrain, and has several for mixed terrain.

    `url` is empty for a hex with no page, which on the players' map is one only seen.
    """

    looks: tuple[Look, ...]
    name: str = ""
    url: str = ""
    markers: tuple[Marker, ...] = ()
    keyed: bool = False


@dataclass(frozen=True, slots=True)
class Line:
    """A highway, road, trail or river. Each hex of `path` touches the next.

    Where the path goes to a hex that has no cell, it is drawn only to the face it leaves by.
    """

    kind: str
    name: str
    path: tuple[Hex, ...]
    secret: bool = False


@dataclass(frozen=True, slots=True)
class Area:
    name: str
    hexes: tuple[Hex, ...]
    url: str = ""


@dataclass(frozen=True, slots=True)
class Trail:
    """Where one entry went. Hexes in a row need not touch: no line is drawn across a gap."""

    party: str
    url: str
    hexes: tuple[Hex, ...]
    lost: frozenset[Hex] = frozenset()


@dataclass(frozen=True)
class Map:
    """`scale` reads like "30 miles", and is empty where hexes have no width.

    `fogged` says that a missing cell is unknown land, not the map's edge. The `players`' map
    always shows trails and what is `visited`; the GM's can, along with the fog around `seen`.
    `cluster` labels a minimap's six neighbours, then its centre.
    """

    title: str
    grid: Grid
    cells: Mapping[Hex, Cell]
    lines: tuple[Line, ...] = ()
    areas: tuple[Area, ...] = ()
    trails: tuple[Trail, ...] = ()
    start: Hex | None = None
    scale: str = ""
    players: bool = False
    fogged: bool = False
    seen: frozenset[Hex] = frozenset()
    visited: frozenset[Hex] = frozenset()
    cluster: tuple[str, ...] = ()
