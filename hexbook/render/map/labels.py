"""Finds each name a place where it covers no other name, number or symbol."""

import cmath
import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from hexbook.render.map.ink.lettering import Style, text_width, words
from hexbook.render.map.ink.svg import Mark
from hexbook.render.map.lattice import Box

_SQUARE = 96
_LEADING = 0.98
_LONGEST = 60
_SIDES = (1j, 1, -1, -1j, 0.5 + 1j, -0.5 + 1j, 1 + 0.6j, -1 + 0.6j, 1 - 0.6j, -1 - 0.6j)


class Label(NamedTuple):
    """Lines of text around a middle point. `boxes` cover them."""

    lines: tuple[str, ...]
    style: Style
    middle: complex
    boxes: tuple[Box, ...]
    turn: float = 0
    bend: float = 0

    def marks(self, stamped: bool) -> list[Mark]:
        down = cmath.rect(self.style.size, self.turn) * 1j
        first = self.middle + down * (0.27 - (len(self.lines) - 1) * _LEADING / 2)
        return [
            mark
            for n, line in enumerate(self.lines)
            for mark in words(
                line,
                self.style,
                first + down * n * _LEADING,
                turn=self.turn,
                bend=self.bend,
                stamped=stamped,
            )
        ]


def _settings(name: str, style: Style) -> list[tuple[tuple[str, ...], float, float]]:
    """A name on one line and on two, each with its width and height."""
    name = " ".join(name.split())
    if len(name) > _LONGEST:
        name = name[: _LONGEST - 1].rstrip() + "…"
    settings: list[tuple[str, ...]] = [(name,)]
    if spaces := [n for n, character in enumerate(name) if character == " "]:
        cut = min(spaces, key=lambda n: abs(2 * n + 1 - len(name)))
        settings.append((name[:cut], name[cut + 1 :]))
    return [
        (
            lines,
            max(text_width(line, style) for line in lines) + 3,
            style.size * (0.92 + _LEADING * (len(lines) - 1)),
        )
        for lines in settings
    ]


class Labels:
    """Names are placed first come, first served. One with no free spot is left off.

    `fixed` says whether a box covers something that never moves, such as a hex's number.
    """

    def __init__(self, within: Box, zoom: float, fixed: Callable[[Box], bool]) -> None:
        self.placed: list[Label] = []
        self._within = within
        self._square = _SQUARE * zoom
        self._fixed = fixed
        self._taken: defaultdict[tuple[int, int], list[Box]] = defaultdict(list)
        self._ways: defaultdict[tuple[int, int], list[complex]] = defaultdict(list)

    def reserve(self, box: Box) -> None:
        for square in box.squares(self._square):
            self._taken[square].append(box)

    def avoid(self, points: Iterable[complex]) -> None:
        """Points on roads and rivers, which a name covers only if it must."""
        for point in points:
            square = int(point.real // self._square), int(point.imag // self._square)
            self._ways[square].append(point)

    def _cost(self, boxes: Iterable[Box]) -> float:
        cost = 0
        for box in boxes:
            if not self._within.holds(box) or self._fixed(box):
                return math.inf
            left, top, right, bottom = box
            for square in box.squares(self._square):
                if any(map(box.meets, self._taken.get(square, ()))):
                    return math.inf
                for point in self._ways.get(square, ()):
                    cost += left < point.real < right and top - 2 < point.imag < bottom + 2
        return cost

    def _choose(self, options: Iterable[tuple[float, Label]], care: float = 1) -> None:
        """Place the best of `options`, which come with their drawbacks, the least first.

        `care` is how much it matters to keep off roads and rivers.
        """
        best, least = None, math.inf
        for drawback, label in options:
            if drawback >= least:
                break
            if (cost := drawback + care * self._cost(label.boxes)) < least:
                best, least = label, cost
        if best:
            self.placed.append(best)
            for box in best.boxes:
                self.reserve(box)

    def beside(self, name: str, style: Style, symbol: Box) -> None:
        """Name a symbol: under it if possible."""

        def options() -> Iterator[tuple[float, Label]]:
            settings = _settings(name, style)
            if settings[0][1] > 7.5 * style.size:
                settings.reverse()
            drawback = 0.0
            for side in _SIDES:
                for lines, width, height in settings:
                    across, down = symbol.width + width + 1, symbol.height + height + 1
                    middle = symbol.centre + complex(side.real * across, side.imag * down) / 2
                    box = Box.around(middle, width, height)
                    drawback += 0.6
                    yield drawback, Label(lines, style, middle, (box,))

        self._choose(options())

    def across(
        self, name: str, style: Style, spots: Sequence[complex], inside: Callable[[complex], bool]
    ) -> None:
        """Name a region at one of `spots`, the best first, keeping `inside` it if possible."""
        options = []
        for shrink in (1, 0.8, 0.62):
            smaller = style.scaled(shrink)
            for lines, width, height in _settings(name, smaller):
                for rank, middle in enumerate(spots):
                    astray = sum(not inside(middle + width * end) for end in (-0.45, 0.45))
                    drawback = rank * 0.12 + astray * 7 + (1 - shrink) * 16 + len(lines)
                    box = Box.around(middle, width, height)
                    options.append((drawback, Label(lines, smaller, middle, (box,))))
        self._choose(sorted(options, key=lambda option: option[0]), care=0.3)

    def along(self, name: str, style: Style, course: Sequence[complex]) -> None:
        """Name a road or river beside a gentle stretch near its middle, following its curve."""
        lines, width, height = _settings(name, style)[0]
        options = []
        for start in range(0, len(course), 1 + len(course) // 40):
            ahead = range(start + 2, min(len(course), start + 120))
            end = next((n for n in ahead if abs(course[n] - course[start]) >= width * 0.85), None)
            if end is None:
                continue
            stretch = course[start : end + 1]
            central = abs((start + end) / len(course) - 1)
            for stray, middle, heading, bend in _parallels(stretch, width, height):
                label = Label(lines, style, middle, (), cmath.phase(heading), bend)
                options.append((stray * 0.35 + central * 3 + abs(heading.imag) * 2, label))
        options.sort(key=lambda option: option[0])
        self._choose(
            (drawback, label._replace(boxes=_chain(label, width, height)))
            for drawback, label in options
        )


def _parallels(
    stretch: Sequence[complex], width: float, height: float
) -> Iterator[tuple[float, complex, complex, float]]:
    """An arc on each side of a stretch: how far it strays, its middle, its heading and its bend."""
    first, last = sorted((stretch[0], stretch[-1]), key=lambda point: point.real)
    half, centre = abs(last - first) / 2, (first + last) / 2
    heading = (last - first) / (2 * half)
    points = [(point - centre) / heading for point in stretch]
    sag = max(-half / 4, min(half / 4, 1.5 * sum(p.imag for p in points) / len(points)))
    misses = [p.imag - sag * (1 - (p.real / half) ** 2) for p in points]
    gap = height / 2 + 6
    for offset in (min(misses) - gap, max(misses) + gap):
        middle = centre + heading * 1j * (sag + offset)
        yield max(misses) - min(misses), middle, heading, round(-2 * sag * width / half**2, 2)


def _chain(label: Label, width: float, height: float) -> tuple[Box, ...]:
    """Small boxes that cover a turned and bent line."""
    links = math.ceil(width / height * 1.3)
    heading = cmath.rect(1, label.turn)
    places = ((width - height) * (n / links - 0.5) for n in range(links + 1))
    middles = (label.middle + heading * complex(x, x * x * label.bend / width / 2) for x in places)
    return tuple(Box.around(middle, height, height) for middle in middles)
