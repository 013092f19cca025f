"""What ten times the hexes, links, tables or entries does to each command."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.measuring import HEXBOOK, Bench, Cost, Finding, cost, generator, remove

MOST_GROWTH = 12


def growth(bench: Bench) -> Iterator[Finding]:
    usual = {"hexes": bench.hexes // 10, "links": 2, "tables": 200, "entries": 50}
    before = _costs(bench, usual)
    for what, count in usual.items():
        after = _costs(bench, usual | {what: 10 * count})
        times = {name: after[name].seconds / before[name].seconds for name in before}
        sizes = {name: after[name].megabytes / before[name].megabytes for name in before}
        yield Finding(
            f"{what}, {count:,} to {10 * count:,}",
            f"time {_worst(times)}; memory {_worst(sizes)}",
            f"at most {MOST_GROWTH}×",
            max(*times.values(), *sizes.values()) <= MOST_GROWTH,
        )


def _worst(ratios: dict[str, float]) -> str:
    name = max(ratios, key=ratios.__getitem__)
    return f"{ratios[name]:.1f}× (`{name}`)"


def _costs(bench: Bench, shape: dict[str, int]) -> dict[str, Cost]:
    """The questions come first, so that no command finds a cache."""
    root, prose = bench.campaign(**shape), generator(bench.seed, **shape)
    commands = {
        "check": [],
        "show": ["0101"],
        "route": ["0101", prose.hexes[-1]],
        "roll": ["0101"],
        "rules": [],
        "pack": ["0505", "--days", 2],
    }
    costs = {name: cost(HEXBOOK, name, *words, "-C", root) for name, words in commands.items()}
    costs["build --only html"] = _cold_build(bench.campaign(**shape), "html")
    tenth = {what: count if what == "links" else count // 10 for what, count in shape.items()}
    costs["build --only pdf"] = _cold_build(bench.campaign(**tenth), "pdf")
    remove(imported := bench.folder / "imported")
    sheet = prose.write_sheet(bench.folder / "key.csv")
    costs["import"] = cost(HEXBOOK, "import", sheet, "--to", imported)
    return costs


def _cold_build(root: Path, only: str) -> Cost:
    return cost(HEXBOOK, "build", "--only", only, "-C", root)
