"""The grid in map units, in which a hex's side is 60 and every centre and corner is whole."""

import math
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from hexbook.grid import Grid, Hex
from hexbook.render.map.ink.sketch import line, polygon, relative

SIDE = 60
APOTHEM = 52

# A plain pair finds a `Hex` in a mapping, and is far quicker to make.
Address = tuple[int, int]


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, centre: complex, width: float, height: float) -> Box:
        x, y = centre.real, centre.imag
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @classmethod
    def covering(cls, boxes: Iterable[Box]) -> Box:
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return cls(min(lefts), min(tops), max(rights), max(bottoms))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> complex:
        return complex(self.left + self.right, self.top + self.bottom) / 2

    @property
    def view(self) -> tuple[float, float, float, float]:
        return self.left, self.top, self.width, self.height

    def grown(self, by: float) -> Box:
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def moved(self, x: float, y: float) -> Box:
        return Box(self.left + x, self.top + y, self.right + x, self.bottom + y)

    def moved_into(self, other: Box) -> Box:
        """Moved the least that brings it inside `other`, or centred on it if it is larger."""
        shifts = []
        for axis in (0, 1):
            least, most = other[axis] - self[axis], other[axis + 2] - self[axis + 2]
            shifts.append(min(max(0, least), most) if least <= most else (least + most) / 2)
        return self.moved(*shifts)

    def squares(self, side: float) -> list[tuple[int, int]]:
        """The squares of a coarse grid that it reaches into, for finding what lies near."""
        rows = range(int(self.top // side), int(self.bottom // side) + 1)
        columns = range(int(self.left // side), int(self.right // side) + 1)
        return [(column, row) for column in columns for row in rows]

    def contains(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    def meets(self, other: Box) -> bool:
        left, top, right, bottom = other
        return self[0] < right and left < self[2] and self[1] < bottom and top < self[3]

    def holds(self, other: Box) -> bool:
        left, top, right, bottom = other
        return self[0] <= left and right <= self[2] and self[1] <= top and bottom <= self[3]


def chance(x: int, y: int, salt: int = 0) -> int:
    """A well-mixed number that depends on a spot alone: the source of all variety on a map."""
    mixed = (x * 0x9E3779B1 + y * 0x85EBCA77 + salt * 0xC2B2AE3D) & 0xFFFFFFFF
    mixed = (mixed ^ mixed >> 15) * 0x2C1B3C6D & 0xFFFFFFFF
    return mixed ^ mixed >> 13


def _whole(x: float, y: float) -> complex:
    return complex(round(x * SIDE), round(y * SIDE))


class Lattice:
    """`corners`, `middles` (of faces) and `outline` are relative to a hex's centre."""

    def __init__(self, grid: Grid) -> None:
        self.pointy = grid.pointy
        self.step = (2 * APOTHEM, 90) if grid.pointy else (90, 2 * APOTHEM)
        self.corners = tuple(_whole(*grid.corner(index)) for index in range(6))
        self.sides = tuple((self.corners[n], self.corners[(n + 1) % 6]) for n in range(6))
        self.middles = tuple((a + b) / 2 for a, b in self.sides)
        self.outline = relative(polygon(*self.corners))
        self.edges = tuple(relative(line(*side)) for side in self.sides)
        self._stagger = APOTHEM if grid.odd_shifted else -APOTHEM
        self._steps = [
            [(column - n, row - n) for column, row in grid.neighbours(Hex(n, n))] for n in (0, 1)
        ]

    def centre(self, hex: Address) -> tuple[int, int]:
        column, row = hex
        if self.pointy:
            return column * 2 * APOTHEM + (row & 1) * self._stagger, row * 90
        return column * 90, row * 2 * APOTHEM + (column & 1) * self._stagger

    def point(self, hex: Address) -> complex:
        return complex(*self.centre(hex))

    def around(self, hex: Address) -> list[Address]:
        """The six neighbours, face by face."""
        column, row = hex
        return [(column + dc, row + dr) for dc, dr in self._steps[hex[self.pointy] & 1]]

    def bounds(self, hexes: Iterable[Address]) -> Box:
        xs, ys = zip(*map(self.centre, hexes or [(0, 0)]), strict=True)
        across, down = (APOTHEM, SIDE) if self.pointy else (SIDE, APOTHEM)
        return Box(min(xs) - across, min(ys) - down, max(xs) + across, max(ys) + down)

    def centred_in(self, box: Box) -> list[Address]:
        """Every address whose centre lies in `box`, a line of hexes at a time."""
        left, top, right, bottom = box
        if self.pointy:
            left, top, right, bottom = top, left, bottom, right
        found = []
        for rank in range(math.ceil(left / 90), math.floor(right / 90) + 1):
            shift = (rank & 1) * self._stagger
            first, last = (top - shift) / (2 * APOTHEM), (bottom - shift) / (2 * APOTHEM)
            for place in range(math.ceil(first), math.floor(last) + 1):
                found.append((place, rank) if self.pointy else (rank, place))
        return found

    def touching(self, box: Box) -> list[Address]:
        """Every address whose hex may reach into `box`."""
        return self.centred_in(box.grown(SIDE))

    def near(self, point: complex) -> Address:
        """The hex at a point, taking hexes as bricks in a wall."""
        across, along = (point.imag, point.real) if self.pointy else (point.real, point.imag)
        rank = round(across / 90)
        place = round((along - (rank & 1) * self._stagger) / (2 * APOTHEM))
        return (place, rank) if self.pointy else (rank, place)


lattice_of = cache(Lattice)
