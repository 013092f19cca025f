import json
from itertools import combinations

import jsonschema
import pytest
import yaml

from hexbook.build import prepare
from hexbook.diagnostics import Problems
from hexbook.scaffold import example_files, starter_files, write_campaign
from hexbook.scaffold.editor import schemas

SYSTEMS = ["thirty-mile", "days", "watches", "tiles"]
ADD_ONS = ["charting", "basecamp", "night-camp", "fast-encounters"]


def problems_in(root):
    problems = Problems()
    prepare(root, problems)
    return list(problems)


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_starter_has_no_problem_under_any_rules(tmp_path, system):
    for add_ons in (chosen for size in range(5) for chosen in combinations(ADD_ONS, size)):
        root = tmp_path / "-".join(("a", *add_ons))
        write_campaign(root, starter_files(root, ",".join((*add_ons, system))))
        assert problems_in(root) == [], add_ons


def test_the_starter_has_no_problem_once_its_hints_are_taken(tmp_path):
    files = starter_files(tmp_path, "")
    for path, text in files.items():
        text = text.replace("played: not yet", "played: 1 March").replace("#ashwood:", "ashwood:")
        files[path] = text.replace("f: forest", "f: ashwood")
    write_campaign(tmp_path, files)
    assert problems_in(tmp_path) == []


def test_new_says_what_to_type_next(hexbook, tmp_path):
    root = tmp_path / "salt-marches: two"
    result = hexbook("new", root, "--rules", "basecamp, watches")
    assert result.exit_code == 0
    assert "hexbook build" in result.output
    settings = yaml.safe_load((root / "content/campaign.yaml").read_text())
    assert (settings["title"], settings["rules"]) == ("Salt Marches: Two", ["watches", "basecamp"])
    assert {"/gm/", "/.hexbook/"} < set((root / ".gitignore").read_text().splitlines())


def test_new_copies_the_example(hexbook, tmp_path):
    assert hexbook("new", tmp_path, "--example").exit_code == 0
    assert (tmp_path / "content/images/first-sluice.png").is_file()
    assert list(tmp_path.rglob("__*")) == []


def test_a_folder_that_is_not_empty_is_left_untouched(hexbook, tmp_path):
    (tmp_path / "notes.txt").write_text("Mine")
    for target in (tmp_path, tmp_path / "notes.txt"):
        result = hexbook("new", target)
        assert (result.exit_code, "folder-not-empty" in result.output) == (1, True)
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("notes.txt", "Mine")]


def test_a_folder_that_looks_empty_in_a_file_manager_is_taken(hexbook, tmp_path):
    (tmp_path / ".DS_Store").write_bytes(b"Bud1")
    assert hexbook("new", tmp_path).exit_code == 0
    assert (tmp_path / ".DS_Store").read_bytes() == b"Bud1"


def test_a_failed_write_leaves_nothing_behind(tmp_path):
    with pytest.raises(OSError, match=r"a\.md"):
        write_campaign(tmp_path / "new", {"a.md": "A file", "a.md/b.md": "under a file"})
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(("options", "says"), [
    (["--rules", "dys"], "Did you mean `days`?"),
    (["--rules", "days,tiles"], "both travel systems"),
    (["--rules", "days", "--example"], "its own rules"),
    (["Salt", "Marsh"], 'a Salt Marsh"'),
])  # fmt: skip
def test_wrong_usage_writes_nothing(hexbook, tmp_path, options, says):
    result = hexbook("new", tmp_path / "a", *options)
    assert (result.exit_code, says in result.output) == (2, True)
    assert list(tmp_path.iterdir()) == []


def complaints(schema, text):
    """What an editor underlines. Like one, this guesses at types, so 0304 is a number."""
    data = json.loads(json.dumps(yaml.safe_load(text), default=str))
    return [error.message for error in jsonschema.Draft7Validator(schema).iter_errors(data)]


@pytest.mark.parametrize("example", [False, True])
def test_every_yaml_file_is_hooked_to_a_schema_that_accepts_it(tmp_path, example):
    write_campaign(
        tmp_path, example_files() if example else starter_files(tmp_path, "days,basecamp")
    )
    hooks = json.loads((tmp_path / ".vscode/settings.json").read_text())["yaml.schemas"]
    checked = {}
    for path, globs in hooks.items():
        schema = json.loads((tmp_path / path).read_text(encoding="utf-8"))
        for file in (file for glob in globs for file in tmp_path.glob(glob)):
            checked[file] = complaints(schema, file.read_text(encoding="utf-8"))
    assert checked == {file: [] for file in tmp_path.glob("content/**/*.yaml")}


def test_the_schemas_are_sound():
    for schema in schemas().values():
        jsonschema.Draft7Validator.check_schema(schema)


@pytest.mark.parametrize(("name", "text", "good"), [
    ("campaign", "start: 0304", True),
    ("campaign", "start: 0809\nLine_Breaks: Keep\npaper: A4", True),
    ("campaign", "start: 03.04\nencounters: [[Fen]]", True),
    ("campaign", "start: town", False),
    ("campaign", "titel: Fen", False),
    ("campaign", "paper: a3", False),
    ("campaign", "party: {speed: fast}", False),
    ("map", "roads: [{name: A, path: [0101, '3,4'], kind: lane}]", False),
    ("map", "rivers: [{name: A}]", False),
    ("terrain", "ash: {like: forest, cost: ¾}\nglass:", True),
    ("terrain", "ash: {liek: forest}", False),
    ("rules", "thirty-mile: {road: 3/4}", True),
    ("rules", "thirty-mile: {raod: 1}", False),
    ("hexes", "0304: {ac: 12, terrain: forest}\n0305: Eels", True),
    ("hexes", "0304: {secret: flase}", False),
    ("hexes", "hidden: true", False),
    ("tables", "roll: 2d6\nrows: {2: [[Hag]], 3+: {text: Fog, dc: 12}}", True),
    ("tables", "rows: [{Bandits: 2d6}]", False),
])  # fmt: skip
def test_editors_underline_mistakes_and_nothing_else(name, text, good):
    assert (complaints(schemas()[name], text) == []) is good
