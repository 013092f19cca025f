"""Reads a whole page: its title, the GM's prose, and each passage on its own."""

import re
from itertools import pairwise
from pathlib import PurePosixPath

from markdown_it.token import Token

from hexbook.diagnostics import Problems, Span
from hexbook.prose import slips
from hexbook.prose.blocks import BlockWriter, row_of
from hexbook.prose.comments import Opener, strip_comments
from hexbook.prose.cut import Cut, cut_handout
from hexbook.prose.inline import typed_words, write_inline
from hexbook.prose.inline_rules import WIKI_LINK
from hexbook.prose.model import Document, Link, Part, Passage, PlayersBlock, Prose
from hexbook.prose.sheet import Placed, Sheet
from hexbook.prose.source import PIPE, Line, read_lines
from hexbook.prose.syntax import parse_blocks
from hexbook.prose.targets import wiki_target

_HEX_NUMBER = re.compile(r"-?[0-9]+[.,]-?[0-9]+|[0-9]{4,6}")
_ORNAMENTS = re.compile(r"^[\W\d]*(?:the\b)?|\W")


def read_document(
    text: str,
    start: Span,
    problems: Problems,
    keep_line_breaks: bool,
    handout: bool,
    name: str | None,
    titled: bool,
) -> Document:
    lines, left_open = strip_comments(read_lines(text, start))
    reader = _PageReader(problems, keep_line_breaks, name, left_open)
    prose = reader.read_handout(lines) if handout and lines else reader.read_page(lines, titled)
    reader.report_open_comments()
    return Document(reader.title, prose, tuple(reader.passages))


def read_inline(text: str, start: Span, problems: Problems) -> Prose:
    lines, left_open = strip_comments(read_lines(text.rstrip(), start))
    for opener in left_open:
        if not opener.closes:
            slips.unclosed_comment(problems, opener, public=False)
    sheet = Sheet(lines, {}, problems)
    run = Placed(sheet, "\n".join([line.text for line in lines]).lstrip(" \t"), 0)
    html = write_inline(sheet, run, "cell")
    # A cell has no foot, so its notes follow it.
    for label in sheet.notes_due:
        html += f" ({sheet.note_numbers[label]}: {sheet.inline_notes[label]})"
    return sheet.prose(html)


def read_top_headings(text: str) -> list[tuple[int, int, str]]:
    lines, _ = strip_comments(read_lines(text, Span("", 0)))
    tokens, _ = parse_blocks(lines, cut=True)
    return [
        (lines[row_of(token)].start.line, int(token.tag[1]), content.content.replace(PIPE, "|"))
        for token, content in pairwise(tokens)
        if _is_top_heading(token)
    ]


def _is_top_heading(token: Token) -> bool:
    return token.type == "heading_open" and token.level == 0


def _opens_with_a_section(sheet: Sheet, tokens: list[Token]) -> bool:
    """`## Cellar` at the top is no title if `## Attic` follows, unless the file is named for it."""
    if not tokens or tokens[0].type != "heading_open" or tokens[0].tag == "h1":
        return False
    if not any(_is_top_heading(token) and token.tag <= tokens[0].tag for token in tokens[3:]):
        return False
    stem = PurePosixPath(sheet.lines[0].start.file).stem
    return not _same_name(typed_words(sheet, tokens[1].content), stem)


def _discreet_link(typed: re.Match[str]) -> str:
    """A title may be published, so a link in it gives away no folder, section or hex's name."""
    link = wiki_target(typed[2], bool(typed[1]), "", Span(""))
    if not isinstance(link, Link) or link.label:
        return typed[0]
    name = link.target.rpartition("/")[2]
    number = _HEX_NUMBER.match(name)
    return f"[[{number[0] if number else name}]]" if name else ""


def _same_name(heading: str, name: str) -> bool:
    """Whether they differ only in case, punctuation, a leading "the" or a hex number."""
    return _ORNAMENTS.sub("", heading.casefold()) == _ORNAMENTS.sub("", name.casefold())


