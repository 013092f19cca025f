from pathlib import Path

import click

from hexbook.cli.answers import labelled, print_answer, print_json
from hexbook.cli.common import campaign_option, loaded, style
lazy from hexbook.queries.route import Route


@click.command()
@click.argument("start", metavar="FROM")
@click.argument("end", metavar="TO")
@click.option("--via", metavar="HEX", multiple=True, help="Pass through this hex. Can be repeated.")
@click.option("--pace", metavar="P", help="slow, normal or fast, or another that the rules have.")
@click.option("--speed", metavar="N", type=click.IntRange(1), help="In place of the party's speed.")
@click.option("--by", metavar="foot|mount|swim|fly", default="foot", help="Default: foot.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@campaign_option
def command(
    start: str,
    end: str,
    via: tuple[str, ...],
    pace: str | None,
    speed: int | None,
    by: str,
    as_json: bool,
    root: Path,
) -> None:
    """Find the quickest way, day by day.

    FROM and TO are hex numbers, or the names of hexes or locations.

    \b
    Example:
      hexbook route 0304 0708 --via 0505 --pace fast
    """
    route = Route(loaded(root), (start, *via, end), by, pace, speed)
    if as_json:
        print_json(route.as_json())
        return
    itinerary = route.itinerary()
    lines = labelled(itinerary.summary)
    for day, happenings in itinerary.days:
        lines += ["", style(day, bold=True), *labelled(happenings)]
    print_answer(itinerary.title, lines)
