"""Removes `%% %%` and `<!-- -->` comments, before anything else reads the text."""

import re
from typing import NamedTuple

from hexbook.diagnostics import Span
from hexbook.prose.source import PREFIX, Line

CLOSERS = {"%%": "%%", "<!--": "-->"}
_OPENER_OR_CODE = re.compile(r"%%|<!--|\\[\\`%<]|`+")
_TICKS = re.compile(r"`+")
_FENCE = re.compile(rf"({PREFIX})(`{{3,}}+(?!.*`)|~{{3,}})")
_IN_QUOTE = re.compile(r"[-+*0-9.) \t]*+>")
_QUOTE_MARKS = re.compile(r"[ \t>]*")


class Opener(NamedTuple):
    """A comment that never closes, or (if `closes`) perhaps not where it was meant to."""

    mark: str
    span: Span
    closes: bool


def strip_comments(lines: list[Line]) -> tuple[list[Line], list[Opener]]:
    """The lines as if no comment had been typed, and the comments that were left open."""
    if not any("%%" in line.text or "<!--" in line.text for line in lines):
        return lines, []
    scanner = _Scanner(lines)
    scanner.scan()
    return scanner.kept, scanner.left_open


def _quote_marks(text: str) -> str:
    match = _QUOTE_MARKS.match(text)
    assert match
    return match[0]


class _Scanner:
    def __init__(self, lines: list[Line]) -> None:
        self.lines = lines
        self.kept: list[Line] = []
        self.left_open: list[Opener] = []
        self.unclosed: set[str] = set()
        self.row = 0
        self.detached = False

    def scan(self) -> None:
        resume = None
        while self.row < len(self.lines):
            line = self.lines[self.row]
            if resume is None and (fence := _FENCE.match(line.text)):
                self._keep_fence(fence[1], fence[2])
            else:
                resume = self._strip_line(line, resume)

    def _keep(self, line: Line) -> None:
        self.kept.append(line._replace(detached=True) if self.detached else line)
        self.detached = False

    def _keep_fence(self, prefix: str, fence: str) -> None:
        self._keep(self.lines[self.row])
        self.row += 1
        depth = prefix.count(">")
        while self.row < len(self.lines):
            line = self.lines[self.row]
            marks = _quote_marks(line.text)
            rest = line.text[len(marks) :].rstrip()
            if marks.count(">") < depth or (rest and len(marks) < len(prefix) - 3):
                return
            self._keep(line._replace(fenced=True))
            self.row += 1
            if marks.count(">") == depth and rest.startswith(fence) and not rest.strip(fence[0]):
                return

    def _strip_line(self, line: Line, resume: tuple[int, int] | None) -> tuple[int, int] | None:
        """Strip one line and move on. `resume` is what an earlier line's comment covers of it."""
        text, row = line.text, self.row
        cuts = [resume] if resume else []
        at = resume[1] if resume else 0
        last_ticks = {len(run[0]): run.start() for run in _TICKS.finditer(text)}
        self.row += 1
        resume = None
        while found := _OPENER_OR_CODE.search(text, at):
            mark, at = found[0], found.end()
            if mark[0] == "`" and last_ticks.get(len(mark), 0) > at:
                at = next(run for run in _TICKS.finditer(text, at) if run[0] == mark).end()
            elif mark in CLOSERS and (end := self._closer(mark, row, at)):
                if end[0] > row:
                    cuts.append((found.start(), len(text)))
                    resume = self._skip_to(end, row, found)
                    break
                at = end[1]
                cuts.append((found.start(), at))
        self._keep_rest(line, cuts)
        return resume

    def _closer(self, mark: str, row: int, at: int) -> tuple[int, int] | None:
        """The row and index just past the comment's end."""
        if mark in self.unclosed:
            return None
        closer, index = CLOSERS[mark], at
        for later in range(row, len(self.lines)):
            if (found := self.lines[later].text.find(closer, index)) >= 0:
                return later, found + len(closer)
            index = 0
        opener = Opener(mark, self.lines[row].span(at - len(mark), len(mark)), closes=False)
        self.left_open.append(opener)
        self.unclosed.add(mark)
        return None

    def _skip_to(self, end: tuple[int, int], row: int, found: re.Match[str]) -> tuple[int, int]:
        """Move to a comment's last line, and return the part of that line to cut."""
        self.row = end[0]
        depth = _quote_marks(self.lines[row].text).count(">")
        marks = [_quote_marks(line.text) for line in self.lines[row + 1 : end[0] + 1]]
        stays_in_quote = depth and all(">" in each for each in marks)
        leaves_quote = _IN_QUOTE.match(self.lines[row].text) and not stays_in_quote
        # Two lines that each start with `%%` and go on may be meant as two comments of one line.
        last = self.lines[end[0]].text
        is_two = (
            found[0] == "%%"
            and end[1] == len(marks[-1]) + 2
            and last[end[1] :].strip()
            and found.string[found.end() :].strip()
        )
        if leaves_quote or is_two:
            span = self.lines[row].span(found.start(), len(found[0]))
            self.left_open.append(Opener(found[0], span, closes=True))
        if stays_in_quote:
            beyond_depth = marks[-1].split(">", depth)[-1]
            return len(marks[-1]) - len(beyond_depth.lstrip(" ")), end[1]
        return 0, end[1]

    def _keep_rest(self, line: Line, cuts: list[tuple[int, int]]) -> None:
        rest = _without(line, cuts) if cuts else line
        if cuts and ">" not in line.text[: cuts[0][0]]:
            self.detached = True
        if not cuts or rest.text.strip(" \t>"):
            self._keep(rest)


def _without(line: Line, cuts: list[tuple[int, int]]) -> Line:
    """Cut comments out with the space that set them off, so that no trace of them is left."""
    text, pieces, shifts = line.text, [], []
    at = length = 0
    opens_line = True
    for start, end in cuts:
        piece = text[at:start]
        opens_line = opens_line and not piece.strip(" \t>")
        if opens_line:
            while text[end : end + 1] in (" ", "\t"):
                end += 1
        elif text[end : end + 1] in " \t.,;:!?)":
            piece = piece.rstrip(" \t")
        pieces.append(piece)
        at, length = end, length + len(piece)
        shifts.append((length, at - length))
    rest = text[at:] if text[at:].strip() else ""
    return line._replace(text="".join(pieces) + rest, shifts=tuple(shifts))
