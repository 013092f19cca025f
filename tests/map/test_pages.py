import re
from xml.etree import ElementTree

import pypdfium2
import pytest
import weasyprint

from hexbook.book.blocks import Arrow, Diagram, DiagramHex
from hexbook.book.map import Map
from hexbook.grid import Hex
from hexbook.render.map import Cartographer, diagram_svg
from tests.map.maps import GRIDS, SVG, busy_map, cell, millimetres, names_in, plain_map


def millimetres_a_unit(svg):
    root = ElementTree.fromstring(svg)
    scale = re.search(r"scale\((.*)\)", root.find(f"{SVG}g/{SVG}g").get("transform"))[1]
    return millimetres(svg)[0] / float(root.get("viewBox").split()[2]) * float(scale)


@pytest.mark.parametrize("grid", [GRIDS[0], GRIDS[3]], ids=str)
def test_sixty_by_sixty_on_a4_is_tiled_with_numbers_of_six_points(grid):
    map = plain_map(60, 60, grid)
    sheets = Cartographer(map).sheets(180, 250)
    assert sorted(hex for sheet in sheets for hex in sheet.hexes) == sorted(map.cells)
    assert len(sheets) <= 24
    assert sheets[0].title.startswith("0101–") and sheets[-1].title.endswith("–6060")
    for sheet in sheets:
        width, height = millimetres(sheet.svg)
        assert width <= 180 and height <= 250
        # Figures are 10 units high, and those of a 6 pt font are 0.65 of its size.
        assert 10 * millimetres_a_unit(sheet.svg) >= 0.65 * 6 * 25.4 / 72


def test_a_map_that_is_legible_on_one_page_needs_no_atlas():
    assert Cartographer(plain_map(10, 8)).sheets(180, 250) == ()


def test_far_apart_hexes_make_no_empty_sheets_or_tiles():
    cells = {Hex(1, 1): cell("hills"), Hex(900, 700): cell("forest")}
    maps = Cartographer(Map("Far", GRIDS[0], cells))
    assert [sheet.title for sheet in maps.sheets(180, 250)] == ["0101–0101", "900700–900700"]
    assert len(maps.tiles.names()) == 2


@pytest.mark.parametrize("size", [(180, 250), (118, 170), (180, 90), (90, 60)])
@pytest.mark.parametrize("side", [3, 12, 30])
def test_drawings_fit_the_size_asked_for(size, side):
    maps = Cartographer(map := busy_map(side=side))
    days = {hex: map.grid.distance(hex, map.start) for hex in map.cells}
    for svg in (
        maps.overview(*size),
        maps.extract([map.start], *size),
        maps.reach(days, "days", *size),
    ):
        width, height = millimetres(svg)
        assert width == pytest.approx(size[0], abs=0.01) and height <= size[1]
    assert millimetres(maps.vignette(*size)) == millimetres(maps.blank(*size)) == size


def test_the_reach_map_has_a_band_for_each_span_of_days():
    days = {Hex(1, 1): 0, Hex(1, 2): 2, Hex(1, 3): 2.1, Hex(1, 4): 11}
    names = names_in(Cartographer(plain_map(2, 4)).reach(days))
    assert names == ["Within 2 days", "Within 4 days", "Within 12 days", "Out of reach", "N"]


def test_a_minimap_is_small():
    maps = Cartographer(plain_map(3, 3, terrain="forest", cluster=(*"123456", "7–8")))
    minimap = maps.minimap(Hex(2, 2))
    assert millimetres(minimap)[0] == 32
    assert len(minimap) < 6000 and minimap.count("<path") < 12


def test_the_picture_of_a_large_map_has_a_bounded_size():
    root = ElementTree.fromstring(Cartographer(plain_map(70, 70)).picture())
    assert 3000 < max(float(root.get("width")), float(root.get("height"))) <= 4000


@pytest.mark.parametrize("grid", GRIDS, ids=str)
def test_weasyprint_paints_each_neighbour_on_its_own_side(grid, caplog):
    map = plain_map(3, 3, grid, terrain="desert")
    map.cells[grid.neighbours(Hex(2, 2))[1]] = cell("water")
    page = "<style>@page{size:32mm 36mm;margin:0}body{margin:0}svg{display:block}</style>"
    svg = Cartographer(map).minimap(Hex(2, 2))
    left, top, width, _ = (float(n) for n in ElementTree.fromstring(svg).get("viewBox").split())
    pdf = pypdfium2.PdfDocument(weasyprint.HTML(string=page + svg).write_pdf())
    image = pdf[0].render(scale=width / (32 * 72 / 25.4)).to_pil().convert("RGB")

    def is_blue(hex):
        x, y = (60 * (a - b) for a, b in zip(grid.centre(hex), grid.centre(Hex(2, 2)), strict=True))
        red, _, blue = image.getpixel((x - left, y - top + 22))
        return blue > red + 15

    assert [is_blue(hex) for hex in grid.neighbours(Hex(2, 2))] == [False, True] + [False] * 4
    assert not caplog.records


def test_a_diagram_has_its_words_and_only_greys():
    parts = (
        DiagramHex(Hex(2, 2), ("camp",), shaded=True, faces=((3, "way in"),)),
        DiagramHex(Hex(2, 1), ("left", "1–8")),
    )
    svg = diagram_svg(Diagram("Veer", GRIDS[0], parts, (Arrow(Hex(2, 2), Hex(2, 1), True),)))
    assert names_in(svg) == ["camp", "way in", "left", "1–8"]
    assert set(re.findall(r"#\w{6}", svg)) == {"#000000", "#dddddd", "#ffffff"}
