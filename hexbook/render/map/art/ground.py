"""What lies under the symbols: tints, water, the grid and the borders of regions."""

from collections.abc import Sequence
from functools import cache
from random import Random

from hexbook.render.map.art.shore import shore
from hexbook.render.map.art.terrain import Scenery
from hexbook.render.map.ink.palette import INK, SEA_INK, SEPIA, Z
from hexbook.render.map.ink.sketch import curve, relative
from hexbook.render.map.ink.svg import Mark, Pen, pen
from hexbook.render.map.lattice import APOTHEM, Lattice, chance


@cache
def _tint_pen(tint: str, water: bool) -> Pen:
    # The thin stroke closes the hairline that would show between neighbours.
    return pen(Z.WATER if water else Z.GROUND, tint, tint, 1)


def ground(
    lattice: Lattice,
    x: int,
    y: int,
    scenery: Scenery,
    around: Sequence[Scenery | None],
    *,
    weight: float,
    ripples: int,
) -> list[Mark]:
    if scenery.water and any(other and not other.water for other in around):
        return shore(lattice, x, y, scenery.tint, around, weight=weight, ripples=ripples)
    return [tinted(lattice, x, y, scenery)]


def distant(
    lattice: Lattice,
    x: int,
    y: int,
    scenery: Scenery,
    around: Sequence[Scenery | None],
    *,
    weight: float,
) -> list[Mark]:
    """From so far off, the coast can follow the faces of the hexes."""
    marks = [tinted(lattice, x, y, scenery)]
    for edge, other in zip(lattice.edges, around, strict=True) if scenery.water else ():
        if other and not other.water:
            marks.append((pen(Z.WATER + 2, "", SEA_INK, 1.6 * weight), f"M{x} {y}{edge}"))
    return marks


def tinted(lattice: Lattice, x: int, y: int, scenery: Scenery) -> Mark:
    return _tint_pen(scenery.tint, scenery.water), f"M{x} {y}{lattice.outline}"


@cache
def _runs(lattice: Lattice) -> list[list[str]]:
    """For each face, a few shapes of paint that has run over it."""
    runs = []
    for face, (start, end) in enumerate(lattice.sides):
        dice, outwards = Random(face), lattice.middles[face] / APOTHEM
        swells = (
            [start + (end - start) * n / 4 + outwards * dice.uniform(2, 17) for n in (1, 2, 3)]
            for _ in range(4)
        )
        runs.append([relative(curve(start, *swell, end), steps=1) for swell in swells])
    return runs


@cache
def _wash_pen(tint: str) -> Pen:
    return pen(Z.WASH, tint, opacity=0.42)


def wash(
    lattice: Lattice, x: int, y: int, tint: str, around: Sequence[Scenery | None]
) -> list[Mark]:
    """A land hex's paint, running a little way into land of another colour."""
    ink, runs, seed = _wash_pen(tint), _runs(lattice), chance(x, y, 5)
    return [
        (ink, f"M{x} {y}{runs[face][seed >> 2 * face & 3]}")
        for face, other in enumerate(around)
        if other and other.tint != tint and not other.water
    ]


def grid_pen(weight: float) -> Pen:
    return pen(Z.GRID, stroke=INK, width=0.7 * weight, opacity=0.3)


def border_pen(weight: float) -> Pen:
    dash = " ".join(f"{length * weight:.1f}" for length in (7, 4, 0.1, 4))
    return pen(Z.GRID + 1, stroke="#6f4b2b", width=1.4 * weight, opacity=0.7, dash=dash)


def rim_pen(weight: float) -> Pen:
    return pen(Z.GRID, stroke=SEPIA, width=0.9 * weight)
