"""A chart in its frame, with the key beneath it.

A plate has units of its own, in which the key's lettering is 16 high.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from hexbook.render.map.chart import Chart
from hexbook.render.map.ink.lettering import ROMAN, Style, fitted, text_width, words_from
from hexbook.render.map.ink.numerals import numeral
from hexbook.render.map.ink.palette import PAPER, SEPIA
from hexbook.render.map.ink.sketch import rectangle
from hexbook.render.map.ink.svg import Mark, document, painted, pen, tag
from hexbook.render.map.lattice import APOTHEM, Box
from hexbook.render.map.plates import furniture
from hexbook.render.map.plates.legend import Entry

# Millimetres to a unit in print, which makes the key 7.5 pt.
PRINTED = 7.5 * 25.4 / 72 / 16
MARGIN = 26
_HEADROOM = 104
_KEY = Style(ROMAN, 16)
_ROW = 32
_SAMPLE = 0.26
_PADDING = 36
_ASIDE, _ASIDE_HEIGHT = 150, 132


@dataclass(frozen=True)
class Plate:
    """With no `key` there is only a frame. `scale` is the map's, in words."""

    width: float
    key: Sequence[Entry] = ()
    title: str = ""
    scale: str = ""

    @property
    def _columns(self) -> tuple[int, float]:
        """How many columns the key has, and their width."""
        room = self.width - 2 * MARGIN - _ASIDE - 16
        widest = max(text_width(entry.label[:40], _KEY) for entry in self.key)
        count = max(1, int(room // (min(widest, 130) + 48)))
        return count, min(room / count, 200)

    @property
    def _top(self) -> float:
        return _HEADROOM if self.title else MARGIN

    @property
    def _foot(self) -> float:
        if not self.key:
            return MARGIN
        rows = math.ceil(len(self.key) / self._columns[0])
        return max(rows * _ROW, _ASIDE_HEIGHT) + _PADDING

    def with_key(self, key: Sequence[Entry], most: float) -> Plate:
        """With as much of `key` as fits in a foot no higher than `most`."""
        plate = replace(self, key=key)
        if key and plate._foot > most:
            rows = int((most - _PADDING) // _ROW) if most >= _PADDING + _ASIDE_HEIGHT else 0
            return replace(self, key=key[: rows * plate._columns[0]])
        return plate

    @property
    def surround(self) -> tuple[float, float]:
        """The width and height of all but the map."""
        return 2 * MARGIN, self._top + self._foot

    def svg(self, chart: Chart, marks: list[Mark], label: str, size: float, unit: str = "") -> str:
        """`marks` are the chart's. `size` is how many of `unit` a unit of the plate is."""
        zoom = (self.width - 2 * MARGIN) / chart.box.width
        window = Box(MARGIN, self._top, self.width - MARGIN, self._top + chart.box.height * zoom)
        whole = Box(0, 0, self.width, window.bottom + self._foot)
        # The mount, a sheet with a hole in it, hides whatever overflows the window.
        hole = rectangle(window.right, window.top, -window.width, window.height)
        around = [(pen(0, PAPER), rectangle(*whole.grown(2).view) + hole)]
        around += furniture.frame(whole, window)
        around += _rulers(chart, window, zoom)
        if self.title:
            around += furniture.cartouche(self.title, complex(self.width / 2, 49), window.width)
        if self.key:
            around += self._key(window, 2 * APOTHEM * zoom)
        shift = complex(window.left, window.top) - complex(*chart.box[:2]) * zoom
        paper = painted([(pen(0, chart.survey.paper), rectangle(*window.grown(1).view))])
        inner = paper + _placed(marks, shift, zoom) + painted(around)
        width, height = (f"{side * size:.2f}{unit}" for side in (whole.width, whole.height))
        return document(inner, whole.view, width, height, label)

    def _key(self, window: Box, hex_width: float) -> Iterator[Mark]:
        count, column = self._columns
        rows = math.ceil(len(self.key) / count)
        top = window.bottom + 12 + (self._foot - _PADDING - rows * _ROW) / 2
        for number, (label, sample) in enumerate(self.key):
            across, down = divmod(number, rows)
            at = complex(window.left + 24 + across * column, top + (down + 0.5) * _ROW)
            yield pen(1), _placed(sample, at, _SAMPLE)
            yield from words_from(*fitted(label, _KEY, column - 46, least=0.85), at + 23 + 4.5j)
        middle = complex(window.right - _ASIDE / 2, window.bottom + self._foot / 2 - 4)
        if self.scale:
            yield from furniture.scale_bar(self.scale, hex_width, middle + 44j, _ASIDE)
        yield from furniture.compass(middle + (-18j if self.scale else 6j), 36)


def _placed(marks: list[Mark], at: complex, zoom: float) -> str:
    return tag(
        "g", painted(marks), transform=f"translate({at.real:.2f} {at.imag:.2f})scale({zoom:.6f})"
    )


def _rulers(chart: Chart, window: Box, zoom: float) -> Iterator[Mark]:
    """Column and row numbers in the frame, where the hexes are too small to carry their own."""
    if chart.detail.fine or not chart.hexes:
        return
    lattice, ink = chart.survey.lattice, pen(2, stroke=SEPIA, width=1)
    for axis, pitch in enumerate(lattice.step):
        every = next(n for n in (1, 2, 5, 10, 20, 50, 100, 1000, 10000) if n * pitch * zoom >= 20)
        numbers = [hex[axis] for hex in chart.hexes]
        stagger = lattice.centre((1, 1))[axis] - pitch
        for number in range(-(-min(numbers) // every) * every, max(numbers) + 1, every):
            along = round(window[axis] + (number * pitch + stagger / 2 - chart.box[axis]) * zoom)
            x, y = (MARGIN - 9, along) if axis else (along, round(window.top) - 9)
            if window[axis] < along < window[axis + 2]:
                yield ink, numeral(f"{number:02}", x, y, 0.87 if len(str(number)) < 3 else 0.7)
