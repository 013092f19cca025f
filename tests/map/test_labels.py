from dataclasses import replace
from itertools import combinations, product

import pytest
from PIL import ImageFont

from hexbook.book.map import Area, Line, Marker
from hexbook.grid import Hex
from hexbook.render.fonts import FACES
from hexbook.render.map import Cartographer
from hexbook.render.map.art.hex_numbers import number_box
from hexbook.render.map.chart import Chart
from hexbook.render.map.ink.lettering import BOLD, PLAIN, Style, text_width
from hexbook.render.map.ink.palette import Detail
from hexbook.render.map.survey import Survey
from tests.map.maps import GRIDS, busy_map, cell, names_in, plain_map


@pytest.mark.parametrize("grid", GRIDS, ids=str)
@pytest.mark.parametrize("zoom", [1, 1.2, 1.9])
def test_labels_cover_no_label_symbol_or_number(grid, zoom):
    survey = Survey(busy_map(grid))
    lattice, chart = survey.lattice, Chart(survey, Detail(zoom), survey.bounds)
    fixed = [s.box(*lattice.centre(hex)) for hex, here in chart.stands.items() for s in here]
    for hex in survey.cells if zoom < 1.25 else ():
        fixed.append(number_box(lattice, len(str(hex)), zoom).moved(*lattice.centre(hex)))
    boxes = [box for label in chart.labels for box in label.boxes]

    assert len(chart.labels) > 10
    assert all(map(survey.bounds.holds, boxes))
    assert not any(box.meets(other) for box, other in product(boxes, fixed))
    for one, other in combinations(chart.labels, 2):
        assert not any(a.meets(b) for a, b in product(one.boxes, other.boxes))


def test_a_map_with_room_names_everything():
    map = plain_map(8, 6)
    map.cells[Hex(2, 2)] = cell("hills", markers=(Marker("town", "Ash"), Marker("cave", "Maw")))
    lines = (
        Line("river", "Sallow", tuple(Hex(7, row) for row in range(1, 7))),
        Line("road", "Salt Road", tuple(Hex(column, 6) for column in range(1, 6))),
    )
    map = replace(map, lines=lines, areas=(Area("Fen", tuple(map.cells)),))
    tile = Cartographer(map).tiles.render("tile-0-0.svg")
    assert sorted(names_in(tile)) == ["Ash", "FEN", "Maw", "Sallow", "Salt Road"]


@pytest.mark.parametrize(("face", "text"), [(BOLD, "AVATAR,Tower"), (PLAIN, "Тёмнолесье")])
def test_text_is_as_wide_as_freetype_and_harfbuzz_set_it(face, text, tmp_path):
    (file := tmp_path / "font.ttf").write_bytes(FACES[face].read())
    font = ImageFont.truetype(file, 1000)
    if font.layout_engine != ImageFont.Layout.RAQM:
        pytest.skip("this Pillow cannot kern")
    assert text_width(text, Style(face, 1000)) == pytest.approx(font.getlength(text), rel=0.003)


@pytest.mark.parametrize(
    ("name", "outlined"),
    [("Ísafjörður", True), ("Мёртвая", True), ("Δελφοί", True), ("竜の巣", False)],
)
def test_letters_that_our_fonts_lack_are_left_to_the_readers_own(name, outlined):
    map = plain_map(3, 3)
    map.cells[Hex(2, 2)] = cell("hills", markers=(Marker("town", name),))
    poster = Cartographer(map).poster()
    assert name in names_in(poster)
    assert (f">{name}</text>" not in poster) == outlined
