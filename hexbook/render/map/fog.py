"""The edge of what the players know: a bank of cloud, rolling back."""

import cmath
from collections.abc import Iterable
from functools import cache
from random import Random

from hexbook.render.map.lattice import APOTHEM, Lattice, chance
from hexbook.render.map.palette import FOG, FOG_INK, INK, PAPER, Z
from hexbook.render.map.sketch import Shape, Sketch, curve, disc, line, put, relative, scallops
from hexbook.render.map.svg import Mark, Pen

VEIL = Pen(Z.VEIL, PAPER, opacity=0.42)
CLOUD = Pen(Z.FOG + 2, FOG, FOG, 1)
_FORMS = 4


def _curl(middle: complex, radius: float, start: float, spin: int) -> Shape:
    return curve(
        *(middle + cmath.rect(radius * (1 - n / 10), start + spin * n * 0.9) for n in range(9))
    )


@cache
def _bank(lattice: Lattice, face: int, form: int, weight: float) -> Sketch:
    """Billows along one face. All are outlined and then all filled, which leaves one edge."""
    dice = Random(face * _FORMS + form)
    start, end = lattice.sides[face]
    outwards = lattice.middles[face] / APOTHEM
    billows: Shape = []
    curls: Shape = []
    large = dice.randrange(3)
    for n, share in enumerate((0.14, 0.5, 0.86)):
        radius = dice.uniform(17, 20) if n == large else dice.uniform(10, 14)
        middle = start + (end - start) * share + outwards * (radius - dice.uniform(4, 9))
        billows += disc(middle, radius)
        if n == large:
            curls += _curl(middle, radius * 0.72, cmath.phase(-outwards), dice.choice((1, -1)))
    data = relative(billows)
    return (
        (Pen(Z.FOG, stroke=INK, width=11, opacity=0.07), data),
        (Pen(Z.FOG + 1, stroke=FOG_INK, width=1 + 2.2 * weight), data),
        (CLOUD, data),
        (Pen(Z.FOG + 3, stroke=FOG_INK, width=0.9 * weight, opacity=0.75), relative(curls)),
    )


@cache
def _wisp(form: int, weight: float) -> Sketch:
    dice = Random(form)
    at = complex(dice.uniform(-8, 8), dice.uniform(-4, 14))
    tops = [at + point for point in (-22, -12 - 7j, 3 - 9j, 13 - 4j, 21)]
    shape = scallops(tops, 0.55) + line(at - 30, at + 8) + line(at - 4 + 4j, at + 27 + 4j)
    return ((Pen(Z.FOG + 3, stroke=FOG_INK, width=0.8 * weight, opacity=0.5), relative(shape)),)


def fog_edge(lattice: Lattice, x: int, y: int, faces: Iterable[int], weight: float) -> list[Mark]:
    """The cloud beyond those `faces` of a known hex that look into the unknown."""
    marks = []
    for face in faces:
        marks += put(_bank(lattice, face, chance(x, y, face) % _FORMS, weight), x, y)
        step = 2 * lattice.middles[face]
        marks.append((CLOUD, f"M{x + step.real:.0f} {y + step.imag:.0f}{lattice.outline}"))
    return marks


def wisp(x: int, y: int, weight: float) -> list[Mark]:
    """What drifts over an unknown hex, if anything."""
    form = chance(x, y, 9) % (2 * _FORMS)
    return put(_wisp(form, weight), x, y) if form < _FORMS else []
