"""Hex numbers, in lining figures drawn with a single stroke of the pen.

A font's outlines have five times as many curves, and a book has thousands of these numbers.
"""

from functools import lru_cache

from hexbook.render.map.ink.sketch import parsed, relative

# At size 15 a figure is 10 high, as a font's would be. Each stroke ends where the data says.
_FIGURES = {
    "0": "M3 0C-.6 0-.6 10 3 10C6.6 10 6.6 0 3 0",
    "1": "M1.2 1.9L3.6 0V10",
    "2": "M.6 1.5C2.4-1.2 7.6 0 4.4 5L.5 10H5.7",
    "3": "M.7 .9C5.4-1.8 7.4 4 2.4 4.7C8.2 5 5.6 12.2 .4 9.2",
    "4": "M4.4 10V0L0 7H6.1",
    "5": "M5.2 0H1.2L.8 4.3C7.8 2.2 6.8 12.4 .4 9.3",
    "6": "M4.7 0C-1.2 1.6-.5 10 3 10C6.8 10 6.8 1.6 .6 5.2",
    "7": "M.3 0H5.7L2 10",
    "8": "M3 4.6C-1.2 2.6 1 0 3 0C5 0 7.2 2.6 3 4.6C-1.8 6.8 .6 10 3 10C5.4 10 7.8 6.8 3 4.6",
    "9": "M1.3 10C7.2 8.4 6.5 0 3 0C-.8 0-.8 8.4 5.4 4.8",
    ".": "M2.8 9.8H3.2",
    "-": "M1 5.5H5",
    "–": "M.5 5.5H5.5",
}
_PITCH = 7.8
HEIGHT = 10


_SHAPES = {character: parsed(data) for character, data in _FIGURES.items()}


@lru_cache(maxsize=8192)
def _run(figures: str, place: float, size: float) -> str:
    """Figures that begin `place` figures to the right of their number's middle."""
    shape = [
        (letter, tuple(point + n * _PITCH for point in points))
        for n, figure in enumerate(figures)
        for letter, points in _SHAPES[figure]
    ]
    return relative(shape, size, complex(place * _PITCH - 3, -HEIGHT / 2) * size)


def numeral(text: str, x: int, y: int, size: float = 1) -> str:
    """Path data for a number whose middle is at x, y. Columns and rows recur, so each is a run."""
    origin, first, half = f"M{x} {y}", (1 - len(text)) / 2, len(text) // 2
    data = origin + _run(text[half:], first + half, size)
    return origin + _run(text[:half], first, size) + data if half else data


def numeral_width(text: str, size: float = 1) -> float:
    return len(text) * _PITCH * size
