"""Whatever was built or previewed before, the result is that of a clean start."""

import os
import shutil
from pathlib import Path

import pytest

from hexbook.build import Workspace, cache, codec, rendering, shelf
from hexbook.diagnostics import Problems
from hexbook.load import list_files, parse_file, read_text
from hexbook.render.html import Website
from hexbook.render.html.pages import Pages
from tests.build.editing import FILES, Editor
from tests.faults.running import books

REPOSITORY = Path(__file__).parents[2]
SEEDS = range(int(os.environ.get("HEXBOOK_TEST_SEEDS", "1")))


@pytest.fixture
def root(make_campaign):
    return make_campaign(FILES)


@pytest.fixture
def build(hexbook):
    return lambda root, *words: hexbook("build", "--only", "html", "-C", root, *words).exit_code


@pytest.fixture
def clean(build, tmp_path):
    """The status and the files of a first build of a campaign's `content/`."""

    def built(root, *words):
        shutil.rmtree(copy := tmp_path / "clean", ignore_errors=True)
        shutil.copytree(root / "content", copy / "content")
        return build(copy, *words), books(copy)

    return built


@pytest.fixture
def rendered(monkeypatch):
    """The GM's pages that this process has rendered."""
    urls, render = [], Pages.page

    def noting(self, page):
        if page.known:
            urls.append(page.listing.url)
        return render(self, page)

    monkeypatch.setattr(Pages, "page", noting)
    return urls


@pytest.mark.parametrize("seed", SEEDS)
def test_a_build_after_any_edits_equals_a_clean_one(root, build, clean, tmp_path, seed):
    editor = Editor(root, seed)
    assert build(root) == 0
    for edit in editor.edits():
        shutil.copytree(root / "content", before := tmp_path / "before")
        edit()
        words = editor.rng.choice([()] * 8 + [("--as-of", 0)])
        if editor.rng.random() < 0.15:
            build(root, "--edition", editor.rng.choice(["gm", "players"]))
        status, files = clean(root, *words)
        assert build(root, *words) == status, edit.__name__
        if status == 0:
            assert books(root) == files, edit.__name__
        else:
            shutil.rmtree(root / "content")
            shutil.copytree(before, root / "content")
        shutil.rmtree(before)


def test_rewording_renders_just_the_pages_that_show_it(root, build, rendered):
    build(root)
    rendered.clear()
    build(root)
    assert rendered == []
    with (root / "content/hexes/0201.md").open("a") as file:
        file.write("\nTo the [[Mill]].\n")
    build(root)
    assert sorted(rendered) == ["hexes/0201.html", "locations/mill.html"]


def test_an_edit_that_keeps_a_files_size_and_date_is_seen(root, build, clean):
    build(root)
    for path, old, new in [("people/Lich.md", "Gold", "Lead"), ("art/chart.svg", '"9"', '"8"')]:
        file = root / "content" / path
        before = file.stat()
        file.write_text(file.read_text().replace(old, new))
        os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
        assert (build(root), books(root)) == clean(root)


def test_nothing_that_an_older_hexbook_kept_is_used(root, build, clean, monkeypatch):
    with monkeypatch.context() as older:
        older.setattr(cache, "installation", lambda: "older")
        older.setattr(Pages, "page", lambda *_: "as it used to be rendered")
        older.setattr(shelf, "parse_file", lambda path, text, _: parse_file(path, text + "\n#"))
        build(root)
    assert books(root) != clean(root)[1]
    assert (build(root), books(root)) == clean(root)


def test_an_upgrade_of_a_library_is_a_new_installation(tmp_path, monkeypatch):
    monkeypatch.setattr("site.getsitepackages", lambda: [str(tmp_path)])
    os.utime(tmp_path, (0, 0))
    before = cache.installation.__wrapped__()
    assert cache.installation.__wrapped__() == before
    (tmp_path / "markdown_it_py-9.dist-info").mkdir()
    assert cache.installation.__wrapped__() != before


def test_the_example_comes_back_from_the_cache_as_it_was_parsed():
    for path in list_files(REPOSITORY, Problems()).pages:
        parsed = parse_file(path, read_text(REPOSITORY, path, Problems()))
        assert repr(codec.decode(codec.encode(parsed))) == repr(parsed)


def test_two_processes_build_the_same_as_one(root, build, clean, monkeypatch):
    expected = clean(root)
    monkeypatch.setattr(shelf, "WORTH_SHARING", 0)
    monkeypatch.setattr(shelf, "_FILES_A_JOB", 2)
    monkeypatch.setattr(rendering, "WORTH_SHARING", 0)
    monkeypatch.setattr("os.process_cpu_count", lambda: 2)
    assert (build(root), books(root)) == expected


def shown(snapshot):
    pages = {}
    for edition in ("gm", "players"):
        if book := snapshot.book(edition):
            website = Website(book)
            pages[edition] = {
                url: website.render(url) for url in book.listings if "rules" not in url
            }
    return pages, list(snapshot.problems())


@pytest.mark.parametrize("seed", SEEDS)
def test_the_preview_after_any_edits_equals_a_fresh_one(root, seed):
    editor, workspace = Editor(root, seed), Workspace(root)
    shown(workspace.refresh())
    for edit in editor.edits():
        edit()
        followed = shown(workspace.refresh(editor.touched))
        assert followed == shown(Workspace(root).refresh()), edit.__name__
        editor.touched.clear()
