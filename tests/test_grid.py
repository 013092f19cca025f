import math
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hexbook.grid import Grid, Hex, parse_hex

GRIDS = [Grid(pointy, odd) for pointy in (False, True) for odd in (False, True)]
hexes = st.builds(Hex, st.integers(-30, 30), st.integers(-30, 30))
seeded = settings(derandomize=True, max_examples=150, deadline=None)


@pytest.mark.parametrize(
    ("text", "hex"),
    [
        ("0304", (3, 4)),
        ("03.04", (3, 4)),
        ("3,4", (3, 4)),
        ("3, 4", (3, 4)),
        ("04.10", (4, 10)),
        ("0000", (0, 0)),
        ("103004", (103, 4)),
        ("-1,4", (-1, 4)),
        ("01.-02", (1, -2)),
        ("304", None),
        ("03045", None),
        ("-0102", None),
        ("٠٣٠٤", None),
        ("", None),
    ],
)
def test_hex_numbers(text, hex):
    assert parse_hex(text) == hex


def test_a_value_may_have_lost_its_leading_zero():
    assert parse_hex("304", as_value=True) == (3, 4)


@pytest.mark.parametrize(
    ("hex", "text"),
    [((3, 4), "0304"), ((100, 4), "100004"), ((-1, 2), "-01.02"), ((1000, 1), "1000.01")],
)
def test_printed_numbers(hex, text):
    assert str(Hex(*hex)) == text


@seeded
@given(st.builds(Hex, st.integers(-9999, 9999), st.integers(-9999, 9999)))
def test_a_printed_number_reads_back(hex):
    assert parse_hex(str(hex)) == hex


@seeded
@given(st.text("0123456789.,- ²x", max_size=9) | st.text(), st.booleans())
def test_any_text_is_a_hex_or_none(text, as_value):
    hex = parse_hex(text, as_value=as_value)
    assert hex is None or parse_hex(str(hex)) == hex


@pytest.mark.parametrize(
    ("grid", "around"),
    [
        (Grid(), "0302 0402 0403 0304 0203 0202"),
        (Grid(odd_shifted=True), "0302 0403 0404 0304 0204 0203"),
        (Grid(pointy=True), "0302 0403 0304 0204 0203 0202"),
        (Grid(pointy=True, odd_shifted=True), "0402 0403 0404 0304 0203 0302"),
    ],
)
def test_neighbours_of_0303(grid, around):
    assert " ".join(map(str, grid.neighbours(Hex(3, 3)))) == around


@seeded
@given(st.sampled_from(GRIDS), hexes)
def test_each_neighbour_is_drawn_across_its_face(grid, hex):
    x, y = grid.centre(hex)
    for face, neighbour in enumerate(grid.neighbours(hex)):
        (ax, ay), (bx, by) = grid.corner(face), grid.corner(face + 1)
        assert grid.centre(neighbour) == pytest.approx((x + ax + bx, y + ay + by), abs=1e-9)
        assert grid.face_towards(neighbour, hex) == (face + 3) % 6


@seeded
@given(st.sampled_from(GRIDS), hexes, hexes, st.frozensets(hexes))
def test_a_path_is_short_unbroken_and_straight(grid, start, end, on_map):
    path = grid.path([start, end], on_map)
    assert (path[0], path[-1], len(path)) == (start, end, grid.distance(start, end) + 1)
    assert all(b in grid.neighbours(a) for a, b in pairwise(path))
    (sx, sy), (ex, ey) = grid.centre(start), grid.centre(end)
    for step, hex in enumerate(path[1:], 1):
        share = step / (len(path) - 1)
        on_line = (sx + (ex - sx) * share, sy + (ey - sy) * share)
        assert math.dist(grid.centre(hex), on_line) <= math.sqrt(3) / 2 + 1e-9


@pytest.mark.parametrize(("on_map", "middle"), [((), (2, 0)), ([(2, 1)], (2, 1))])
def test_a_tie_goes_to_the_map_then_the_lower_number(on_map, middle):
    assert Grid().path([Hex(1, 1), Hex(3, 1)], on_map)[1] == middle
