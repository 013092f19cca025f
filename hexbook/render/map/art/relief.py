"""Motifs of rock, sand, snow and water."""

import cmath
from itertools import pairwise
from random import Random

from hexbook.render.map.art.motifs import Motif, shaken
from hexbook.render.map.ink.sketch import Shape, blob, curve, disc, dots, line, polygon, scallops


def _along(points: list[complex], share: float) -> complex:
    place = share * (len(points) - 1)
    index = min(int(place), len(points) - 2)
    return points[index] + (points[index + 1] - points[index]) * (place - index)


def peak(dice: Random) -> Motif:
    half, height = dice.uniform(25, 29), dice.uniform(36, 44)
    top = complex(dice.uniform(-4, 4), -height)

    def flank(side: int) -> list[complex]:
        shoulder = dice.uniform(0.35, 0.6)
        notch = dice.choice((-0.02, 0.07, 0.12))
        steps = [(0.17, 0.22), (shoulder - 0.08, shoulder), (shoulder + 0.07, shoulder - notch)]
        steps.append((0.8, 0.85))
        slope = [top + complex((side * half - top.real) * x, height * y) for x, y in steps]
        return [top, *shaken(dice, 0.9, *slope), complex(side * half, 0)]

    left, right = flank(-1), flank(1)
    turns = ((-1.5, 0.24), (2.5, 0.42), (-2, 0.64), (3, 0.82), (0, 1.04))
    ridge = [top, *shaken(dice, 1.3, *(top + complex(x, height * y) for x, y in turns))]
    hatching: Shape = []
    for share in (0.2, 0.34, 0.48, 0.62, 0.76, 0.88):
        start = _along(ridge, share) + 1.6
        hatching += line(start, start + (_along(right, min(1, share + 0.22)) - start) * 0.62)
    hatching += line(left[3], left[3] + 1.5 + 5j, left[3] - 0.5 + 9j)
    return Motif(
        2 * half,
        height,
        mass=polygon(*left[::-1], *right[1:], ridge[-1]),
        shade=polygon(*right, *ridge[:0:-1]),
        lines=line(*left[::-1], *right[1:]) + line(*ridge[:-1]),
        hatching=hatching,
    )


def hill(dice: Random) -> Motif:
    half, height = dice.uniform(18, 23), dice.uniform(14, 18)
    top = complex(dice.uniform(-4, 3), -height)
    brow: Shape = [
        ("c", (-half * 0.6 - 3j, top - half * 0.5, top)),
        ("c", (top + half * 0.5, half * 0.62 - 4j, complex(half))),
    ]
    outline: Shape = [("m", (complex(-half),)), *brow]
    hatching: Shape = []
    for across, down in ((0.2, 0.2), (0.38, 0.36), (0.55, 0.56)):
        start = top + complex(half * across, height * down)
        hatching += line(start, start + complex(-1.8, height * (0.5 - down * 0.4)))
    shade: Shape = [("m", (top,)), brow[1], ("l", (half * 0.1 + 1j,))]
    shade.append(("q", (top + half * 0.34 + height * 0.4j, top)))
    return Motif(2 * half, height, mass=outline, shade=shade, lines=outline, hatching=hatching)


def dune(dice: Random) -> Motif:
    half = dice.uniform(19, 24)
    crest, toe = shaken(dice, 1.5, 4 - 11j, 1 + 1j)
    lee: Shape = [("m", (crest,)), ("q", (crest + 8 + 8j, complex(half, -1)))]
    spine: Shape = [("c", (toe + 8 - 4j, crest - 4 + 5j, crest))]
    windward: Shape = [("m", (complex(-half),)), ("c", (-half / 2 - 1j, crest - 9, crest))]
    return Motif(
        2 * half,
        12,
        shade=[*lee, ("l", (toe,)), *spine],
        lines=[*windward, lee[1], ("m", (toe,)), *spine],
        hatching=dots(shaken(dice, 1, -4 - 4j, -8 - 1j, -3 - 0j, -12 + 1j)),
    )


def mesa(dice: Random) -> Motif:
    half, height = dice.uniform(7, 13), dice.uniform(17, 24)
    side = [complex(half, -height), complex(half + 2, -height * 0.45), complex(half + 10, 0)]
    right = shaken(dice, 1, *side)
    left = shaken(dice, 1, *(-point.conjugate() for point in side[::-1]))
    fold = shaken(dice, 0.8, *(complex(half * 0.35 + n, p.imag + 1) for n, p in enumerate(side)))
    hatching = line(left[1], fold[1], right[1])
    for share in (-0.55, -0.1, 0.7):
        start = complex(half * share, 2.5 - height)
        hatching += line(start, start + height * 0.3j)
    return Motif(
        2 * half + 20,
        height,
        mass=polygon(*left, *right),
        shade=polygon(*right, *fold[::-1]),
        lines=line(*left, *right),
        hatching=hatching,
    )


