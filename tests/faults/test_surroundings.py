"""Damaged caches, read-only folders, narrow encodings and closed pipes."""

import os
import shutil
from random import Random

import pytest

from tests.faults.running import books, run, tree

# Root may write anywhere, unless it gives up that power.
AS_A_USER = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []


def flip_a_bit(file, rng):
    data = bytearray(file.read_bytes())
    data[rng.randrange(len(data))] ^= 1
    file.write_bytes(data)


def cut_short(file, rng):
    os.truncate(file, rng.randrange(file.stat().st_size))


def make_a_folder(file, rng):
    file.unlink()
    file.mkdir()


def put_other_json(file, rng):
    file.write_text(rng.choice(["[]", "null", '{"hexes seen": [1]}', '{"pages": {"a": {}}}']))


def test_a_cache_whose_every_file_is_damaged_is_ignored(root, clean):
    rng = Random(1)
    for path in sorted(tree(root / ".hexbook")):
        damage = rng.choice([flip_a_bit, cut_short, make_a_folder, put_other_json])
        damage(root / ".hexbook" / path, rng)
    shutil.rmtree(root / "gm")
    shutil.rmtree(root / "site")
    assert run(root, "build").status == 0
    assert books(root) == clean


@pytest.mark.parametrize("damage", [flip_a_bit, cut_short, make_a_folder, put_other_json])
def test_each_kind_of_damage_to_the_websites_caches(root, clean, hexbook, damage):
    rng = Random(1)
    paths = [path for path in sorted(tree(root / ".hexbook")) if not path.startswith("pdf/")]
    assert len(paths) >= 2
    for path in paths:
        damage(root / ".hexbook" / path, rng)
    assert hexbook("build", "--only", "html", "-C", root).exit_code == 0
    assert books(root) == clean


def test_output_that_was_edited_or_deleted_is_put_right(root, clean, hexbook):
    rng = Random(1)
    for number, file in enumerate(sorted([*root.glob("gm/**/*.*"), *root.glob("site/**/*.*")])):
        if not file.name.startswith("."):
            flip_a_bit(file, rng) if number % 3 else file.unlink()
    assert hexbook("build", "-C", root).exit_code == 0
    assert books(root) == clean


def test_a_file_in_place_of_the_cache(root, clean, hexbook):
    shutil.rmtree(root / ".hexbook")
    (root / ".hexbook").write_text("mine")
    assert hexbook("build", "--edition", "players", "-C", root).exit_code == 0
    assert books(root) == clean
    assert (root / ".hexbook").read_text() == "mine"


@pytest.mark.skipif(AS_A_USER and not shutil.which("setpriv"), reason="root may write anywhere")
def test_a_read_only_campaign_is_checked_and_built_elsewhere(root, clean, tmp_path):
    for path in (root, *root.rglob("*")):
        path.chmod(0o555)
    before = tree(root)
    assert run(root, "check", launcher=AS_A_USER).status == 0
    here = run(root, "build", "--only", "html", "--as-of", 0, launcher=AS_A_USER)
    assert (here.status, "cannot-write" in here.errors, "--out" in here.errors) == (1, True, True)
    assert run(root, "build", "--out", tmp_path / "out", launcher=AS_A_USER).status == 0
    assert books(tmp_path / "out") == clean
    assert tree(root) == before


@pytest.mark.parametrize(
    "environment",
    [
        pytest.param({"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}, id="ASCII"),
        pytest.param({"PYTHONIOENCODING": "cp1252"}, id="Western European"),
    ],
)
def test_the_systems_encoding_changes_nothing(root, clean, environment):
    # Opening a file without naming its encoding is made an error too.
    strict = {"PYTHONWARNDEFAULTENCODING": "1", "PYTHONWARNINGS": "error::EncodingWarning"}
    ended = run(root, "build", "--only", "html", environment=environment | strict)
    assert (ended.status, "Built Болото" in ended.output) == (0, True)
    assert books(root) == clean


def test_a_file_name_that_the_system_cannot_spell_is_explained(tmp_path):
    (tmp_path / "key.csv").write_text("hex,settlement\n0101,Kastür\n", encoding="utf-8")
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    ended = run(tmp_path, "import", "key.csv", "--to", "new", environment=ascii_only)
    assert (ended.status, "Unset PYTHONUTF8" in ended.errors) == (1, True)


@pytest.mark.parametrize("words", [["check"], ["roll", "d6", "--times", 9999]], ids=str)
def test_a_closed_pipe_ends_the_command_in_silence(root, words):
    reading, writing = os.pipe()
    os.close(reading)
    assert run(root, *words, stdout=writing) == (1, "", "")
    os.close(writing)
