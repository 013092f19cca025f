"""The cache, the workers, and what can go wrong around them."""

import os
import subprocess
import sys
from io import BytesIO

import pytest
from PIL import Image

from hexbook.render.pdf import cache, fingerprint, typesetting, workshop
from tests.pdf.reading import Printed, book_bytes, editions, press

FILES = {
    "campaign.yaml": "title: Test\nstart: 0101\nrules: [days]\n",
    "hexes/0101.md": "---\nterrain: forest\n---\n> [!players]\n> Trees.\n\nSee [[Hag]].",
    "people/Hag.md": "She knits.",
}


@pytest.fixture(scope="module")
def first(tmp_path_factory, in_process_and_without_warnings):
    """A campaign, the cache that printing it filled, and the bytes that came out."""
    from hexbook.scaffold import write_campaign

    root = tmp_path_factory.mktemp("first")
    write_campaign(root, FILES)
    return root, root / ".hexbook", book_bytes(root, root / ".hexbook")


@pytest.fixture
def set_again(monkeypatch):
    """The HTML of each part that is set from now on."""
    parts, typeset = [], typesetting.typeset
    monkeypatch.setattr(
        typesetting, "typeset", lambda html, *rest: parts.append(html) or typeset(html, *rest)
    )
    return parts


def test_the_cache_gives_the_same_bytes_without_setting_anything(first, set_again):
    root, folder, data = first
    assert book_bytes(root, folder) == data
    assert set_again == []


def test_workers_in_another_folder_give_the_same_bytes(first, make_campaign, tmp_path, monkeypatch):
    monkeypatch.setattr(workshop, "LITTLE_WORK", 0)
    monkeypatch.setattr(typesetting, "typeset", None)
    assert book_bytes(make_campaign(FILES), tmp_path / "cache") == first[2]


def test_an_edit_sets_one_part_and_equals_a_clean_build(first, make_campaign, tmp_path, set_again):
    root = make_campaign(FILES | {"people/Hag.md": "She quizzes. " * 700})
    edited = book_bytes(root, first[1])
    assert len(set_again) == 1
    assert Printed(edited).text.count("quizzes") == 700
    assert edited == book_bytes(root, tmp_path / "clean")


def test_damaged_entries_are_ignored(first, set_again):
    root, folder, data = first
    a, b, c, d, *_ = sorted((folder / "book").iterdir(), key=lambda file: -file.stat().st_mtime)
    a.write_bytes(b"")
    b.write_bytes(b.read_bytes()[:-100])
    c.write_bytes(d.read_bytes())
    d.write_bytes(d.read_bytes().replace(b"[[", b"[ [", 1))
    assert book_bytes(root, folder) == data
    assert 0 < len(set_again) <= 4


def test_a_cache_that_cannot_be_written_is_no_failure(first, tmp_path):
    (tmp_path / "file").write_text("in the way")
    assert book_bytes(first[0], tmp_path / "file" / "cache") == first[2]


def test_the_oldest_spare_entries_are_pruned(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "SPARE_BYTES", 25)
    for age, name in enumerate(["new", "newish", "old", "used"]):
        file = tmp_path / name
        file.write_bytes(b"0123456789")
        os.utime(file, (1000 - age, 1000 - age))
    shelf = cache.Shelf(tmp_path)
    shelf.get("used")
    shelf.prune()
    assert sorted(file.stem for file in tmp_path.iterdir()) == ["new", "newish", "used"]


@pytest.mark.parametrize(
    ("change", "is_same"),
    [
        ({"people/Hag.md": "She spins."}, True),
        ({"hexes/0101.md": FILES["hexes/0101.md"].replace("Trees", "Oaks")}, False),
        ({"hexes/0101.md": FILES["hexes/0101.md"].replace("forest", "hills")}, False),
        ({"campaign.yaml": FILES["campaign.yaml"] + "paper: a5\n"}, False),
        ({"theme.css": ":root { --ink: navy }"}, False),
    ],
)
def test_the_handbooks_fingerprint(first, make_campaign, change, is_same):
    before, after = (editions(root).players for root in (first[0], make_campaign(FILES | change)))
    assert (fingerprint(before) == fingerprint(after)) == is_same


def test_an_upgrade_changes_the_fingerprint(first, monkeypatch):
    book = editions(first[0]).players
    before = fingerprint(book)
    monkeypatch.setattr(cache, "__version__", "99")
    monkeypatch.setattr(cache, "_machinery", cache._machinery.__wrapped__)
    assert fingerprint(book) != before


def test_the_fetcher_serves_only_the_books_files(tmp_path):
    (tmp_path / "private.txt").write_text("private")
    fetcher = typesetting.BookFetcher({"a.svg": b"<svg/>"})
    assert fetcher.fetch("file-of-book:a.svg").read() == b"<svg/>"
    with pytest.raises(KeyError):
        fetcher.fetch((tmp_path / "private.txt").as_uri())


def test_the_map_as_a_png(first):
    with press(first[1]) as printing:
        picture = Image.open(BytesIO(printing.map_png(editions(first[0]).gm)))
    assert 200 < max(picture.size) <= 4000
    assert len(picture.getcolors(1 << 24)) > 20


def test_without_pango_the_html_is_built_and_the_message_says_what_to_install(
    make_campaign, tmp_path
):
    (tmp_path / "weasyprint.py").write_text("print('advice')\nraise OSError('no libpango')")
    root = make_campaign(FILES)
    run = subprocess.run(
        [sys.executable, "-c", "from hexbook.cli import main; main()", "build", "-C", root],
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 1
    assert "pango-missing" in run.stderr and "Install it with" in run.stderr
    assert "advice" not in run.stdout and "Traceback" not in run.stderr
    assert (root / "gm" / "index.html").exists() and not (root / "gm" / "book.pdf").exists()
