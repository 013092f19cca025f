from pathlib import Path

import click

from hexbook.cli.answers import in_columns, labelled, print_answer, print_json
from hexbook.cli.common import campaign_option, loaded
lazy from hexbook.queries import show


@click.command()
@click.argument("words", metavar="HEX", nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@campaign_option
def command(words: tuple[str, ...], as_json: bool, root: Path) -> None:
    """Show a hex's facts and exits.

    HEX is a number, or the name of a hex or a location.

    \b
    Example:
      hexbook show 0304
    """
    campaign = loaded(root)
    hex = show.find_hex(campaign, " ".join(words))
    if as_json:
        print_json(show.as_json(campaign, hex))
    else:
        report = show.describe(campaign, hex)
        print_answer(report.title, [*labelled(report.facts), "", *in_columns(report.exits)])