def boulder(dice: Random) -> Motif:
    outline = shaken(dice, 0.9, -6, -5 - 5j, -1 - 8j, 4 - 6j, 6.5)
    return Motif(
        14,
        8,
        body=polygon(*outline),
        shade=polygon(*outline[2:], 1),
        hatching=line(-10, -6) + line(7, 11),
    )


def ravine(dice: Random) -> Motif:
    tilt = cmath.rect(1, dice.uniform(-0.3, 0.3))
    spine = [complex(x, dice.uniform(1, 4) * (-1) ** n) for n, x in enumerate(range(-36, 37, 9))]
    gaps = (0, 3.5, 6, 8, 8.5, 7.5, 6, 3, 0)
    far, near, floor = (
        [(p + gap * share * 1j) * tilt - 12j for p, gap in zip(spine, gaps, strict=True)]
        for share in (-1, 1, 0.35)
    )
    hatching: Shape = []
    for (a, b), (c, d) in zip(pairwise(far), pairwise(floor), strict=True):
        hatching += line(a, c) + line((a + b) / 2, (a + b + c + d) / 4)
    return Motif(
        72,
        25,
        body=polygon(*far, *near[-2:0:-1]),
        shade=polygon(*floor, *near[-2:0:-1]),
        lines=line(*floor),
        hatching=hatching,
    )


def stalagmites(dice: Random) -> Motif:
    tips = shaken(dice, 1.6, -8 - 13j, -25j, 8 - 17j)
    feet = [-13, -4.5 - 4j, 4.5 - 4j, 13]
    outline = [feet[0], tips[0], feet[1], tips[1], feet[2], tips[2], feet[3]]
    shade: Shape = []
    for tip, foot in zip(tips, feet[1:], strict=True):
        shade += polygon(tip, foot, complex(tip.real + 0.5))
    return Motif(26, 25, mass=polygon(*outline), shade=shade, lines=line(*outline))


def drift(dice: Random) -> Motif:
    crest = shaken(dice, 1.2, -17, -8 - 1j, -1 - 9j, 7 - 3j, 17 - 1j)
    return Motif(
        34,
        8,
        mass=curve(*crest),
        lines=curve(*crest),
        hatching=line(1 + 1.5j, 12 + 1.5j) + line(-9 + 3.5j, 3 + 3.5j),
    )


def snowflake(dice: Random) -> Motif:
    arms = (cmath.rect(dice.uniform(3.2, 3.8), (n + 0.5) * cmath.pi / 3) for n in range(3))
    return Motif(9, 8, lines=[*line(arm - 4j, -arm - 4j) for arm in arms])


def sand(dice: Random) -> Motif:
    return Motif(18, 6, lines=dots(shaken(dice, 1.3, -8, -4 - 4j, -1, 3 - 5j, 5, 8 - 2j)))


def shingle(dice: Random) -> Motif:
    pebbles: Shape = []
    for at, size in ((-3 - 3j, 4.6), (4.5 - 1j, 2.8)):
        pebbles += blob(*shaken(dice, 0.7, *(at + size * p for p in (-1.2, -0.8j, 1.2, 0.7j))))
    return Motif(22, 7, body=pebbles, lines=dots(shaken(dice, 1, -11, -8 + 2j, 1 + 2j, 10)))


def gull(dice: Random) -> Motif:
    wings = shaken(dice, 0.7, -6 - 3j, -2j, 6 - 4j)
    return Motif(13, 6, lines=scallops(wings, 0.45))


def swell(dice: Random) -> Motif:
    return Motif(30, 4, lines=curve(*shaken(dice, 0.8, -15, -5 - 4.5j, 5 - 1j, 15 - 1j)))


def wave(dice: Random) -> Motif:
    crests = dice.choice((2, 3, 3))
    tips = shaken(dice, 0.4, *(complex(8 * n - 4 * crests, -3) for n in range(crests + 1)))
    return Motif(8 * crests, 5, lines=scallops(tips, -0.6))


def pond(dice: Random) -> Motif:
    shore = shaken(dice, 2, -20 - 7j, -12 - 16j, -1 - 12j, 13 - 17j, 21 - 7j, 9 + 1j, -9 + 1j)
    return Motif(40, 16, body=blob(*shore), hatching=line(-9 - 8j, -8j) + line(-1 - 5j, 8 - 5j))


def cross(dice: Random) -> Motif:
    arms = shaken(dice, 0.5, -4 - 4j, 4 - 4j, -8j, 0)
    return Motif(10, 9, lines=line(*arms[:2]) + line(*arms[2:]))


def ring(dice: Random) -> Motif:
    return Motif(9, 8, lines=disc(-4j, dice.uniform(2.6, 3.4)))


def chevron(dice: Random) -> Motif:
    return Motif(11, 7, lines=line(*shaken(dice, 0.5, -5, -6j, 5)))


def lozenge(dice: Random) -> Motif:
    return Motif(9, 10, lines=polygon(*shaken(dice, 0.4, -3 - 5j, -10j, 3 - 5j, 0)))
