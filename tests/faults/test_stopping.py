"""A build that is killed, interrupted, starved of disk or raced harms nothing."""

import os
import resource
import shutil
import signal
import time
from random import Random

import psutil
import pytest

from hexbook.output import MANIFEST
from tests.faults.running import SECRET, books, finish, run, start, tree, wait_until

HTML = ("build", "--only", "html")
REWOUND = (*HTML, "--as-of", 0)


def assert_whole(root, *builds):
    """Each file is just as one of these builds made it. Hidden files are never linked to."""
    for folder, files in books(root).items():
        for path, data in files.items():
            assert folder == "gm" or SECRET.encode() not in data
            if not path.startswith("."):
                assert data in [build[folder].get(path) for build in builds], path


def workers_of(process):
    children = psutil.Process(process.pid).children()
    return [child for child in children if "--multiprocessing-fork" in child.cmdline()]


@pytest.fixture
def printing(root):
    """A build with no cache, at the moment when it has started a worker."""
    shutil.rmtree(root / ".hexbook")
    process = start(root, "build")
    wait_until(lambda: workers_of(process), process)
    return process


def test_a_kill_while_writing(root, hexbook):
    def built(*words):
        assert hexbook(*words, "-C", root).exit_code == 0
        return books(root)

    built(*REWOUND)  # drops the handbook, which pages link to
    whole, rewound, rng, statuses = built(*HTML), built(*REWOUND), Random(1), set()
    for folder in ("site", "gm") * 2:
        before = (root / folder / MANIFEST).stat().st_mtime_ns
        process = start(root, *HTML)
        wait_until(
            lambda f=folder, b=before: (root / f / MANIFEST).stat().st_mtime_ns != b, process
        )
        time.sleep(rng.uniform(0, 0.002))
        process.kill()
        statuses.add(finish(process).status)
        assert_whole(root, rewound, whole)
        assert built(*REWOUND) == rewound
    assert -signal.SIGKILL in statuses


def test_a_kill_while_printing_ends_the_workers_too(root, clean, printing):
    wait_until(lambda: any(root.glob(".hexbook/pdf/*/*")), printing)
    printing.kill()
    assert finish(printing, seconds=20).status == -signal.SIGKILL
    assert books(root) == clean
    shutil.rmtree(root / "gm")
    assert run(root, "build").status == 0
    assert books(root) == clean


def test_a_killed_worker_is_explained(root, clean, printing):
    wait_until(lambda: any(root.glob(".hexbook/pdf/*/*")), printing)
    workers_of(printing)[0].kill()
    ended = finish(printing)
    assert (ended.status, "pdf-stopped" in ended.errors) == (1, True)
    assert books(root) == clean


@pytest.mark.parametrize("presses", [1, 2])
def test_ctrl_c_as_workers_start(root, clean, printing, presses):
    for _ in range(presses):
        time.sleep(0.05)
        os.killpg(printing.pid, signal.SIGINT)
    assert finish(printing).status in (1, -signal.SIGINT)
    assert books(root) == clean


@pytest.mark.parametrize("room", [0, 3000, 100_000])
def test_a_full_disk(root, clean, hexbook, room):
    for folder in ("gm", "site"):
        shutil.rmtree(root / folder)
    ended = run(root, "build", limits={resource.RLIMIT_FSIZE: room})
    assert (ended.status, "room" in ended.errors) == (1, True)
    assert_whole(root, clean)
    assert hexbook("build", "-C", root).exit_code == 0
    assert books(root) == clean


def test_a_second_build_is_turned_away_and_the_first_is_right(root, clean, hexbook, printing):
    second = hexbook(*REWOUND, "-C", root)
    assert (second.exit_code, "output-busy" in second.output) == (1, True)
    assert finish(printing).status == 0
    assert books(root) == clean


def test_builds_into_two_folders_share_one_cache(root, clean, tmp_path):
    shutil.rmtree(root / ".hexbook")
    words = ("build", "--edition", "players", "--out")
    processes = {name: start(root, *words, tmp_path / name) for name in ("one", "two")}
    for name, process in processes.items():
        assert finish(process).status == 0
        assert tree(tmp_path / name / "site") == clean["site"]
