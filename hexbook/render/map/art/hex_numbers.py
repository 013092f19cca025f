"""A hex's number, and the signs that go with it."""

import cmath
from functools import cache

from hexbook.render.map.art.sowing import room
from hexbook.render.map.ink.numerals import HEIGHT, numeral, numeral_width
from hexbook.render.map.ink.palette import RED, WHITE, Z
from hexbook.render.map.ink.sketch import polygon, relative
from hexbook.render.map.ink.svg import Mark, Pen, pen
from hexbook.render.map.lattice import Box, Lattice

_NUMBER_INK = "#43372a"
_STAR = polygon(*(cmath.rect(2.9 if n % 2 else 7, cmath.tau * (n / 10 - 0.25)) for n in range(10)))


@cache
def number_box(lattice: Lattice, figures: int, size: float) -> Box:
    """Where a number lies, relative to the centre of its hex."""
    top = -41 if lattice.pointy else -47
    width, height = numeral_width("0" * figures, size) + 2, (HEIGHT + 4) * size
    return Box(-width / 2, top, width / 2, top + height + 1)


@cache
def _pens(size: float) -> tuple[Pen, Pen]:
    return (
        pen(Z.NUMBERS + 1, stroke=_NUMBER_INK, width=1.15 * size),
        pen(Z.NUMBERS + 1, stroke=_NUMBER_INK, width=0.7 * size),
    )


def number_marks(
    text: str, x: int, y: int, box: Box, size: float, *, keyed: bool, ground: str = ""
) -> list[Mark]:
    """A keyed hex's number has a short rule under it. `ground` hides any lines beneath."""
    figures, rule = _pens(size)
    middle = y + round(box.top + 6 * size)
    marks = [(figures, numeral(text, x, middle, size))]
    if keyed:
        half = round(7 * size)
        marks.append((rule, f"M{x - half} {middle + round(8.4 * size)}h{2 * half}"))
    if ground:
        half = round(box.right) - 5
        cover = pen(Z.NUMBERS, stroke=ground, width=14 * size, opacity=0.85)
        marks.append((cover, f"M{x - half} {middle}h{2 * half}"))
    return marks


@cache
def number_room(lattice: Lattice, figures: int, size: float) -> int:
    return room(*number_box(lattice, figures, size).grown(1.5))


def start_star(x: float, y: float, size: float) -> Mark:
    return pen(Z.NUMBERS + 2, RED, WHITE, 0.8 * size), f"M{x:.0f} {y:.0f}{relative(_STAR, size)}"
