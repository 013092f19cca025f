"""Composes YAML text into nodes, within limits, or says in a GM's terms why it cannot.

A slip that can be mended is reported with its mended line, and reading goes on from the mended
text. So the advice is known to work, and one run finds every slip in a file.
"""

import re
from typing import NamedTuple

import yaml
from yaml import MappingNode, Node

from hexbook.diagnostics import Problems, Span
from hexbook.schema.mending import Mend, mends
from hexbook.schema.survey import TOO_DEEP, PastLimit, survey

LINE_BREAK = re.compile("[\n\x85\u2028\u2029]")

_MAX_MENDS = 50
_MENDING_BUDGET = 1_000_000  # characters, since each mend reads the whole text again
_UNPRINTABLE = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_GENERAL_HELP = (
    "Write each line as `key: value` or `- item`, lined up under the one above, and put text "
    'that has punctuation in quotes: `name: "Fen: the north end"`.'
)


class _Slip(NamedTuple):
    """Where what could not be read began, and where that came to light. Lines count from 0."""

    began: int
    line: int


def compose(text: str, start: Span, problems: Problems) -> tuple[str, Node | None]:
    """The text as it was read in the end, and its root: an empty mapping if there is nothing."""
    if unprintable := _UNPRINTABLE.search(text):
        before = LINE_BREAK.split(text[: unprintable.start()])
        span = Span(start.file, start.line + len(before) - 1, len(before[-1]) + 1, 1)
        message = f"there is an invisible control character here (U+{ord(unprintable[0]):04X})"
        problems.error("yaml-syntax", message, span, "Delete it, or type this line again.")
        text = _UNPRINTABLE.sub(" ", text)
    try:
        outcome = _attempt(text)
        for _ in range(max(1, min(_MAX_MENDS, _MENDING_BUDGET // (len(text) + 1)))):
            if not isinstance(outcome, _Slip):
                break
            lines = LINE_BREAK.split(text)
            if (best := _best_mend(lines, outcome)) is None:
                line = min(outcome.began, len(lines) - 1)
                span = Span(start.file, start.line + line, 1, len(lines[line]))
                problems.error("yaml-syntax", "this line cannot be read", span, _GENERAL_HELP)
                break
            mend, text, outcome = best
            span = Span(start.file, start.line + mend.line, mend.column + 1, 1)
            problems.error("yaml-syntax", mend.cause, span, mend.help)
    except PastLimit as limit:
        span = Span(start.file, start.line + limit.line)
        problems.error("past-limit", limit.message, span, "Write it out more plainly.")
        return text, None
    return text, None if isinstance(outcome, _Slip) else outcome


def _best_mend(lines: list[str], slip: _Slip) -> tuple[Mend, str, Node | _Slip] | None:
    """The likeliest of the mends that let the most be read."""
    best = None
    furthest = slip
    for mend in mends(lines, slip.began, slip.line):
        text = "\n".join(mend.lines.get(number, line) for number, line in enumerate(lines))
        outcome = _attempt(text)
        if not isinstance(outcome, _Slip):
            return mend, text, outcome
        if outcome > furthest and outcome.line > max(mend.lines):
            best, furthest = (mend, text, outcome), outcome
    return best


def _attempt(text: str) -> Node | _Slip:
    try:
        if mark := survey(text):
            return _Slip(mark.line, mark.line)
        root: Node | None = yaml.compose(text, yaml.CBaseLoader)
    except yaml.MarkedYAMLError as error:
        at = error.problem_mark
        assert at is not None
        if "nesting" in (error.problem or ""):  # libyaml looks ahead, and has a limit of its own
            raise PastLimit(TOO_DEEP, at.line) from error
        context = error.context or ""
        # A block's context is the whole block, and a document's the whole file.
        is_wide = "block mapping" in context or "block coll" in context or "document" in context
        began = at if is_wide else error.context_mark or at
        return _Slip(began.line, at.line)
    return root or MappingNode("", [])
