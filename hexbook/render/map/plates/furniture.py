"""What surrounds a map: frame, title, compass and scale. Sizes suit 16-unit lettering."""

import cmath
import re

from hexbook.render.map.ink.lettering import BOLD, ITALIC, ROMAN, Style, fitted, text_width, words
from hexbook.render.map.ink.palette import INK, RED, WHITE
from hexbook.render.map.ink.sketch import Shape, absolute, disc, line, polygon, rectangle
from hexbook.render.map.ink.svg import Mark, pen
from hexbook.render.map.lattice import Box

_TITLE = Style(BOLD, 40, tracking=0.09)
_SMALL = Style(ROMAN, 15)
_DISTANCE = re.compile(r"(\d{1,6}(?:\.\d+)?) (\D+)")


def frame(outer: Box, inner: Box) -> list[Mark]:
    """A heavy and a fine rule around the whole plate, and a fine one around the map."""
    studs: Shape = []
    for x in (outer.left + 8, outer.right - 8):
        for y in (outer.top + 8, outer.bottom - 8):
            studs += polygon(*(complex(x, y) + 7.5 * 1j**n for n in range(4)))
    return [
        (pen(2, stroke=INK, width=2.6), rectangle(*outer.grown(-4).view)),
        (pen(2, stroke=INK, width=0.7), rectangle(*outer.grown(-8).view)),
        (pen(2, stroke=INK, width=0.9), rectangle(*inner.view)),
        (pen(3, RED, INK, 0.9), absolute(studs)),
    ]


def cartouche(title: str, middle: complex, room: float) -> list[Mark]:
    """The title on a banner with folded, swallow-tailed ends."""
    text, style = fitted(title.upper(), _TITLE, room - 190, least=0.45)
    half = text_width(text, style) / 2 + 30
    tails: Shape = []
    folds: Shape = []
    for side in (-1, 1):
        tail = ((-22, -17), (58, -17), (41, 11), (58, 39), (-22, 39))
        tails += polygon(*(middle + complex(side * (half + x), y) for x, y in tail))
        fold = ((0, 29), (-22, 39), (-22, 29))
        folds += polygon(*(middle + complex(side * (half + x), y) for x, y in fold))
    banner = Box.around(middle, 2 * half, 58)
    return [
        (pen(4, "#e4d5b0", INK, 1.4), absolute(tails)),
        (pen(5, "#8b7352", INK, 1.2), absolute(folds)),
        (pen(6, WHITE, INK, 1.6), rectangle(*banner.view)),
        (pen(7, stroke=RED, width=0.8), rectangle(*banner.grown(-4.5).view)),
        *words(text, style, middle + style.size * 0.32j),
    ]


def compass(middle: complex, radius: float) -> list[Mark]:
    marks = [
        (pen(4, stroke=INK, width=0.9), absolute(disc(middle, radius * 0.66))),
        (pen(4, stroke=INK, width=0.5), absolute(disc(middle, radius * 0.57))),
    ]
    for n in range(32):
        ray = cmath.rect(radius, cmath.tau * n / 32)
        tick = line(middle + ray * 0.57, middle + ray * 0.66)
        marks.append((pen(4, stroke=INK, width=0.5), absolute(tick)))
    for n in range(8):
        main = n % 2 == 0
        ray = cmath.rect(radius * (1 if main else 0.6), cmath.tau * (n / 8 - 0.25))
        for side, fill in ((1, INK if n else RED), (-1, WHITE)):
            point = polygon(0, 1, complex(0.17, 0.17 * side))
            marks.append((pen(5 + main, fill, INK, 0.7), absolute(point, ray, middle)))
    return marks + words("N", Style(BOLD, 17), middle - (radius + 4) * 1j)


def scale_bar(scale: str, hex_width: float, middle: complex, room: float) -> list[Mark]:
    """A bar of whole hexes, if `scale` is a distance, above the scale in words."""
    marks = words(*fitted(f"One hex is {scale}", Style(ITALIC, 16), room), middle + 22j)
    distance = _DISTANCE.fullmatch(scale)
    fits = [n for n in (1, 2, 3, 4, 5, 10, 20, 50, 100, 200, 500) if n * hex_width <= room - 16]
    if not distance or not fits:
        return marks
    hexes = fits[-1]
    parts = hexes if 2 < hexes <= 5 else 4 if hexes < 5 else 5
    length = hexes * hex_width
    left = middle - length / 2
    for part in range(parts):
        block = rectangle(left.real + length * part / parts, left.imag - 2, length / parts, 5)
        marks.append((pen(4, WHITE if part % 2 else INK, INK, 0.8), block))
    marks += words("0", _SMALL, left - 7j)
    return marks + words(f"{float(distance[1]) * hexes:g}", _SMALL, left + length - 7j)
