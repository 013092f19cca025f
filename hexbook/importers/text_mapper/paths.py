"""Text Mapper's lines, as the hexes that their author saw them pass through."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from hexbook.grid import Grid, Hex
from hexbook.importers.draft import Way

GRID = Grid()
_Step = tuple[Hex, Hex]


def walk(waypoints: Sequence[Hex]) -> Iterator[Hex]:
    """Step to the neighbour whose column and row are nearest; ties go clockwise from NW."""
    here = waypoints[0]
    yield here
    for goal in waypoints[1:]:
        while here != goal:
            *others, north_west = GRID.neighbours(here)
            misses = {
                hex: (hex.column - goal.column) ** 2 + (hex.row - goal.row) ** 2
                for hex in (north_west, *others)
            }
            here = min(misses, key=misses.__getitem__)
            yield here


def tidy(ways: Sequence[Way], on_map: Container[Hex]) -> list[Way]:
    """Ways that end one hex past the map's edge. Unnamed ones end where they join another.

    Generated maps draw each river all the way from its source to the sea.
    """
    drawn: set[tuple[str, Hex, Hex]] = set()

    def is_wanted(way: Way, step: _Step) -> bool:
        stretch = (way.kind, min(step), max(step))
        is_new = stretch not in drawn
        drawn.add(stretch)
        return (is_new or bool(way.name)) and (step[0] in on_map or step[1] in on_map)

    kept = []
    for way in sorted(ways, key=lambda way: (not way.name, -len(way.path))):
        steps = [(is_wanted(way, step), step) for step in pairwise(way.path)]
        for wanted, run in groupby(steps, key=lambda pair: pair[0]):
            starts, ends = zip(*(step for _, step in run), strict=True)
            if wanted:
                kept.append(replace(way, path=(*starts, ends[-1])))
    return kept
