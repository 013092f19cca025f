"""Where the parties went: a line for each journal entry, in its party's colour and dashes."""

import cmath
from collections import defaultdict
from collections.abc import Sequence

from hexbook.book.map import Trail
from hexbook.render.map.ink.palette import WHITE, Z
from hexbook.render.map.ink.sketch import Shape, absolute, disc, line, parsed, polygon
from hexbook.render.map.ink.svg import Mark, pen
from hexbook.render.map.lattice import Address, Lattice

# Told apart by their dashes too, for greyscale and for colour-blind readers.
_INKS = (
    ("#c4161c", ()),
    ("#0b5fb0", (9, 5)),
    ("#00795a", (9, 5, 0.1, 5)),
    ("#a8358a", (3, 5)),
    ("#a86400", (16, 5)),
)
_QUERY = parsed("M-2.6-2.4C-2-6.2 5-5 1.6-1.2Q0 0 0 1.4M0 4.2V4.3")


def parties(trails: Sequence[Trail]) -> list[str]:
    return list(dict.fromkeys(trail.party for trail in trails))


def trail_line(shape: Shape, party: int, weight: float) -> list[Mark]:
    colour, dashes = _INKS[party % len(_INKS)]
    dash = " ".join(f"{length * weight:.1f}" for length in dashes)
    data = absolute(shape)
    return [
        (pen(Z.TRAILS, stroke=WHITE, width=5 * weight, opacity=0.8), data),
        (pen(Z.TRAILS + 1, stroke=colour, width=2.3 * weight, dash=dash), data),
    ]


def trail_marks(
    trails: Sequence[Trail], lattice: Lattice, weight: float
) -> dict[Address, list[Mark]]:
    """Each hex's share of the trails. A trail starts at a dot and ends in an arrowhead."""
    numbers = {party: number for number, party in enumerate(parties(trails))}
    marks: defaultdict[Address, list[Mark]] = defaultdict(list)
    for order, trail in enumerate(trails):
        party = numbers[trail.party]
        colour = _INKS[party % len(_INKS)][0]
        solid = pen(Z.TRAILS + 2, colour, WHITE, weight)
        # Each entry keeps to a lane of its own, so that a way travelled twice shows twice.
        lane = cmath.rect(22, 3.3 + order * 2.4)
        lane = complex(lane.real * 1.25, lane.imag * 0.6 + 4)
        hexes = [hex for n, hex in enumerate(trail.hexes) if not n or hex != trail.hexes[n - 1]]
        for n, hex in enumerate(hexes):
            here, touching = lattice.point(hex) + lane, lattice.around(hex)
            came, goes = (
                (here + lattice.point(hexes[other]) + lane) / 2
                if 0 <= other < len(hexes) and hexes[other] in touching
                else None
                for other in (n - 1, n + 1)
            )
            if came is not None and goes is not None:
                marks[hex] += trail_line([("m", (came,)), ("q", (here, goes))], party, weight)
                here = (came + goes + 2 * here) / 4
            elif came is not None:
                back = (came - here) / abs(came - here) * weight
                head = polygon(-3, 9 + 5.5j, 6.5, 9 - 5.5j)
                marks[hex] += trail_line(line(came, here + back * 5), party, weight)
                marks[hex].append((solid, absolute(head, back, here)))
            else:
                marks[hex] += (
                    trail_line(line(here, goes), party, weight) if goes is not None else []
                )
                marks[hex].append((solid, absolute(disc(here, 4.4 * weight))))
            if hex in trail.lost:
                at = here if came is None or goes is not None else (here + came) / 2
                marks[hex] += lost_sign(at, colour, weight)
    return marks


def lost_sign(at: complex, colour: str, weight: float) -> list[Mark]:
    return [
        (pen(Z.TRAILS + 3, WHITE, colour, 1.5 * weight), absolute(disc(at, 8 * weight))),
        (pen(Z.TRAILS + 4, stroke=colour, width=1.7 * weight), absolute(_QUERY, weight, at)),
    ]
