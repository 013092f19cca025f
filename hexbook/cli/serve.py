"""`hexbook serve`."""

import gc
import time
from contextlib import suppress
from pathlib import Path

import click

from hexbook.cli.common import campaign_option, echo, print_problems, style
from hexbook.cli.folder import folder_argument
from hexbook.diagnostics import Problems
from hexbook.diagnostics.report import tally
lazy from hexbook.serve import serving


@click.command("serve")
@folder_argument
@campaign_option
@click.option(
    "--port", type=click.IntRange(0, 65535), metavar="N", help="Default: 8000, or any free port."
)
def command(root: Path, port: int | None) -> None:
    """Preview both editions in a browser as you write.

    The open page reloads when you save. Only this computer can see it, and nothing is written.

    \b
    Example:
      hexbook serve --port 8080
    """

    def tell(problems: Problems) -> None:
        echo()
        print_problems(problems, root, err=False)
        echo(style(f"Found {tally(problems) or 'no problems'}.", bold=True))

    with suppress(KeyboardInterrupt), serving(root, port, tell) as address:
        gc.freeze()  # Most pages stay as first read, so no sweep need look at them again.
        echo(f"Your book:          {style(f'{address}/gm/', bold=True)}")
        echo(f"The players' view:  {address}/site/")
        echo("Pages reload when you save. To renew gm/ and site/, use `hexbook build`.")
        echo("Press Ctrl-C to stop.")
        while True:
            time.sleep(3600)
