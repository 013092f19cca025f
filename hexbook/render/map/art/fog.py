"""The edge of what the players know: a bank of cloud, rolling back."""

import cmath
from collections.abc import Container, Iterable
from functools import cache
from random import Random

from hexbook.render.map.ink.palette import FOG_INK, INK, PAPER, Z
from hexbook.render.map.ink.sketch import Shape, Sketch, curve, disc, line, put, relative, scallops
from hexbook.render.map.ink.svg import Mark, Pen, pen
from hexbook.render.map.lattice import APOTHEM, Address, Lattice, chance

VEIL = pen(Z.VEIL, PAPER, opacity=0.42)
_CLOUD, _FAR_CLOUD = "#f7f4ec", "#e7e5df"
_FORMS = 5


def visited_pen(weight: float) -> Pen:
    return pen(Z.VEIL + 1, stroke=INK, width=1.3 * weight, opacity=0.7)


def visited_bounds(
    lattice: Lattice, hex: Address, visited: Container[Address], weight: float
) -> list[Mark]:
    """The faces of a visited hex beyond which the party has not been."""
    origin = "M{} {}".format(*lattice.centre(hex))
    faces = zip(lattice.edges, lattice.around(hex), strict=True)
    return [(visited_pen(weight), origin + edge) for edge, to in faces if to not in visited]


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
    # Cloud only touches the face above a hex's number.
    overlap = 1.5 if outwards.imag < -0.8 else 7
    near: Shape = []
    far: Shape = []
    curls: Shape = []
    large = dice.randrange(3)
    for n, share in enumerate((0.14, 0.5, 0.86)):
        radius = dice.uniform(18, 22) if n == large else dice.uniform(11, 15)
        away = radius - overlap * dice.uniform(0.5, 1)
        middle = start + (end - start) * share + outwards * away
        near += disc(middle, radius)
        if n == large and form % 2 == 0:
            curls += _curl(middle, radius * 0.7, dice.uniform(0, 6), dice.choice((1, -1)))
        if n != 1:
            far += disc(middle + outwards * dice.uniform(10, 26), dice.uniform(17, 27))
    return (
        (pen(Z.VEIL + 2, stroke=INK, width=12, opacity=0.08), relative(near)),
        (pen(Z.GROUND - 3, stroke=FOG_INK, width=1.4 * weight, opacity=0.5), relative(far)),
        (pen(Z.GROUND - 2, _FAR_CLOUD), relative(far)),
        (pen(Z.FOG, stroke=FOG_INK, width=1.7 * weight), relative(near)),
        (pen(Z.FOG + 1, _CLOUD), relative(near)),
        (pen(Z.FOG + 2, stroke=FOG_INK, width=0.8 * weight), relative(curls)),
    )


@cache
def _wisp(form: int, weight: float) -> Sketch:
    dice = Random(form)
    at = complex(dice.uniform(-8, 8), dice.uniform(-4, 14))
    tops = [at + point for point in (-22, -12 - 7j, 3 - 9j, 13 - 4j, 21)]
    lines = line(at - 32, at + 8) + line(at - 4 + 4j, at + 29 + 4j)
    return (
        (pen(Z.GROUND - 2, _FAR_CLOUD), relative(scallops(tops, 0.55))),
        (
            pen(Z.GROUND - 1, stroke=FOG_INK, width=0.8 * weight, opacity=0.6),
            relative(scallops(tops, 0.55) + lines),
        ),
    )


def fog_edge(lattice: Lattice, x: int, y: int, faces: Iterable[int], weight: float) -> list[Mark]:
    """The cloud beyond those `faces` of a known hex that look into the unknown."""
    marks = []
    for face in faces:
        marks += put(_bank(lattice, face, chance(x, y, face) % _FORMS, weight), x, y)
    return marks


def wisp(x: int, y: int, weight: float) -> list[Mark]:
    """What drifts over an unknown hex, if anything."""
    form = chance(x, y, 9) % (2 * _FORMS)
    return put(_wisp(form, weight), x, y) if form < _FORMS else []
