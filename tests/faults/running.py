"""The real command in a process of its own, and what must hold however that process ends."""

import os
import resource
import subprocess
import sys
import time
from typing import NamedTuple

SECRET = "Zanzibar"
HEXES = [f"{column:02}{row:02}" for column in range(1, 9) for row in range(1, 6)]
FILES = {
    "campaign.yaml": "title: Болото\nstart: 0101\n",
    "map.yaml": "terrain: |\n" + "  forest hills swamp moor forest hills swamp moor\n" * 5,
    "people/Lich.md": f"{SECRET} is his name.\n",
    "handouts/Chart.md": "---\nknown: true\n---\n![](chart.svg)\n",
    "chart.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
    "journal/1.md": "---\nplayed: May\ntravel: [0101, 0102, 0103, 0104, 0105]\n---\n",
    **{f"hexes/{hex}.md": f"> [!players]\n> Reeds.\n\n{SECRET} hides here.\n" for hex in HEXES},
}


class Ended(NamedTuple):
    status: int
    output: str
    errors: str


def start(root, *words, limits=None, environment=None, launcher=(), **streams):
    def set_limits():
        for limit, most in (limits or {}).items():
            resource.setrlimit(limit, (most, most))

    return subprocess.Popen(
        [*launcher, sys.executable, "-m", "hexbook", *map(str, words)],
        cwd=root,
        env=os.environ | (environment or {}),
        preexec_fn=set_limits,
        start_new_session=True,
        **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **streams},
    )


def finish(process, seconds=120):
    """Workers share the pipes, so this returns only once they have ended too."""
    streams = process.communicate(timeout=seconds)
    output, errors = ((stream or b"").decode(errors="replace") for stream in streams)
    assert "Traceback" not in errors, errors
    return Ended(process.returncode, output, errors)


def run(root, *words, **options):
    return finish(start(root, *words, **options))


def wait_until(condition, process):
    while not condition():
        assert process.poll() is None, finish(process)
        time.sleep(0.002)


def tree(folder):
    files = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def books(root):
    return {name: tree(root / name) for name in ("gm", "site")}
