"""Scatters a terrain's motifs over a hex, clear of whatever else is drawn there.

Room in a hex is a bit mask of small squares, so that testing a spot is a single `&`.
"""

import zlib
from collections.abc import Iterable
from functools import cache, lru_cache
from random import Random
from typing import NamedTuple

from hexbook.book.map import Look
from hexbook.render.map.lattice import APOTHEM, Box, Lattice, chance
from hexbook.render.map.palette import INK, WHITE, Z
from hexbook.render.map.sketch import Sketch, blob, defined, put, relative, stamp
from hexbook.render.map.svg import Mark, Pen
from hexbook.render.map.terrain import Crop, scenery_of

_SQUARE = 4
_ACROSS = 36
_MIDDLE = _ACROSS * _SQUARE // 2
_ROWS = [sum(1 << row * _ACROSS for row in range(rows)) for rows in range(_ACROSS + 1)]
_FORMS = 6
_STAMPS = Pen(Z.SYMBOLS)
_EMBLEM_SIZE = 1.45


def room(left: float, top: float, right: float, bottom: float) -> int:
    """The mask of a box, given relative to the hex's centre."""
    x0, y0 = max(0, round((left + _MIDDLE) / _SQUARE)), max(0, round((top + _MIDDLE) / _SQUARE))
    x1 = min(_ACROSS, round((right + _MIDDLE) / _SQUARE))
    y1 = min(_ACROSS, round((bottom + _MIDDLE) / _SQUARE))
    if x1 <= x0 or y1 <= y0:
        return 0
    return ((1 << x1) - (1 << x0)) * _ROWS[y1 - y0] << y0 * _ACROSS


def room_around(points: Iterable[complex], radius: float) -> int:
    mask = 0
    for point in points:
        x, y = point.real, point.imag
        mask |= room(x - radius, y - radius, x + radius, y + radius)
    return mask


