"""Writes a run of inline Markdown as HTML, with holes for links, images and dice."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from html import escape
from itertools import takewhile
from typing import Literal
from urllib.parse import unquote

from markdown_it.token import Token

from hexbook.diagnostics import Span
from hexbook.dice import DICE_PATTERN, parse_dice
from hexbook.prose import slips, targets
from hexbook.prose.inline_rules import NOTE_MARK
from hexbook.prose.model import Embed, Image, Link, Roll
from hexbook.prose.sheet import Placed, Sheet
from hexbook.prose.source import PIPE
from hexbook.prose.syntax import parse_spans
from hexbook.prose.typography import Quotes
lazy from hexbook.prose.raw_html import hides, read_tag

# Where the run stands. An embed splits a paragraph, fits in a cell, and is a link in a title.
Setting = Literal["paragraph", "cell", "title"]

_MAYBE_DICE = re.compile(r"[0-9%](?<=[dD].)")
# A lone D4 is more often a room than a die.
_DICE = re.compile(
    rf"(?=[0-9dD])(?<![\w/#])(?!D[0-9](?![0-9]))(?<![0-9][.,])({DICE_PATTERN})"
    r"(?=x[0-9]|[cesgph]p\b|[^\w%]|$)"
)
_COMMON_SIDES = frozenset([2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 20, 24, 30, 100, 1000])
_MAX_EMPHASIS = 20
_EMPTY_PARAGRAPH = re.compile(r"<p>(?:\s|<br>)*+</p>\n?")
# Obsidian adds one to a paragraph that is linked to.
_BLOCK_ID = re.compile(r" \^[a-zA-Z0-9-]{4,40}$")
_BREAKS = ("softbreak", "hardbreak")


def write_inline(sheet: Sheet, run: Placed, setting: Setting) -> str:
    tokens = parse_spans(run.text, sheet.env)
    if sheet.public:
        slips.check_public_run(sheet, run)
        slips.check_public_links(sheet, run.row, tokens)
    writer = _Writer(sheet, run, setting)
    html = writer.write(tokens)
    sheet.read_out(writer.row, " ")
    if setting != "paragraph":
        return html
    return _EMPTY_PARAGRAPH.sub("", f"<p>{html}</p>\n") if writer.split else f"<p>{html}</p>\n"


def typed_words(sheet: Sheet, text: str) -> str:
    """A heading or a row's label without its markup, and with its quotes as typed."""
    return " ".join(_words(parse_spans(text, sheet.env)).replace(PIPE, "|").split())


def _words(tokens: Iterable[Token]) -> str:
    words = []
    for token in tokens:
        if token.type == "wiki_link":
            words.append("" if token.markup else re.split(f"[|{PIPE}]", token.content)[-1])
        elif token.type in _BREAKS:
            words.append(" ")
        elif token.type == "html_inline":
            words.append("" if read_tag(token.content) else token.content)
        elif token.type != "image":
            words.append(token.content)
    return "".join(words)


