"""What the writers of one text share: its lines, its holes, its footnotes and its wording."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property

from hexbook.diagnostics import Problems, Span
from hexbook.prose.model import Part, Prose
from hexbook.prose.source import HOLE, PIPE, Line
from hexbook.prose.syntax import Env
lazy from hexbook.prose.raw_html import TypedTags, balanced


class Sheet:
    """One text that is parsed alone: a page, a passage (which is `public`) or a cell."""

    def __init__(
        self,
        lines: Sequence[Line],
        env: Env,
        problems: Problems,
        *,
        keep_line_breaks: bool = False,
        public: bool = False,
    ) -> None:
        self.lines = lines
        self.env = env
        self.problems = problems
        self.keep_line_breaks = keep_line_breaks
        self.public = public
        self.has_html = False
        self.note_numbers: dict[str, int] = {}
        self.inline_notes: dict[str, str] = {}
        self.notes_due: list[str] = []
        self._parts: list[Part] = []
        self._wording: dict[int, list[str]] = {}

    @cached_property
    def tags(self) -> TypedTags:
        self.has_html = True
        return TypedTags()

    def hole(self, part: Part) -> str:
        """A stand-in for `part`, to put in HTML."""
        self._parts.append(part)
        return f"{HOLE}{len(self._parts) - 1}{HOLE}"

    def prose(self, html: str) -> Prose:
        """Finished HTML, split at its holes."""
        if self.has_html:
            html = balanced(html)
        pieces = html.replace(PIPE, "|").split(HOLE)
        return tuple(
            self._parts[int(piece)] if index % 2 else piece
            for index, piece in enumerate(pieces)
            if piece
        )

    def note_number(self, label: str) -> int:
        if label not in self.note_numbers:
            self.note_numbers[label] = len(self.note_numbers) + 1
            self.notes_due.append(label)
        return self.note_numbers[label]

    def read_out(self, row: int, words: str) -> None:
        """Note words that a player can read on a line."""
        if self.public:
            self._wording.setdefault(min(row, len(self.lines) - 1), []).append(words)

    def wording(self) -> tuple[tuple[Span, str], ...]:
        lines = ((row, "".join(words).replace(PIPE, "|")) for row, words in self._wording.items())
        return tuple(
            (self.lines[row].span(), " ".join(text.split()))
            for row, text in sorted(lines)
            if text.strip()
        )


class Placed:
    """A run of inline Markdown that starts on line `row`. A cell knows its `index` there too."""

    def __init__(self, sheet: Sheet, text: str, row: int, index: int | None = None) -> None:
        self.text = text
        self.row = row
        self._lines = sheet.lines
        self._index = index
        self._starts: list[int] = []
        self._indents: list[int] = []

    def row_at(self, offset: int) -> int:
        if not self._starts:
            self._align()
        return self.row + bisect_right(self._starts, offset) - 1

    def span(self, start: int, end: int) -> Span:
        row = self.row_at(start)
        line = self._lines[row]
        index = start + self._indents[row - self.row]
        return line.span(index, min(end - start, len(line.text) - index))

    def _align(self) -> None:
        """Find each line of the text in its source line, which has quote marks and bullets too."""
        offset = 0
        for row, text in enumerate(self.text.replace(PIPE, "|").split("\n"), self.row):
            if row == len(self._lines):
                break
            words = text.lstrip()
            index = self._lines[row].text.rfind(words) if self._index is None else self._index
            self._starts.append(offset)
            self._indents.append(max(index, 0) - offset - (len(text) - len(words)))
            offset += len(text) + 1
