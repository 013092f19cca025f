"""Times whole commands, as a user runs them, and holds each finding beside its target."""

import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryFile
from typing import NamedTuple

import psutil

from benchmarks.campaigns import Generator

HEXBOOK = Path(sys.executable).with_name("hexbook")
_LOOK_EVERY_SECONDS = 0.05


class Finding(NamedTuple):
    work: str
    measured: str
    target: str
    met: bool


class Cost(NamedTuple):
    seconds: float
    megabytes: float


@dataclass(frozen=True)
class Bench:
    """One run. `hexes` is the size of the large campaign; the PDF's is a tenth of that."""

    folder: Path
    seed: int
    hexes: int

    def campaign(self, hexes: int, **shape: int) -> Path:
        """A campaign that has never been built."""
        root = self.folder / "-".join(map(str, [hexes, *shape, *shape.values()]))
        if not root.exists():
            generator(self.seed, hexes, **shape).write(root)
        remove(root / "gm", root / "site", root / ".hexbook")
        return root


generator = cache(Generator)


def remove(*folders: Path) -> None:
    for folder in folders:
        shutil.rmtree(folder, ignore_errors=True)


def edit_one(folder: Path) -> None:
    """Add a sentence to some hex."""
    with Random().choice(sorted(folder.iterdir())).open("a", encoding="utf-8") as file:
        file.write("\nSomeone has lit a fire here.\n")


def seconds(*command: object) -> float:
    started = time.perf_counter()
    subprocess.run(list(map(str, command)), check=True, capture_output=True)
    return time.perf_counter() - started


def cost(*command: object) -> Cost:
    """Memory is the most that the command and its workers were seen to hold at once."""
    started, peak = time.perf_counter(), 0
    with TemporaryFile() as said:
        process = psutil.Popen(list(map(str, command)), stdout=said, stderr=said)
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(member.memory_info().rss for member in family))
            time.sleep(_LOOK_EVERY_SECONDS)
        if process.returncode:
            said.seek(0)
            raise subprocess.CalledProcessError(process.returncode, process.args, said.read())
    return Cost(time.perf_counter() - started, peak / 1e6)


def medians(rounds: int, *trials: Callable[[], float]) -> list[float]:
    """The trials take turns, so that a busy spell slows them all alike."""
    results = [[trial() for trial in trials] for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*results, strict=True)]


def faster(work: str, ours: float, peer: str, theirs: float, target: float) -> Finding:
    measured = f"{ours:.1f} s; {peer} {theirs:.1f} s: {theirs / ours:.2f}×"
    return Finding(work, measured, f"{target:g}× {peer}", theirs / ours >= target)


def within(work: str, measured: float, limit: float, unit: str) -> Finding:
    return Finding(work, f"{measured:.0f} {unit}", f"under {limit:g} {unit}", measured < limit)
