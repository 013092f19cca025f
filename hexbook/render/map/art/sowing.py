"""Scatters a terrain's motifs over a hex, clear of whatever else is drawn there.

Room in a hex is a bit mask of small squares, so that testing a spot is a single `&`.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from operator import itemgetter
from random import Random
from typing import NamedTuple

from hexbook.render.map.art.terrain import Crop, Scenery
from hexbook.render.map.ink.palette import INK, Z
from hexbook.render.map.ink.sketch import Sketch, defined, put, relative
from hexbook.render.map.ink.svg import DEFINITION, USE, Mark, Pen, pen, tag
from hexbook.render.map.lattice import APOTHEM, Box, Lattice, chance

_SQUARE = 4
_ACROSS = 36
_MIDDLE = _ACROSS * _SQUARE // 2
_ROWS = [sum(1 << row * _ACROSS for row in range(rows)) for rows in range(_ACROSS + 1)]
_ALL = -1
_FORMS = 6
_WIDE = 46  # too wide for two to stand side by side
_STAMPS = pen(Z.SYMBOLS)
_MOVED = tag("g", "%s", transform="translate(%d %d)")
_REMEMBERED = 1024


def room(left: float, top: float, right: float, bottom: float) -> int:
    """The mask of a box, given relative to the hex's centre."""
    x0, y0 = max(0, round((left + _MIDDLE) / _SQUARE)), max(0, round((top + _MIDDLE) / _SQUARE))
    x1 = min(_ACROSS, round((right + _MIDDLE) / _SQUARE))
    y1 = min(_ACROSS, round((bottom + _MIDDLE) / _SQUARE))
    if x1 <= x0 or y1 <= y0:
        return 0
    return ((1 << x1) - (1 << x0)) * _ROWS[y1 - y0] << y0 * _ACROSS


def room_along(points: Iterable[complex]) -> int:
    """The mask of a line through points that lie close together."""
    mask = 0
    for point in points:
        column, row = int(point.real + _MIDDLE) // _SQUARE, int(point.imag + _MIDDLE) // _SQUARE
        if 0 < column < _ACROSS - 1 and 0 < row < _ACROSS - 1:
            mask |= 0b111 * _ROWS[3] << (row - 1) * _ACROSS + column - 1
    return mask


