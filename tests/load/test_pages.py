import pickle

import pytest

from hexbook.diagnostics import Span
from hexbook.dice import Dice, RollRange
from hexbook.grid import Hex
from hexbook.load import parse_file
from hexbook.prose import plain
from hexbook.prose.model import Link, walk


def links(page):
    return [part for part in walk(page.prose) if isinstance(part, Link)]


@pytest.mark.parametrize(("path", "text"), [
    ("hexes/0304 Mill.md", "Eels."),
    ("hexes/north/Hex 03.04 - Mill.MD", "Eels."),
    ("hexes/0304_Mill.markdown", "Eels."),
    ("hexes/0304.md", "# 0304: Mill\nEels."),
    ("hexes/0304.md", "# Mill\nEels."),
    ("hexes/Mill.md", "---\nhex: 304\n---\nEels."),
    ("hexes/key.md", "## **0304** Mill\nEels."),
    ("hexes/key.md", "# North\n\n0304 – Mill\n---\nEels."),
    ("hexes/key.md", "## Hex 3,4\n\n```yaml\nname: Mill\n```\nEels."),
    ("Hexes/0304.yml", "name: Mill\ntext: Eels."),
    ("hexes/key.yaml", '"0304": {Name: Mill, text: Eels.}'),
    ("hexes/key.yaml", "0304 Mill: Eels."),
])  # fmt: skip
def test_every_form_of_a_hex(load, path, text):
    loaded = load({path: text})
    page = loaded.page
    assert loaded.found == []
    assert (page.kind, page.hex, page.name) == ("hex", Hex(3, 4), "Mill")
    assert plain(page.prose).strip() == "Eels."


@pytest.mark.parametrize(("path", "text", "line", "column"), [
    ("hexes/0101.md", "---\ndc: 5\n---\n\nSee [[Hag]].", 5, 5),
    ("hexes/key.md", "## 0102\n\n## 0101\n```yaml\ndc: 5\n```\nSee [[Hag]].", 7, 5),
    ("hexes/key.yaml", "0101:\n  text: |\n\n    See [[Hag]].", 4, 9),
    ("hexes/key.yaml", '0101: {text: "See [[Hag]]."}', 1, 19),
])  # fmt: skip
def test_prose_keeps_its_place(load, path, text, line, column):
    (link,) = links(load({path: text}).campaign.hex_pages[Hex(1, 1)])
    assert link.span[:3] == (f"content/{path}", line, column)


def test_keys_keep_their_place(load):
    campaign = load({"hexes/key.md": "## 0102\n\n## 0101\n```yaml\ndc: 15\n```\n"}).campaign
    assert campaign.hex_pages[Hex(1, 1)].where("dc") == Span("content/hexes/key.md", 5, 5, 2)


@pytest.mark.parametrize(("path", "text"), [
    ("hexes/key.md", "## 0101\n### 1000 skulls\n```\n## 0103\n```\n## 0102\n## Rumours\n"),
    ("hexes/0101-0102.md", "## 0101\n## 0102\n"),
])  # fmt: skip
def test_only_headings_at_the_level_of_the_first_start_a_hex(load, path, text):
    loaded = load({path: text})
    assert (loaded.found, list(loaded.campaign.hex_pages)) == ([], [Hex(1, 1), Hex(1, 2)])


def test_a_file_named_for_a_hex_is_not_split(load):
    assert load({"hexes/0101.md": "Bones.\n## 1000 skulls\n## 2000 ribs\n"}).page.hex == Hex(1, 1)


def test_a_split_outside_the_picture_is_a_warning(load):
    loaded = load({"hexes/key.md": "## 0101\n\n## 1000 skulls\n"})
    assert loaded.found == ["warning outside-picture 3"]
    assert "one more #" in loaded.problem.help


def test_text_outside_any_hex_is_kept_as_a_note(load):
    text = "# North\nIt rains.\n## 0101\nA.\n# Appendix\nIt snows.\n"
    hex, note = load({"hexes/key.md": text}).campaign.pages
    assert plain(hex.prose).strip() == "A."
    assert (note.kind, note.name) == ("chapter", "Notes on North")
    assert plain(note.prose).split() == ["It", "rains.", "Appendix", "It", "snows."]


@pytest.mark.parametrize(("files", "code"), [
    ({"hexes/0101.md": "A", "hexes/key.yaml": "01.01: B"}, "duplicate-hex"),
    ({"hexes/key.md": "## 0101\n## 0101\n"}, "duplicate-hex"),
    ({"hexes/key.yaml": "0101: A\n01.01: B"}, "duplicate-key"),
])  # fmt: skip
def test_a_hex_described_twice_shows_both_places(load, files, code):
    problem = load(files).problem
    assert (problem.severity, problem.code, len(problem.also)) == ("error", code, 1)
    assert problem.also[0] != problem.span


