import pytest

from hexbook.diagnostics import Problems
from hexbook.schema import Source


def compose(text):
    problems = Problems()
    return Source("f.yaml", text, problems).compose(), list(problems)


@pytest.mark.parametrize(("text", "line", "cause", "shown"), [
    ("rows:\n  3: Bandits: 2d6", 2, "colon", '`3: "Bandits: 2d6"`'),
    ("rows:\n  4: [[Hag]] and son  # two", 2, "link", '`4: "[[Hag]] and son"`'),
    ("rows:\n  5: *cough*", 2, "`*`", '`5: "*cough*"`'),
    ("rows:\n  5: *cough", 2, "`*`", '`5: "*cough"`'),
    ("rows:\n  - **Boo**", 2, "`*`", '`- "**Boo**"`'),
    ("rows:\n  - &c and so on", 2, "`&`", '`- "&c and so on"`'),
    ("name: !Kung camp", 1, "`!`", '`name: "!Kung camp"`'),
    ('6: "Halt," he says', 1, '`"`', """`6: '"Halt," he says'`"""),
    ("7: 'Tis a hag\n8: b", 1, "`'`", '''`7: "'Tis a hag"`'''),
    ('cover: "pics\\map.png"', 1, "backslash", "`cover: 'pics\\map.png'`"),
    ("party:\n\tspeed: 30\n\tlevel: 1", 2, "tab", "`  speed: 30`"),
    ("a: 1\nsecret:true\nc: 3", 2, "space", "`secret: true`"),
    ("secret:true\nc: 3", 1, "space", "`secret: true`"),
    ("a: 1\nstart 0304\nc: 3", 2, "no colon", "`start: 0304`"),
    ("a: 1\nstart = 0304", 2, "no colon", "`start: 0304`"),
    ("a: 1\n secret: true\nc: 3", 2, "line up", "`secret: true`"),
    ("0101:\n  name: x\n text: y", 3, "line up", "`  text: y`"),
    ("text: |\n  one\ntwo words\n  three", 3, "line up", "`  two words`"),
    ("travel: [0101, 0102\nb: 3", 1, "brackets", "`travel: [0101, 0102]`"),
    ("roads:\n  - {path: [1, 2}\n  - {name: B}", 2, "brackets", "`- {path: [1, 2]}`"),
    ("roads:\n  - {name: A path: [1, 2]}", 2, "comma", "`- {name: A, path: [1, 2]}`"),
    ('name: "Mill\nkind: "ruin"\nc: 1', 1, "never closed", '`name: "Mill"`'),
    ("found: [[A]], [[B]]", 1, "links", '`found: ["[[A]]", "[[B]]"]`'),
    ("1: {text: [[Hag]] too, dc: 3}", 1, "quotes", '`1: {text: "[[Hag]] too", dc: 3}`'),
    ("tags: [#a, #b]\nname: x", 1, "quotes", '`tags: ["#a", "#b"]`'),
    ("legend: {*: hills, f: forest}", 1, "quotes", '`legend: {"*": hills, f: forest}`'),
    ("text:\n  > [!players]\n  > A mill", 1, "`|`", "`text: |`"),
    ("text: > [!players]\n  > A mill", 1, "key's line", "`text: |`"),
    ("rows:\n  - a\n  -b", 3, "dash", "`- b`"),
    ("---\na: 1\n---\n", 3, "`---`", "Delete it"),
    ("---\na: 1\n---\nSome prose.\n\nMore.", 3, "`---`", ".md"),
    ("a: 1\nb: \x0c1", 2, "control character", "Delete it"),
    ("found: [A,\n  B\nheard: x", 2, "never closed", "`B]`"),
    ("a: 1\n- b: 2\nc: 3", 2, "dash", "`b: 2`"),
    ("rows:\n  - Wolves\n  Bears\n  - Bats", 3, "no dash", "`- Bears`"),
    ("a: 1\n(ask Sam)\nb: 2", 2, "neither", "`# (ask Sam)`"),
    ("a: 1\n]: b: c", 2, "cannot be read", "`key: value`"),
])  # fmt: skip
def test_one_slip_gives_one_message_with_the_line_put_right(text, line, cause, shown):
    _, (problem,) = compose(text)
    assert (problem.severity, problem.code, problem.span.line) == ("error", "yaml-syntax", line)
    assert cause in problem.message
    assert shown in problem.help


def test_every_slip_is_found_in_one_run_and_the_rest_is_read():
    root, problems = compose("3: Bandits: 2d6\n4: [[Hag]] and son\n5: *cough*\n6: Wolves")
    assert [problem.span.line for problem in problems] == [1, 2, 3]
    values = [value.value for _, value in root.value]
    assert values == ["Bandits: 2d6", "[[Hag]] and son", "*cough*", "Wolves"]


def laughs(levels):
    lines = [f"k{n + 1}: &k{n + 1} [{', '.join([f'*k{n}'] * 9)}]" for n in range(levels)]
    return "\n".join(["k0: &k0 [a]", *lines])


@pytest.mark.parametrize(("text", "limit"), [
    pytest.param("[" * 51 + "]" * 51, "50 deep", id="just past"),
    pytest.param("[" * 500_000, "50 deep", id="brackets"),
    pytest.param("- " * 200_000 + "a", "50 deep", id="dashes"),
    pytest.param("\n".join(" " * n + "a:" for n in range(60)), "50 deep", id="indents"),
    pytest.param(f"a: &a {'[' * 30}{']' * 30}\nb: {'[' * 30}*a{']' * 30}", "50 deep", id="alias"),
    pytest.param(laughs(30), "10 MB", id="aliases"),
])  # fmt: skip
def test_limits(text, limit):
    root, (problem,) = compose(text)
    assert (root, problem.code) == (None, "past-limit")
    assert limit in problem.message


@pytest.mark.parametrize("text", ["[" * 50 + "]" * 50, laughs(3), "", "# only a comment"])
def test_within_limits(text):
    root, problems = compose(text)
    assert (root is not None, problems) == (True, [])