class _PageReader:
    def __init__(
        self, problems: Problems, keep_line_breaks: bool, name: str | None, left_open: list[Opener]
    ) -> None:
        self.title = ""
        self.passages: list[Passage] = []
        self._problems = problems
        self._keep_line_breaks = keep_line_breaks
        self._name = name
        self._doubtful = {each.span.line: each for each in left_open if each.closes}
        self._unclosed = [each for each in left_open if not each.closes]
        self._at_fault: dict[Opener, None] = {}

    def read_page(self, lines: list[Line], titled: bool) -> Prose:
        sheet, tokens = self._parse(lines, cut=True)
        if titled or self._name is not None or not _opens_with_a_section(sheet, tokens):
            tokens = self._take_title(sheet, tokens)
        # A page's only level 1 heading, at its top, is no sub-heading even if it is not the name.
        tops = [token for token in tokens if token.tag == "h1" and _is_top_heading(token)]
        spare = tops[0] if len(tops) == 1 and tops[0] is tokens[0] and not self.title else None
        return BlockWriter(sheet, sections=True, write_cut=self._write_cut).write(tokens, spare)

    def read_handout(self, lines: list[Line]) -> Prose:
        cut = cut_handout(lines)
        slips.check_handout(self._problems, cut.public)
        for aside in cut.asides:
            slips.check_aside(self._problems, aside[0])
        return self._write_cut(cut, ())

    def report_open_comments(self) -> None:
        for opener in self._at_fault:
            slips.unclosed_comment(self._problems, opener, public=True)
        for opener in self._unclosed:
            if opener not in self._at_fault:
                slips.unclosed_comment(self._problems, opener, public=False)

    def _parse(
        self, lines: list[Line], *, cut: bool = False, public: bool = False
    ) -> tuple[Sheet, list[Token]]:
        tokens, env = parse_blocks(lines, cut=cut)
        breaks = self._keep_line_breaks
        return Sheet(lines, env, self._problems, keep_line_breaks=breaks, public=public), tokens

    def _take_title(self, sheet: Sheet, tokens: list[Token]) -> list[Token]:
        if not tokens or tokens[0].type != "heading_open":
            return tokens
        text = typed_words(sheet, WIKI_LINK.sub(_discreet_link, tokens[1].content))
        if not text or (self._name is not None and not _same_name(text, self._name)):
            return tokens
        self.title = text
        return tokens[3:]

    def _write_cut(self, cut: Cut, under: tuple[str, ...]) -> Prose:
        """The players' text in its box, then what the GM had typed among it."""
        parts: list[Part] = []
        lines = [cut.title, *cut.public] if cut.title else cut.public
        if lines and self._in_doubt(cut, lines):
            parts += self._write_secret(lines)
        elif lines and (passage := self._passage(cut, under)):
            parts.append(PlayersBlock(len(self.passages), passage.title, passage.parts))
            self.passages.append(passage)
        for aside in cut.asides:
            parts += self._write_secret(aside)
        return tuple(parts)

    def _write_secret(self, lines: list[Line]) -> Prose:
        sheet, tokens = self._parse(lines)
        return BlockWriter(sheet, sections=False).write(tokens)

    def _in_doubt(self, cut: Cut, lines: list[Line]) -> bool:
        """Whether an open comment may have been meant to cover some of these lines."""
        first = cut.span.line if cut.title else 0
        last = max(run[-1].start.line for run in (lines, *cut.asides))
        # A line that is all comment is gone, so the opener may be on the one after the last.
        faults = [each for each in self._unclosed if each.span.line <= last]
        faults += [self._doubtful[n] for n in range(first, last + 2) if n in self._doubtful]
        self._at_fault.update(dict.fromkeys(faults))
        return bool(faults)

    def _passage(self, cut: Cut, under: tuple[str, ...]) -> Passage | None:
        sheet, tokens = self._parse(cut.public, public=True)
        if cut.title is None:
            tokens = self._take_title(sheet, tokens)
        parts = BlockWriter(sheet, sections=cut.title is None).write(tokens)
        title: Prose = ()
        wording = sheet.wording()
        if cut.title and cut.title.text.strip():
            top = Sheet([cut.title], {}, self._problems, public=True)
            title = top.prose(write_inline(top, Placed(top, cut.title.text.strip(), 0), "title"))
            wording = top.wording() + wording
        if not title and not parts:
            return None
        return Passage(under, title, parts, wording, cut.span)
