"""The commands: parse, call, print. Each is a module here with a Click command named `command`."""

import sys
from importlib import import_module
from io import TextIOWrapper
from keyword import iskeyword
from pathlib import Path

import click

from hexbook import __version__
from hexbook.cli.common import ROOT, print_problems
from hexbook.diagnostics import Misuse, Refusal, closest

_COMMANDS = ("new", "import", "check", "build", "serve", "show", "route", "roll", "pack", "rules")


class _Commands(click.Group):
    """Imports only the command that is asked for, and prints what the GM can mend."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            if meant := closest(cmd_name, _COMMANDS):
                ctx.fail(f"No such command {cmd_name!r}. Did you mean {meant!r}?")
            return None
        module = import_module(f"hexbook.cli.{cmd_name}{'_' * iskeyword(cmd_name)}")
        command: click.Command = module.command
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """`hexbook help build` is `hexbook build --help`."""
        return super().parse_args(ctx, [*args[1:2], "--help"] if args[:1] == ["help"] else args)

    def invoke(self, ctx: click.Context) -> object:
        if isinstance(sys.stdout, TextIOWrapper):  # The environment may name a smaller alphabet.
            sys.stdout.reconfigure(encoding="utf-8")
        try:
            return super().invoke(ctx)
        except Misuse as misuse:
            raise click.UsageError(str(misuse)) from misuse
        except BrokenPipeError:
            raise
        except OSError as error:
            refusal = Refusal(
                "file-system",
                f"could not use {error.filename or 'a file'}: {error.strerror or error}",
                "Check that the disk has room, and that the file is yours and not open elsewhere.",
            )
        except UnicodeEncodeError as error:
            refusal = Refusal(
                "file-system",
                f"this system's encoding lacks a letter of {error.object[-80:]!a}",
                "Unset PYTHONUTF8, so that Python uses UTF-8.",
            )
        except MemoryError:
            refusal = Refusal(
                "out-of-memory",
                "this computer ran out of memory",
                "Close other programs and try again, or save your largest pictures smaller.",
            )
        except Refusal as raised:
            refusal = raised
        print_problems([refusal.diagnostic], ctx.meta.get(ROOT, Path()))
        raise click.exceptions.Exit(1)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="hexbook")
def main() -> None:
    """Turn a hexcrawl campaign into a book, a GM screen and a players' website.

    \b
    Example:
      hexbook new my-campaign
      hexbook build -C my-campaign
    """
