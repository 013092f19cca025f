import unicodedata

import pytest

from hexbook.build import load_campaign, prepare
from hexbook.diagnostics import Problems, Refusal
from hexbook.load import find_root

PAGE = "---\nhex: 0101\nknown-as: Café\n---\n> [!players]\n> A café.\n\nSee [[0102]].\n"


def essence(page):
    return page.name, page.hex, page.known_as, page.prose, page.passages, page.spans


@pytest.mark.parametrize("saved", [
    pytest.param(b"\xef\xbb\xbf" + PAGE.encode(), id="BOM"),
    pytest.param(PAGE.replace("\n", "\r\n").encode(), id="CRLF"),
    pytest.param(PAGE.replace("\n", "\r").encode(), id="CR"),
    pytest.param(PAGE.rstrip().encode(), id="no last newline"),
    pytest.param(PAGE.replace("---", "---  ").encode(), id="trailing spaces"),
])  # fmt: skip
def test_a_file_as_people_save_it_reads_like_a_clean_one(load, saved):
    clean = load({"locations/a.md": PAGE}, "clean")
    other = load({"locations/a.md": saved}, "other")
    assert (other.found, essence(other.page)) == ([], essence(clean.page))


def test_accents_are_composed(load):
    name = unicodedata.normalize("NFD", "Café")
    page = load({f"people/{name}.md": f"---\nknown-as: {name}\n---\n"}).page
    assert (page.name, page.known_as) == ("Caf\xe9", "Caf\xe9")


@pytest.mark.parametrize(("encoding", "line"), [("cp1252", 3), ("utf-16", 1), ("utf-16-le", 3)])
def test_a_file_that_is_not_utf8(load, encoding, line):
    loaded = load({"locations/Inn.md": PAGE.encode(encoding)})
    assert loaded.found == [f"error not-utf8 {line}"]
    assert ("Inn.md" in loaded.problem.message, loaded.page.name) == (True, "Inn")


def test_a_file_past_the_limit(load):
    assert "10 MB" in load({"a.md": b"a" * 10_000_001}).problem.message


def test_ignored_files(load):
    names = [".obsidian/a.md", ".trash/a.md", ".DS_Store", "hexes/.a.md.swp", "hexes/a.md~"]
    names += ["hexes/#a.md#", "hexes/a.md.bak", "hexes/~$a.docx", "_old/a.md", "__init__.py"]
    names += ["__pycache__/a.pyc", "hexes/Thumbs.db", "music/rain.mp3"]
    empty = {"hexes/empty.md": " \n", "hexes/empty.yaml": "# later\n"}
    loaded = load({**dict.fromkeys(names, b"\xff"), **empty})
    assert (loaded.found, loaded.campaign.pages) == ([], ())


@pytest.mark.parametrize(("path", "code", "help"), [
    ("hexes/0101.txt", "unread-file", "0101.md"),
    ("hexes/0101.md.txt", "unread-file", "Rename it to 0101.md."),
    ("hexes/0101", "unread-file", "0101.md"),
    ("people/Hag.docx", "unread-file", "Hag.md"),
    ("key.csv", "unread-file", "hexbook import"),
    ("terrains.yaml", "unread-file", "terrain.yaml"),
    ("style.css", "unread-file", "theme.css"),
    ("../hexes/0101.md", "unread-file", "content/"),
    ("hexs/0101.md", "misspelt-folder", "hexes/"),
    ("journals/1.md", "misspelt-folder", "journal/"),
])  # fmt: skip
def test_a_file_that_would_go_unread_is_reported(load, path, code, help):
    problem = load({path: "Words."}).problem
    assert (problem.severity, problem.code) == ("warning", code)
    assert help in problem.help


def test_chapters_notes_and_images_in_natural_order(load):
    names = [
        "Religions/10 b.md",
        "Religions/deep/a.md",
        "Religions/2 a.md",
        "Intro 2.md",
        "Intro.md",
    ]
    loaded = load({**dict.fromkeys(names, "Words."), "art/Cave.PNG": b""})
    assert (loaded.found, list(loaded.campaign.images)) == ([], ["art/Cave.PNG"])
    assert [(page.chapter, page.name) for page in loaded.campaign.pages] == [
        ("", "Intro"), ("", "Intro 2"),
        ("Religions", "2 a"), ("Religions", "10 b"), ("Religions", "a"),
    ]  # fmt: skip


def test_campaign_yml_is_read_unless_there_are_two(load, tmp_path):
    files = {"campaign.yml": "title: Other"}
    assert load(files).problem.code == "duplicate-file"
    root = tmp_path / "campaign"
    (root / "content/campaign.yaml").unlink()
    assert load_campaign(find_root(root), Problems()).settings.title == "Other"


def test_links_out_of_the_campaign_are_never_read(make_campaign, tmp_path):
    root = make_campaign({"hexes/0101.md": "A"})
    (tmp_path / "diary.md").write_text("Private")
    (root / "content/diary.md").symlink_to(tmp_path / "diary.md")
    (root / "content/cave.png").symlink_to(tmp_path / "diary.md")
    (root / "content/loop").symlink_to(root / "content")
    problems = Problems()
    campaign = load_campaign(root, problems)
    assert [problem.code for problem in problems] == ["outside-link"] * 3
    assert (len(campaign.pages), campaign.images) == (1, {})


def test_find_root(make_campaign, tmp_path):
    root = make_campaign({"hexes/north/0101.md": "A"})
    assert find_root(root / "content/hexes/north") == find_root(root) == root.resolve()
    with pytest.raises(Refusal, match="no content/campaign"):
        find_root(tmp_path)


@pytest.mark.parametrize("table", ["rows: [a]".encode("utf-16"), "roll: 2x6\nrows: [a]"])
def test_an_unreadable_table_is_not_also_missing(make_campaign, table):
    root = make_campaign({
        "hexes/0101.md": "---\nterrain: hills\nencounters: Fen\n---\n[[Fen#Night]] [[Hill]]",
        "tables/Fen.yaml": table,
        "tables/Hill.yaml": "rows:\n  - Roll on [[Fen]]",
    })  # fmt: skip
    problems = Problems()
    prepare(root, problems)
    assert [problem.span.file for problem in problems] == ["content/tables/Fen.yaml"]
