import pytest

LAND = "".join(f"0{column}0{row} grass\n" for column in range(1, 7) for row in range(1, 6))


@pytest.mark.parametrize(
    ("line", "ground", "names", "places"),
    [
        ("forest", "forest", {}, []),
        ('light-green firs thorp "Ash"', "firs", {}, [("0101", "Ash", "hamlet")]),
        ("white mountain cliff1 cave", "mountain", {}, [("0101", "Cave at 0101", "cave")]),
        ("water", "water", {}, []),
        ("water swamp", "swamp", {}, []),
        ("green forest-hill", "forest/hills", {}, []),
        ("fin “Curly Wood” 20", "fin", {"0101": "Curly Wood"}, []),
        ('hill "Far" rotate(30) name="Near"', "hills", {"0101": "Near"}, []),
        ('city "Rust"', "", {}, [("0101", "Rust", "city")]),
    ],
)
def test_hex_lines(imported, line, ground, names, places):
    made = imported({"map.txt": f"0101 {line}\r\n"})
    assert (made.ground, made.names, made.places) == ({"0101": ground}, names, places)


def test_other_labels_and_icons_are_kept(imported):
    made = imported({"map.txt": '0101 hill skull "Tor" "<loose>" size="large"\n0101 forest\n'})
    assert made.texts == {"0101": "<loose> size: large"}
    assert made.own_keys("0101") == {"icons": "skull"}
    assert made.ground == {"0101": "hills/forest"}


def test_coordinates(imported):
    made = imported({"map.txt": "-0102 hill\n01-02 sea\n101.07 moor\n010201 swamp\n"})
    assert made.ground == {"-01.02": "hills", "01.-02": "water", "101007": "moor"}
    assert "`010201 swamp` is on another level" in made.said


@pytest.mark.parametrize(
    ("lines", "ways"),
    [
        (
            '0101-0501 road "Salt Road" left 20%',
            [("road", "Salt Road", "0101 0201 0301 0401 0501")],
        ),
        ("0204-0405 river", [("river", "", "0204 0305 0405")]),
        ("0101-0304 trail", [("trail", "", "0101 0102 0202 0303 0304")]),
        ("0102-01-05 river", [("river", "", "0102 0101 0100")]),
        (
            "0301-0302-0303 river\n0201-0302-0303-0304 river\n0303-0304 river\n0303-0304 road",
            [
                ("road", "", "0303 0304"),
                ("river", "", "0201 0302 0303 0304"),
                ("river", "", "0301 0302"),
            ],
        ),
        ("0101-0103 cliff\n2020-2022 river", []),
    ],
)
def test_paths(imported, lines, ways):
    made = imported({"map.txt": LAND + lines})
    assert made.ways == ways
    assert made.said.count("import-left-over") == (0 if ways else 2)


def test_includes_are_announced_and_credit_is_kept(imported):
    made = imported(
        {
            "map.txt": """\
            # Drawn by Ann
            # in 2020
            0101 hill
            # Seed: 12
            include more.txt
            hill attributes fill="red"
            <circle id="hill"/>
            license <text>CC0 <a xlink:href="x">licence</a></text>
            """
        }
    )
    assert made.file("Credits.md") == "Drawn by Ann in 2020\n\nCC0 licence\n"
    assert "`include more.txt` was not followed" in made.said
    assert "Seed: 12" in made.file("_left-over.md")
    assert "warning" not in made.said
