from pathlib import Path

import click

from hexbook.cli.common import campaign_option, echo, loaded


@click.command()
@campaign_option
def command(root: Path) -> None:
    """List every figure in force, as YAML.

    Copy any of its lines into content/rules.yaml and change them. Do not send it straight there
    if you have house rules: the shell empties the file before Hexbook can read it.

    \b
    Example:
      hexbook rules > figures.yaml
    """
    from hexbook.queries.figures import figures_in_force

    echo(figures_in_force(loaded(root)).rstrip())
