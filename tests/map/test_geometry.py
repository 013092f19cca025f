from collections import Counter
from itertools import pairwise

import pytest
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path.parser import parse_path

from hexbook.book.map import Line, Map
from hexbook.grid import Hex
from hexbook.render.map import Cartographer
from hexbook.render.map.art.shore import shore
from hexbook.render.map.art.sowing import variant_at
from hexbook.render.map.art.ways import way_marks
from hexbook.render.map.ink.palette import INK
from hexbook.render.map.lattice import Box, lattice_of
from hexbook.render.map.survey import Survey
from tests.map.maps import GRIDS, busy_map, cell, plain_map

pytestmark = pytest.mark.parametrize("grid", GRIDS, ids=str)

HEXES = [Hex(column, row) for column in range(-4, 5) for row in range(-4, 5)]


def test_the_lattice_agrees_with_the_grid(grid):
    lattice = lattice_of(grid)
    for hex in HEXES:
        assert lattice.around(hex) == list(grid.neighbours(hex))
        assert lattice.point(hex) == pytest.approx(complex(*grid.centre(hex)) * 60, abs=0.5)
        assert lattice.near(lattice.point(hex) + 20 - 25j) == hex
        for middle, neighbour in zip(lattice.middles, grid.neighbours(hex), strict=True):
            assert lattice.point(hex) + 2 * middle == lattice.point(neighbour)


def test_a_box_finds_the_hexes_centred_in_it(grid):
    lattice, box = lattice_of(grid), Box(-200, -131, 270, 208)
    expected = [hex for hex in HEXES if box.contains(*lattice.centre(hex))]
    assert sorted(lattice.centred_in(box)) == expected


def test_the_viewer_can_find_every_hex_on_a_tile(grid):
    geometry = Cartographer(map := busy_map(grid, side=32)).tiles.geometry()
    tiles = [tile["box"] for tile in geometry["tiles"]]
    side = max(max(corner) for corner in geometry["corners"])
    assert len(tiles) == 9
    for hex in map.cells:
        x, y = (side * along for along in grid.centre(hex))
        assert (x, y) == pytest.approx(lattice_of(grid).centre(hex), abs=3)
        assert any(a <= x <= a + w and b <= y <= b + h for a, b, w, h in tiles)


def test_neighbours_are_never_sown_alike(grid):
    lattice = lattice_of(grid)
    for hex in HEXES:
        seven = [variant_at(lattice, *lattice.centre(other)) for other in grid.within(hex, 1)]
        assert len(set(seven)) == 7


@pytest.mark.parametrize("kind", ["river", "road"])
def test_a_way_is_unbroken_from_hex_to_hex(grid, kind):
    path = tuple(grid.path([Hex(1, 1), Hex(7, 2), Hex(7, 7), Hex(2, 4)]))
    survey = Survey(plain_map(8, 8, grid, lines=(Line(kind, "", path),)))

    def gates(hex):
        points = (survey.lattice.point(hex) + spoke.points[0] for spoke in survey.ways.spokes(hex))
        return {(round(point.real, 3), round(point.imag, 3)) for point in points}

    assert all(len(gates(a) & gates(b)) == 1 for a, b in pairwise(path))
    assert all(len({spoke.points[-1] for spoke in survey.ways.spokes(hex)}) == 1 for hex in path)


def test_a_river_widens_and_more_so_below_a_tributary(grid):
    main = Line("river", "", tuple(Hex(4, row) for row in range(1, 9)))
    joining = Line("river", "", tuple(Hex(column, 5) for column in range(8, 3, -1)))

    def widths(*lines):
        ways = Survey(plain_map(8, 8, grid, lines=lines)).ways
        return [max(spoke.way.size for spoke in ways.spokes(hex)) for hex in main.path]

    alone, joined = widths(main), widths(main, joining)
    assert alone == sorted(alone) and alone[0] < alone[-1]
    assert joined[:4] == alone[:4] and joined[4] > alone[4]


def test_a_river_that_stops_beside_the_sea_runs_into_it(grid):
    path = (Hex(2, 1), Hex(2, 2))
    survey = Survey(plain_map(3, 3, grid, lines=(Line("river", "", path),)))
    face = grid.face_towards(Hex(2, 2), Hex(2, 3))
    mouth = survey.ways.mouths(Hex(2, 2), [face])[-1].points[-1]
    assert survey.lattice.near(survey.lattice.point(Hex(2, 2)) + mouth) == Hex(2, 3)


def test_a_road_over_a_river_has_one_bridge(grid):
    middle, around = Hex(3, 3), grid.neighbours(Hex(3, 3))
    river = Line("river", "", (around[0], middle, around[3]))
    road = Line("road", "", (around[1], middle, around[4]))
    spokes = Survey(plain_map(5, 5, grid, lines=(river, road))).ways.spokes(middle)
    parapets = [ink for ink, _ in way_marks(spokes, 0, 0, 1) if ink.traits[2] == INK]
    assert len(parapets) == 1


@pytest.mark.parametrize("seed", range(3))
def test_every_coast_inside_a_map_is_a_closed_loop(grid, seed):
    inner = busy_map(grid, seed).cells
    square = (Hex(column, row) for column in range(-4, 9) for row in range(-4, 9))
    survey = Survey(Map("", grid, {hex: inner.get(hex, cell("hills")) for hex in square}))
    starts, ends = Counter(), Counter()
    for hex in (hex for hex in inner if survey.scenery[hex].water):
        around = [survey.scenery[other] for other in grid.neighbours(hex)]
        x, y = survey.lattice.centre(hex)
        for ink, data in shore(survey.lattice, x, y, "#0000ff", around, weight=1, ripples=3):
            if ink.traits[2] == INK:
                parse_path(data, traced := RecordingPen())
                starts[traced.value[0][1]] += 1
                ends[traced.value[-2][1]] += 1
    assert len(starts) > 50
    assert starts == ends
