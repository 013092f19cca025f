"""Cuts a Markdown key into the entries for its hexes and the text between them."""

import re
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from hexbook.importers.notes.labels import DIVIDERS, Label, leading_label, title_label
from hexbook.prose import top_headings

_ITEM = re.compile(r"(?P<bullet>[-*+] +)?(?:(?P<mark>\*\*|__)(?P<bold>.{1,200}?)(?P=mark))?")
_FENCE = re.compile(r" {0,3}(```|~~~)")
_UNDERLINE = re.compile(r" {0,3}(=+|-+)\s*")
_INDENT = re.compile(r"^(?: {1,4}|\t)")
_ANY_HEADING = 6


class Start(NamedTuple):
    """A line that may start an entry. A heading of `level` or above ends it."""

    line: int
    label: Label
    level: int
    style: Hashable
    first_words: str = ""
    bulleted: bool = False


class Section(NamedTuple):
    """A hex's entry, or with no `label` the text between entries. Lines count from 0."""

    line: int
    label: Label | None
    text: str


def heading_starts(headings: Sequence[tuple[int, int, str]]) -> list[Start]:
    labelled = ((line, title_label(title), level) for line, level, title in headings)
    starts = [
        Start(line, label, level, (level, label.packed)) for line, label, level in labelled if label
    ]
    usual = _usual_style(starts)
    level = next((start.level for start in starts if start.style == usual), 0)
    # `### 1000 skulls` is inside a hex and `# 1066 Campaign` is a title, but levels may be uneven.
    return [
        start
        for start in starts
        if start.style == usual
        or start.label.sure
        or (start.label.packed and 1 < start.level < level)
    ]


def sections(text: str, *, headings_only: bool = False) -> list[Section]:
    lines = text.split("\n")
    headings = top_headings(text)
    levels = {line: level for line, level, _ in headings}
    starts = heading_starts(headings)
    if not headings_only:
        items = [item for item in _item_starts(lines) if item.line not in levels]
        usual = _usual_style(items)
        items = [item for item in items if item.style == usual]
        # `## 2.1 Travel` above a list of hexes is a section's number.
        if not any(start.label.sure for start in starts) and any(i.label.sure for i in items):
            starts = []
        starts += items
    return list(_cut(lines, {start.line: start for start in starts}, levels))


def _usual_style(starts: Sequence[Start]) -> Hashable:
    """How this key writes its entries, going by those that are surely hexes if there are any."""
    telling = [start for start in starts if start.label.sure] or starts
    return next((style for style, _ in Counter(s.style for s in telling).most_common(1)), None)


def _item_starts(lines: Sequence[str]) -> Iterator[Start]:
    """Lines such as `**0304 Mill.** Text`, `- 0304: Text` and `0304. Text`."""
    fence, before = "", ""
    for number, line in enumerate(lines):
        start = None
        if found := _FENCE.match(line):
            fence = "" if fence == found[1] else fence or found[1]
        elif not fence and (start := _item_start(number, line, before)):
            yield start
        before = "" if line.startswith("#") else line.strip() + "." * bool(start)


def _item_start(number: int, line: str, before: str) -> Start | None:
    item = _ITEM.match(line)
    assert item
    bulleted, rest = bool(item["bullet"]), line[item.end() :]
    if item["bold"]:
        label, form = title_label(item["bold"]), "bold"
    elif label := leading_label(rest):
        rest, label = label.rest, label._replace(rest="")
        form = "divided" if re.match(r" ?[:.|)–—-]", rest) else "bare"
        runs_on = before[-1:].isalpha() or (form == "bare" and rest.lstrip()[:1].islower())
        if before and runs_on and not bulleted:
            return None  # a wrapped line that happens to start with a number
    if label is None:
        return None
    style = (bulleted, form, label.packed)
    return Start(number, label, _ANY_HEADING, style, rest.lstrip(DIVIDERS), bulleted)


def _cut(lines: list[str], starts: dict[int, Start], levels: dict[int, int]) -> Iterator[Section]:
    current: Start | None = None
    first = 0
    for number in range(len(lines)):
        start = starts.get(number)
        if start and current and current.line in levels and number not in levels:
            continue  # a list inside a hex's section only mentions other hexes
        if start or (current and levels.get(number, _ANY_HEADING + 1) <= current.level):
            yield _section(lines[first:number], first, current, first in levels)
            current, first = start, number
    yield _section(lines[first:], first, current, first in levels)


def _section(lines: list[str], first: int, start: Start | None, headed: bool) -> Section:
    if start is None:
        return Section(first, None, "\n".join(lines).strip("\n"))
    underlined = headed and "#" not in lines[0][:4] and lines[1:] and _UNDERLINE.fullmatch(lines[1])
    body = lines[2:] if underlined else lines[1:]
    if start.bulleted:
        body = [_INDENT.sub("", line) for line in body]
    while body and (not body[-1].strip() or body[-1].strip() in ("---", "***", "___")):
        body.pop()
    return Section(first, start.label, "\n".join([start.first_words, *body]).strip("\n"))
