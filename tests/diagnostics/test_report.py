import json

from hexbook.diagnostics import Diagnostic, Problems, Span
from hexbook.diagnostics.report import as_json, as_text, tally

FILE = "content/fen.yaml"


def warning(span, message="no row covers a roll of 7"):
    return Diagnostic("warning", "table-gap", message, span, "Write 7-12 here.")


def test_a_problem_shows_its_place_source_and_help(make_campaign):
    root = make_campaign({"fen.yaml": "rows:\r\n  8-12: A bell tolls\r\n"})
    assert as_text([warning(Span(FILE, 2, 3, 4))], root).splitlines() == [
        "content/fen.yaml:2:3: warning[table-gap]: no row covers a roll of 7",
        "  2 |   8-12: A bell tolls",
        "    |   ^^^^",
        "  help: Write 7-12 here.",
    ]


def test_carets_stay_under_the_place_in_a_long_or_wide_line(make_campaign):
    root = make_campaign({"fen.yaml": "word " * 100 + "HERE" + " word" * 100 + "\n沼沼 HERE\n"})
    _, source, carets, _ = as_text([warning(Span(FILE, 1, 501, 4))], root).splitlines()
    assert len(source) < 110
    assert source.index("HERE") == carets.index("^^^^")
    assert as_text([warning(Span(FILE, 2, 4, 4))], root).splitlines()[2] == "    |      ^^^^"


def test_source_text_cannot_steer_the_terminal(make_campaign):
    root = make_campaign({"fen.yaml": "a\x1b[2Jb\n"})
    assert "\x1b" not in as_text([warning(Span(FILE, 1, 1, 1), "bad \x1b[2J")], root)


def test_many_of_a_kind_are_one_group_but_json_lists_all(tmp_path):
    problems = [warning(Span(FILE, line)) for line in range(1, 301)]
    text = as_text(problems, tmp_path)
    assert text.count("warning[table-gap]") == 1
    assert "and 299 more of this kind" in text
    assert len(text.splitlines()) < 20
    assert len(json.loads(as_json(problems))) == 300
    assert json.loads(as_json(problems))[1] == {
        "severity": "warning",
        "code": "table-gap",
        "file": FILE,
        "line": 2,
        "column": 1,
        "message": "no row covers a roll of 7. Write 7-12 here.",
    }


def test_only_errors_fail_unless_strict():
    problems = Problems()
    problems.note("unused", "a note", None)
    assert not problems.fail(strict=True)
    problems.warning("gap", "a warning", None)
    problems.warning("gap", "a warning", None)
    assert (problems.fail(), problems.fail(strict=True)) == (False, True)
    assert tally(problems) == "1 warning, 1 note"
