"""How each terrain looks: its tint, and what is sown on it."""

import re
import zlib
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain, zip_longest
from typing import NamedTuple

from hexbook.book.map import Look
from hexbook.render.map.art import flora, relief
from hexbook.render.map.art.motifs import Artist
from hexbook.render.map.ink.palette import INK, PAPER, SEA, SEA_INK, WHITE, mixed


class Crop(NamedTuple):
    """Up to `most` of one motif in a hex. `spacing` is how much of its size each keeps clear."""

    artist: Artist
    most: int
    size: float = 1
    fill: str = WHITE
    ink: str = INK
    spacing: float = 1.3


@dataclass(frozen=True, slots=True, eq=False)
class Scenery:
    """The first crop is the terrain's emblem, or the first two if `paired`. Others fill gaps.

    `name` is unique to the terrain, and starts the ids of its definitions.
    """

    tint: str
    crops: tuple[Crop, ...] = ()
    water: bool = False
    paired: bool = False
    name: str = ""


def _grass(most: int, ink: str = "#6f7a3c") -> Crop:
    return Crop(flora.tuft, most, ink=ink, spacing=1.9)


def _sizes(artist: Artist, fill: str, spacing: float, *sizes: tuple[int, float]) -> list[Crop]:
    return [Crop(artist, most, size, fill, spacing=spacing) for most, size in sizes]


def _land(tint: str, *crops: Crop) -> Scenery:
    return Scenery(tint, crops)


_POND = Crop(relief.pond, 1, 1.15, SEA, SEA_INK, 1.1)
_LAKE = _POND._replace(size=1.8)

_BUILT_IN = {
    "grassland": _land("#dfe2ae", _grass(7)),
    "scrub": _land("#dcd7a4", Crop(flora.bush, 5, 1, "#b5b87a", spacing=1.6), _grass(3, "#7d7440")),
    "moor": _land(
        "#d5c6bc",
        Crop(flora.heather, 5, 1, "#a9789c", "#573a50", 1.4),
        Crop(relief.swell, 3, ink="#77626c", spacing=1.1),
        Crop(relief.boulder, 1, 1, "#e3ddd2"),
    ),
    "coastal": _land(
        "#efe4bb",
        Crop(relief.shingle, 3, 1, "#dccfae", "#6f5c3a", 1.6),
        Crop(relief.gull, 1, ink="#5c5a58", spacing=1.8),
        Crop(relief.sand, 3, ink="#8d7850"),
        _grass(2, "#8a8650"),
    ),
    "desert": _land(
        "#f2dda4",
        Crop(relief.dune, 4, ink="#7a5526", spacing=1.2),
        Crop(relief.sand, 2, 0.8, ink="#a5824a"),
    ),
    "arctic": _land(
        "#e9eeee",
        Crop(relief.drift, 3, 1, "#ffffff", "#58707e", 1.4),
        Crop(relief.snowflake, 4, ink="#6f8b9b", spacing=2),
    ),
    "hills": _land(
        "#dccf9c", *_sizes(relief.hill, "#e6d9a6", 0.92, (3, 1.05), (3, 0.72)), _grass(1, "#80773f")
    ),
    "forest": _land("#bacd98", *_sizes(flora.broadleaf, "#9dbb76", 0.62, (15, 1), (7, 0.8))),
    "light-forest": Scenery(
        "#cfdba6", (Crop(flora.broadleaf, 5, 0.9, "#bbd08b"), _grass(3)), paired=True
    ),
    "dense-forest": _land("#9bb58c", *_sizes(flora.conifer, "#6f9670", 0.56, (18, 1), (6, 0.8))),
    "jungle": _land(
        "#a3c697",
        Crop(flora.palm, 5, 1.05, "#5fa36c", spacing=0.85),
        Crop(flora.bush, 5, 1.15, "#7db477", spacing=0.9),
        Crop(flora.fern, 4, 0.9, ink="#2d5233", spacing=0.9),
    ),
    "rough": _land(
        "#e0bd98",
        *_sizes(relief.mesa, "#eccaa0", 0.9, (3, 1), (1, 0.65)),
        Crop(relief.boulder, 2, 0.8, "#eccaa0"),
    ),
    "underdark": _land(
        "#b1a9b8",
        Crop(relief.stalagmites, 4, 1, "#d6d0da", spacing=1),
        Crop(flora.toadstool, 3, 0.9, "#e6dcea"),
    ),
    "mountain": _land(
        "#cbc0ae", *_sizes(relief.peak, "#ece5d6", 0.5, (2, 1.15), (2, 0.85), (3, 0.58))
    ),
    "swamp": _land(
        "#bccab0",
        Crop(flora.reeds, 5, ink="#34493a"),
        Crop(relief.pond, 1, 0.6, "#b2cfcb", "#4d7272"),
        Crop(flora.mire, 4, ink="#557a78"),
    ),
    "depression": _land(
        "#d8c5a2",
        *_sizes(relief.ravine, "#b39672", 1, (1, 1.1), (1, 0.7)),
        Crop(relief.boulder, 2, 0.7, "#e6d8bb"),
    ),
    "water": Scenery(SEA, (Crop(relief.wave, 2, ink="#5c8a9b", spacing=2.4),), water=True),
}