@pytest.mark.parametrize(("path", "text", "found"), [
    ("hexes/Mill.md", "Eels.", "error no-hex-number 1"),
    ("hexes/Mill.md", "---\nhex: A4\n---\n", "error bad-value 2"),
    ("hexes/key.yaml", "0101: A\nname: B", "error bad-key 2"),
    ("hexes/key.yaml", "0101: {hex: 0102}", "error two-numbers 1"),
    ("hexes/0101.md", "---\nterrian: forest\n---\n", "warning misspelt-key 2"),
    ("hexes/0101.md", "---\nterrain: forrest\n---\n", "error unknown-terrain 2"),
    ("hexes/0101.md", "---\nregion: Fen\n---\n", "warning unknown-region 2"),
    ("hexes/0909.md", "Eels.", "warning outside-picture 1"),
    ("locations/Mill.md", "Eels.", "warning unplaced-location 1"),
    ("locations/Mill.md", "---\nhex: 0909\n---\n", "warning off-map 2"),
    ("locations/Mill.md", "---\nhex: 0101, 0102\n---\n", "error bad-value 2"),
    ("regions/Fen.yaml", "hexes: [0101, 0808-0909]", "warning off-map 1"),
    ("regions/Fen.yaml", "hexes: 0101-999999", "error past-limit 1"),
    ("journal/1.yaml", "travel: [3,4, 3,5]", "error split-hex 1"),
    ("journal/1.yaml", "heard:\n  - He says: run", "error bad-value 2"),
    ("tables/a.yaml", "rows:\n  - Bandits: 2d6", "error bad-value 2"),
    ("tables/a.yaml", "rows:\n  - Guard #3", "warning cut-by-comment 2"),
    ("tables/a.yaml", "rows:\n  - {text: Wolves, hungry}", "error unknown-key 2"),
    ("tables/a.yaml", "rows:\n  2-3: a", "error missing-key 1"),
    ("tables/a.yaml", "roll: 2d6", "error missing-key 1"),
    ("tables/a.yaml", "dice: 2d6\nrows: {2-12: a}", "warning misspelt-key 1"),
    ("tables/a.yaml", "roll: 1001d6\nrows: [a]", "error past-limit 1"),
    ("campaign.yaml", "title: T\nstart: 0909", "warning off-map 2"),
    ("campaign.yaml", "title: T\nstrat: 0101", "error unknown-key 2"),
    ("campaign.yaml", "title: T\nformat: 2\nmoons: 3", "error newer-format 2"),
    ("campaign.yaml", "start: 0101", "note no-title 1"),
])  # fmt: skip
def test_one_mistake_gives_one_message(load, path, text, found):
    assert load({path: text}).found == [found]


def test_a_split_hex_number_shows_the_quoting(load):
    assert '["3,4", "3,5"]' in load({"journal/1.yaml": "travel: [3,4, 3,5]"}).problem.help


@pytest.mark.parametrize(
    "typed", ["[0304, 0305]", '["3,4", 03.05]', "0304, 0305", "0304 -> 0305", "[[[0304]], 305]"]
)
def test_lists_of_hexes(load, typed):
    travel = load({"journal/1.yaml": f"travel: {typed}"}).page.entry.travel
    assert [step.hex for step in travel] == [Hex(3, 4), Hex(3, 5)]


@pytest.mark.parametrize("typed", ["Fen#Night", "[[Fen#Night]]", '"[[Fen#Night|the fen]]"'])
def test_a_reference_may_be_a_link(load, typed):
    ((when, ref),) = load({"hexes/0101.yaml": f"encounters: {typed}"}).page.encounters
    assert (when, ref.target, ref.heading) == ("", "Fen", "Night")


def test_region_boxes_are_cut_to_the_map(load):
    hexes = load({"regions/Fen.yaml": "hexes: [0101, 0906–0405]"}).page.hexes
    assert hexes == (Hex(1, 1), Hex(4, 5), Hex(5, 5))


def test_a_row_that_is_only_a_link(load):
    page = load({"tables/a.yaml": "roll: 2d6\nrows:\n  2: [[Hag]]\n  3+: Fog"}).page
    assert [link.target for link in links(page)] == ["Hag"]
    assert [row.ranges for row in page.prose[-1].rows] == [
        (RollRange(2, 2),),
        (RollRange(3, None),),
    ]


@pytest.mark.parametrize(("roll", "dice", "labels"), [
    ("", Dice(1, 7), "1 2 3 4 5 6 7"),
    ("roll: 2d4", Dice(2, 4), "2 3 4 5 6 7 8"),
    ("roll: d66", Dice(2, 6, digits=True), "11 12 13 14 15 16 21"),
])  # fmt: skip
def test_a_plain_list_takes_the_totals_in_turn(load, roll, dice, labels):
    table = load({"tables/a.yaml": f"{roll}\nrows: [a, b, c, d, e, f, g]"}).page.prose[-1]
    assert (table.dice, [row.label for row in table.rows]) == (dice, labels.split())


def test_a_draft_is_left_out_but_remembered(load):
    campaign = load({"people/Hag.md": "---\ndraft: true\naliases: Nan\n---\n"}).campaign
    assert (campaign.pages, campaign.drafts) == ((), {"hag", "nan"})


@pytest.mark.parametrize(
    "text", ["---\nname: Nan\n]: a: b\n---\n", "---\nname: Nan\n", "\n---\nknown-as: Nan\n---\n"]
)
def test_an_unreadable_page_leaves_a_stand_in_that_links_can_find(load, text):
    loaded = load({"locations/Hag.md": text})
    assert {problem.severity for problem in loaded.problems} == {"error"}
    names = loaded.campaign.names
    assert names.pages("Nan") == names.pages("Hag") == [loaded.page]


def test_a_parsed_file_can_pass_between_processes():
    parsed = parse_file("content/tables/a.yaml", "ac: 1\nrows: [{text: a, dc: 5}]\nnmae: b")
    copy = pickle.loads(pickle.dumps(parsed))
    assert (copy.problems, copy.pages[0].page.prose) == (
        parsed.problems,
        parsed.pages[0].page.prose,
    )
