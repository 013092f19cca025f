"""`hexbook check`."""

from pathlib import Path

import click

from hexbook.cli.common import campaign_option, echo, print_problems, strict_option, style
from hexbook.cli.folder import folder_argument
from hexbook.diagnostics import Problems
from hexbook.diagnostics.report import as_json, tally
lazy from hexbook.build import prepare


@click.command("check")
@folder_argument
@campaign_option
@strict_option
@click.option("--json", "wants_json", is_flag=True, help="List every problem as JSON.")
def command(root: Path, strict: bool, wants_json: bool) -> None:
    """List every problem, and what a build would make public.

    Nothing is written.

    \b
    Example:
      hexbook check --strict
    """
    problems = Problems()
    editions = prepare(root, problems)
    if wants_json:
        echo(as_json(problems))
    else:
        print_problems(problems, root, err=False)
        if editions is not None and not problems.fail():
            echo("\n".join(editions.news(root).lines(built=False)) + "\n")
        echo(style(f"Found {tally(problems) or 'no problems'}.", bold=True))
    if problems.fail(strict):
        raise click.exceptions.Exit(1)
