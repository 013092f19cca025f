from dataclasses import replace

import pytest

from hexbook.book.map import Cell, Line, Look, Marker, Trail
from hexbook.grid import Hex
from hexbook.render.map import Cartographer, symbol_svg
from hexbook.render.map.art.places import kind_of, kinds
from hexbook.render.map.art.terrain import scenery_of
from hexbook.rules.terrain import BUILT_IN
from tests.conftest import REPOSITORY
from tests.map.maps import cell, plain_map


def artists(*terrains):
    return [crop.artist.__name__ for crop in scenery_of(cell(*terrains).looks).crops]


def test_every_built_in_terrain_has_its_own_tint_and_motifs():
    assert len({scenery_of(cell(key).looks).tint for key in BUILT_IN}) == len(BUILT_IN)
    assert len({tuple(artists(key)) for key in BUILT_IN}) == len(BUILT_IN)
    assert not {artists(key)[0] for key in BUILT_IN} & {"cross", "ring", "chevron", "lozenge"}


@pytest.mark.parametrize(
    ("terrains", "first"),
    [
        (("forest", "hills"), ["hill", "broadleaf"]),
        (("grassland", "water"), ["pond", "tuft"]),
        (("desert", "depression"), ["ravine", "dune"]),
        (("swamp", "depression"), ["pond", "reeds"]),
    ],
)
def test_mixed_terrain_shows_both(terrains, first):
    assert artists(*terrains)[:2] == first
    assert not scenery_of(cell(*terrains).looks).water


@pytest.mark.parametrize(
    ("word", "kind"),
    [
        ("Keep", "castle"),
        ("thorp", "hamlet"),
        ("church", "temple"),
        ("settlement", "village"),
        ("Ruins", "ruin"),
        ("standing-stones", "stones"),
        ("fishing village", "village"),
        ("ruined tower", "ruin"),
        ("gazebo", "place"),
        ("", "place"),
    ],
)
def test_the_gms_word_chooses_a_symbol(word, kind):
    assert kind_of(word) == kind


def test_every_kind_of_place_has_its_own_symbol():
    assert len({symbol_svg(kind) for kind in kinds()}) == 26


def labels(map):
    return [label for label, _ in Cartographer(map).legend()]


def test_the_legend_has_only_what_is_on_the_map():
    map = plain_map(3, 3, lines=(Line("trail", "", (Hex(1, 1), Hex(1, 2))),))
    map.cells[Hex(2, 2)] = cell("forest", "hills", markers=(Marker("keep", "Dun"),))
    map.cells[Hex(3, 3)] = Cell((Look("salt flat", ""),), keyed=True)
    expected = ["Forest", "Grassland", "Hills", "Salt flat", "Trail", "Keep", "Keyed hex"]
    assert labels(map) == expected


def test_trails_are_on_the_players_map_and_a_layer_of_the_gms():
    walked = (Hex(1, 1), Hex(1, 2))
    trails = (Trail("Tuesday", "", walked), Trail("Friday", "", walked))
    known = frozenset(walked)
    gm = plain_map(3, 3, trails=trails, seen=known, visited=known)
    players = replace(gm, players=True, fogged=True)
    red, blue = 'stroke="#c4161c"', 'stroke="#0b5fb0"'

    assert labels(players) == ["Grassland", "Visited", "Only seen", "Tuesday", "Friday"]
    assert Cartographer(players).tiles.names() == ["tile-0-0.svg"]
    tile = Cartographer(players).tiles.render("tile-0-0.svg")
    assert red in tile and blue in tile
    assert labels(gm) == ["Grassland"]
    tiles = Cartographer(gm).tiles
    assert tiles.names() == ["tile-0-0.svg", "fog.svg", "trails.svg"]
    assert red in tiles.render("trails.svg") and red not in tiles.render("tile-0-0.svg")


def test_no_trail_is_drawn_across_a_gap():
    def layer(*hexes):
        map = plain_map(5, 5, trails=(Trail("", "", hexes),))
        return Cartographer(map).tiles.render("trails.svg")

    assert 'stroke="#c4161c"' in layer(Hex(1, 1), Hex(1, 2))
    assert 'stroke="#c4161c"' not in layer(Hex(1, 1), Hex(4, 4))


def test_the_manual_lists_each_symbol_and_the_words_for_it():
    table = (REPOSITORY / "docs" / "maps.md").read_text(encoding="utf-8").split("|---|---|\n")[-1]
    rows = dict(line.strip("| ").split(" | ") for line in table.splitlines())
    assert [*rows, "place"] == kinds()
    assert all(kind_of(word) == kind for kind, words in rows.items() for word in words.split(", "))
