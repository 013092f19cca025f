"""Making up pages, on a paper with two columns of 100 × 100 and no margins."""

from itertools import combinations
from random import Random

import pytest

from hexbook.render.pdf.paging import make_up
from hexbook.render.pdf.paper import Paper
from hexbook.render.pdf.parts import Galley, Slip

PAPER = Paper(220, 100, side=0, top=0, bottom=0, columns=2)


def slip(name, height, gap=0, width=100, **marks):
    return Slip(width, gap, gap + height, {"name": name, **marks}, {}, [], [])


def wide(name, height, **marks):
    return slip(name, height, width=220, **marks)


def pages(*galleys):
    return [
        [(p.slip.marks["name"], x, y + p.slip.top) for p, x, y in sheet.placed]
        for sheet in make_up([Galley(b"", list(slips), {}) for slips in galleys], PAPER)
    ]


def test_a_part_goes_on_where_the_last_one_ended():
    assert pages([slip("a", 40)], [slip("b", 40), slip("c", 80)]) == [
        [("a", 0, 0), ("b", 0, 40), ("c", 120, 0)]
    ]


@pytest.mark.parametrize(
    ("slips", "expected"),
    [
        pytest.param(
            [slip("a", 80), slip("head", 10, gap=5, keep=""), slip("b", 80)],
            [[("a", 0, 0), ("head", 120, 0), ("b", 120, 10)]],
            id="a heading follows its text, and loses its gap at the top",
        ),
        pytest.param(
            [slip("a", 20), slip("b", 20, title="B"), wide("table", 30)],
            [[("a", 0, 0), ("b", 120, 0), ("table", 0, 20)]],
            id="columns are levelled above a wide block",
        ),
        pytest.param(
            [wide("a", 60), wide("title", 10, keep=""), slip("b", 50)],
            [[("a", 0, 0)], [("title", 0, 0), ("b", 0, 10)]],
            id="a wide heading follows its columns",
        ),
        pytest.param(
            [wide("a", 70), wide("title", 10, room="0.34"), slip("b", 5)],
            [[("a", 0, 0)], [("title", 0, 0), ("b", 0, 10)]],
            id="a chapter needs room",
        ),
        pytest.param(
            [slip("th", 10, role="head", keep=""), *(slip(n, 80, role="rows") for n in "ab")],
            [[("th", 0, 0), ("a", 0, 10), ("th", 120, 0), ("b", 120, 10)]],
            id="a table's head comes back",
        ),
        pytest.param(
            [slip(n, height, panel="") for n, height in zip("abc", (60, 90, 40), strict=True)],
            [[("a", 0, 0), ("c", 0, 60), ("b", 120, 0)]],
            id="a later panel fills a gap",
        ),
        pytest.param(
            [slip("a", 70, keep=""), slip("b", 70, keep=""), slip("c", 70)],
            [[("a", 0, 0), ("b", 120, 0)], [("c", 0, 0)]],
            id="what cannot stay together is parted",
        ),
    ],
)
def test_placing(slips, expected):
    assert pages(slips) == expected


def test_levelled_columns_part_between_entries():
    slips = [slip("a", 10, title="A"), slip("b", 30, title="B"), slip("more", 30)]
    assert pages(slips) == [[("a", 0, 0), ("b", 120, 0), ("more", 120, 30)]]


@pytest.mark.parametrize("seed", range(5))
def test_any_slips_are_each_placed_once_on_the_page_and_apart(seed):
    random = Random(seed)
    marks = [{}, {}, {"keep": ""}, {"panel": ""}, {"room": "0.34"}, {"title": "T"}]
    slips = [
        slip(
            str(name),
            random.choice([5, 10, 30, 60, 100]),
            gap=random.choice([0, 4, 12]),
            width=random.choice([100, 100, 100, 220, 60]),
            **random.choice(marks),
        )
        for name in range(600)
    ]
    placed = pages(slips)
    assert sorted(int(name) for page in placed for name, _, _ in page) == list(range(600))
    for page in placed:
        shown = [(slips[int(name)], x, y) for name, x, y in page]
        boxes = [(x, y, x + each.width, y + each.bottom - each.top) for each, x, y in shown]
        assert all(top > -0.01 and right <= 220 and low < 101 for _, top, right, low in boxes)
        for a, b in combinations(boxes, 2):
            assert a[2] <= b[0] or b[2] <= a[0] or a[3] < b[1] + 0.01 or b[3] < a[1] + 0.01
