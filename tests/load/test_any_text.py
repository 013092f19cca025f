"""Any text gives a value or a diagnostic, and a diagnostic points into the text."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from hexbook.build import load_campaign
from hexbook.diagnostics import Problems
from hexbook.grid import Hex
from hexbook.load import list_files, parse_file, read_frame
from hexbook.load.values import HexNumber

KEYS = """
    name hex text secret known-as terrain roll rows travel hexes
    legend origin roads path like party rules encounters format
"""
PIECES = [
    *"\n\n\n\t :-[]{},#&*!|>'\"?.%`\\/é\u2028\x85\ufeff\x07",
    *("  ", ": ", "- ", "\n  ", "---\n", "```yaml\n", "```\n", "## ", "[[", "]]", "&a ", "*a"),
    *("0101", "03.04", "3,4", "0101-0303", "2d6", "3-5", "g", "forest", "true", "null"),
    *("<<: ", "> [!players]", *(f"\n{key}: " for key in KEYS.split())),
]
texts = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=25).map("".join)
seeded = settings(
    max_examples=75,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)


@pytest.mark.parametrize(
    "path", ["hexes/a.md", "hexes/0101.md", "hexes/a.yaml", "tables/a.yaml", "journal/a.yaml"]
)
@seeded
@given(text=texts, fenced=st.booleans())
def test_any_page(path, text, fenced):
    text = f"---\n{text}\n---\n" if fenced and path.endswith(".md") else text
    parsed = parse_file(f"content/{path}", text)
    for problem in parsed.problems:
        assert 1 <= problem.span.line <= len(text.splitlines()) + 1
        assert problem.span.column >= 1
    if path == "hexes/0101.md" and text.strip():
        assert parsed.pages


@pytest.mark.parametrize("name", ["campaign.yaml", "map.yaml", "terrain.yaml", "regions/a.yaml"])
@seeded
@given(text=texts)
def test_any_yaml_file(make_campaign, name, text):
    problems = Problems()
    root = make_campaign({"hexes/0101.md": "A", name: text.encode()})
    assert load_campaign(root, problems) is not None or problems.fail()


@seeded
@given(rows=st.lists(st.text("gf.?x# /\t\xa0é", max_size=9), min_size=1, max_size=5))
def test_any_picture(make_campaign, rows):
    text = "legend: {g: grass, f: forest}\nterrain: |2\n" + "".join(f"  {row}\n" for row in rows)
    problems = Problems()
    root = make_campaign({"map.yaml": text.encode()})
    ground = read_frame(list_files(root, problems), problems).ground
    if not problems.fail() and "#" not in text:
        assert len(ground) == sum(word != "." for row in rows for word in row.split())


@seeded
@given(text=st.text("0123456789.,- []²٣", max_size=10))
def test_any_hex_number_reads_back_as_itself(text):
    hex = HexNumber("").parse(text)
    assert hex is None or HexNumber("").parse(str(hex)) == hex


@seeded
@given(column=st.integers(-9999, 9999), row=st.integers(-9999, 9999))
def test_every_hex_can_be_written(column, row):
    assert HexNumber("").parse(str(Hex(column, row))) == (column, row)
