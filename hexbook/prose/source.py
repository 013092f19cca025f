"""Lines of Markdown that remember where they were typed, whatever is cut out of them."""

import re
from bisect import bisect_right
from typing import NamedTuple

from hexbook.diagnostics import Span

# Control characters never survive reading, so nobody can type these two.
HOLE = "\x02"
PIPE = "\x01"  # the `|` of a wiki link, hidden from the table rule
_CONTROLS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]")

# What may come before a line's own text: indentation, quote marks and bullets.
PREFIX = r"(?:[ \t>]|(?:[-+*]|[0-9]{1,9}[.)])(?=[ \t]))*+"


class Line(NamedTuple):
    """`shifts` says, for each comment removed, from which index the text moved and how far in all.

    `fenced`: comments were left in, as this seemed to be code.
    `detached`: a comment outside any quote stood just before its text, or just above.
    """

    text: str
    start: Span
    shifts: tuple[tuple[int, int], ...] = ()
    fenced: bool = False
    detached: bool = False

    def span(self, index: int = 0, length: int | None = None) -> Span:
        """Where `text[index:]` was typed, or its first `length` characters."""
        if length is None:
            length = len(self.text) - index
        file, line, column, _ = self.start
        return Span(file, line, column + index + self._shift(index), length)

    def after(self, index: int) -> Line:
        moved = self._shift(index)
        shifts = tuple((at - index, by - moved) for at, by in self.shifts if at > index)
        return self._replace(text=self.text[index:], start=self.span(index, 0), shifts=shifts)

    def _shift(self, index: int) -> int:
        passed = bisect_right(self.shifts, index, key=lambda shift: shift[0]) if self.shifts else 0
        return self.shifts[passed - 1][1] if passed else 0


def read_lines(text: str, start: Span) -> list[Line]:
    text = _CONTROLS.sub(" ", text).replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")
    file, first, column, _ = start
    return [
        Line(line, Span(file, number, column))
        for number, line in enumerate(text.split("\n"), first)
    ]


def without_controls(text: str) -> str:
    """For text that was decoded after reading, such as `%02` in an address."""
    return _CONTROLS.sub("", text.replace(PIPE, "|"))
