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


def test_one_mistake_in_several_places_is_one_message(make_campaign):
    root = make_campaign({"fen.yaml": "a\nb\n"})
    assert as_text([warning(Span(FILE, line, 1, 1)) for line in (1, 2)], root).splitlines() == [
        "content/fen.yaml:1:1: warning[table-gap]: no row covers a roll of 7",
        "  1 | a",
        "    | ^",
        "  content/fen.yaml:2:1: and here",
        "  2 | b",
        "    | ^",
        "  help: Write 7-12 here.",
    ]


def test_a_common_mistake_hides_neither_a_rare_one_nor_its_help(tmp_path):
    rare = Diagnostic("warning", "table-gap", "no 9", Span(FILE, 999), "Write 9 here.")
    text = as_text([*(warning(Span(FILE, line)) for line in range(1, 301)), rare], tmp_path)
    assert "    content/fen.yaml:999:1: no 9\n      help: Write 9 here.\n" in text
    assert text.count("help:") == 2


def test_errors_end_the_screen(make_campaign, hexbook):
    root = make_campaign({"hexes/0101.md": "---\nterrain: forrest\n---\n", "notes.txt": "x"})
    said = hexbook("check", "-C", root).output
    assert said.index("warning[unread-file]") < said.index("error[unknown-terrain]")


def test_help_is_a_command(hexbook):
    assert hexbook("help").output == hexbook("--help").output
    assert hexbook("help", "roll").output == hexbook("roll", "--help").output


def test_only_errors_fail_unless_strict():
    problems = Problems()
    problems.note("unused", "a note", None)
    assert not problems.fail(strict=True)
    problems.warning("gap", "a warning", None)
    problems.warning("gap", "a warning", None)
    assert (problems.fail(), problems.fail(strict=True)) == (False, True)
    assert tally(problems) == "1 warning, 1 note"
