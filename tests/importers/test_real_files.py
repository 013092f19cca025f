"""Published files, with the counts and faults that are known of them."""

import csv
import re
from collections import Counter
from itertools import pairwise

import pytest

from hexbook.grid import Grid


def letters(text):
    return re.sub(r"[\W_]", "", text)


def assert_every_description_is_on_its_page(made, sheet):
    texts = made.texts
    for row in list(csv.reader(sheet.read_text(encoding="utf-8").splitlines()))[1:]:
        if row[3]:
            assert letters(row[8]) in letters(texts.get(row[3], ""))


def test_hexenbracken(imported, real):
    sheet = real / "hexenbracken/hexenbracken.csv"
    made = imported([sheet])
    assert (len(made.ground), len(made.places)) == (644, 35)
    assert [hex for hex, ground in made.ground.items() if not ground] == [
        f"{column:02}28" for column in range(2, 23, 2)
    ]
    assert_every_description_is_on_its_page(made, sheet)
    assert "0206 is `woodland` here, but `swamp`" in made.said
    assert made.said.count("warning[") == 3  # that, `fin` and the footer
    assert "dead-link" not in made.codes()


def test_kraal(imported, real):
    sheet = real / "hexenbracken/kraal.csv"
    made = imported([sheet])
    assert (len(made.ground), len(made.places)) == (400, 59)
    assert_every_description_is_on_its_page(made, sheet)
    assert sorted((problem.code, problem.span.file) for problem in made.checked()) == [
        ("dead-link", f"content/hexes/{hex}.md") for hex in ("0516", "0818", "1713")
    ]


def test_forgotten_depths(imported, real):
    made = imported([real / "text-mapper/forgotten-depths.txt"])
    assert Counter(made.ground.values()) == {
        **{"jungle": 26, "mountain": 24, "coastal": 5, "wetland": 5, "hills": 4, "arctic": 4},
        **{"fin": 4, "volcano": 3, "forest": 2, "island": 1, "": 2},
    }
    labelled = [name for hex, name, _ in made.places if hex not in name]
    assert (len(made.names) + len(labelled), "Kastan-ür" in labelled) == (51, True)
    assert made.ways == [("river", "", "0204 0305 0405")]
    cliff = "cliff: 0004, 0104, 0203, 0303, 0402, 0502, 0601, 0701, 0800"
    assert cliff in made.file("_left-over.md")
    assert "by Aos, under a Creative Commons" in made.file("Credits.md")


def test_hex_describe(imported, real):
    source = real / "text-mapper/hex-describe-default-map.txt"
    made = imported([source])
    assert Counter(made.ground.values()) == {
        **{"mountain": 92, "swamp": 22, "fir-forest": 21, "firs": 20, "forest/hills": 17},
        **{"bushes": 14, "forest": 6, "trees": 5, "water": 3},
    }
    assert Counter(kind for _, _, kind in made.places) == {"hamlet": 20, "village": 4, "town": 1}

    def steps(paths):
        return [frozenset(pair) for path in paths for pair in pairwise(path)]

    drawn = re.findall(r"^(\S+) river$", source.read_text(), re.MULTILINE)
    kept = steps(path.split() for kind, _, path in made.ways if kind == "river")
    assert (len(drawn), len(kept)) == (71, len(set(kept)))
    assert set(kept) == set(steps(path.split("-") for path in drawn))


@pytest.mark.parametrize(
    ("name", "hexes", "pointy", "marked"),
    [
        ("2017-1.77-1.0-columns-blank", 15, False, ["0000", "0001", "0100", "0200"]),
        ("2017-1.77-1.0-rows-blank", 15, True, ["0101"]),
        ("2025-2.06-13x11-941577-layers", 143, False, ["0000", "0100", "0302"]),
    ],
)
def test_worldographer(imported, real, name, hexes, pointy, marked):
    made = imported([real / f"worldographer/{name}.wxx"])
    assert (len(made.ground), made.campaign.grid) == (hexes, Grid(pointy, odd_shifted=True))
    assert [*made.texts, *(hex for hex, _, _ in made.places)] == marked
    assert made.ground["0000"] == ("coastal" if hexes == 143 else "")
