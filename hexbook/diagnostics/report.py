"""Diagnostics as a GM reads them, and as JSON."""

import json
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import get_args

from hexbook.diagnostics import Diagnostic, Severity, Span

# Takes text and its role: a severity, "place", "gutter" or "help".
Painter = Callable[[str, str], str]

_SEVERITIES = get_args(Severity)
_SHOWN_IN_FULL = 5  # with more of one kind, they become a group
_LISTED_IN_GROUP = 10
_EXCERPT_WIDTH = 96
_LONGEST_SOURCE = 10_000_000


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def ordered(problems: Iterable[Diagnostic]) -> list[Diagnostic]:
    """Errors first, then by place."""
    return sorted(problems, key=lambda p: (_SEVERITIES.index(p.severity), p.span or Span("")))


def tally(problems: Iterable[Diagnostic]) -> str:
    """Such as "1 error, 2 warnings"; empty when there are none."""
    counts = Counter(problem.severity for problem in problems)
    return ", ".join(counted(counts[level], level) for level in _SEVERITIES if counts[level])


def as_json(problems: Iterable[Diagnostic]) -> str:
    rows = [
        {
            "severity": problem.severity,
            "code": problem.code,
            "file": problem.span and problem.span.file,
            "line": problem.span and problem.span.line,
            "column": problem.span and problem.span.column,
            "message": " ".join(
                [
                    f"{problem.message}.",
                    *(f"See also {span.file}:{span.line}." for span in problem.also),
                    problem.help,
                ]
            ).strip(),
        }
        for problem in ordered(problems)
    ]
    return json.dumps(rows, indent=2)


def as_text(
    problems: Iterable[Diagnostic],
    root: Path,
    paint: Painter = lambda text, role: text,
    list_all: bool = False,
) -> str:
    """Each problem with its source line from the campaign at `root`. Many of a kind are grouped."""
    kinds: dict[tuple[str, str], list[Diagnostic]] = {}
    for problem in ordered(problems):
        kinds.setdefault((problem.severity, problem.code), []).append(problem)
    printer = _Printer(root, paint)
    paragraphs: list[Iterator[str]] = []
    for kind in kinds.values():
        if len(kind) > _SHOWN_IN_FULL:
            paragraphs.append(printer.group(kind, len(kind) if list_all else _LISTED_IN_GROUP))
        else:
            paragraphs.extend(printer.problem(problem) for problem in kind)
    return "\n\n".join("\n".join(lines) for lines in paragraphs)


class _Printer:
    def __init__(self, root: Path, paint: Painter) -> None:
        self._root = root.resolve()
        self._paint = paint

    def problem(self, problem: Diagnostic) -> Iterator[str]:
        label = self._paint(f"{problem.severity}[{problem.code}]", problem.severity)
        yield f"{self._place(problem.span)}{label}: {_visible(problem.message)}"
        if problem.span:
            yield from self._excerpt(problem.span, problem.severity)
        for span in problem.also[:_SHOWN_IN_FULL]:
            yield f"  {self._place(span)}see also"
            yield from self._excerpt(span, "note")
        for number, line in enumerate(problem.help.splitlines()):
            lead = " " * 5 if number else self._paint("help:", "help")
            yield f"  {lead} {_visible(line)}"

    def group(self, problems: list[Diagnostic], listed: int) -> Iterator[str]:
        first, *others = problems
        yield from self.problem(first)
        yield f"  and {len(others):,} more of this kind:"
        for problem in others[:listed]:
            yield f"    {self._place(problem.span)}{_visible(problem.message)}"
        if len(others) > listed:
            yield "    ... `hexbook check --json` lists them all."

    def _place(self, span: Span | None) -> str:
        if span is None:
            return ""
        return self._paint(f"{_visible(span.file)}:{span.line}:{span.column}", "place") + ": "

    def _excerpt(self, span: Span, severity: str) -> Iterator[str]:
        line = self._source_line(span)
        if not line.strip():
            return
        start = max(span.column - 1, 0)
        cut = max(0, min(start - _EXCERPT_WIDTH // 3, len(line) - _EXCERPT_WIDTH))
        before = "…" * (cut > 0) + line[cut:start]
        after = line[start : cut + _EXCERPT_WIDTH]
        carets = "^" * max(1, _width(after[: span.length]))
        gutter = f"  {span.line} | "
        more = "…" * (len(line) > cut + _EXCERPT_WIDTH)
        yield self._paint(gutter, "gutter") + before + after + more
        blank_gutter = self._paint("| ".rjust(len(gutter)), "gutter")
        yield blank_gutter + " " * _width(before) + self._paint(carets, severity)

    def _source_line(self, span: Span) -> str:
        if span == Span(span.file):
            return ""  # the problem is with the file as a whole
        file = (self._root / span.file).resolve()
        try:
            if not file.is_relative_to(self._root) or file.stat().st_size > _LONGEST_SOURCE:
                return ""
            with file.open(encoding="utf-8-sig", errors="replace") as lines:
                return _visible(next(islice(lines, max(span.line - 1, 0), None), "").rstrip())
        except OSError:
            return ""


def _visible(text: str) -> str:
    """Users' text must not steer the terminal. Each character keeps its column."""
    return "".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)


def _width(text: str) -> int:
    wide = sum(unicodedata.east_asian_width(character) in "WF" for character in text)
    return len(text) + wide - sum(unicodedata.category(c) in ("Mn", "Cf") for c in text)
