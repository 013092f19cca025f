"""A hex's number, and the signs that go with it."""

import cmath
from functools import cache

from hexbook.render.map.lattice import Box, Lattice
from hexbook.render.map.numerals import HEIGHT, numeral, numeral_width
from hexbook.render.map.palette import INK, RED, SEPIA, WHITE, Z
from hexbook.render.map.sketch import polygon, relative
from hexbook.render.map.svg import Mark, Pen

_STAR = polygon(*(cmath.rect(2.9 if n % 2 else 7, cmath.tau * (n / 10 - 0.25)) for n in range(10)))


@cache
def number_box(lattice: Lattice, figures: int, size: float) -> Box:
    """Where a number lies, relative to the centre of its hex."""
    top = -41 - 3 * (figures <= 4 and size <= 1) if lattice.pointy else -47
    width, height = numeral_width("0" * figures, size) + 2, (HEIGHT + 4) * size
    return Box(-width / 2, top, width / 2, top + height + 1)


@cache
def _pens(size: float) -> tuple[Pen, Pen]:
    return (
        Pen(Z.NUMBERS + 1, stroke=SEPIA, width=1.05 * size),
        Pen(Z.NUMBERS + 1, stroke=INK, width=1.25 * size),
    )


def number_marks(
    text: str, x: int, y: int, box: Box, size: float, *, keyed: bool, ground: str = ""
) -> list[Mark]:
    """A keyed hex's number is underlined. `ground` is painted first, to hide lines beneath."""
    middle, half = y + round(box.top + 6 * size), round(box.right - 2)
    data = numeral(text, x, middle, size)
    if keyed:
        data += f"M{x - half} {middle + round(8.4 * size)}h{2 * half}"
    marks = [(_pens(size)[keyed], data)]
    if ground:
        cover = Pen(Z.NUMBERS, stroke=ground, width=14 * size, opacity=0.85)
        marks.append((cover, f"M{x - half + 3} {middle}h{2 * half - 6}"))
    return marks


def start_star(x: float, y: float, size: float) -> Mark:
    return Pen(Z.NUMBERS + 2, RED, WHITE, 0.8 * size), f"M{x:.0f} {y:.0f}{relative(_STAR, size)}"
