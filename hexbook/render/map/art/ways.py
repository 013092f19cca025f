"""Rivers, roads and bridges.

In each hex a way is a set of spokes, from the faces that it uses to a hub. Where it crosses a
face depends on that face alone, so a way into the fog looks the same wherever it goes next.
"""

import cmath
import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from hexbook.book.map import Cell, Line
from hexbook.render.map.art.terrain import scenery_of
from hexbook.render.map.ink.palette import INK, PAPER, SEA, SEA_INK, SECRET, Z
from hexbook.render.map.ink.sketch import parsed, put, relative
from hexbook.render.map.ink.svg import Mark, Pen, pen
from hexbook.render.map.lattice import APOTHEM, Address, Lattice, chance

ROAD_INK = "#74381c"
_RANKS = {"highway": 3, "road": 2, "trail": 1}
# The weights of a cubic curve's four points, at seven even steps along it.
_SAMPLES = [
    ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
    for t in (step / 6 for step in range(7))
]
_DECK = parsed("M-8-4H8V4H-8Z")
_PARAPETS = parsed("M-10.5-7L-7.5-4H7.5L10.5-7M-10.5 7L-7.5 4H7.5L10.5 7")


class Way(NamedTuple):
    """What crosses a face. Of two, the greater is drawn. `size` is a river's width."""

    open: bool
    size: float
    kind: str


class Spoke(NamedTuple):
    """A curve from a face inwards, relative to the hex's centre. A `spring` tapers to nothing."""

    way: Way
    points: list[complex]
    data: str
    spring: bool = False


def _spoke(way: Way, start: complex, leaving: complex, end: complex, arriving: complex) -> Spoke:
    reach = abs(end - start) * 0.42
    a, b, c, d = start, start + leaving * reach, end - arriving * reach, end
    points = [a * p + b * q + c * r + d * s for p, q, r, s in _SAMPLES]
    return Spoke(way, points, relative([("m", (a,)), ("c", (b, c, d))]))


def _unit(step: complex) -> complex:
    return step / abs(step) if step else 1


def _wobble(seed: int) -> float:
    """From -1 to 1."""
    return (seed & 255) / 127.5 - 1


@cache
def pens_for(way: Way, weight: float) -> tuple[Pen, ...]:
    if way.kind == "river" and way.open:
        width = way.size * weight
        return (
            pen(Z.BANKS, stroke=SEA_INK, width=width + 1.9 * weight),
            pen(Z.RIVERS, stroke=SEA, width=width),
        )
    edge = pen(Z.ROADS, stroke=PAPER, width=5 * weight, opacity=0.55, cap="butt")
    if not way.open:
        colour = SEA_INK if way.kind == "river" else SECRET
        return edge, pen(Z.ROADS + 1, "", colour, 2.4 * weight, dash=f"0.1 {4.6 * weight:.1f}")
    if way.kind == "highway":
        return (
            pen(Z.ROADS + 3, stroke=ROAD_INK, width=5.2 * weight),
            pen(Z.ROADS + 4, stroke="#f6dda0", width=1.4 * weight),
        )
    if way.kind == "trail":
        dash = f"{4.5 * weight:.1f} {4.2 * weight:.1f}"
        return edge, pen(Z.ROADS + 1, stroke=ROAD_INK, width=1.6 * weight, dash=dash)
    return edge, pen(Z.ROADS + 2, stroke=ROAD_INK, width=2.1 * weight)


def _meeting(a: complex, b: complex, c: complex, d: complex) -> complex | None:
    """Where the line from a to b crosses that from c to d."""
    c, d = (c - a) / (b - a), (d - a) / (b - a)
    if (c.imag > 0) == (d.imag > 0):
        return None
    share = c.real + (d.real - c.real) * c.imag / (c.imag - d.imag)
    return a + (b - a) * share if 0 <= share <= 1 else None


