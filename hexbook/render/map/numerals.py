"""Hex numbers, in lining figures drawn with a single stroke of the pen.

A font's outlines have five times as many curves, and a book has thousands of these numbers.
"""

from functools import cache

from hexbook.render.map.sketch import parsed, relative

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


@cache
def _figure(character: str, place: float, size: float) -> str:
    """One figure of a number, `place` figures to the right of its middle."""
    shift = complex(place * _PITCH - 3, -HEIGHT / 2) * size
    return relative(parsed(_FIGURES[character]), size, shift)


def numeral(text: str, x: int, y: int, size: float = 1) -> str:
    """Path data for a number whose middle is at x, y."""
    origin, first = f"M{x} {y}", (1 - len(text)) / 2
    return origin + origin.join([_figure(c, first + n, size) for n, c in enumerate(text)])


def numeral_width(text: str, size: float = 1) -> float:
    return len(text) * _PITCH * size