class _Writer:
    def __init__(self, sheet: Sheet, run: Placed, setting: Setting) -> None:
        self.sheet = sheet
        self.run = run
        self.setting = setting
        self.row = run.row
        self.split = False
        self._quotes = Quotes()
        self._before = ""  # the last few words, which decide a quote's curl and "roll on"
        self._depth = 0
        self._in_link = False

    def write(self, tokens: list[Token]) -> str:
        rest = iter(tokens)
        html = []
        for token in rest:
            if token.type == "text":
                html.append(self._text(token.content, more=token is not tokens[-1]))
            else:
                html.append(self._markup(token, rest))
        return "".join(html)

    def _markup(self, token: Token, rest: Iterator[Token]) -> str:
        match token.type:
            case "wiki_link":
                span = self._span(token)
                embeds = bool(token.markup)
                hole = self._hole(targets.wiki_target(token.content, embeds, self._before, span))
                self.row += token.content.count("\n")
                return hole
            case "softbreak" | "hardbreak":
                self._said(" ")
                self.row += 1
                kept = token.type == "hardbreak" or self.sheet.keep_line_breaks
                return "<br>\n" if kept else "\n"
            case "text_special":
                return self._said(token.content)
            case "code_inline":
                code = self._said(token.content)
                return self._roll(code) if _DICE.fullmatch(code) else f"<code>{code}</code>"
            case "web_address":
                url = None if self._in_link else targets.web_url(token.content)
                shown = self._said(token.content)
                return f'<a href="{escape(url)}">{shown}</a>' if url else shown
            case "link_open":
                label = list(takewhile(lambda inner: inner.type != "link_close", rest))
                return self._link(str(token.attrs["href"]), label, self._span(token))
            case "image":
                alt = _words(token.children) if token.children else token.content
                return self._hole(targets.image(str(token.attrs["src"]), alt, self._span(token)))
            case "html_inline":
                return self._html(token, rest)
            case "footnote_ref":
                return self._note_mark(token.meta["label"])
            case "note_open":
                ends = ("note_close", token.level)
                return self._note(list(takewhile(lambda t: (t.type, t.level) != ends, rest)))
        return self._emphasis(token)

    def _span(self, token: Token) -> Span:
        self.row = self.run.row_at(token.meta["at"])
        return self.run.span(token.meta["at"], token.meta["end"])

    def _said(self, text: str) -> str:
        self.sheet.read_out(self.row, text)
        self._before = (self._before + text)[-60:]
        return escape(text, quote=False)

    def _text(self, text: str, more: bool) -> str:
        if "[" in text:
            if self.sheet.public:  # Such a footnote is the GM's, and so is its label.
                text = NOTE_MARK.sub("", text)
            else:
                slips.check_text(self.sheet, self.row, text)
        if not more and "^" in text:
            text = _BLOCK_ID.sub("", text)
        before = self._before[-1:]
        html = self._quotes.curl(self._said(text), before, more)
        if self._in_link or not _MAYBE_DICE.search(html):
            return html
        return _DICE.sub(lambda dice: self._roll(dice[0]), html)

    def _roll(self, text: str) -> str:
        dice = parse_dice(text)
        if dice is None or not (text[0].isdigit() or dice.sides in _COMMON_SIDES):
            return text
        return self.sheet.hole(Roll(text, dice))

    def _emphasis(self, token: Token) -> str:
        outer = min(self._depth, self._depth + token.nesting)
        self._depth += token.nesting
        if outer >= _MAX_EMPHASIS:
            return ""
        return f"<{token.tag}>" if token.nesting > 0 else f"</{token.tag}>"

    def _hole(self, part: Link | Embed | Image) -> str:
        if isinstance(part, Embed) and (self._depth or self.setting == "title"):
            part = Link(part.target, part.heading, "", part.span)
        self.sheet.read_out(self.row, f" {part.alt} " if isinstance(part, Image) else " ")
        self._before = "x"
        if isinstance(part, Embed) and self.setting == "paragraph":
            self.split = True
            return f"</p>\n{self.sheet.hole(part)}<p>"
        return self.sheet.hole(part)

    def _link(self, address: str, label: list[Token], span: Span) -> str:
        if url := targets.web_url(address):
            outer, self._in_link = self._in_link, True
            self._depth += 1
            html = self.write(label)
            self._depth -= 1
            self._in_link = outer
            self.sheet.read_out(self.row, f" {unquote(address)} ")
            return html if outer else f'<a href="{escape(url)}">{html}</a>'
        if not address.strip("# "):
            return self.write(label)
        link = targets.relative_link(address, _words(label).replace(PIPE, "|"), self._before, span)
        images = [token for token in label if token.type == "image" or "<img" in token.content[:4]]
        html = self.write(images) + (self._hole(link) if link.label or not images else "")
        self.row += sum(token.type in _BREAKS for token in label)
        return html

    def _html(self, token: Token, rest: Iterator[Token]) -> str:
        if token.content.startswith("<!--"):
            return ""
        span = self._span(token)
        if self.sheet.public and hides(token.content):
            slips.not_hidden(self.sheet.problems, span)
        if (tag := read_tag(token.content)) is None:
            return self._said(token.content)
        if tag.name == "img":
            source, alt = tag.attributes.get("src", ""), tag.attributes.get("alt", "")
            if not source:
                return self._said(token.content)
            image = targets.image(source, alt, span)
            width = tag.attributes.get("width", "")
            if isinstance(image, Image) and re.fullmatch("[1-9][0-9]{0,4}", width):
                image = replace(image, width=int(width))
            return self._hole(image)
        if tag.name == "a" and "href" in tag.attributes:
            return self._html_link(tag.attributes["href"].strip(), token, rest, span)
        if tag.name in ("br", "p", "li", "td", "th", "div"):
            self._said(" ")
        return self.sheet.tags.write(tag)

    def _html_link(self, address: str, opening: Token, rest: Iterator[Token], span: Span) -> str:
        """The label runs to `</a>`, or to the end of whatever the tag was opened in."""
        label: list[Token] = []
        for token in rest:
            if token.level < opening.level:
                return self._link(address, label, span) + self._markup(token, rest)
            if token.type == "html_inline" and re.match(r"</?[aA][\s>]", token.content):
                break
            label.append(token)
        self.sheet.has_html = True
        return self._link(address, label, span)

    def _note(self, tokens: list[Token]) -> str:
        label = f" {len(self.sheet.note_numbers)}"  # No typed label has a space.
        mark = self._note_mark(label)
        self._depth += 1
        self._said(" ")
        self.sheet.inline_notes[label] = self.write(tokens)
        self._depth -= 1
        return mark

    def _note_mark(self, label: str) -> str:
        return f'<sup class="footnote-ref">{self.sheet.note_number(label)}</sup>'