def _bridges(spokes: list[Spoke]) -> list[tuple[complex, complex]]:
    """Where a road crosses an open river, and its heading."""
    rivers = [s.points[::2] for s in spokes if s.way.kind == "river" and s.way.open]
    roads = [s.points[::2] for s in spokes if s.way.kind != "river"] if rivers else []
    found: list[tuple[complex, complex]] = []
    for a, b in (step for road in roads for step in pairwise(road)):
        for c, d in (step for river in rivers for step in pairwise(river)):
            at = _meeting(a, b, c, d)
            if at is not None and all(abs(at - other) > 24 for other, _ in found):
                found.append((at, _unit(b - a)))
    return found


def _bridge(at: complex, span: complex, weight: float) -> list[Mark]:
    return [
        (pen(Z.ROADS + 5, "#ece3cd"), relative(_DECK, span, at)),
        (pen(Z.ROADS + 6, "", INK, 1.4 * weight), relative(_PARAPETS, span, at)),
    ]


def way_marks(
    spokes: list[Spoke], x: int, y: int, weight: float, *, river: float = 0
) -> list[Mark]:
    """`river` gives all rivers one width, in place of their own."""
    marks: list[Mark] = []
    for spoke in spokes:
        way = spoke.way
        if river and way.kind == "river":
            way = way._replace(size=river)
        elif spoke.spring and way.open:
            for n, step in enumerate(pairwise(spoke.points)):
                data = relative([("m", step[:1]), ("l", step[1:])])
                thinner = way._replace(size=round(way.size * (1 - n / 5.2), 1))
                marks += ((ink, data) for ink in pens_for(thinner, weight))
            continue
        marks += ((ink, spoke.data) for ink in pens_for(way, weight))
    for at, heading in _bridges(spokes):
        marks += _bridge(at, heading * (weight + 1) / 2, weight)
    return put(marks, x, y)


