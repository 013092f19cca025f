"""Diagnostics as a GM reads them, and as JSON."""

import json
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice, zip_longest
from pathlib import Path
from typing import get_args

from hexbook.diagnostics import Diagnostic, Severity, Span

# Takes text and its role: a severity, "place", "gutter" or "help".
Painter = Callable[[str, str], str]
# Problems with the very same words, such as the links to one page that was renamed.
Mistake = list[Diagnostic]

SEE_JSON = "`hexbook check --json` lists them all."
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
    *,
    errors_last: bool = False,
    the_rest: str = SEE_JSON,
) -> str:
    """Each problem with its source line from the campaign at `root`. Many of a kind are grouped.

    `the_rest` says where to find what a long group leaves out. If it is empty, nothing is.
    """
    kinds: dict[tuple[Severity, str], dict[tuple[str, str], Mistake]] = {}
    for problem in ordered(problems):
        kind = kinds.setdefault((problem.severity, problem.code), {})
        kind.setdefault((problem.message, problem.help), []).append(problem)
    printer = _Printer(root, paint, the_rest)
    paragraphs: list[Iterator[str]] = []
    for key in sorted(kinds, key=lambda key: _SEVERITIES.index(key[0]), reverse=errors_last):
        mistakes = list(kinds[key].values())
        if sum(map(len, mistakes)) > _SHOWN_IN_FULL:
            paragraphs.append(printer.group(mistakes))
        else:
            paragraphs.extend(map(printer.in_full, mistakes))
    return "\n\n".join("\n".join(lines) for lines in paragraphs)


class _Printer:
    def __init__(self, root: Path, paint: Painter, the_rest: str) -> None:
        self._root = root.resolve()
        self._paint = paint
        self._the_rest = the_rest

    def in_full(self, mistake: Mistake) -> Iterator[str]:
        first, *repeats = mistake
        label = self._paint(f"{first.severity}[{first.code}]", first.severity)
        yield f"{self._place(first.span)}{label}: {_visible(first.message)}"
        yield from self._excerpt(first.span, first.severity)
        for repeat in repeats:
            yield f"  {self._place(repeat.span)}and here"
            yield from self._excerpt(repeat.span, repeat.severity)
        also = dict.fromkeys(span for problem in mistake for span in problem.also)
        for span in islice(also, _SHOWN_IN_FULL):
            yield f"  {self._place(span)}see also"
            yield from self._excerpt(span, "note")
        yield from self._help(first.help, "  ")

    def group(self, mistakes: list[Mistake]) -> Iterator[str]:
        """The first in full, then a line for each of the others, with any help of its own."""
        # Each mistake gets a line before any gets a second.
        rounds = chain.from_iterable(zip_longest(*mistakes[: _LISTED_IN_GROUP + 1]))
        first, *others = (
            islice(filter(None, rounds), _LISTED_IN_GROUP + 1)
            if self._the_rest
            else chain.from_iterable(mistakes)
        )
        more = sum(map(len, mistakes)) - 1
        yield from self.in_full([first])
        yield f"  and {more:,} more of this kind:"
        helped = {first.help}
        for problem in others:
            yield f"    {self._place(problem.span)}{_visible(problem.message)}"
            if problem.help not in helped:
                helped.add(problem.help)
                yield from self._help(problem.help, " " * 6)
        if more > len(others):
            yield f"    ... {self._the_rest}"

    def _help(self, help: str, indent: str) -> Iterator[str]:
        for number, line in enumerate(help.splitlines()):
            lead = " " * 5 if number else self._paint("help:", "help")
            yield f"{indent}{lead} {_visible(line)}"

    def _place(self, span: Span | None) -> str:
        if span is None:
            return ""
        return self._paint(f"{_visible(span.file)}:{span.line}:{span.column}", "place") + ": "

    def _excerpt(self, span: Span | None, severity: str) -> Iterator[str]:
        if span is None or not (line := self._source_line(span)).strip():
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
