"""`hexbook build`."""

import os
import time
from pathlib import Path

import click

from hexbook.cli.common import campaign_option, echo, print_problems, progress, strict_option, style
from hexbook.cli.folder import folder_argument
from hexbook.diagnostics import Problems
from hexbook.diagnostics.report import counted, tally
lazy from hexbook.build.darkroom import Darkroom
lazy from hexbook.build.publish import Format, Published, publish
lazy from hexbook.build.sources import Reader
lazy from hexbook.build.stages import checked
lazy from hexbook.campaign import Paper

_WORTH_OPENING = {
    "index.html": "open this in a browser",
    "book.pdf": "the book",
    "screen.pdf": "checklists and tables for the screen",
    "handbook.pdf": "the same, to print",
}


@click.command("build")
@folder_argument
@campaign_option
@click.option(
    "--only",
    type=click.Choice(["html", "pdf"]),
    help="Make just the websites, which is quick, or the PDFs.",
)
@click.option("--edition", type=click.Choice(["gm", "players"]), help="Make just gm/ or site/.")
@click.option(
    "--as-of", type=click.IntRange(min=0), metavar="N", help="Use only the first N played entries."
)
@click.option(
    "--paper",
    type=click.Choice(["letter", "a4", "a5"], case_sensitive=False),
    help="Use this paper, whatever campaign.yaml says.",
)
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Write gm/ and site/ under DIR.",
)
@strict_option
def command(
    root: Path,
    only: Format | None,
    edition: str | None,
    as_of: int | None,
    paper: Paper | None,
    out: Path | None,
    strict: bool,
) -> None:
    """Make the GM's book and the players' website.

    The book goes in gm/, which is private. The website goes in site/, and holds no secret.

    \b
    Example:
      hexbook build --only html --as-of 3
    """
    started = time.monotonic()
    problems = Problems()
    with Reader(root) as reader:
        editions = checked(reader.read(), Darkroom(root), problems, as_of, paper)
        print_problems((problem for problem in problems if problem.severity != "note"), root)
        if editions is None or problems.fail(strict):
            because = "" if problems.fail() else " With --strict, warnings stop a build."
            echo(style(f"Found {tally(problems)}.{because}", bold=True), err=True)
            echo("Nothing was written: gm/ and site/ are still the last build's.", err=True)
            raise click.exceptions.Exit(1)
        with progress() as report:
            outcome = publish(reader, editions, out or root, edition, only, report)

    if outcome.news is not None:
        echo("\n".join(outcome.news.lines(built=True)) + "\n")
    for published in outcome.editions:
        _describe(published, made="html" if outcome.no_pdf else only)
    rewound = "" if as_of is None else f", as of {counted(as_of, 'entry', 'entries')},"
    took = f"Built {editions.gm.title}{rewound} in {time.monotonic() - started:.1f} s."
    echo(style(took, bold=True) + _findings(problems))
    if outcome.no_pdf is not None:
        raise outcome.no_pdf


def _findings(problems: Problems) -> str:
    warnings = tally(problem for problem in problems if problem.severity == "warning")
    notes = tally(problem for problem in problems if problem.severity == "note")
    above = f" Found {warnings}: see above." if warnings else ""
    return above + (f" `hexbook check` shows {notes}." if notes else "")


def _describe(published: Published, made: Format | None) -> None:
    """Say what is in the folder. `made` is the one format that this build made, if not both."""
    book, folder = published.book, published.folder.resolve()
    if folder.is_relative_to(Path.cwd()):
        folder = folder.relative_to(Path.cwd())
    hexes = sum(len(chapter.listings) for chapter in book.chapters if chapter.kind == "hex")
    size = f"{counted(hexes, 'hex', 'hexes')}, {counted(len(book.listings) - hexes, 'other page')}"
    if book.edition == "gm":
        echo(f"Your book ({size}). Keep {folder}{os.sep} private.")
    else:
        echo(f"The players' website ({size}). Upload all of {folder}{os.sep}.")
    for name, use in _WORTH_OPENING.items():
        if name in published.files:
            # The players' folder never keeps a file that is out of date.
            is_old = book.edition == "gm" and made is not None and not name.endswith(made)
            remark = style("left from an earlier build" if is_old else use, dim=True)
            echo(f"  {folder / name}{' ' * (14 - len(name))}{remark}")
    echo()
