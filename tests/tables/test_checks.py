import re

import pytest

from hexbook.build import load_campaign
from hexbook.check.tables import check_tables
from hexbook.diagnostics import Problems
from hexbook.prose.model import DiceTable, walk


def table(dice, *rows):
    return f"| {dice} | Result |\n|---|---|\n" + "".join(f"| {row} |\n" for row in rows)


@pytest.fixture
def checked(make_campaign):
    def check(files):
        problems = Problems()
        root = make_campaign({"hexes/0101.md": "---\nterrain: forest\n---\nTrees.", **files})
        campaign = load_campaign(root, problems)
        check_tables(campaign, problems)
        return campaign, list(problems)

    return check


@pytest.mark.parametrize(
    ("text", "code", "line", "message"),
    [
        (
            table("2d6", "2-7 | a", "9+ | b"),
            *("table-gap", 4, "no row of this 2d6 table covers a roll of 8 (13.9%)"),
        ),
        (
            table("d66", "11-14 | a", "23-65 | b"),
            *("table-gap", 4, "no row of this d66 table covers a roll of 15-22, 66 (13.9%)"),
        ),
        (
            table("2d6", "2-7 | a", "6-12 | b"),
            *("table-overlap", 4, 'the rows "2-7" and "6-12" both cover a roll of 6-7 (30.6%)'),
        ),
        (
            table("2d6", "2-12 | a", "13 | b"),
            *("row-out-of-range", 4, 'the row "13" names a total that 2d6 never gives (0%)'),
        ),
        (
            table("2d6", "1-11 | a", "12-14 | b"),
            "row-out-of-range",
            *(3, 'the row "1-11" and 1 more name a total that 2d6 never gives (0%)'),
        ),
        (
            table("d6", "1-3 | a", "6-4 | b"),
            *("unreadable-row", 4, 'the row "6-4" cannot be read as a roll of d6'),
        ),
        (
            table("d4", "1-3 | a", "4 | "),
            *("empty-row", 4, 'the row "4" has no result, so a roll of 4 (25%) gives nothing'),
        ),
        (
            table("d4", "1-4 | Roll on [[0101]]"),
            *("not-a-table", 3, 'there is no dice table in "0101" to roll on'),
        ),
        (
            table("d4", "1-4 | Roll twice"),
            *("table-loop", 3, 'a roll on "T" never ends: T → T'),
        ),
    ],
)
def test_one_fault_gives_one_message(checked, text, code, line, message):
    _, problems = checked({"T.md": text})
    assert [(each.code, each.span.line, each.message) for each in problems] == [
        (code, line, message)
    ]


def test_a_loop_is_reported_once_and_only_if_it_has_no_way_out(checked):
    _, problems = checked(
        {
            "A.md": table("d2", "1-2 | Roll on [[B]]"),
            "B.md": table("d2", "1 | Roll on [[C]]", "2 | Roll on [[D]] and roll on [[C]]"),
            "C.md": table("d2", "1-2 | Roll on [[B]]"),
            "D.md": table("d2", "1 | Roll on [[E]]", "2 | Roll twice"),
            "E.md": table("d2", "1 | Roll on [[D]]", "2 | See [[E]]"),
        }
    )
    assert [(each.severity, each.message) for each in problems] == [
        ("error", 'a roll on "B" never ends: B → C → B')
    ]


def test_unused_and_missing_tables(checked):
    rows = "rows: [a, b]"
    _, problems = checked(
        {
            "campaign.yaml": "title: T\nencounters: {day: Roads, night: Nihgt}",
            **{f"tables/{name}.yaml": rows for name in ("Roads", "Night", "Linked")},
            "tables/Idle.yaml": 'rows: [a, "Roll on [[Idle]]"]',
            "Notes.md": "![[linked]]\n\n" + table("d2", "1-2 | a"),
        }
    )
    assert [(each.code, each.message, each.help.split(",")[0]) for each in problems] == [
        ("missing-table", 'there is no dice table called "Nihgt"', 'Did you mean "Night"?'),
        ("unused-table", 'nothing uses the table "Idle"', "Name it under `encounters`"),
    ]


@pytest.mark.parametrize(
    ("name", "shapes", "faults"),
    [
        ("cairn-procedures", [("d6", 6, 2), ("d6", 6, 4), ("d6", 6, 2)], []),
        ("srd-horn-of-valhalla", [("d100", 4, 3)], []),
        ("srd-robe-of-useful-items", [("d100", 12, 1)], [("table-gap", "45-51 .7%")]),
        ("freed6-magic", [("d66", 36, 1), ("d66", 12, 1)], [("empty-row", "and 11 more")]),
    ],
)
def test_published_tables(checked, real, name, shapes, faults):
    campaign, problems = checked({"real.md": (real / "tables" / f"{name}.md").read_bytes()})
    tables = [p for page in campaign.pages for p in walk(page.prose) if isinstance(p, DiceTable)]
    assert [(str(each.dice), len(each.rows), len(each.columns)) for each in tables] == shapes
    assert [each.code for each in problems] == [code for code, _ in faults]
    for problem, (_, words) in zip(problems, faults, strict=True):
        assert re.search(words, problem.message)
