"""Motifs of things that grow."""

import cmath
from random import Random

from hexbook.render.map.art.motifs import Motif, shaken
from hexbook.render.map.ink.sketch import Shape, blob, curve, dots, line, polygon, scallops


def broadleaf(dice: Random) -> Motif:
    across, down = dice.uniform(7.4, 8.8), dice.uniform(6.8, 8.6)
    heart = complex(0, -down - 4.5)
    lobes = dice.choice((7, 8))
    turns = [cmath.rect(1, 1.75 + cmath.tau * n / lobes) for n in range(lobes)]
    rim = shaken(dice, 0.8, *(heart + complex(t.real * across, t.imag * down) for t in turns))
    dark = [*rim[-3:], rim[0], rim[1]]
    return Motif(
        2 * across + 3,
        2 * down + 6,
        body=scallops([*rim, rim[0]], 0.48),
        shade=[*scallops(dark, 0.48), ("q", (heart + 4 + 5j, dark[0]))],
        lines=line(-5j, 0.3),
        hatching=curve(heart - 4 - 0.5j, heart - 3.6 - 4j, heart - 0.4 - 3.6j) + line(0.5, 6),
    )


def conifer(dice: Random) -> Motif:
    half, height = dice.uniform(6.5, 8), dice.uniform(23, 29)
    top = complex(dice.uniform(-0.8, 0.8), -height)
    tiers = ((0.55, 0.36), (0.26, 0.35), (0.8, 0.62), (0.42, 0.6), (1, 0.87))
    right, left = (
        shaken(dice, 0.4, *(complex(side * half * x, height * (y - 1)) for x, y in tiers))
        for side in (1, -1)
    )
    return Motif(
        2 * half,
        height,
        body=polygon(top, *right, *left[::-1]),
        shade=polygon(top, *right, complex(0.5, -height * 0.13)),
        lines=line(-height * 0.13j, 0),
    )


def palm(dice: Random) -> Motif:
    crown = complex(dice.uniform(-4, 4), -dice.uniform(18, 23))
    fronds: Shape = []
    for tip in shaken(dice, 1.2, -11 + 6j, -12 - 3j, -4 - 9j, 6 - 9j, 12 - 2j, 10 + 7j):
        arch = tip * (0.3j if tip.real < 0 else -0.3j)
        fronds += [("m", (crown,)), ("q", (crown + tip / 2 + arch * 1.7, crown + tip))]
        fronds += [("q", (crown + tip / 2 - arch * 0.2, crown))]
    return Motif(24, 8 - crown.imag, body=fronds, lines=curve(crown, crown * 0.5 - 2.5, 0))


def bush(dice: Random) -> Motif:
    rim = shaken(dice, 0.7, -6.5, -5 - 4.5j, -7j, 5 - 4.5j, 6.5)
    return Motif(
        16,
        9,
        body=scallops(rim, 0.5),
        shade=[*scallops(rim[2:], 0.5), ("l", (1,))],
        hatching=line(-9 + 0.5j, 10 + 0.5j),
    )


def _blades(dice: Random, tips: tuple[complex, ...], spread: float) -> Shape:
    blades: Shape = []
    for tip in shaken(dice, 0.8, *tips):
        root = tip.real * spread
        blades += curve(root, complex(root, tip.imag * 0.6), tip)
    return blades


def tuft(dice: Random) -> Motif:
    tips = dice.choice(((-4 - 4j, -6.5j, 4 - 4.5j), (-5 - 3j, -2 - 6j, 2 - 6.5j, 5 - 3j)))
    return Motif(11, 7, lines=_blades(dice, tips, 0.4))


def fern(dice: Random) -> Motif:
    return Motif(18, 11, lines=_blades(dice, (-9 - 4j, -6 - 9j, -11j, 6 - 9j, 9 - 4j), 0.08))


def reeds(dice: Random) -> Motif:
    tips = (-8 - 5j, -4.5 - 9.5j, -13j, 4.5 - 10j, 8 - 5j)
    shift = dice.uniform(-3, 3)
    return Motif(
        23,
        14,
        lines=_blades(dice, tips, 0.5) + line(-11, 11),
        hatching=line(shift - 6 + 2.8j, shift + 6 + 2.8j)
        + line(shift - 2 + 5.2j, shift + 3 + 5.2j),
    )


def mire(dice: Random) -> Motif:
    a, b = dice.uniform(6, 9), dice.uniform(-4, 4)
    return Motif(18, 5, lines=line(-a - 3j, a - 3j) + line(b - 4, b + 4))


def heather(dice: Random) -> Motif:
    tips = shaken(dice, 0.6, -6.5 - 4j, -2.5 - 7j, 2.5 - 7j, 6.5 - 4j)
    bloom: Shape = []
    stems = line(-8.5, 8.5)
    for tip in tips:
        way = (tip - tip.real * 0.4) / abs(tip - tip.real * 0.4)
        bloom += [("m", (tip - way,)), ("q", (tip + way * 3j, tip + way * 4.4))]
        bloom += [("q", (tip - way * 3j, tip - way))]
        stems += line(tip.real * 0.4, tip - way)
    return Motif(19, 12, mass=bloom, lines=stems, hatching=bloom)


def toadstool(dice: Random) -> Motif:
    cap = shaken(dice, 0.8, -9 - 6j, -5 - 14j, 5 - 14j, 9 - 6j)
    return Motif(
        15,
        14,
        body=blob(*cap),
        lines=line(-1.2 - 6j, -1.8, 1.8, 1.2 - 6j),
        hatching=dots((-3 - 9j, -11.5j, 3 - 9j)),
    )
