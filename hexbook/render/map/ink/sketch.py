"""Shapes, as path data that can be put down anywhere by writing `M x y` before it.

A point is a complex number, x + yj with y growing downwards, so multiplying turns and scales it.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path.parser import parse_path

from hexbook.grid import Point
from hexbook.render.map.ink.svg import DEFINITION, USE, Mark, Pen, painted, tag

Segment = tuple[str, tuple[complex, ...]]
Shape = list[Segment]
Sketch = tuple[Mark, ...]

_CLOSE: Segment = ("z", ())


class Tracer(BasePen):  # type: ignore[misc]
    """Collects what fontTools draws, a letter or parsed path data, as a `Shape`."""

    def __init__(self, glyphs: object = None) -> None:
        super().__init__(glyphs)
        self.shape: Shape = []

    def _add(self, letter: str, *points: Point) -> None:
        self.shape.append((letter, tuple(complex(*point) for point in points)))

    def _moveTo(self, end: Point) -> None:
        self._add("m", end)

    def _lineTo(self, end: Point) -> None:
        self._add("l", end)

    def _qCurveToOne(self, control: Point, end: Point) -> None:
        self._add("q", control, end)

    def _curveToOne(self, first: Point, second: Point, end: Point) -> None:
        self._add("c", first, second, end)

    def _closePath(self) -> None:
        self._add("z")


def parsed(path_data: str) -> Shape:
    tracer = Tracer()
    parse_path(path_data, tracer)
    return tracer.shape


def line(*points: complex) -> Shape:
    return [("m", (points[0],)), *(("l", (point,)) for point in points[1:])]


def polygon(*points: complex) -> Shape:
    return [*line(*points), _CLOSE]


def curve(*points: complex) -> Shape:
    """From the first of three or more points to the last, rounding off those between."""
    joins = [*((a + b) / 2 for a, b in pairwise(points[1:-1])), points[-1]]
    return [("m", (points[0],)), *(("q", pair) for pair in zip(points[1:-1], joins, strict=True))]


def blob(*points: complex) -> Shape:
    start = (points[-1] + points[0]) / 2
    return [*curve(start, *points, start), _CLOSE]


def scallops(points: Sequence[complex], bulge: float) -> Shape:
    """Arches from point to point, which swell outwards if the points run clockwise."""
    arches = (("q", ((a + b) / 2 - (b - a) * bulge * 1j, b)) for a, b in pairwise(points))
    return [("m", (points[0],)), *arches]


def disc(centre: complex, radius: float) -> Shape:
    """A circle, clockwise, so that discs of one pen join where they overlap."""
    spokes = [radius * turn for turn in (1, 1j, -1, -1j, 1)]
    quarters = (
        ("c", (centre + a + b * 0.552, centre + b + a * 0.552, centre + b))
        for a, b in pairwise(spokes)
    )
    return [("m", (centre + radius,)), *quarters, _CLOSE]


def dots(points: Iterable[complex]) -> Shape:
    """Specks, each as wide as the pen."""
    return [*line(point, point + 0.2) for point in points]


def rectangle(x: float, y: float, width: float, height: float) -> str:
    return f"M{x:.1f} {y:.1f}h{width:.1f}v{height:.1f}h{-width:.1f}z"


def relative(shape: Shape, times: complex = 1, shift: complex = 0, steps: int = 10) -> str:
    """Path data for `shape * times + shift`, exact to 1 / `steps`."""
    parts = []
    x = y = start_x = start_y = 0
    for letter, points in shape:
        numbers = []
        to_x, to_y = start_x, start_y
        for point in points:
            point = (point * times + shift) * steps
            to_x, to_y = round(point.real), round(point.imag)
            numbers.append(f"{(to_x - x) / steps:g} {(to_y - y) / steps:g}")
        x, y = to_x, to_y
        if letter == "m":
            start_x, start_y = x, y
        parts.append(letter + " ".join(numbers))
    return "".join(parts).replace(" -", "-")


def absolute(shape: Shape, times: complex = 1, shift: complex = 0) -> str:
    return "M" + relative(shape, times, shift)[1:]


def put(sketch: Iterable[Mark], x: int, y: int) -> list[Mark]:
    origin = f"M{x} {y}"
    return [(ink, origin + data) for ink, data in sketch]


def defined(name: str, marks: Iterable[Mark]) -> Mark:
    """A definition, for `stamp` to repeat."""
    return DEFINITION, tag("g", painted(marks), id=name)


def stamp(name: str, x: int, y: int, layer: Pen) -> Mark:
    return layer, USE % (name, x, y)
