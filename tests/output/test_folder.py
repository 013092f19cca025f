import itertools
import json
import os
import subprocess
import sys

import pytest

from hexbook.diagnostics import Refusal
from hexbook.output import MANIFEST, Folder

# A forked child here only writes files, so it needs no lock that another thread could hold.
pytestmark = pytest.mark.filterwarnings("ignore:.*multi-threaded")

PAGE = b'<!doctype html><meta name="generator" content="Hexbook">'
OLD = {"index.html": PAGE, "hexes/0101.html": PAGE + b"1", "deep/er/gone.html": PAGE, "b.pdf": b"1"}
NEW = {"index.html": PAGE, "hexes/0101.html": PAGE + b"2", "new/page.html": PAGE, "b.pdf": b"2"}


def tree(path):
    return {
        item.relative_to(path).as_posix(): item.read_bytes() if item.is_file() else None
        for item in path.rglob("*")
    }


def sync(path, files, **options):
    with Folder(path) as folder:
        folder.sync(files, **options)


def refusal(path, files):
    with pytest.raises(Refusal) as caught:
        sync(path, files)
    return caught.value.diagnostic.code


@pytest.fixture
def site(tmp_path):
    sync(tmp_path / "site", OLD, stamps={"b.pdf": "old"})
    return tmp_path / "site"


def test_a_second_build_equals_a_clean_one_and_skips_what_is_right(site, tmp_path):
    untouched = (site / "index.html").stat().st_ino
    sync(site, NEW)
    sync(tmp_path / "clean", dict(reversed(NEW.items())))
    assert tree(site) == tree(tmp_path / "clean")
    assert set(tree(site)) == {*NEW, "hexes", "new", MANIFEST}
    assert (site / "index.html").stat().st_ino == untouched


def test_a_page_that_was_edited_or_deleted_is_written_again(site):
    (site / "b.pdf").write_bytes(b"7")
    (site / "index.html").unlink()
    sync(site, OLD)
    assert OLD.items() <= tree(site).items()


def test_foreign_files_are_left_alone(site):
    foreign = {"CNAME": b"x", ".git/HEAD": b"y", "deep/mine.html": b"z"}
    (site / ".git").mkdir()
    for path, data in foreign.items():
        (site / path).write_bytes(data)
    sync(site, {})
    assert tree(site) == {**foreign, ".git": None, "deep": None, MANIFEST: b"{}\n"}


@pytest.mark.parametrize("obstacle", ["new", "new/page.html", "new/page.html/inner"])
def test_a_foreign_file_in_the_way_stops_everything(site, obstacle):
    (site / obstacle).parent.mkdir(parents=True, exist_ok=True)
    (site / obstacle).write_text("mine")
    before = tree(site)
    assert refusal(site, NEW) == "foreign-file"
    assert tree(site) == before


def test_checking_leaves_no_trace(tmp_path):
    with Folder(tmp_path / "out" / "site") as folder:
        folder.check(NEW)
    assert tree(tmp_path) == {}


def test_kept_and_added_files_keep_their_stamps(site):
    with Folder(site) as folder:
        folder.sync({"index.html": PAGE}, keep=["b.pdf", "never-written.pdf"])
        folder.add("pack.pdf", b"3")
    with Folder(site) as folder:
        assert folder.written == {"b.pdf": "old", "index.html": "", "pack.pdf": ""}


def test_the_manifest_drops_a_kept_file_that_is_gone(site):
    (site / "b.pdf").unlink()
    sync(site, {}, keep=["b.pdf"])
    assert json.loads((site / MANIFEST).read_text()) == {}


@pytest.mark.parametrize("damage", [None, b"", b'{"index.html": "', b"[]", b'{"a": 1}', b"\xff"])
def test_a_lost_manifest_never_leaves_old_pages_unnoticed(site, damage):
    (site / MANIFEST).unlink()
    if damage is not None:
        (site / MANIFEST).write_bytes(damage)
    assert refusal(site, {"unrelated.pdf": b""}) == "manifest-lost"


def test_neither_manifest_nor_link_leads_out_of_the_folder(site, tmp_path):
    outside = tmp_path / "outside"
    (outside / "empty").mkdir(parents=True)
    (outside / "notes").write_text("mine")
    (site / "link").symlink_to(outside)
    (site / "b.pdf").unlink()
    (site / "b.pdf").symlink_to(outside / "notes")
    paths = ["../outside/notes", str(outside / "notes"), "link/notes", "link/empty/x", "a\0/b", ""]
    (site / MANIFEST).write_text(json.dumps(dict.fromkeys([*OLD, *paths], "")))
    assert refusal(site, {"link/page.html": PAGE}) == "foreign-file"
    sync(site, NEW)
    assert tree(outside) == {"empty": None, "notes": b"mine"}
    assert not (site / "b.pdf").is_symlink()


def test_a_second_build_is_refused_until_the_first_one_dies(site):
    holding = "with Folder(Path(sys.argv[1])): print(flush=True); input()"
    program = f"import sys\nfrom pathlib import Path\nfrom hexbook.output import Folder\n{holding}"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", program, site], **pipes) as first:
        first.stdout.readline()
        assert refusal(site, NEW) == "output-busy"
        first.kill()
    sync(site, NEW)
    assert NEW.items() <= tree(site).items()


def in_a_child(work):
    """The exit status of `work`, run in a process of its own."""
    if (child := os.fork()) == 0:
        try:
            os._exit(work())
        finally:
            os._exit(99)
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.parametrize("first", [OLD, None], ids=["rebuild", "first build"])
def test_a_kill_before_any_step_leaves_whole_files_and_a_sound_next_build(tmp_path, first):
    third = {"index.html": PAGE + b"3"}
    sync(tmp_path / "clean", third)
    for step in itertools.count():
        site = tmp_path / str(step)
        if first:
            sync(site, first, stamps={"b.pdf": "old"})

        def build(site=site, step=step):
            events = itertools.count()
            sys.addaudithook(lambda *_: next(events) == step and os._exit(9))
            sync(site, NEW, stamps={"b.pdf": "new"})
            return 0

        status = in_a_child(build)
        with Folder(site) as folder:
            for path, stamp in folder.written.items():
                versions = {"old": [OLD], "new": [NEW], "": [OLD, NEW]}[stamp]
                assert (site / path).read_bytes() in [files.get(path) for files in versions]
            folder.sync(third)
        assert tree(site) == tree(tmp_path / "clean")
        if status != 9:
            break
    assert status == 0
    assert step > 10


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_full_disk_is_explained_and_stale_pages_still_go(site):
    def build():
        import resource

        resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500))
        return refusal(site, {**NEW, "b.pdf": bytes(1000)}) != "cannot-write"

    assert in_a_child(build) == 0
    assert set(tree(site)) == {*NEW, "hexes", "new", MANIFEST}
    assert (site / "b.pdf").read_bytes() == b"1"
