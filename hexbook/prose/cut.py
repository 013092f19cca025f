"""Which lines are the players'. It goes by how a line looks, and doubt keeps a line secret."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from hexbook.diagnostics import Span
from hexbook.prose.source import PREFIX, Line

PLAYERS = ("players", "player")
SECRET_WORD = "gm|dm|secrets?|hidden|private|spoilers?|referee"
# Obsidian's own callouts, and ours. In a handout, any other could be a slip for a secret one.
_HARMLESS_KINDS = """note abstract summary tldr info todo tip hint important success check done
    question help faq warning caution attention failure fail missing danger error bug example
    quote cite stats players player"""
_HARMLESS = frozenset(_HARMLESS_KINDS.split())

MARKER = re.compile(r"\[ ?! ?([^\W_][^\[\]\n]{0,60})\](?!\()[-+]?[ \t]*")
_MARKED_LINE = re.compile(
    rf"(?P<prefix>{PREFIX})(?:[*_\\]{{0,3}}\[ ?! ?(?P<kind>[^\W_][^\[\]]*+)(?!\]\()"
    r"|(?:!?\[|!)(?P<mistyped>gm|dm|secret)\b(?![^\]]*+\]\(|[ \w]++\])"
    rf"|.*?\[ ?! ?(?P<inside>{SECRET_WORD})\b)",
    re.IGNORECASE,
)
_SECRET_TITLE = re.compile(
    rf"\][-+]?[ \t*]*(?:for the )?(?:{SECRET_WORD})(?:['’]s)?(?:[ -](?:only|notes?|info))?[ *:]*$",
    re.IGNORECASE,
)
_QUOTE_MARK = re.compile(r"[ \t]*>[ \t]?")


class Marked(NamedTuple):
    """A line that looks as if it starts a callout, inside `depth` quotes."""

    kind: str
    depth: int


class Cut(NamedTuple):
    """The players' lines, and each run of the GM's lines that stood among them.

    `title` is what follows a block's marker; a handout has none.
    """

    span: Span
    title: Line | None
    public: list[Line]
    asides: list[list[Line]]


def callout_kind(typed: str) -> str:
    return typed.partition("|")[0].strip().casefold()


def names_a_secret(kind: str) -> bool:
    return bool(re.search(rf"\b(?:{SECRET_WORD})\b", kind, re.IGNORECASE))


def marked(text: str) -> Marked | None:
    match = _MARKED_LINE.match(text) if "!" in text or "[" in text else None
    if match is None:
        return None
    kind = callout_kind(match["kind"] or match["mistyped"] or match["inside"])
    if kind in _HARMLESS and (later := marked(text[match.end() : match.end() + 100])):
        kind = later.kind
    elif kind in _HARMLESS and kind not in PLAYERS and _SECRET_TITLE.match(text, match.end()):
        kind = "gm"
    return Marked(kind, match["prefix"].count(">"))


def cut_block(lines: Sequence[Line], first: int, end: int, index: int) -> tuple[Cut, int] | None:
    """The players' block whose `>` is at `index` of line `first`, if any, and the line after it."""
    head = lines[first]
    if head.fenced or ">" in head.text[:index]:
        return None
    opening = _unquoted(head.after(index))
    marker = MARKER.match(opening.text.lstrip()) if opening else None
    if not opening or not marker or callout_kind(marker[1]) not in PLAYERS:
        return None
    title = opening.after(len(opening.text) - len(opening.text.lstrip()) + marker.end())
    if marked(title.text) or "|" in marker[1]:
        return None
    body: list[Line] = []
    for row in range(first + 1, end):
        line = lines[row]
        inner = None if line.detached else _unquoted(line)
        # A `>` that is set further in or out may belong to something else.
        if inner is None or abs(line.text.index(">") - index) > (3 if index < 2 else 1):
            break
        if (mark := marked(inner.text)) and mark.depth == 0:
            break
        body.append(inner)
    public, asides = _set_aside(body, frozenset())
    if title.text.strip() and not any(line.text.strip() for line in public):
        title, public = title.after(len(title.text)), [title]  # With no text, the title is it.
    return Cut(head.span(index), title, public, asides), first + 1 + len(body)


def cut_handout(lines: Sequence[Line]) -> Cut:
    return Cut(lines[0].span(), None, *_set_aside(lines, _HARMLESS))


def _unquoted(line: Line) -> Line | None:
    mark = _QUOTE_MARK.match(line.text)
    return line.after(mark.end()) if mark else None


def _set_aside(
    lines: Sequence[Line], allowed: frozenset[str]
) -> tuple[list[Line], list[list[Line]]]:
    """Part the players' lines from callouts, which run on to a blank line outside their quote."""
    public: list[Line] = []
    asides: list[list[Line]] = []
    depth = 0  # of the callout being set aside
    in_players_quote = False
    for line in lines:
        if not line.text.strip(" \t>") and line.text.count(">") < max(depth, 1):
            depth, in_players_quote = 0, False
        if (mark := marked(line.text)) and (depth or in_players_quote or mark.kind not in allowed):
            if not depth:
                asides.append([])
            depth = max(min(depth or mark.depth, mark.depth), 1)
        elif mark and mark.kind in PLAYERS:
            in_players_quote = True
        (asides[-1] if depth else public).append(line)
    return public, asides
