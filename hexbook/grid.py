"""Hex numbers and hex geometry. Knows nothing of campaigns."""

import math
import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

Point = tuple[float, float]
REMEMBERED = 2**17  # answers kept by a function that is asked about each hex again and again

_PACKED = re.compile(r"(\d\d)(\d\d)|(\d{3})(\d{3})", re.ASCII)
_SEPARATED = re.compile(r"(-?\d{1,4})(?:\.|, ?)(-?\d{1,4})", re.ASCII)
_ROOT_3 = math.sqrt(3)


class Hex(NamedTuple):
    """A hex's address. Hexes sort by column, then row."""

    column: int
    row: int

    @lru_cache(maxsize=REMEMBERED)  # noqa: B019
    def __str__(self) -> str:
        """The printed number. It depends on this hex alone, so it says nothing of map size."""
        column, row = self
        if 0 <= column < 100 and 0 <= row < 100:
            return f"{column:02}{row:02}"
        if 0 <= column < 1000 and 0 <= row < 1000:
            return f"{column:03}{row:03}"
        return ".".join(f"{'-' * (part < 0)}{abs(part):02}" for part in self)


@lru_cache(maxsize=REMEMBERED)
def parse_hex(text: str, *, as_value: bool = False) -> Hex | None:
    """Read `0304`, `03.04`, `3,4` or `103004`; None if the text is no hex number.

    With `as_value`, `304` counts too: editors drop the leading zero of a key's value.
    """
    text = text.strip()
    if as_value and len(text) == 3 and text.isdigit():
        text = "0" + text
    match = _PACKED.fullmatch(text) or _SEPARATED.fullmatch(text)
    if match is None:
        return None
    column, row = (int(part) for part in match.groups() if part is not None)
    return Hex(column, row)


# Steps in axial coordinates, clockwise from each grid's first face.
_FLAT_STEPS = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))
_POINTY_STEPS = ((1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1))


@dataclass(frozen=True, slots=True)
class Grid:
    """One of the four layouts. A face is an index from 0 to 5 into `faces`, clockwise."""

    pointy: bool = False
    odd_shifted: bool = False

    @property
    def faces(self) -> tuple[str, ...]:
        if self.pointy:
            return ("NE", "E", "SE", "SW", "W", "NW")
        return ("N", "NE", "SE", "S", "SW", "NW")

    def _skew(self, line: int) -> int:
        return (line + (not self.odd_shifted)) // 2

    def to_axial(self, hex: Hex) -> tuple[int, int]:
        column, row = hex
        if self.pointy:
            return column - self._skew(row), row
        return column, row - self._skew(column)

    def from_axial(self, q: int, r: int) -> Hex:
        return Hex(q + self._skew(r), r) if self.pointy else Hex(q, r + self._skew(q))

    def neighbours(self, hex: Hex) -> tuple[Hex, ...]:
        """The six hexes around `hex`, in the order of `faces`."""
        return _neighbours(self.pointy, self.odd_shifted, hex)

    def face_towards(self, hex: Hex, neighbour: Hex) -> int:
        return self.neighbours(hex).index(neighbour)

    def distance(self, a: Hex, b: Hex) -> int:
        (aq, ar), (bq, br) = self.to_axial(a), self.to_axial(b)
        return max(abs(aq - bq), abs(ar - br), abs(aq + ar - bq - br))

    def within(self, hex: Hex, radius: int) -> Iterator[Hex]:
        """Every hex at most `radius` steps away, `hex` included."""
        q, r = self.to_axial(hex)
        for dq in range(-radius, radius + 1):
            for dr in range(max(-radius, -dq - radius), min(radius, radius - dq) + 1):
                yield self.from_axial(q + dq, r + dr)

    def path(self, waypoints: Sequence[Hex], on_map: Container[Hex] = ()) -> list[Hex]:
        """Join waypoints by straight lines. A tie goes to a hex on the map, then the lower."""
        hexes = list(waypoints[:1])
        for start, end in pairwise(waypoints):
            hexes.extend(
                other if other in on_map and lower not in on_map else lower
                for lower, other in _line(self, start, end)
            )
        return hexes

    def _along(self, start: Hex, end: Hex) -> Iterator[tuple[Hex, Hex]]:
        """For each step of a line, the nearest hex twice, or the two that tie, lower first."""
        steps = self.distance(start, end)
        (sq, sr), (eq, er) = self.to_axial(start), self.to_axial(end)
        for step in range(1, steps + 1):
            q, r = sq * steps + (eq - sq) * step, sr * steps + (er - sr) * step
            misses = {}
            for near_q in (q // steps, q // steps + 1):
                for near_r in (r // steps, r // steps + 1):
                    dq, dr = near_q * steps - q, near_r * steps - r
                    misses[self.from_axial(near_q, near_r)] = dq * dq + dq * dr + dr * dr
            least = min(misses.values())
            nearest = [hex for hex, miss in misses.items() if miss == least]
            yield min(nearest), max(nearest)

    def centre(self, hex: Hex) -> Point:
        """Where a hex lies when each side is 1 long and y grows downwards."""
        q, r = self.to_axial(hex)
        if self.pointy:
            return _ROOT_3 * (q + r / 2), 1.5 * r
        return 1.5 * q, _ROOT_3 * (r + q / 2)

    def corner(self, index: int) -> Point:
        """A corner, relative to the centre. Face `n` runs from corner `n` to corner `n + 1`."""
        angle = math.radians(60 * index - (90 if self.pointy else 120))
        return math.cos(angle), math.sin(angle)


@lru_cache(maxsize=1024)
def _line(grid: Grid, start: Hex, end: Hex) -> tuple[tuple[Hex, Hex], ...]:
    """A live preview lays every road again after each save."""
    return tuple(grid._along(start, end))


@lru_cache(maxsize=REMEMBERED)
def _neighbours(pointy: bool, odd_shifted: bool, hex: Hex) -> tuple[Hex, ...]:
    column, row = hex
    steps = _steps(pointy, odd_shifted, column % 2, row % 2)
    return tuple([tuple.__new__(Hex, (column + across, row + down)) for across, down in steps])


@cache
def _steps(pointy: bool, odd_shifted: bool, column: int, row: int) -> list[tuple[int, int]]:
    """From a hex to each neighbour, in columns and rows. They repeat every second hex."""
    grid = Grid(pointy, odd_shifted)
    q, r = grid.to_axial(Hex(column, row))
    around = (grid.from_axial(q + dq, r + dr) for dq, dr in (_FLAT_STEPS, _POINTY_STEPS)[pointy])
    return [(to.column - column, to.row - row) for to in around]
