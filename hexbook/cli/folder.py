"""Lets `hexbook build fens` mean `hexbook build -C fens`, for commands that take nothing else."""

from pathlib import Path

import click


def _use_as_campaign(ctx: click.Context, _: click.Parameter, path: Path | None) -> None:
    if path is not None:
        ctx.default_map = {"root": path if path.is_dir() else path.parent}


folder_argument = click.argument(
    "folder",
    metavar="[DIR]",
    required=False,
    type=click.Path(exists=True, path_type=Path),
    is_eager=True,
    expose_value=False,
    callback=_use_as_campaign,
)
