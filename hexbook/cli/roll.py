from collections.abc import Iterator
from pathlib import Path
from random import Random

import click

from hexbook.cli.common import ROOT, echo, loaded, style
from hexbook.diagnostics import Refusal
lazy from hexbook.dice import limit_passed, parse_dice, throw
lazy from hexbook.load import find_root
lazy from hexbook.queries.roll import Outcome, Roller, tables_for


@click.command()
@click.argument("words", metavar="TABLE|HEX|DICE", nargs=-1, required=True)
@click.option("--seed", type=int, metavar="N", help="The same seed gives the same rolls.")
@click.option(
    "--times", type=click.IntRange(1, 10_000), default=1, metavar="N", help="How often to roll."
)
# Unlike the shared -C, this looks for no campaign until one is needed.
@click.option(
    "-C",
    "start",
    metavar="DIR",
    default=".",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="The campaign's folder. Plain dice need none.",
)
def command(words: tuple[str, ...], seed: int | None, times: int, start: Path) -> None:
    """Roll on a table, for a hex's encounters, or just dice.

    Dice in a result are rolled too, and so is each "roll on [[Table]]" and "roll twice".

    \b
    Examples:
      hexbook roll "Fen by Night"
      hexbook roll "Sunken Chapel#Treasure" --times 3
      hexbook roll 0304
      hexbook roll 2d6+1
    """
    subject, rng = " ".join(words), Random(seed)
    if limit := limit_passed(subject):
        raise Refusal("dice-limit", f"`{subject}` is past {limit}", "Use smaller dice.")
    if dice := parse_dice(subject):
        for _ in range(times):
            echo(f"{dice}: {style(str(throw(dice, rng)), bold=True)}")
        return

    root = click.get_current_context().meta[ROOT] = find_root(start)
    campaign = loaded(root)
    tables, roller = tables_for(campaign, subject), Roller(campaign, rng)
    for _ in range(times):
        for when, table in tables:
            echo("\n".join(_lines(roller.roll(table), f"{when.capitalize()}: " if when else "")))


def _lines(outcome: Outcome, prefix: str = "") -> Iterator[str]:
    heading = style(f"{prefix}{outcome.table}", bold=True)
    yield f"{heading} ({outcome.dice}: {outcome.total})"
    for column, text in outcome.cells:
        yield f"  {column}: {text}" if column and len(outcome.cells) > 1 else f"  {text}"
    if not outcome.cells:
        yield f"  The table has nothing for a roll of {outcome.total}."
    if outcome.detail:
        yield f"  {outcome.detail}"
    for following in outcome.then:
        yield from (f"  {line}" for line in _lines(following))
    if outcome.cut_short:
        yield "  (Stopped here: the rolls kept leading to more rolls.)"
