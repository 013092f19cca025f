"""Whole builds, beside the peers."""

import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks import peers
from benchmarks.measuring import (
    HEXBOOK,
    Bench,
    Finding,
    cost,
    edit_one,
    faster,
    generator,
    medians,
    remove,
    seconds,
    within,
)


def html(bench: Bench) -> Iterator[Finding]:
    prose = generator(bench.seed, bench.hexes)
    ours = bench.campaign(bench.hexes)
    hugo = peers.write_hugo(prose, bench.folder / "hugo")
    mkdocs = peers.write_mkdocs(prose, bench.folder / "mkdocs")

    def hexbook_cold() -> float:
        return seconds(HEXBOOK, "build", "--only", "html", "-C", bench.campaign(bench.hexes))

    def hexbook_warm() -> float:
        edit_one(ours / "content/hexes")
        return seconds(HEXBOOK, "build", "--only", "html", "-C", ours)

    def hugo_cold() -> float:
        remove(hugo / "public")
        return seconds(peers.HUGO, "--source", hugo)

    def hugo_warm() -> float:
        edit_one(hugo / "content/hexes")
        return seconds(peers.HUGO, "--source", hugo)

    def mkdocs_cold() -> float:
        remove(mkdocs / "site")
        return seconds(sys.executable, "-m", "mkdocs", "build", "-qf", mkdocs / "mkdocs.yml")

    cold, by_hugo, by_mkdocs = medians(3, hexbook_cold, hugo_cold, mkdocs_cold)
    for folder in (ours / "gm", hugo / "public", mkdocs / "site"):
        _require_every_page(folder / "hexes", bench.hexes)
    size = f"{bench.hexes:,} hexes"
    yield faster(f"HTML, cold, {size}", cold, "MkDocs", by_mkdocs, 2)
    yield faster(f"HTML, cold, {size}", cold, "Hugo", by_hugo, 1)
    warm, by_hugo_again = medians(3, hexbook_warm, hugo_warm)
    # On some disks Hugo writes over old files more slowly than it makes new ones.
    yield faster(f"HTML, after one edit, {size}", warm, "Hugo", min(by_hugo, by_hugo_again), 2)


def _require_every_page(folder: Path, hexes: int) -> None:
    if (made := len(list(folder.glob("[0-9]*.html")))) != hexes:
        raise RuntimeError(f"{folder} has {made} of {hexes} pages, so its time means nothing")


def pdf(bench: Bench) -> Iterator[Finding]:
    root = bench.campaign(hexes := bench.hexes // 10)
    build = (HEXBOOK, "build", "--only", "pdf", "--edition", "gm", "-C", root)

    def after_an_edit() -> float:
        edit_one(root / "content/hexes")
        return seconds(*build)

    whole = seconds(sys.executable, "-m", "benchmarks.one_document", root, bench.folder / "1.pdf")
    cold = cost(*build)
    [warm] = medians(3, after_an_edit)
    yield faster(f"PDFs, cold, {hexes:,} hexes", cold.seconds, "one document", whole, 6)
    yield within(f"PDFs, cold, {hexes:,} hexes: memory in all", cold.megabytes, 600, "MB")
    yield faster(f"PDFs, after one edit, {hexes:,} hexes", warm, "one document", whole, 50)
