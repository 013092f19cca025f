import gzip

import pytest

from hexbook.grid import Grid

TILES = "".join(
    f"<tilerow>\n{top}\t1\t0\t0\t0\tZ\n{bottom}\t1\t0\t0\t0\t1\t2\t3\t4\t5\t6\n</tilerow>"
    for top, bottom in ((0, 1), (2, 3), (4, 4))
)


def wxx(parts="", orientation="COLUMNS", first=1, before=""):
    xml = (
        f"<?xml version='1.1' encoding='utf-16'?>\n{before}<map hexOrientation='{orientation}'>"
        f"<gridandnumbering numberFirstCol='{first}' numberFirstRow='{first}'/>"
        "<terrainmap>Blank\t1\tClassic/Flat Beach\t0\tHills Forest Jungle\t2\t"
        "Flat Forest Deciduous\t3\tWater Sea\t4</terrainmap>"
        f"<tiles viewLevel='WORLD'>{TILES}</tiles>{parts}</map>"
    )
    return gzip.compress(("\ufeff" + xml).encode("utf-16-be"))


def label(words, x, y):
    return f"<label><location viewLevel='WORLD' x='{x}' y='{y}'/>{words}</label>"


def test_terrain(imported):
    made = imported({"map.wxx": wxx()})
    assert made.ground == {
        "0101": "coastal",
        "0102": "",
        "0201": "jungle/hills",
        "0202": "forest-deciduous",
        "0301": "water-sea",
        "0302": "water-sea",
    }
    assert made.campaign.terrains["water-sea"].base == "water"


@pytest.mark.parametrize(
    ("orientation", "first", "x", "y", "grid", "hex"),
    [
        ("COLUMNS", 1, 375, 300, Grid(), "0201"),
        ("COLUMNS", 0, 410, 640, Grid(odd_shifted=True), "0101"),
        ("ROWS", 0, 600, 375, Grid(pointy=True, odd_shifted=True), "0101"),
        ("ROWS", 1, 700, 100, Grid(pointy=True), "0301"),
    ],
)
def test_geometry(imported, orientation, first, x, y, grid, hex):
    made = imported({"map.wxx": wxx(f"<labels>{label('Tor', x, y)}</labels>", orientation, first)})
    assert (made.campaign.grid, made.names) == (grid, {hex: "Tor"})


def test_features_and_notes(imported):
    parts = (
        "<features><feature type='Classic/Settlement Village' uuid='v' isGMOnly='true'>"
        f"<location x='150' y='150'/>{label('Eel &amp; Pie', 0, 0)}</feature>"
        "<feature type='Circle'><location x='600' y='150'/></feature></features>"
        f"<labels>{label('Here be dragons', 9000, 'inf')}</labels><shapes><shape/></shapes><notes>"
        "<note x='150' y='150' parent='v' title='Inn'><notetext>"
        "<![CDATA[<html><body><p>*Cheap* beds</p></body></html>]]></notetext></note>"
        "<note x='375' y='600' title=''><notetext>Wolves</notetext></note></notes>"
    )
    made = imported({"map.wxx": wxx(parts)})
    assert made.file("locations/Eel & Pie.md") == (
        "---\nhex: 0101\nkind: village\nvisibility: hidden\n---\n**Inn**\n\n\\*Cheap\\* beds\n"
    )
    assert made.texts["0202"] == "Wolves"
    assert made.own_keys("0301") == {"icons": "Circle"}
    assert "`Here be dragons` is in no hex of this map" in made.said
    assert "1 drawn shape could not be used" in made.said


def test_a_gm_only_feature_stays_hidden_when_a_key_names_it_too(imported):
    feature = (
        "<features><feature type='Village' isGMOnly='true'>"
        f"<location x='150' y='150'/>{label('Ash', 0, 0)}</feature></features>"
    )
    made = imported({"map.wxx": wxx(feature), "key.csv": "hex,settlement\n0101,Ash\n"})
    assert made.places == [("0101", "Ash", "village")]
    assert made.named("Ash").visibility == "hidden"


@pytest.mark.parametrize("order", [("map.wxx", "roads.txt"), ("roads.txt", "map.wxx")])
def test_a_map_with_no_hexes_has_no_say_in_the_layout(imported, order):
    files = {"map.wxx": wxx(orientation="ROWS"), "roads.txt": "0101-0301 road\n"}
    made = imported({name: files[name] for name in order})
    assert made.campaign.grid == Grid(pointy=True)
    assert "import-grids-differ" not in made.said


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"not gzip",
        wxx()[:-20],
        wxx("<open>"),
        wxx(first="one"),
        wxx("&a;", before="<!DOCTYPE map [<!ENTITY a 'aaaa'>]>"),
    ],
    ids=["empty", "not gzip", "cut short", "bad XML", "bad number", "entities"],
)
def test_damaged_files(refused, data):
    assert "not a Worldographer map, or it is damaged" in refused({"map.wxx": data})


def test_a_file_that_unpacks_past_the_limit(refused):
    assert "more than 50 MB" in refused({"map.wxx": gzip.compress(bytes(1_000_000)) * 2000})
