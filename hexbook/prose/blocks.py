"""Writes block tokens as prose, a section at a time, each with its own footnotes."""

import re
from collections.abc import Callable, Iterator
from html import escape
from itertools import takewhile

from markdown_it.token import Token

from hexbook.diagnostics import Span
from hexbook.prose import slips
from hexbook.prose.cut import PLAYERS, Cut
from hexbook.prose.inline import typed_words, write_inline
from hexbook.prose.model import Heading, Part, Prose
from hexbook.prose.sheet import Placed, Sheet
from hexbook.prose.syntax import task_box
from hexbook.prose.tables import write_table
lazy from hexbook.prose.raw_html import opens_block

# Writes a players' block, given the headings that it is under.
CutWriter = Callable[[Cut, tuple[str, ...]], Prose]

_DEFAULT_TITLES = {"gm": "GM", "dm": "DM", "faq": "FAQ", "stats": ""} | dict.fromkeys(PLAYERS, "")
_LOOSE_HEADING = re.compile(
    r"^[ \t]*(?:(#{2,6}) ?|<h([1-6])\b[^<>]*>)([^\s#<][^\n<]*)", re.I | re.M
)
_CODE_LIKE_HTML = re.compile(r"\s*<(?:script|style|textarea)\b", re.IGNORECASE)


def row_of(token: Token) -> int:
    assert token.map
    return token.map[0]


