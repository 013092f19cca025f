import pytest

from hexbook.importers.paths import Paths

KEY = "hex,terrain,settlement,text\n0101,woods,Ash,Eels.\n0102,swamp,,Crows.\n0301,moor,,Peat.\n"
MAP = '0101 forest village "ash"\n0102 hill "Tor"\n0201 sea\n0101-0102 road\n'


def test_a_key_and_a_map_are_merged(imported):
    made = imported({"key.csv": KEY, "map.txt": MAP})
    assert made.texts == {"0101": "Eels.", "0102": "Crows.", "0301": "Peat."}
    assert (made.names, made.places) == ({"0102": "Tor"}, [("0101", "Ash", "village")])
    assert made.file("map.yaml").partition("legend:\n")[2].startswith("  f: forest\n  h: hills\n")
    assert "terrain: |\n  f s m\n  h . .\n" in made.file("map.yaml")
    assert "0102 is `swamp` here, but `hill` in" in made.said
    assert made.said.count("import-terrains-differ") == 1
    assert "the key has 1 hex that the map lacks: 0301" in made.said


def test_it_ends_with_what_it_made_and_what_to_type(imported):
    made = imported({"map.txt": MAP})
    assert made.said.replace(str(made.root), "DIR") == (
        "Made a campaign in DIR:\n"
        "  3 hexes\n"
        "  1 location\n"
        "  1 road\n"
        "The players see none of it until you set `start` in content/campaign.yaml. Next:\n"
        "  hexbook check -C DIR\n"
        "  hexbook build -C DIR\n"
    )
    assert made.campaign.settings.title == "Salt Marches"


def test_scattered_hexes_need_no_picture(imported):
    made = imported({"key.csv": "0101,forest\n999999,hills\n"})
    assert made.ground == {"0101": "forest", "999999": "hills"}


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le"])
def test_other_encodings_must_be_named(imported, refused, encoding):
    files = {"key.csv": "hex,text\n0101,Café\n".encode(encoding)}
    assert "`--encoding cp1252`" in refused(files)
    assert imported(files, "--encoding", encoding).texts == {"0101": "Café"}


@pytest.mark.parametrize("encoding", ["klingon", "base64"])
def test_an_unknown_encoding(refused, encoding):
    assert "Try cp1252" in refused({"key.csv": KEY}, "--encoding", encoding, status=2)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("key.XLSX", 'Save As > "CSV UTF-8"'),
        ("key.docx", "Save it as Markdown"),
        ("key.md", "no hexes were found here"),
    ],
)
def test_one_bad_source_leaves_nothing(refused, name, message):
    sources = {name: "Nothing."} if name == "key.md" else {"map.txt": MAP, name: "PK"}
    assert message in refused(sources)


def test_a_folder_that_is_not_empty_is_untouched(attempt, tmp_path):
    (tmp_path / "0/salt-marches").mkdir(parents=True)
    (tmp_path / "0/salt-marches/mine.txt").write_text("mine")
    result, root = attempt({"key.csv": KEY})
    assert (result.exit_code, [path.name for path in root.iterdir()]) == (1, ["mine.txt"])
    assert "is not an empty folder" in result.output


def test_file_names_are_safe_everywhere():
    paths = Paths()
    names = ["Mill", "MILL", "Mill (2)", "../a:b?", "CON", "_x.", "???", "é" * 80]
    assert [paths.new("locations", name).removeprefix("locations/") for name in names] == [
        *("Mill.md", "MILL (2).md", "Mill (2) (2).md", "a b.md", "CON_.md", "x.md", "Untitled.md"),
        "é" * 50 + ".md",
    ]


def test_awkward_names_survive(imported):
    names = ["A/B: <c>", "con", "_hidden", "Twin", "twin", "'Tis #1"]
    rows = "".join(f"010{row}\t{name}\t{name} hex\n" for row, name in enumerate(names))
    made = imported({"key.tsv": f"hex\tsettlement\tname\n{rows}"})
    assert [name for _, name, _ in made.places] == names
    assert list(made.names.values()) == [f"{name} hex" for name in names]


def test_pictures_that_clash_are_announced(imported):
    made = imported(
        {"a/0101.md": "Eels.", "a/x.svg": "<a/>", "b/0102.md": "Rye.", "b/x.svg": "<b/>"}
    )
    assert made.file("x.svg") == "<a/>"
    assert "two sources have different pictures at x.svg" in made.said


@pytest.mark.parametrize("name", ["key.csv", "key.md", "map.txt"])
def test_an_empty_file_is_called_empty(hexbook, tmp_path, name):
    (tmp_path / name).write_text("\n")
    result = hexbook("import", tmp_path / name, "--to", tmp_path / "new")
    assert (result.exit_code, "this file is empty" in result.output) == (1, True)
