"""`hexbook new`."""

from pathlib import Path

import click

from hexbook.cli.common import as_typed, echo, style
lazy from hexbook.scaffold import example_files, starter_files, write_campaign


@click.command("new", context_settings={"allow_extra_args": True})
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option(
    "--rules",
    metavar="A,B",
    help="One travel system, then any add-ons. Default: thirty-mile.",
)
@click.option("--example", is_flag=True, help="Copy the whole example campaign instead.")
def command(folder: Path, rules: str | None, example: bool) -> None:
    """Start a campaign in a new or empty folder.

    \b
    Example:
      hexbook new salt-marches --rules watches,basecamp
    """
    if more_words := click.get_current_context().args:
        name = " ".join([str(folder), *more_words])
        raise click.UsageError(f'Put quotes round a name with spaces: hexbook new "{name}"')
    if example and rules is not None:
        raise click.UsageError("The example has its own rules: give --example or --rules.")
    write_campaign(folder, example_files() if example else starter_files(folder, rules or ""))
    echo(f"Made a campaign in {style(str(folder), bold=True)}. Next, type:\n")
    if folder.resolve() != Path.cwd():
        echo(f"  cd {as_typed(folder)}")
    echo("  hexbook build\n")
    echo("Then open gm/index.html for your book, and site/index.html for what the players see.")
    echo("You write in content/: start with campaign.yaml and map.yaml.")