@cache
def beyond(lattice: Lattice, face: int, margin: int) -> int:
    """All that lies past a line `margin` inside a face."""
    outwards = (lattice.middles[face] / APOTHEM).conjugate()
    spots = range(_SQUARE // 2 - _MIDDLE, _MIDDLE, _SQUARE)
    squares = (complex(x, y) for y in spots for x in spots)
    return sum(1 << n for n, at in enumerate(squares) if (at * outwards).real > APOTHEM - margin)


class _Form(NamedTuple):
    name: str
    sketch: Sketch
    width: float
    height: float


class _Plant(NamedTuple):
    """A motif at a spot. `cover` is what it hides, and `root` what it keeps from the others."""

    y: int
    x: int
    cover: int
    root: int
    form: _Form


def _name(letter: str, *parts: object) -> str:
    return f"{letter}{zlib.crc32(ascii(parts).encode()):x}"


@lru_cache(maxsize=4096)
def _form(crop: Crop, number: int, emblem: bool) -> _Form:
    motif = crop.artist(Random(f"{crop.artist.__name__} {number}"))
    size = crop.size * (0.92 + 0.03 * number)
    if emblem:
        size = min(size * _EMBLEM_SIZE, 72 / motif.width, 46 / motif.height)
    width = 1.5 if emblem else 0.95
    parts = (
        (Pen(Z.SYMBOLS, crop.fill), motif.mass),
        (Pen(Z.SYMBOLS + 1, crop.fill, crop.ink, width), motif.body),
        (Pen(Z.SYMBOLS + 2, INK, opacity=0.24), motif.shade),
        (Pen(Z.SYMBOLS + 3, stroke=crop.ink, width=width * 1.15), motif.lines),
        (Pen(Z.SYMBOLS + 4, stroke=crop.ink, width=0.6), None if emblem else motif.hatching),
    )
    sketch = tuple((pen, relative(shape, size)) for pen, shape in parts if shape)
    return _Form(_name("m", sketch), sketch, motif.width * size, motif.height * size)


@lru_cache(maxsize=4096)
def _spots(lattice: Lattice, crop: Crop, emblem: bool) -> list[_Plant]:
    """Many places where a crop's motifs would stand within the hex."""
    dice = Random(crop.artist.__name__)
    outside = 0
    for face in range(6):
        outside |= beyond(lattice, face, 1 if crop.spacing < 1 else 4)
    spots = []
    for number in range(260):
        form = _form(crop, number % _FORMS, emblem)
        half, height = form.width / 2, form.height
        x = round(dice.uniform(half - 58, 58 - half))
        y = round(dice.uniform(height - 58, 56))
        cover = room(x - half, y - height / 2, x + half, y + 2)
        cover |= room(x - half * 0.6, y - height, x + half * 0.6, y)
        if not cover & outside:
            spacing = max(crop.spacing * 0.8, 1) if emblem else crop.spacing
            reach = Box.around(complex(x, y - height * 0.4), 2 * half * spacing, height * spacing)
            spots.append(_Plant(y, x, cover, room(*reach) | cover * emblem, form))
    return spots


@lru_cache(maxsize=8192)
def _tries(lattice: Lattice, crop: Crop, variant: int, emblem: bool) -> list[_Plant]:
    spots = _spots(lattice, crop, emblem)
    tries = Random(variant).sample(spots, min(len(spots), 40 + 6 * crop.most))
    if emblem:
        tries.sort(key=lambda spot: abs(complex(spot.x, spot.y - spot.form.height / 2 - 4)))
    return tries


def _sown(
    lattice: Lattice, looks: tuple[Look, ...], variant: int, blocked: int, emblem: bool
) -> list[_Plant]:
    """The motifs of one hex, from the back to the front."""
    plants: list[_Plant] = []
    taken = 0
    crops = scenery_of(looks).crops
    for crop in crops:
        wanted = min(crop.most, 2 // len(looks) or 1, 2 - len(plants)) if emblem else crop.most
        for plant in _tries(lattice, crop, variant, emblem) if wanted else ():
            if not (plant.cover & blocked or plant.root & taken):
                plants.append(plant)
                taken |= plant.root
                wanted -= 1
                if not wanted:
                    break
    return sorted(plants)


@lru_cache(maxsize=16384)
def _raised(sketch: Sketch, rank: int) -> Sketch:
    return tuple((pen._replace(z=pen.z + 5 * rank), data) for pen, data in sketch)


def _stacked(plants: list[_Plant]) -> list[tuple[Sketch, int, int]]:
    """Lift each motif above those behind it, so that merging paths keeps them in order."""
    ranks: list[int] = []
    stacked = []
    for plant in plants:
        rank = max((n + 1 for n, cover in enumerate(ranks) if cover & plant.cover), default=0)
        ranks += [0] * (rank + 1 - len(ranks))
        ranks[rank] |= plant.cover
        stacked.append((_raised(plant.form.sketch, rank), plant.x, plant.y))
    return stacked


@cache
def _mottling(variant: int) -> Sketch:
    """Where the wash dried lighter and darker."""
    dice = Random(variant)
    blots = []
    for colour, opacity in ((WHITE, 0.13), (WHITE, 0.1), (INK, 0.025)):
        middle = complex(dice.uniform(-17, 17), dice.uniform(-15, 15))
        rim = [middle + 1j ** (n * 4 / 7) * dice.uniform(16, 38) for n in range(7)]
        blots.append((Pen(Z.SYMBOLS - 1, colour, opacity=opacity), relative(blob(*rim))))
    return tuple(blots)


@lru_cache(maxsize=8192)
def _layout(
    lattice: Lattice, looks: tuple[Look, ...], variant: int, blocked: int, emblem: bool
) -> list[tuple[Sketch, int, int]]:
    return _stacked(_sown(lattice, looks, variant, blocked, emblem))


@lru_cache(maxsize=4096)
def _patch(
    lattice: Lattice, looks: tuple[Look, ...], variant: int, blocked: int
) -> tuple[str, Mark]:
    layout = _layout(lattice, looks, variant, blocked, False)
    marks = [mark for sketch, x, y in layout for mark in put(sketch, x, y)]
    name = _name("p", looks, variant, blocked)
    return name, defined(name, put(_mottling(variant), 0, 0) + marks)


@lru_cache(maxsize=4096)
def _definition(form: _Form) -> Mark:
    return defined(form.name, put(form.sketch, 0, 0))


def _variant(x: int, y: int, lattice: Lattice) -> int:
    """One of fourteen layouts, and never that of a neighbour."""
    line, along = (y // 90, x // APOTHEM) if lattice.pointy else (x // 90, y // APOTHEM)
    return (line + 3 * ((along - line) // 2)) % 7 + 7 * (chance(x, y) & 1)


def drawn(
    lattice: Lattice, looks: tuple[Look, ...], x: int, y: int, blocked: int, *, emblem: bool = False
) -> list[Mark]:
    """A hex's motifs as paths. An `emblem` is just one or two, drawn large."""
    marks = []
    for sketch, dx, dy in _layout(lattice, looks, _variant(x, y, lattice), blocked, emblem):
        marks += put(sketch, x + dx, y + dy)
    return marks


def stamped(
    lattice: Lattice, looks: tuple[Look, ...], x: int, y: int, blocked: int, *, plain: bool
) -> list[Mark]:
    """The same motifs by reference. Many `plain` hexes are alike, so each needs only one."""
    variant = _variant(x, y, lattice)
    if plain:
        name, definition = _patch(lattice, looks, variant, blocked)
        return [definition, stamp(name, x, y, _STAMPS)]
    marks = []
    for plant in _sown(lattice, looks, variant, blocked, False):
        marks += _definition(plant.form), stamp(plant.form.name, x + plant.x, y + plant.y, _STAMPS)
    return marks
