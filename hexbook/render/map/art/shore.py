"""Coastlines. Each water hex draws its own outline, knowing only its six neighbours.

The coast crosses each face between land and water a little to one side, and wanders from one
crossing to the next. Where two water hexes share a stretch, each draws half.
"""

import math
from collections.abc import Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from hexbook.render.map.art.terrain import Scenery
from hexbook.render.map.ink.palette import INK, SEA_INK, WHITE, Z
from hexbook.render.map.ink.sketch import curve, line, polygon, relative
from hexbook.render.map.ink.svg import Mark, Pen, pen
from hexbook.render.map.lattice import APOTHEM, Lattice, chance

_STEPS = 12
_RIPPLES = (5, 11, 18)


class _Stretch(NamedTuple):
    """Coast with the water on its right, relative to the centre of the hex where it begins."""

    points: list[complex]
    ripples: list[str]


def _swing(lattice: Lattice, x: int, y: int, face: int) -> int:
    """How far inland the coast crosses a face. Above a hex's number it always swings away."""
    swing = (3, 16, -6, -17)[chance(x, y, face) & 3]
    upright = lattice.middles[face].imag / APOTHEM
    return swing if abs(upright) < 0.6 else round(math.copysign(swing, -upright))


def _crossing(lattice: Lattice, face: int, swing: int) -> tuple[complex, complex]:
    """Where the coast crosses a face, and its heading there."""
    outwards = lattice.middles[face] / APOTHEM
    return lattice.middles[face] + outwards * swing, outwards * 1j


def _wander(start: tuple[complex, complex], end: tuple[complex, complex], dice: Random) -> _Stretch:
    (a, leaving), (d, arriving) = start, end
    b, c = a + leaving * abs(d - a) * 0.36, d - arriving * abs(d - a) * 0.36
    bay, cove = dice.uniform(-8, 8), dice.uniform(-7, 7)
    points, smooth = [], []
    for step in range(_STEPS + 1):
        t = step / _STEPS
        s = 1 - t
        heading = s * s * (b - a) + 2 * s * t * (c - b) + t * t * (d - c)
        seawards = heading / abs(heading) * 1j
        swell = math.sin(math.pi * t)
        bend = (bay * swell + cove * math.sin(math.tau * t)) * swell
        point = s**3 * a + 3 * s * s * t * b + 3 * s * t * t * c + t**3 * d
        smooth.append((point + seawards * bend * 0.8, seawards))
        point += seawards * (bend + dice.uniform(-1.7, 1.7) * (0 < step < _STEPS))
        points.append(complex(round(point.real), round(point.imag)))
    ripples = [
        relative(curve(*(point + seawards * gap for point, seawards in smooth[::3])))
        for gap in _RIPPLES
    ]
    return _Stretch(points, ripples)


@cache
def _stretch(
    lattice: Lattice, face: int, turn: str, swing: int, onward: int, form: int
) -> _Stretch:
    """The coast from `face` past the next corner: round a bay or a cape, or to the map's edge."""
    following = (face + 1) % 6
    start = _crossing(lattice, face, swing)
    corner = lattice.corners[following]
    if turn == "bay":
        end = _crossing(lattice, following, onward)
    elif turn == "cape":
        point, heading = _crossing(lattice, (face - 1) % 6, onward)
        end = point + 2 * lattice.middles[following], heading
    elif turn == "to edge":
        end = corner, start[1]
    else:
        start, end = (lattice.corners[face], start[1]), start
    return _wander(start, end, Random(f"{face} {swing} {onward} {form}"))


@cache
def _inked(
    key: tuple[Lattice, int, str, int, int, int], first: int, last: int, stride: int
) -> tuple[int, int, str]:
    """Part of a stretch: where it starts, and the path data from there."""
    points = _stretch(*key).points[first : last + 1 : stride]
    data = relative(line(*points), shift=-points[0]).removeprefix("m0 0")
    return int(points[0].real), int(points[0].imag), data


@cache
def _wedge(lattice: Lattice, face: int) -> str:
    return relative(polygon(0, *lattice.sides[face]))


@cache
def _pens(weight: float) -> tuple[Pen, Pen, Pen, list[Pen]]:
    ripples = [
        pen(Z.RIVERS + 2, stroke=SEA_INK, width=0.7 * weight, opacity=opacity, dash=dash)
        for opacity, dash in ((0.6, ""), (0.42, "21 4 9 3"), (0.3, "7 6 3 7"))
    ]
    return (
        pen(Z.WATER + 2, stroke=INK, width=1.6 * weight),
        pen(Z.WASH + 1, stroke="#f4ead0", width=11, opacity=0.6, cap="butt"),
        pen(Z.RIVERS + 1, stroke=WHITE, width=16, opacity=0.3),
        ripples,
    )


def shore(
    lattice: Lattice,
    x: int,
    y: int,
    tint: str,
    around: Sequence[Scenery | None],
    *,
    weight: float,
    ripples: int,
) -> list[Mark]:
    """A water hex, with its coast. With fewer than three `ripples` it is drawn more simply."""
    ink, beach, shallows, ripple_pens = _pens(weight)
    land = [other is not None and not other.water for other in around]
    stride = 1 if ripples == len(_RIPPLES) else 2
    origin = f"M{x} {y}"
    marks: list[Mark] = []
    outline: list[str] = []

    def follow(x: int, y: int, face: int, turn: str, onward: int, first: int, last: int) -> None:
        key = (lattice, face, turn, _swing(lattice, x, y, face), onward, chance(x, y, face + 6) & 1)
        dx, dy, data = _inked(key, first, last, stride)
        data = f"{x + dx} {y + dy}{data}"
        outline.append(data)
        marks.append((ink, "M" + data))
        if stride == 1:
            marks.append((beach, "M" + data))
        if first == 0 and ripples:
            lines = _stretch(*key).ripples
            marks.extend((ripple_pens[n], origin + lines[n]) for n in range(ripples))
            if stride == 1:
                marks.append((shallows, origin + lines[1]))

    def next_door(face: int) -> tuple[int, int]:
        step = 2 * lattice.middles[face]
        return x + int(step.real), y + int(step.imag)

    for face, neighbour in enumerate(around):
        after = (face + 1) % 6
        if neighbour and land[face]:
            # The land runs on under the water, to show wherever the coast swings out to sea.
            under = pen(Z.GROUND, neighbour.tint, neighbour.tint, 1)
            marks.append((under, origin + _wedge(lattice, face)))
            if land[after]:
                follow(x, y, face, "bay", _swing(lattice, x, y, after), 0, _STEPS)
            elif around[after]:
                onward = _swing(lattice, *next_door(after), (face - 1) % 6)
                follow(x, y, face, "cape", onward, 0, _STEPS // 2)
            else:
                follow(x, y, face, "to edge", 0, 0, _STEPS)
        elif land[after] and neighbour:
            onward = _swing(lattice, x, y, after)
            follow(*next_door(face), (face + 2) % 6, "cape", onward, _STEPS // 2, _STEPS)
        elif land[after]:
            follow(x, y, after, "from edge", 0, 0, _STEPS)
        else:
            corner = lattice.corners[after]
            outline.append(f"{x + int(corner.real)} {y + int(corner.imag)}")
    marks.append((pen(Z.WATER, tint, tint, 1), f"M{'L'.join(outline)}z"))
    return marks
