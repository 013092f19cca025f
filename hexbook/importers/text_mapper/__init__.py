"""A Text Mapper map: its text goes in, a draft comes out. Nothing that it includes is read."""

import re
from collections.abc import Iterator
from itertools import groupby, islice

from hexbook.campaign import WayKind
from hexbook.diagnostics import Problems, Refusal, Span
from hexbook.diagnostics.report import counted
from hexbook.grid import Hex
from hexbook.importers import markdown
from hexbook.importers.draft import (
    Draft,
    KeyedHex,
    Keys,
    Note,
    Place,
    Way,
    check_size,
    listed,
    quoted,
)
from hexbook.importers.text_mapper.paths import GRID, tidy, walk
from hexbook.importers.text_mapper.types import sort_types
from hexbook.importers.vocabulary import place_kind

_PART = r"-?[0-9]{2,4}"
_POINT = rf"(?:({_PART})\.({_PART})(?:\.({_PART}))?|(-?[0-9]{{2}})(-?[0-9]{{2}})([0-9]{{2}})?)"
_WAYPOINT = re.compile(rf"{_POINT}(?:-|$)")
_STATEMENT = re.compile(r"(-?[0-9][0-9.-]{3,}+)\s++(\S.*)")
_LABEL = re.compile(
    r'(?:(?<![\w-])([\w-]++)=)?["“]([^"“”]*+)["”]'
    r"(?:\s++[0-9]++(?!\S))?((?:\s*+[a-zA-Z]++\([^()]*+\))*+)"
)
_PLAIN_TYPES = re.compile(r"[a-z0-9_%-]++(?: ++[a-z0-9_%-]++){0,5}|")
_STYLE = re.compile(r"\s*<|(?:text|glow|label|other|url)\s|\S+\s+(?:attributes|path|lib|xml)\s")
_CREDIT = re.compile(r"licen[cs]e|copyright|©|\bby\b|\bcc0?\b|public domain", re.IGNORECASE)
_WAY_KINDS: dict[str, WayKind] = {
    **dict.fromkeys(("river", "stream", "creek", "brook", "canal"), "river"),
    **dict.fromkeys(("trail", "path", "track"), "trail"),
    "road": "road",
    "highway": "highway",
}
_MOST_STEPS = 500_000


def is_text_mapper(text: str) -> bool:
    """Whether most lines that start with a hex number go on with types and labels, not prose."""
    statements = filter(None, map(_STATEMENT.fullmatch, text.split("\n")))
    rests = (_LABEL.sub(" ", statement[2]).strip() for statement in islice(statements, 500))
    plain = [bool(_PLAIN_TYPES.fullmatch(rest)) for rest in rests]
    return 2 * sum(plain) > len(plain)


def read_text_mapper(text: str, file: str, problems: Problems) -> Draft:
    return _Map(file, problems).read(text)


def _points(typed: str) -> Iterator[tuple[Hex, int] | None]:
    """Each waypoint with its level, ending with None if the rest is no coordinate."""
    at = 0
    while at < len(typed):
        if not (point := _WAYPOINT.match(typed, at)):
            yield None
            return
        column, row, level = point.groups()[:3] if point[1] else point.groups()[3:]
        yield Hex(int(column), int(row)), int(level or 0)
        at = point.end()


