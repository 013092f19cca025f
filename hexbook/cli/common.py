"""What the commands share: finding the campaign, colour, progress, and printing problems."""

import os
import shlex
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path
from typing import Any, NoReturn

import click
lazy from rich.console import Console
lazy from rich.progress import Progress

from hexbook.diagnostics import Diagnostic, Problems
from hexbook.diagnostics.report import SEE_JSON, as_text, tally
lazy from hexbook.build import Prepared, load_campaign, prepare
lazy from hexbook.campaign import Campaign
lazy from hexbook.load import find_root

ROOT = "hexbook.root"  # the campaign's folder, in Click's `meta`
style = click.style

_ROLES: dict[str, dict[str, Any]] = {
    "error": {"fg": "red", "bold": True},
    "warning": {"fg": "yellow", "bold": True},
    "note": {"fg": "cyan", "bold": True},
    "place": {"bold": True},
    "gutter": {"fg": "blue"},
    "help": {"fg": "green", "bold": True},
}


def echo(message: str = "", *, err: bool = False) -> None:
    click.echo(message, err=err, color=False if os.environ.get("NO_COLOR") else None)


def _find_root(ctx: click.Context, _: click.Parameter, start: Path) -> Path:
    root = ctx.meta[ROOT] = find_root(start)
    return root


campaign_option = click.option(
    "-C",
    "root",
    metavar="DIR",
    default=".",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    callback=_find_root,
    help="The campaign's folder. Default: this folder, or the nearest above it.",
)
strict_option = click.option("--strict", is_flag=True, help="Let warnings fail too.")


def as_typed(path: Path) -> str:
    """A path for a command that we suggest. Windows reads only double quotes."""
    return f'"{path}"' if os.name == "nt" else shlex.quote(str(path))


def print_problems(
    problems: Iterable[Diagnostic], root: Path, *, err: bool = True, the_rest: str = SEE_JSON
) -> None:
    """Errors come last, where they stay on the screen."""
    if text := as_text(problems, root, _paint, errors_last=True, the_rest=the_rest):
        echo(text + "\n", err=err)


def _paint(text: str, role: str) -> str:
    return style(text, **_ROLES[role])


def _stop_at_errors(problems: Problems, root: Path) -> NoReturn:
    errors = [problem for problem in problems if problem.severity == "error"]
    print_problems(errors, root)
    echo(f"The campaign has {tally(errors)}.", err=True)
    raise click.exceptions.Exit(1)


def loaded(root: Path) -> Campaign:
    """The campaign, for a question about it. Its errors end the command."""
    problems = Problems()
    campaign = load_campaign(root, problems)
    if campaign is None or problems.fail():
        _stop_at_errors(problems, root)
    return campaign


def prepared(root: Path) -> Prepared:
    """Both editions, checked and compiled. Errors end the command."""
    problems = Problems()
    editions = prepare(root, problems)
    if editions is None or problems.fail():
        _stop_at_errors(problems, root)
    return editions


@contextmanager
def progress() -> Iterator[Callable[[str, int, int], None]]:
    """Give a `report(label, done, total)` that draws a bar on a terminal after one second."""
    started = time.monotonic()
    with ExitStack() as stack:

        @cache
        def open_bar() -> Callable[..., None]:
            bar = stack.enter_context(Progress(console=Console(stderr=True), transient=True))
            task = bar.add_task("")
            return lambda **fields: bar.update(task, **fields)

        def report(label: str, done: int, total: int) -> None:
            if time.monotonic() - started > 1 and sys.stderr.isatty():
                open_bar()(description=label, completed=done, total=total)

        yield report
