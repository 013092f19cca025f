"""The paths of Hexbook's own drawings, as PDF operators.

WeasyPrint reads each number of a path on its own, which on a map takes longer than setting the
text around it. A map repeats a few shapes many times, so here each shape is read once.
"""

import re
from functools import lru_cache
from itertools import cycle
from operator import add

_OTHER_KIND = re.compile(r"[^-+\d. eMmlhvqcz]")
_NUMBER = re.compile(r"-?[\d.]+(?:e[+-]\d+)?")
_SUBPATH = re.compile(r"M([^Mmlhvqcz]*)([^M]*)")
_SEGMENT = re.compile(r"([mlhvqcz])([^mlhvqcz]*)")
_OPERATORS = {"m": "m", "l": "l", "h": "l", "v": "l", "q": "c", "c": "c", "z": "h"}


def operators(path_data: str) -> str | None:
    """For data as `ink.sketch` writes it: after each `M x y`, only relative segments. Else None."""
    if _OTHER_KIND.search(path_data):
        return None
    drawn = []
    for start, shape in _SUBPATH.findall(path_data):
        template, offsets = _read(shape)
        origin = cycle(map(float, _NUMBER.findall(start)))
        drawn.append(template % tuple(map(add, offsets, origin, strict=False)))
    return "".join(drawn)


@lru_cache(maxsize=4096)
def _read(shape: str) -> tuple[str, list[float]]:
    """Operators with a gap for each number, and the numbers for a shape that starts at 0, 0."""
    here = start = 0j
    segments = [("m", [here])]
    for letter, numbers in _SEGMENT.findall(shape):
        points = [here + step for step in _steps(letter, numbers)]
        if letter == "q":  # PDF has only cubic curves.
            control, end = points
            points = [(here + 2 * control) / 3, (end + 2 * control) / 3, end]
        here = points[-1] if points else start
        if letter == "m":
            start = here
            if segments[-1][0] == "m":
                segments.pop()
        segments.append((_OPERATORS[letter], points))
    template = "".join(f"{'%.2f %.2f ' * len(points)}{name}\n" for name, points in segments)
    return template, [n for _, points in segments for at in points for n in (at.real, at.imag)]


def _steps(letter: str, numbers: str) -> list[complex]:
    parts = list(map(float, _NUMBER.findall(numbers)))
    if letter in "hv":
        return [parts[0] * (1j if letter == "v" else 1)]
    return list(map(complex, parts[::2], parts[1::2], strict=True))