class _Map:
    def __init__(self, file: str, problems: Problems) -> None:
        self._file = file
        self._problems = problems
        self._draft = Draft(grid=GRID)
        self._hexes: dict[Hex, tuple[Span, list[str]]] = {}  # a hex may have several lines
        self._credits: list[str] = []
        self._decoration: dict[str, None] = {}
        self._other_levels: list[tuple[Span, str]] = []
        self._level: int | None = None
        self._steps_left = _MOST_STEPS

    def read(self, text: str) -> Draft:
        numbered = enumerate(map(str.rstrip, text.split("\n")), 1)
        for is_comment, run in groupby(numbered, key=lambda pair: pair[1].startswith("#")):
            lines = list(run)
            if is_comment:
                words = " ".join(line.lstrip("# ") for _, line in lines).strip()
                self._comment(words, Span(self._file, lines[0][0]))
            else:
                for number, line in lines:
                    self._statement(line, Span(self._file, number))
        return self._finish()

    def _comment(self, words: str, span: Span) -> None:
        if _CREDIT.search(words):
            self._credits.append(words)
        elif words:
            self._draft.left_over.append((span, words))
            message = "comments are kept in content/_left-over.md"
            self._problems.note("import-comments", message, Span(self._file))

    def _statement(self, line: str, span: Span) -> None:
        statement = _STATEMENT.fullmatch(line)
        read = list(_points(statement[1])) if statement else [None]
        points = [point for point in read if point]
        if statement and len(points) == len(read):
            self._level = points[0][1] if self._level is None else self._level
            if points[0][1] != self._level:
                self._other_levels.append((span, line))
            elif len(points) == 1:
                self._hexes.setdefault(points[0][0], (span, []))[1].append(statement[2])
                check_size(len(self._hexes), span)
            else:
                self._path([hex for hex, _ in points], statement[2], span)
        elif line.startswith("include "):
            self._problems.note(
                "import-include",
                f"{quoted(line)} was not followed",
                span,
                "Includes mostly hold icons. If this one holds hexes, save it and import it too.",
            )
        elif line.startswith("license "):
            self._credits.append(markdown.text_of_html(line.removeprefix("license ")))
        elif line and not _STYLE.match(line):
            self._draft.leave_over(line, span, "is neither a hex nor a path", self._problems)

    def _hex(self, hex: Hex, rest: str, span: Span) -> None:
        types = sort_types(_LABEL.sub(" ", rest).split())
        self._decoration |= dict.fromkeys(types.decoration)
        name, remarks = "", []
        for key, label, transform in _LABEL.findall(rest):
            if not name and not transform and key in ("", "name"):
                name = " ".join(label.split())
            else:
                remarks.append(f"{key}: {label}" if key else label)
        keys: Keys = {"icons": [markdown.inline(icon) for icon in types.icons]}
        for word in types.places:
            self._draft.places.append(Place.marked(word, hex, place_kind(word), name))
            name = ""
        text = markdown.paragraphs("\n".join(remarks))
        self._draft.hexes.append(KeyedHex(hex, span, types.terrain, name, text=text, keys=keys))

    def _path(self, waypoints: list[Hex], rest: str, span: Span) -> None:
        path = tuple(islice(walk(waypoints), self._steps_left))
        self._steps_left -= len(path)
        if not self._steps_left:
            message = f"the paths pass through {_MOST_STEPS:,} hexes or more, which is the limit"
            raise Refusal("import-too-big", message, "Shorten or remove some paths.", span)
        words = re.split("[-_]", rest.split()[0].lower())
        label = _LABEL.search(rest)
        if kind := next((_WAY_KINDS[word] for word in reversed(words) if word in _WAY_KINDS), None):
            self._draft.ways.append(Way(kind, " ".join(label[2].split()) if label else "", path))
        else:
            route = f"{rest}: {', '.join(map(str, path))}"
            self._draft.leave_over(route, span, "is not a road or a river", self._problems)

    def _finish(self) -> Draft:
        draft = self._draft
        for hex, (span, lines) in self._hexes.items():
            self._hex(hex, " ".join(lines), span)
        on_map = set(self._hexes)
        for way in draft.ways:
            if on_map.isdisjoint(way.path) or len(way.path) < 2:
                route = f"{way.name or way.kind}: {way.path[0]} to {way.path[-1]}"
                draft.leave_over(route, Span(self._file), "crosses no hex", self._problems)
        draft.ways = tidy(draft.ways, on_map)
        if self._credits:
            draft.notes.append(Note("", "Credits", markdown.paragraphs("\n".join(self._credits))))
        if self._other_levels:
            spans, others = zip(*self._other_levels, strict=True)
            why = f"is on another level of the map ({counted(len(others), 'line')} in all)"
            draft.leave_over("\n".join(others), spans[0], why, self._problems)
        if self._decoration:
            self._problems.note(
                "import-decoration",
                f"colours and decoration are left out: {listed(sorted(self._decoration))}",
                Span(self._file),
                "Hexbook draws each terrain in its own colour, which terrain.yaml can change.",
            )
        return draft
