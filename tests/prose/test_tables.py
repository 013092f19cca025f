import pytest

from hexbook.dice import RollRange
from hexbook.prose import plain
from hexbook.prose.model import DiceTable
from tests.prose.reading import read


def table(header, *labels):
    return f"| {header} | Result |\n|---|---|\n" + "".join(f"| {each} | x |\n" for each in labels)


@pytest.mark.parametrize(
    ("header", "labels", "dice"),
    [
        ("d6", ["1-6"], "d6"),
        ("**2D6 + 1**", ["3+"], "2d6+1"),
        ("d66 Roll", ["1-3.1"], "d66"),
        ("Roll (d%)", ["01–00"], "d100"),
        ("d4 Weather", ["1-3", "4"], "d4"),
        ("", ["**1**", "2", "3"], "d3"),
        ("", ["1-3", "4-6"], "d6"),
        ("", ["1", "3"], None),
        ("", ["1"], None),
        ("Level", ["1", "2"], None),
        ("Damage (d6)", ["Club", "Spear"], None),
        ("Old6", ["1", "2"], None),
    ],
)
def test_which_tables_are_rolled(header, labels, dice):
    found = read(table(header, *labels)).parts(DiceTable)
    assert [str(each.dice) for each in found] == ([dice] if dice else [])


def test_a_dice_table():
    text = (
        "a\n## Finds\n| d4 | What | Worth |\n|-|-|-|\n| **1–3** | *a* | 1d6 |\n| x | b |\n| | | |"
    )
    (found,) = read(text).parts(DiceTable)
    assert (found.heading, found.columns) == ("Finds", (("What",), ("Worth",)))
    assert [(row.label, row.ranges, row.span.line) for row in found.rows] == [
        ("1–3", (RollRange(1, 3),), 5),
        ("x", (), 6),
    ]
    assert [list(map(plain, row.cells)) for row in found.rows] == [["a", "1d6"], ["b", ""]]


def test_halves_set_side_by_side_are_one_table():
    text = "| d3 | Name | d3 | Name |\n|-|-|-|-|\n| 1 | a | 3 | c |\n| 2 | b | | |"
    (found,) = read(text).parts(DiceTable)
    assert [(row.label, row.cells) for row in found.rows] == [
        ("1", (("a",),)),
        ("2", (("b",),)),
        ("3", (("c",),)),
    ]


def test_an_ordinary_table():
    assert read("| a | b |\n|-|-:|\n| c | `x\\|y` |").html == (
        '<table><thead><tr><th>a</th><th style="text-align:right">b</th></tr></thead><tbody>'
        '<tr><td>c</td><td style="text-align:right"><code>x|y</code></td></tr></tbody></table>'
    )


def test_an_empty_header_is_dropped():
    assert read("| |\n|-|\n| c |").html == "<table><tbody><tr><td>c</td></tr></tbody></table>"


def test_cells_beyond_the_last_column_are_announced():
    (problem,) = read("| a |\n|-|\n| b | lost |").problems
    assert (problem.code, problem.span[1:]) == ("extra-cells", (3, 7, 4))


def test_dice_past_the_limit_are_refused():
    (problem,) = read(table("2000d6", "1")).problems
    assert (problem.severity, problem.message) == (
        "error",
        "`2000d6` is past the limit of 1,000 dice",
    )
