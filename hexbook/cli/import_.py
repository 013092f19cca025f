"""`hexbook import`"""

from pathlib import Path

import click

from hexbook.cli.common import as_typed, echo, print_problems, style
from hexbook.diagnostics import Problems
from hexbook.diagnostics.report import tally
lazy from hexbook.importers import import_sources
lazy from hexbook.scaffold import title_for, write_campaign


def _known_encoding(_: click.Context, __: click.Parameter, name: str) -> str:
    try:
        "a".encode(name)
    except LookupError, ValueError:
        raise click.BadParameter(f"{name!r} is unknown. Try cp1252, mac-roman or utf-16.") from None
    return name


@click.command("import")
@click.argument(
    "sources",
    metavar="SOURCE...",
    nargs=-1,
    required=True,
    type=click.Path(exists=True, path_type=Path),
)
@click.option(
    "--to",
    "folder",
    metavar="DIR",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="A new or empty folder for the campaign.",
)
@click.option(
    "--columns",
    metavar="hex=A,...",
    default="",
    help="Which spreadsheet columns hold hex (or x and y), terrain, text, name, settlement and "
    "region, by letter or header. Default: found for you.",
)
@click.option(
    "--encoding",
    metavar="E",
    default="UTF-8",
    callback=_known_encoding,
    help="How the text files were saved, such as cp1252. Default: UTF-8.",
)
def command(sources: tuple[Path, ...], folder: Path, columns: str, encoding: str) -> None:
    """Make a campaign from the map and key you have.

    A source is a spreadsheet (.csv, .tsv), a Markdown key (.md), an Obsidian vault (a folder),
    a Text Mapper map (.txt) or a Worldographer map (.wxx). Give a map and a key to merge them.

    \b
    Example:
      hexbook import key.csv --to my-campaign
      hexbook import map.txt key.csv --to my-campaign --columns hex=A,text=C
    """
    problems = Problems()
    imported = import_sources(sources, title_for(folder), problems, columns, encoding)
    write_campaign(folder, imported.files)
    print_problems(problems, Path(), err=False, the_rest="")
    echo(f"{style('Made', fg='green', bold=True)} a campaign in {folder}:")
    for line in imported.made:
        echo(f"  {line}")
    warnings = [problem for problem in problems if problem.severity == "warning"]
    if warnings:
        echo(f"What needs a look, or could not be used, is above ({tally(warnings)}).")
    echo("The players see none of it until you set `start` in content/campaign.yaml. Next:")
    for next_command in ("check", "build"):
        echo(f"  hexbook {next_command} -C {as_typed(folder)}")
