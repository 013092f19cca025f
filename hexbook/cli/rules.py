from pathlib import Path

import click

from hexbook.cli.common import campaign_option, echo, loaded
lazy from hexbook.queries.figures import figures_in_force


@click.command()
@campaign_option
def command(root: Path) -> None:
    """List every figure in force, as YAML.

    To make a house rule, copy its line and the headings above it into content/rules.yaml, and
    change the figure.

    \b
    Example:
      hexbook rules
    """
    echo(figures_in_force(loaded(root)).rstrip())
