"""How `show` and `route` lay out an answer on a terminal."""

import json
import shutil
import textwrap
from collections.abc import Iterable, Sequence

from hexbook.cli.common import echo, style

_LABEL_WIDTH = 9
_MARKS = {"†": "Hexbook’s own ruling", "‡": "house rule"}


def print_json(answer: object) -> None:
    echo(json.dumps(answer, indent=2))


def labelled(lines: Sequence[tuple[str, str]]) -> list[str]:
    """Labels in a column, with their texts wrapped beside them."""
    margin = 2 + max([_LABEL_WIDTH, *(len(label) for label, _ in lines)]) + 2
    width = max(shutil.get_terminal_size((100, 24)).columns - margin, 30)
    return [
        style(f"  {label:{margin - 2}}", fg="cyan")
        + f"\n{' ' * margin}".join(textwrap.wrap(text, width))
        for label, text in lines
    ]


def in_columns(rows: Sequence[Sequence[str]]) -> list[str]:
    """A table whose first row is its headings."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    head, *body = (
        "  " + "  ".join(map(str.ljust, row, widths, strict=True)).rstrip() for row in rows
    )
    return [style(head, fg="cyan"), *body]


def print_answer(title: str, lines: Iterable[str]) -> None:
    """Ends with a key to the marks that the answer uses."""
    text = "\n".join([style(title, bold=True), *lines])
    key = "   ".join(f"{mark} {meaning}" for mark, meaning in _MARKS.items() if mark in text)
    echo(f"{text}\n\n{style(key, dim=True)}" if key else text)