class Ways:
    """The lines of one map, hex by hex."""

    def __init__(
        self, lines: Sequence[Line], cells: Mapping[Address, Cell], lattice: Lattice
    ) -> None:
        self._cells = cells
        self._lattice = lattice
        self._faces: defaultdict[Address, tuple[dict[int, Way], dict[int, Way]]]
        self._faces = defaultdict(lambda: ({}, {}))
        self._spokes: dict[Address, list[Spoke]] = {}
        self._sources: set[Address] = set()
        self._ends: set[Address] = set()
        inflow: Counter[Address] = Counter()
        for line in lines:
            if line.kind == "river" and line.path:
                inflow[line.path[-1]] += len(line.path)
                self._sources.add(line.path[0])
                self._ends.add(line.path[-1])
        for line in lines:
            for (here, there), way in zip(pairwise(line.path), _sized(line, inflow), strict=False):
                face = lattice.around(here).index(there)
                for hex, side in ((here, face), (there, (face + 3) % 6)):
                    faces = self._faces[hex][line.kind != "river"]
                    faces[side] = max(way, faces.get(side, way))

    def __contains__(self, hex: Address) -> bool:
        return hex in self._faces

    def spokes(self, hex: Address) -> list[Spoke]:
        if hex not in self._faces:
            return []
        if hex not in self._spokes:
            cell = self._cells[hex]
            rivers, roads = self._faces[hex]
            if scenery_of(cell.looks).water:
                rivers = {}
            self._spokes[hex] = [
                spoke
                for faces in (rivers, roads)
                if faces
                for spoke in self._wheel(hex, faces, faces is rivers, bool(cell.markers))
            ]
        return self._spokes[hex]

    def mouths(self, hex: Address, water: list[int]) -> list[Spoke]:
        """Rivers from a land hex into the `water` faces. One that stops just short runs on."""
        rivers = dict(self._faces[hex][0])
        spokes = []
        if hex in self._ends and len(rivers) == 1 and rivers.keys().isdisjoint(water):
            [(came, way)] = rivers.items()
            face = min(water, key=lambda face: abs((face - came) % 6 - 3))
            *_, before, hub = self.spokes(hex)[0].points
            spokes.append(_spoke(way, *self._gate(hex, face, True), hub, _unit(before - hub)))
            rivers[face] = way
        for face in sorted(rivers.keys() & water):
            gate, inwards = self._gate(hex, face, True)
            seawards = _unit(2 * self._lattice.middles[face] - gate)
            spokes.append(_spoke(rivers[face], gate, -inwards, gate + seawards * 27, seawards))
        return spokes

    def _gate(self, hex: Address, face: int, river: bool) -> tuple[complex, complex]:
        """Where a way crosses a face, and its heading into the hex.

        Rivers and roads keep to different parts of a face, and both pass beside a number.
        """
        middle = self._lattice.middles[face]
        x, y = self._lattice.centre(hex)
        seed = chance(x + int(middle.real), y + int(middle.imag), river)
        along = self._lattice.middles[face % 3] / APOTHEM * (-1j if river else 1j)
        if middle.real == 0:
            return middle + along * 24, -_unit(middle)
        aside = along * (9 + 4 * _wobble(seed))
        if self._lattice.pointy and middle.imag:
            aside = along * math.copysign(3 if river else 15, along.imag)
        veer = cmath.rect(1, _wobble(seed >> 8) * (0.55 if river else 0.15))
        return middle + aside, -_unit(middle) * veer

    def _wheel(
        self, hex: Address, faces: dict[int, Way], river: bool, settled: bool
    ) -> Iterator[Spoke]:
        """A hex's rivers or roads. Where it is `settled`, roads lead in and rivers go round."""
        seed = chance(*self._lattice.centre(hex), 2 + river)
        gates = {face: self._gate(hex, face, river) for face in faces}

        def standing(face: int) -> tuple[bool, float]:
            return faces[face].open, 0 if river else faces[face].size

        # The best way, and the best that runs most nearly straight on from it, make the trunk.
        trunk, *others = sorted(faces, key=lambda face: (standing(face), face), reverse=True)
        first = gates[trunk][0]
        others.sort(key=lambda face: (standing(face), abs(gates[face][0] - first)), reverse=True)
        second = gates[others[0]][0] if others else -first
        through = _unit(second - first)
        hub = (first + second) * 0.3 + through * 1j * _wobble(seed) * (9 if river else 3)
        if settled and not river:
            hub = 8j
        elif settled and others:
            aside = through * 1j * (1 if (hub / through).imag > 0 else -1)
            hub = aside * max(25, abs(hub))
        elif river:
            through *= cmath.rect(1, _wobble(seed >> 8) * 0.6)
        for n, face in enumerate((trunk, *others)):
            gate, inwards = gates[face]
            arriving = (through, -through)[n] if n < 2 else _unit(hub - gate)
            spoke = _spoke(faces[face], gate, inwards, hub, arriving)
            yield spoke._replace(spring=river and not others and hex in self._sources)

    def course(self, line: Line) -> list[complex]:
        """Points along the part of a line that is drawn, to set its name by."""
        points: list[complex] = []
        for here, there in pairwise(line.path):
            face = self._lattice.around(here).index(there)
            for hex, side, direction in ((here, face, -1), (there, (face + 3) % 6, 1)):
                gate, _ = self._gate(hex, side, line.kind == "river")
                for spoke in self.spokes(hex) if hex in self._cells else ():
                    if spoke.points[0] == gate:
                        centre = self._lattice.point(hex)
                        points += (centre + point for point in spoke.points[::direction][:-1])
        return points


def _sized(line: Line, inflow: Mapping[Address, int]) -> Iterator[Way]:
    """The way at each step of a line. A river widens with its length and with what joins it."""
    flow = 0
    for hex in line.path:
        flow += 1 + inflow[hex]
        size = min(8, round(2 + 2.5 * flow**0.5) / 2) if line.kind == "river" else _RANKS[line.kind]
        yield Way(not line.secret, size, line.kind)
