"""`make bench`: prints each speed target beside what this machine measures, as a Markdown table."""

import os
import platform
import secrets
from compileall import compile_dir
from pathlib import Path
from tempfile import TemporaryDirectory

import click

import hexbook
from benchmarks.answers import commands
from benchmarks.browsing import browser, preview
from benchmarks.builds import html, pdf
from benchmarks.growth import growth
from benchmarks.measuring import Bench

PARTS = {part.__name__: part for part in (html, preview, pdf, commands, browser, growth)}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--seed", default=secrets.randbelow(10**6), help="Default: a fresh one.")
@click.option("--hexes", default=10_000, type=click.IntRange(1000), help="The largest campaign.")
def main(parts: tuple[str, ...], seed: int, hexes: int) -> None:
    """Measure some PARTS, or all."""
    # An install compiles Hexbook, as it did the peers. A checkout may not have been.
    compile_dir(Path(hexbook.__file__).parent, quiet=1)
    machine = f"{os.cpu_count()} cores, {platform.system()} {platform.machine()}"
    click.echo(f"Seed {seed}; {machine}; Python {platform.python_version()}\n")
    click.echo("| work | measured | target | |\n|---|---|---|---|")
    with TemporaryDirectory() as folder:
        for part in parts or PARTS:
            for work, measured, target, met in PARTS[part](Bench(Path(folder), seed, hexes)):
                click.echo(f"| {work} | {measured} | {target} | {'met' if met else '**missed**'} |")


main()
