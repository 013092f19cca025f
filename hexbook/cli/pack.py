"""`hexbook pack`."""

import re
from fractions import Fraction
from pathlib import Path

import click

from hexbook.cli.common import campaign_option, echo, prepared, progress
from hexbook.diagnostics.report import counted
lazy from hexbook.queries.pack import hexes_within, write_pack

_MOST_NAMED = 24


def _days(_: click.Context, __: click.Parameter, typed: str) -> Fraction:
    if not re.fullmatch(r"[0-9]{1,6}(\.[0-9]{1,6})?", typed):
        raise click.BadParameter(f"{typed!r} is not a number of days, such as 2 or 1.5.")
    return Fraction(typed)


@click.command("pack")
@campaign_option
@click.argument("centres", metavar="HEX...", nargs=-1, required=True)
@click.option(
    "--days",
    default="0",
    callback=_days,
    metavar="N",
    help="Also take every hex within N days' walk.",
)
def command(root: Path, centres: tuple[str, ...], days: Fraction) -> None:
    """Print one night's prep, as gm/pack.pdf.

    It has the hexes with their map and locations, the tables that they use, and the people and
    handouts that they link to. HEX can also be a place, a region, or a box such as 0101-0405.

    \b
    Example:
      hexbook pack 0304 0305 --days 2
    """
    editions = prepared(root)
    hexes = hexes_within(editions.campaign, centres, days)
    with progress() as report:
        file = write_pack(editions, hexes, report).resolve()
    if file.is_relative_to(Path.cwd()):
        file = file.relative_to(Path.cwd())
    named = f": {' '.join(map(str, hexes))}" if len(hexes) <= _MOST_NAMED else ""
    echo(f"Packed {counted(len(hexes), 'hex', 'hexes')}{named}.")
    echo(f"Print {file}.")