@cache
def beyond(lattice: Lattice, face: int, margin: int) -> int:
    """All that lies past a line `margin` inside a face."""
    outwards = (lattice.middles[face] / APOTHEM).conjugate()
    spots = range(_SQUARE // 2 - _MIDDLE, _MIDDLE, _SQUARE)
    squares = (complex(x, y) for y in spots for x in spots)
    return sum(1 << n for n, at in enumerate(squares) if (at * outwards).real > APOTHEM - margin)


@dataclass(frozen=True, slots=True, eq=False)
class _Form:
    """One of the few drawings of a crop's motif."""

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
    stamp: str


def _form(crop: Crop, number: int, name: str, emblem: bool) -> _Form:
    motif = crop.artist(Random(f"{crop.artist.__name__} {number}"))
    size = crop.size * (0.92 + 0.03 * number)
    if emblem:
        enlarged = max(1.4, min(2.3, 32 / max(motif.width, motif.height)))
        size = min(size, 1) * min(enlarged, 70 / motif.width, 46 / motif.height)
    width = 1.6 if emblem else 0.95
    parts = (
        (pen(Z.SYMBOLS, crop.fill), motif.mass),
        (pen(Z.SYMBOLS + 1, crop.fill, crop.ink, width), motif.body),
        (pen(Z.SYMBOLS + 2, INK, opacity=0.27), None if emblem and motif.body else motif.shade),
        (pen(Z.SYMBOLS + 3, "", crop.ink, width * (1 if emblem else 1.15)), motif.lines),
        (pen(Z.SYMBOLS + 4, "", crop.ink, 0.6), None if emblem else motif.hatching),
    )
    steps = 1 if emblem else 10
    sketch = tuple((ink, relative(shape, size, steps=steps)) for ink, shape in parts if shape)
    return _Form(name, sketch, motif.width * size, motif.height * size)


def _narrowed(crop: Crop, width: float, *, most: int) -> Crop:
    return crop._replace(size=min(crop.size, width / crop.artist(Random(0)).width), most=most)


def _spots(lattice: Lattice, crop: Crop, forms: list[_Form], emblem: bool) -> list[_Plant]:
    """Many places where a crop's motifs would stand within the hex.

    For an emblem, the last are the best: a pair for each form, to either side of the middle.
    """
    dice = Random(crop.artist.__name__)
    outside = 0
    for face in range(6):
        outside |= beyond(lattice, face, 1 if crop.spacing < 1 else 4)
    spacing = 1.1 if emblem else crop.spacing
    tries = [
        (form, dice.uniform(-1, 1) * (58 - form.width / 2), dice.uniform(form.height - 58, 56))
        for form in forms * 40
    ]
    for form in forms if emblem else ():
        apart = (form.width * 0.58 + 2) * (form.width < _WIDE)
        tries += [(form, side * apart, form.height / 2 + 4 + side * 3) for side in (-1, 1)]
    spots = []
    for form, across, down in tries:
        x, y, half, height = round(across), round(down), form.width / 2, form.height
        cover = room(x - half, y - height / 2, x + half, y + 2)
        cover |= room(x - half * 0.6, y - height, x + half * 0.6, y)
        if not cover & outside:
            reach = Box.around(complex(x, y - height * 0.4), 2 * half * spacing, height * spacing)
            root = _ALL if emblem and form.width >= _WIDE else room(*reach) | cover * emblem
            spots.append(_Plant(y, x, cover, root, form, USE % (form.name, x, y)))
    return spots


class Field:
    """The ways in which one terrain can be sown. An `emblem` is one or two motifs, drawn large."""

    def __init__(self, lattice: Lattice, scenery: Scenery, emblem: bool) -> None:
        self._name, self._emblem = scenery.name, emblem
        crops = list(scenery.crops)
        if emblem and scenery.paired:
            crops = [_narrowed(crop, 30, most=1) for crop in crops[:2]]
        elif emblem:
            crops = [crop._replace(most=2) for crop in crops[:1]]
        # A hex full of roads and names still shows its terrain, by a few small motifs.
        dwarfs = (_narrowed(crop._replace(size=crop.size * 0.6), 24, most=2) for crop in crops[:1])
        self._crops = [*crops, *dwarfs]
        self._forms = [
            [_form(crop, n, f"{self._name}{order:02}{n}", emblem) for n in range(_FORMS)]
            for order, crop in enumerate(self._crops)
        ]
        self._spots = [
            _spots(lattice, crop, forms, emblem)
            for crop, forms in zip(self._crops, self._forms, strict=True)
        ]
        self._tries = cache(self._shuffled)
        self._layout = lru_cache(_REMEMBERED)(self._stacked)
        self._stamps = lru_cache(_REMEMBERED)(self._stamps_for)

    def _shuffled(self, variant: int) -> list[list[_Plant]]:
        """For each crop, the spots to try in turn."""
        dice = Random(variant)
        tries = []
        for crop, spots in zip(self._crops, self._spots, strict=True):
            order = dice.sample(spots, min(len(spots), 40 + 6 * crop.most))
            if self._emblem:
                order.sort(key=lambda spot: abs(complex(spot.x, spot.y - spot.form.height / 2)))
                order[:0] = spots[-2 * _FORMS :][2 * (variant % _FORMS) :][:2]
            tries.append(order)
        return tries

    def _sown(self, variant: int, blocked: int) -> list[_Plant]:
        """The motifs of one hex, from the back to the front."""
        plants: list[_Plant] = []
        taken = 0
        for crop, tries in zip(self._crops, self._tries(variant), strict=True):
            if crop is self._crops[-1] and plants and plants[0].form in self._forms[0]:
                break
            wanted = crop.most
            for plant in tries:
                if not (plant.root & taken or plant.cover & blocked):
                    plants.append(plant)
                    taken |= plant.root
                    wanted -= 1
                    if not wanted:
                        break
        return sorted(plants, key=itemgetter(0, 1))

    def _stacked(self, variant: int, blocked: int) -> list[tuple[Pen, int, int, str]]:
        """Lift each motif above those behind it, so that merging paths keeps them in order."""
        ranks: list[int] = []
        strokes = []
        for y, x, cover, _, form, _ in self._sown(variant, blocked):
            rank = max((n + 1 for n, covered in enumerate(ranks) if covered & cover), default=0)
            ranks += [0] * (rank + 1 - len(ranks))
            ranks[rank] |= cover
            strokes += [(ink.raised(5 * rank), x, y, data) for ink, data in form.sketch]
        return strokes

    def drawn(self, x: int, y: int, variant: int, blocked: int) -> list[Mark]:
        """The motifs of the hex at x, y, as paths."""
        strokes = self._layout(variant, blocked)
        return [(ink, f"M{x + dx} {y + dy}{data}") for ink, dx, dy, data in strokes]

    @cached_property
    def _definitions(self) -> Mark:
        forms = (form for forms in self._forms for form in forms)
        return DEFINITION, "".join(defined(form.name, put(form.sketch, 0, 0))[1] for form in forms)

    def _stamps_for(self, variant: int, blocked: int) -> str:
        return "".join([plant.stamp for plant in self._sown(variant, blocked)])

    def stamped(self, x: int, y: int, variant: int, blocked: int) -> list[Mark]:
        """The same motifs, by reference."""
        return [self._definitions, (_STAMPS, _MOVED % (x, y, self._stamps(variant, blocked)))]


field_of = lru_cache(1024)(Field)


def variant_at(lattice: Lattice, x: int, y: int) -> int:
    """One of fourteen layouts, and never that of a neighbour."""
    line, along = (y // 90, x // APOTHEM) if lattice.pointy else (x // 90, y // APOTHEM)
    return (line + 3 * ((along - line) // 2)) % 7 + 7 * (chance(x, y) & 1)