_OWN_TINTS = ("#dccbb4", "#c9d3bd", "#d8c6cc", "#c5cdd6", "#e2d3a8", "#cfc9a9", "#e0c3b0")
_OWN_SIGNS = (relief.cross, relief.ring, relief.chevron, relief.lozenge)
_COLOUR = re.compile("#[0-9a-fA-F]{6}")


def _scenery(look: Look) -> Scenery:
    # A sign of its own tells the GM's terrain from the one it is like, even in greyscale.
    pick = zlib.crc32(look.name.encode(errors="replace"))
    sign = Crop(_OWN_SIGNS[pick % len(_OWN_SIGNS)], 7, spacing=1.9)
    scenery = _BUILT_IN.get(look.base) or _land(_OWN_TINTS[pick % len(_OWN_TINTS)], sign)
    if not _COLOUR.fullmatch(look.colour):
        return scenery
    fill = mixed(look.colour, PAPER, 0.2)
    crops = [crop._replace(fill=fill) for crop in scenery.crops]
    own = look.base in _BUILT_IN and look.name.lower().replace(" ", "-") != look.base
    if own:
        crops[:0] = crops[0]._replace(most=2), sign._replace(most=3, size=0.8)
    # Thinned like a wash, so that ink shows on any colour.
    tint = mixed(look.colour, PAPER, 0.5)
    return Scenery(tint, tuple(crops), scenery.water, own or scenery.paired)


@lru_cache(maxsize=4096)
def scenery_of(looks: tuple[Look, ...]) -> Scenery:
    return replace(_blend(looks), name=f"t{zlib.crc32(ascii(looks).encode()):x}")


def _blend(looks: tuple[Look, ...]) -> Scenery:
    """Mixed terrain shows all its parts. Water among land is a pond, and a sunken swamp a lake."""
    parts = [_scenery(look) for look in looks]
    if all(part.water for part in parts) or len(parts) == 1:
        return parts[0] if parts else Scenery(PAPER)
    bases = [look.base for look in looks]
    sunken = _LAKE if "swamp" in bases else _BUILT_IN["depression"].crops[0]
    features = {"water": _POND, "depression": sunken}
    land = [part for part, base in zip(parts, bases, strict=True) if base not in features]
    land = land or [_BUILT_IN["depression"]]
    tint = land[0].tint
    for count, part in enumerate(land[1:], 2):
        tint = mixed(tint, part.tint, 1 / count)
    # Wide motifs go first: there would be no room for a hill among the trees.
    land.sort(key=lambda part: part.crops[0].artist not in (relief.peak, relief.hill, relief.mesa))
    shares = ([c._replace(most=-(-c.most // len(land))) for c in part.crops] for part in land)
    crops = filter(None, chain.from_iterable(zip_longest(*shares)))
    sown = (*(features[base] for base in bases if base in features), *crops)
    return Scenery(tint, sown, paired=True)
