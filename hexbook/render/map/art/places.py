"""The symbols for places, from the drawings in places.yaml."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

import yaml

from hexbook.book.map import Marker
from hexbook.render.map.ink.palette import INK, PAPER, SEA, SECRET, WHITE, Z
from hexbook.render.map.ink.sketch import Sketch, defined, disc, parsed, put, relative, stamp
from hexbook.render.map.ink.svg import Mark, pen
from hexbook.render.map.lattice import Box

PLAIN = "place"
_FILLS = {
    "wall": WHITE,
    "roof": "#bd5236",
    "thatch": "#dfb868",
    "stone": "#dcd6ca",
    "leaf": "#86b062",
    "water": SEA,
}
_STAMPS = pen(Z.PLACES)

# Where one, two or three places stand in a hex, and how large they are.
_STANDS = (
    ((0, 14, 1.0),),
    ((-20, 10, 0.85), (20, 18, 0.85)),
    ((0, -1, 0.75), (-22, 27, 0.7), (22, 27, 0.7)),
)


@cache
def _catalogue() -> dict[str, dict[str, list[str]]]:
    source = (files(__package__) / "places.yaml").read_text(encoding="utf-8")
    kinds: dict[str, dict[str, list[str]]] = yaml.load(source, yaml.CBaseLoader)
    return kinds


def kinds() -> list[str]:
    """Every kind that has a symbol, the most prominent first."""
    return list(_catalogue())


@cache
def _words() -> dict[str, str]:
    return {
        word: kind
        for kind, entry in _catalogue().items()
        for word in (kind, *entry.get("also", ()))
    }


@lru_cache(maxsize=4096)
def kind_of(symbol: str) -> str:
    """The kind to draw for the GM's word: "Ruins" is a ruin, and "fishing village" a village."""
    words = re.findall(r"[^\W_]+", symbol.lower())
    for guess in (" ".join(words), *words[::-1]):
        for word in (guess, guess.removesuffix("s")):
            if word in _words():
                return _words()[word]
    return PLAIN


@cache
def symbol(kind: str, size: float = 1, *, halo: bool = True) -> Sketch:
    width = 1.2 * size**0.7
    others = {
        "dark": pen(0, INK),
        "shade": pen(0, INK, opacity=0.2),
        "line": pen(0, stroke=INK, width=width),
    }
    marks = []
    for order, part in enumerate(_catalogue()[kind]["draw"], 2):
        paint, path_data = part.split(" ", 1)
        ink = others.get(paint) or pen(0, _FILLS[paint], INK, width)
        data = relative(parsed(path_data), size)
        marks.append((ink.raised(Z.PLACES + order), data))
        if halo and paint not in ("dark", "shade"):
            marks.append((pen(Z.PLACES, stroke=PAPER, width=4.6 * size, opacity=0.85), data))
    return tuple(marks)


@cache
def extent(kind: str) -> Box:
    shapes = (parsed(part.split(" ", 1)[1]) for part in _catalogue()[kind]["draw"])
    ends = [points[-1] for shape in shapes for _, points in shape if points]
    xs, ys = [end.real for end in ends], [end.imag for end in ends]
    return Box(min(xs), min(min(ys), -20), max(xs), max(ys)).grown(2)


@cache
def hidden_ring(size: float) -> Sketch:
    ink = pen(Z.PLACES + 1, stroke=SECRET, width=1.7 * size, dash=f"0.1 {3.8 * size:.1f}")
    return ((ink, relative(disc(-13j, 25), size)),)


class Stand(NamedTuple):
    """A place as drawn. `x` and `y` are relative to its hex's centre."""

    marker: Marker
    kind: str
    x: int
    y: int
    size: float

    def box(self, x: int = 0, y: int = 0) -> Box:
        left, top, right, bottom = (
            Box(-26, -39, 26, 13) if self.marker.hidden else extent(self.kind)
        )
        x, y, size = x + self.x, y + self.y, self.size
        return Box(x + left * size, y + top * size, x + right * size, y + bottom * size)

    def marks(self, x: int, y: int, *, stamped: bool = False, halo: bool = True) -> list[Mark]:
        x, y = x + self.x, y + self.y
        ring = put(hidden_ring(self.size), x, y) if self.marker.hidden else []
        if not stamped:
            return ring + put(symbol(self.kind, self.size, halo=halo), x, y)
        name = f"{self.kind}{self.size * 100:.0f}"
        return [*ring, _definition(name, self.kind, self.size), stamp(name, x, y, _STAMPS)]


@cache
def _definition(name: str, kind: str, size: float) -> Mark:
    return defined(name, put(symbol(kind, size), 0, 0))


def stands(markers: Sequence[Marker], most: int = len(_STANDS), size: float = 1) -> list[Stand]:
    """Where the first few of a hex's places stand."""
    shown = markers[:most]
    return [
        Stand(marker, kind_of(marker.symbol), x, round(y * size), round(share * size, 2))
        for marker, (x, y, share) in zip(shown, _STANDS[len(shown) - 1], strict=False)
    ]