class BlockWriter:
    """Text from inside a quote has no `sections`: its headings are only subheads."""

    def __init__(self, sheet: Sheet, *, sections: bool, write_cut: CutWriter | None = None) -> None:
        self._sections = sections
        self._sheet = sheet
        self._write_cut = write_cut
        self._parts: list[Part] = []
        self._html: list[str] = []
        self._quotes: list[str] = []  # the closing tag of each open quote
        self._notes: dict[str, list[Token]] = {}
        self._section = ""
        self._spare: Token | None = None
        self._under: list[tuple[int, str, Span | None]] = []  # the span of a loose heading

    def write(self, tokens: list[Token], spare: Token | None = None) -> Prose:
        """`spare` opens a heading that stands for the whole page, so it holds nothing back."""
        self._spare = spare
        if "footnotes" in self._sheet.env:
            tokens = self._take_notes(tokens)
        self._write_blocks(tokens)
        self._write_notes()
        for label, note in self._notes.items():
            if self._sheet.public and label not in self._sheet.note_numbers:
                span = self._sheet.lines[row_of(note[0])].span()
                slips.unused_footnote(self._sheet.problems, span, label)
            else:
                self._sheet.note_number(label)
        self._end_section()
        return tuple(self._parts)

    def _take_notes(self, tokens: list[Token]) -> list[Token]:
        text: list[Token] = []
        targets = [text]
        for token in tokens:
            if token.type == "footnote_reference_open":
                targets.append(self._notes.setdefault(token.meta["label"], []))
            targets[-1].append(token)
            if token.type == "footnote_reference_close":
                targets.pop()
        return text

    def _write_notes(self) -> None:
        """Notes carry no ids or links, so that no two pages' notes can clash in one book."""
        sheet = self._sheet
        if not sheet.notes_due:
            return
        self._html.append(
            f'<ol class="footnotes" start="{sheet.note_numbers[sheet.notes_due[0]]}">'
        )
        for label in sheet.notes_due:  # A note may cite another, which joins the queue.
            self._html.append(f"\n<li>{sheet.inline_notes.get(label, '')}")
            self._write_blocks(self._notes.get(label, []))
            self._html.append("</li>")
        self._html.append("\n</ol>\n")
        sheet.notes_due.clear()

    def _end_section(self) -> None:
        self._write_notes()
        self._parts += self._sheet.prose("".join(self._html))
        self._html.clear()

    def _write_blocks(self, tokens: list[Token]) -> None:
        rest = iter(tokens)
        for token in rest:
            html = self._block(token, rest)
            self._html.append(html)

    def _block(self, token: Token, rest: Iterator[Token]) -> str:
        match token.type:
            case "paragraph_open":
                content, _ = next(rest), next(rest)
                return self._paragraph(content, tight=token.hidden)
            case "heading_open":
                content, _ = next(rest), next(rest)
                return self._heading(token, content)
            case "players":
                return self._players(token)
            case "table_open":
                inside = takewhile(lambda inner: inner.type != "table_close", rest)
                return write_table(self._sheet, inside, self._section)
            case "blockquote_open":
                return self._quote(token.info)
            case "blockquote_close":
                return self._quotes.pop()
            case "callout_title":
                return self._callout_title(token)
            case "fence" | "code_block":
                return self._code(token)
            case "html_block":
                return self._html_block(token)
            case "ordered_list_open" if "start" in token.attrs:
                return f'<ol start="{token.attrs["start"]}">\n'
            case "list_item_open":
                return "<li>"
            case "footnote_reference_open" | "footnote_reference_close":
                return ""
        return f"</{token.tag}>\n" if token.nesting < 0 else f"<{token.tag}>\n"

    def _run(self, token: Token) -> Placed:
        return Placed(self._sheet, token.content, row_of(token))

    def _paragraph(self, content: Token, tight: bool) -> str:
        self._note_loose_headings(content)
        box = ""
        if self._html and self._html[-1] == "<li>" and (task := task_box(content.content)):
            ticked, content.content = task
            state = 'aria-label="done" checked' if ticked else 'aria-label="to do"'
            box = f'<input type="checkbox" {state} disabled> '
            self._html[-1] = '<li class="task">'
        if tight:
            return box + write_inline(self._sheet, self._run(content), "cell")
        html = write_inline(self._sheet, self._run(content), "paragraph")
        return html.replace("<p>", f"<p>{box}", 1) if box else html

    def _heading(self, opening: Token, content: Token) -> str:
        sheet, level = self._sheet, int(opening.tag[1])
        text = typed_words(sheet, content.content)
        span = self._run(content).span(0, len(content.content))
        if opening.level or not self._sections:
            if not self._quotes:
                self._hold_back(level, text, span)
            return f'<p class="subhead">{write_inline(sheet, self._run(content), "title")}</p>\n'
        self._end_section()
        parts = sheet.prose(write_inline(sheet, self._run(content), "title"))
        self._parts.append(Heading(level, text, parts, span))
        self._section = text
        if opening is not self._spare:
            self._hold_back(level, text, None)
        return ""

    def _hold_back(self, level: int, text: str, loose: Span | None) -> None:
        """A real heading ends those of its level and below. A loose one ends only loose ones."""
        while self._under and self._under[-1][0] >= level and (self._under[-1][2] or not loose):
            self._under.pop()
        self._under.append((level, text, loose))

    def _note_loose_headings(self, token: Token) -> None:
        """`##Crypt` and `<h2>Crypt</h2>` start no section, but were surely meant to."""
        if self._quotes or not ("##" in token.content or "<" in token.content):
            return
        run = self._run(token)
        for match in _LOOSE_HEADING.finditer(token.content):
            level = len(match[1]) if match[1] else int(match[2])
            self._hold_back(level, match[3].strip(), run.span(*match.span()))

    def _players(self, token: Token) -> str:
        assert self._write_cut
        cut: Cut = token.meta["cut"]
        if cut.title and not (cut.title.text or cut.public or cut.asides):
            for line in self._sheet.lines[row_of(token) + 1 : row_of(token) + 2]:
                if line.text.lstrip()[:1] not in ("", ">") and not line.detached:
                    slips.empty_block(self._sheet.problems, line.span())
        for _, text, loose in self._under:
            if loose:
                slips.loose_heading(self._sheet.problems, loose, text)
        parts = self._write_cut(cut, tuple(text for _, text, _ in self._under))
        return "".join(self._sheet.hole(part) for part in parts)

    def _quote(self, kind: str) -> str:
        if not kind:
            self._quotes.append("</blockquote>\n")
            return "<blockquote>\n"
        self._quotes.append("</aside>\n")
        name = "-".join(re.findall("[a-z0-9]+", kind)) or "note"
        if kind in PLAYERS:  # Only a `PlayersBlock` may look as if it is published.
            name = "quote" if self._sheet.public else "gm"
        return f'<aside class="callout callout-{name}">\n'

    def _callout_title(self, token: Token) -> str:
        sheet = self._sheet
        if not sheet.public:
            slips.check_marker(sheet.problems, sheet.lines[row_of(token)])
        default = escape(_DEFAULT_TITLES.get(token.info, token.info.capitalize()))
        title = write_inline(sheet, self._run(token), "title") or default
        return f'<p class="callout-title">{title}</p>\n' if title else ""

    def _code(self, token: Token) -> str:
        if self._sheet.public:
            slips.check_public_code(self._sheet, row_of(token), token.info, token.content)
        first = row_of(token) + (token.type == "fence")
        for row, text in enumerate(token.content.removesuffix("\n").split("\n"), first):
            self._sheet.read_out(row, text)
        return f"<pre><code>{escape(token.content, quote=False)}</code></pre>\n"

    def _html_block(self, token: Token) -> str:
        if _CODE_LIKE_HTML.match(token.content):
            return self._code(token)
        self._note_loose_headings(token)
        token.content = token.content.rstrip()
        if not opens_block(token.content):
            return write_inline(self._sheet, self._run(token), "paragraph")
        sheet, kept = self._sheet, self._sheet.keep_line_breaks
        sheet.keep_line_breaks = False
        html = write_inline(sheet, self._run(token), "cell")
        sheet.keep_line_breaks = kept
        return f"{html}\n"
