from fractions import Fraction

import pytest

from hexbook.diagnostics import Problems, Span
from hexbook.schema import Choice, Either, Flag, ListOf, MapOf, Number, Record, Source, Text, Whole


def read(type, typed):
    problems = Problems()
    keys = Source("f.yaml", f"key: {typed}", problems).read(Record("", {"key": type}))
    return keys.get("key"), list(problems)


@pytest.mark.parametrize(
    "typed",
    ["0101", "0010", "0809", "04.10", "no", "on", "1:30", "1e3", "2024-05-01", "[[Fen, Deep]]"],
)
def test_text_is_kept_as_typed(typed):
    assert read(Text(""), typed) == (typed, [])


@pytest.mark.parametrize(("type", "typed", "value"), [
    (Flag(""), "Yes", True),
    (Flag(""), '"false"', False),
    (Flag(""), "null", None),
    (Whole(""), "+5", 5),
    (Whole(""), "−1", -1),
    (Whole(""), "010", 10),
    (Number(""), "0.1", Fraction(1, 10)),
    (Number(""), "3/4", Fraction(3, 4)),
    (Number(""), "¾", Fraction(3, 4)),
    (Number(""), "4⅔", Fraction(14, 3)),
    (Number(""), "1 1/2", Fraction(3, 2)),
    (Choice("", ["dense-forest"]), "Dense_Forest", "dense-forest"),
    (Choice("", ["autumn"], {"fall": "autumn"}), "Fall", "autumn"),
    (ListOf("", Text("")), "Fen", ("Fen",)),
    (ListOf("", Text("")), "[[Fen]]", ("[[Fen]]",)),
    (ListOf("", Text("")), "[[[Fen]]]", ("[[Fen]]",)),
    (ListOf("", Text("")), "[[[Fen]], Hill]", ("[[Fen]]", "Hill")),
    (Either("", Whole(""), Choice("", ["none"])), "None", "none"),
    (MapOf("", Whole("")), "{War Horse: 2}", {"war-horse": 2}),
    (MapOf("", MapOf("", Whole(""))), "{a: &a {x: 1, y: 2}, b: {<<: *a, y: 3}}",
     {"a": {"x": 1, "y": 2}, "b": {"x": 1, "y": 3}}),
])  # fmt: skip
def test_values(type, typed, value):
    assert read(type, typed) == (value, [])


@pytest.mark.parametrize(("type", "typed", "message", "help"), [
    (Flag(""), "flase", "`key` must be `true` or `false`, not `flase`", "Did you mean `false`?"),
    (Whole("A DC.", 5, 30), "31", "`key` must be a whole number from 5 to 30, not `31`", "A DC."),
    (Whole("A DC."), "[1]", "`key` must be a whole number, not a list", "A DC."),
    (Number(""), "0,75", "`key` must be a number, not `0,75`", "Did you mean `0.75`?"),
    (Number("A cost.", positive=True), "0", "`key` must be a number above 0, not `0`", "A cost."),
    (Number(""), "1/0", "`key` must be a number, not `1/0`",
     "Write it as a number alone, such as 2, 0.75, 3/4 or ¾."),
    (Choice("", ["flat", "pointy"]), "pointed", "`key` must be `flat` or `pointy`, not `pointed`",
     "Did you mean `pointy`?"),
    (Text(""), "{{ 7*7 }}", "`key` must be text, not a set of keys",
     'If it is meant as text, put it in quotes: "{{ 7*7 }}".'),
    (Record("", {"speed": Whole("")}), "{sped: 3}", "`sped` is not a key that Hexbook knows here",
     "Did you mean `speed`?"),
    (Record("", {"dc": Whole("")}), "{dc:12345}", "`dc:12345` is not a key that Hexbook knows here",
     "Put a space after the colon: `dc: 12345`."),
])  # fmt: skip
def test_bad_values_say_what_to_type(type, typed, message, help):
    _, problems = read(type, typed)
    assert [(p.severity, p.message, p.help) for p in problems] == [("error", message, help)]


def test_keys_are_normalised_and_placed():
    source = Source("f.md", "# note\nKnown_As:   Old mill\n", Problems(), line=2)
    keys = source.read(Record("", {"known-as": Text("")}))
    assert keys == {"known-as": "Old mill"}
    assert keys.spans["known-as"] == Span("f.md", 3, 13, 8)


def test_a_key_given_twice_shows_both_places():
    problems = Problems()
    Source("f", "known-as: a\nKnown As: b", problems).read(Record("", {"known-as": Text("")}))
    assert [(p.code, p.span.line, p.also[0].line) for p in problems] == [("duplicate-key", 2, 1)]


@pytest.mark.parametrize(("typed", "warns"), [
    ("Guard #3", True), ("Guard # 3", True), ("#77806a", True), ("Chapel #Nave", True),
    ("Guard  # the third", False), ("Guard # the third", False), ('"Guard #3"', False),
    ("Chapel#Nave", False), ("30    # 3 times the usual", False),
])  # fmt: skip
def test_text_lost_to_a_comment_is_reported(typed, warns):
    assert [p.code for p in read(Text(""), typed)[1]] == ["cut-by-comment"] * warns
