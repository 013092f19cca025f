"""What a motif is: one tree, peak or tuft, standing on the origin and lit from the left."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from hexbook.render.map.ink.sketch import Shape


class Motif(NamedTuple):
    """Its parts, in the order they are painted, and the room that it takes.

    `body` is filled and outlined, `mass` only filled. `hatching` is left out of small drawings.
    """

    width: float
    height: float
    mass: Shape | None = None
    body: Shape | None = None
    shade: Shape | None = None
    lines: Shape | None = None
    hatching: Shape | None = None


Artist = Callable[[Random], Motif]


def shaken(dice: Random, by: float, *points: complex) -> list[complex]:
    """The points as a hand would place them."""
    return [point + complex(dice.uniform(-by, by), dice.uniform(-by, by)) for point in points]
