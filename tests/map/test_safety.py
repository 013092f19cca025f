import re
import subprocess
import sys
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from hexbook.book.map import Area, Cell, Line, Look, Map, Marker, Trail
from hexbook.grid import Hex
from hexbook.render.map import Cartographer
from tests.conftest import REPOSITORY
from tests.map.maps import GRIDS, SVG, busy_map, cell, every_drawing, names_in, plain_map

ELEMENTS = {SVG + name for name in ("svg", "g", "defs", "path", "use", "a", "title", "text")}


@pytest.mark.parametrize(
    "text", ['"><script>&%s@{{7*7}}', "竜</text><b>\x00\x1b", "long" * 3000, " "]
)
def test_the_gms_words_stay_words(text):
    map = plain_map(6, 6)
    middle, path = Hex(3, 3), tuple(Hex(column, 5) for column in range(1, 7))
    map.cells[middle] = Cell((Look(text, "", text),), text, text, (Marker(text, text),))
    map = replace(
        map,
        title=text,
        scale=text,
        lines=(Line("road", text, path),),
        areas=(Area(text, tuple(map.cells)),),
        trails=(Trail(text, text, path),),
        players=True,
    )
    for svg in every_drawing(Cartographer(map), middle):
        assert {element.tag for element in ElementTree.fromstring(svg).iter()} <= ELEMENTS
    if 1 < len(text) < 30 and text.isprintable():
        assert text in names_in(Cartographer(map).poster())


@pytest.mark.parametrize("grid", GRIDS, ids=str)
def test_every_drawing_defines_what_it_refers_to_once(grid):
    for svg in every_drawing(Cartographer(map := busy_map(grid)), map.start):
        ids = re.findall(r' id="(.*?)"', svg)
        assert len(ids) == len(set(ids))
        assert set(re.findall(r'href="#(.*?)"', svg)) <= set(ids)


@pytest.mark.parametrize("cells", [{}, {Hex(1, 1): Cell(())}], ids=["nothing", "no terrain"])
def test_a_map_with_nothing_on_it_can_be_drawn(cells):
    maps = Cartographer(Map("Empty", GRIDS[0], cells, players=True, fogged=True))
    assert all(
        ElementTree.fromstring(svg).tag == SVG + "svg" for svg in every_drawing(maps, Hex(1, 1))
    )


def test_drawings_are_the_same_whatever_was_drawn_before():
    """Another process has other hashes and empty caches, and here lists its hexes backwards."""
    script = (
        "import sys, dataclasses\n"
        "from tests.map.maps import busy_map, every_drawing\n"
        "from hexbook.render.map import Cartographer\n"
        "map = busy_map()\n"
        "map = dataclasses.replace(map, cells=dict(reversed(map.cells.items())))\n"
        "sys.stdout.buffer.write(''.join(every_drawing(Cartographer(map), map.start)).encode())"
    )
    run = subprocess.run([sys.executable, "-c", script], cwd=REPOSITORY, capture_output=True)
    maps = Cartographer(map := busy_map())
    for hex in map.cells:
        maps.minimap(hex)
    maps.overview(70, 70)
    same = run.stdout.decode() == "".join(every_drawing(maps, map.start))
    assert same, run.stderr.decode()


@pytest.mark.parametrize("grid", GRIDS, ids=str)
@pytest.mark.parametrize("seed", range(3))
def test_a_minimap_depends_only_on_its_seven_hexes(grid, seed):
    map, middle = busy_map(grid, seed), Hex(2, 2)
    seven = {hex: map.cells[hex] for hex in grid.within(middle, 1) if hex in map.cells}
    flooded = {hex: seven.get(hex, cell("water")) for hex in map.cells}
    minimaps = {
        Cartographer(replace(map, cells=c)).minimap(middle) for c in (map.cells, seven, flooded)
    }
    assert len(minimaps) == 1


@pytest.mark.parametrize("grid", GRIDS, ids=str)
@pytest.mark.parametrize("kind", ["road", "river"])
def test_a_way_into_the_fog_is_the_same_wherever_it_goes_next(grid, kind):
    known = plain_map(3, 3, grid, players=True, fogged=True)
    leaving = tuple(Hex(2, row) for row in range(1, 5))

    def drawn(*path):
        maps = Cartographer(replace(known, lines=(Line(kind, "Way", path),)))
        return maps.poster(), maps.minimap(Hex(2, 3))

    assert drawn(*leaving) == drawn(*leaving, Hex(2, 5)) == drawn(*leaving, Hex(3, 4), Hex(4, 4))
    assert drawn(*leaving)[0] != drawn(*leaving[:-1])[0]
