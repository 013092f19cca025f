"""Whatever slips a campaign has, every command ends in an answer or a message."""

import json
from pathlib import Path
from random import Random

import pytest

from hexbook.scaffold import starter_files, write_campaign
from tests.faults.mutations import mutate

ROUNDS = 12


def errors_in(hexbook, root):
    checked = hexbook("check", "--json", "-C", root)
    errors = [problem for problem in json.loads(checked.stdout) if problem["severity"] == "error"]
    assert checked.exit_code == bool(errors)
    return errors


@pytest.mark.parametrize(
    "rules",
    ["thirty-mile,charting,basecamp", "days,night-camp", "watches,fast-encounters", "tiles"],
)
def test_no_slip_gives_a_traceback(hexbook, tmp_path, rules):
    """A slip that is no error is kept, so that odd values pile up and reach the later stages."""
    rng = Random(rules)
    write_campaign(tmp_path, starter_files(Path("Fen"), rules))
    content = tmp_path / "content"
    (content / "rules.yaml").write_bytes(hexbook("rules", "-C", tmp_path).stdout_bytes)
    files = sorted(file for file in content.rglob("*") if file.is_file())
    kept = 0
    for file in rng.choices(files, k=ROUNDS):
        before = file.read_bytes()
        file.write_bytes(mutate(before.decode(), rng).encode())
        if errors_in(hexbook, tmp_path):
            assert hexbook("build", "-C", tmp_path).exit_code == 1
            file.write_bytes(before)
        else:
            kept += 1
    assert kept > 2
    assert hexbook("build", "--only", "html", "-C", tmp_path).exit_code == 0
    for words in ("show 0203", "route 0203 0402", "roll 0203 --times 20 --seed 1", "rules"):
        answered = hexbook(*words.split(), "-C", tmp_path)
        assert answered.exit_code == 0 or "error[" in answered.output
