"""The Markdown parser: lines in, markdown-it's tokens out."""

import re
from typing import Any

from markdown_it import MarkdownIt, rules_block, rules_inline
from markdown_it.rules_block import StateBlock
from markdown_it.token import Token
from mdit_py_plugins.footnote.index import footnote_def

from hexbook.prose import inline_rules
from hexbook.prose.cut import MARKER, callout_kind, cut_block
from hexbook.prose.inline_rules import WIKI_LINK, placed
from hexbook.prose.shortcuts import plain_paragraphs, plain_spans
from hexbook.prose.source import PIPE, Line

Env = dict[str, Any]  # what one text defines: its footnotes and link definitions

_MAX_NESTING = 40
_TABLE_RULE = re.compile(r"\| ?:?-|-:? ?\|")
_TASK = re.compile(r"\[([ xX])\][ \t]+")


def parse_blocks(lines: list[Line], *, cut: bool) -> tuple[list[Token], Env]:
    """Block tokens, whose `map` indexes `lines`. With `cut`, a players' block is left unparsed."""
    env: Env = {"lines": lines, "cut": cut}
    if (tokens := plain_paragraphs(lines)) is not None:
        return tokens, env
    text = "\n".join([line.text for line in lines]) + "\n"
    if "|" in text and _TABLE_RULE.search(text):
        text = WIKI_LINK.sub(_hide_pipes, text)
    return _MARKDOWN.block.parse(text, _MARKDOWN, env, []) or [], env


def _hide_pipes(link: re.Match[str]) -> str:
    return link[0] if "\n" in link[0] else link[0].replace("|", PIPE)


def parse_spans(text: str, env: Env) -> list[Token]:
    if (tokens := plain_spans(text)) is not None:
        return tokens
    env["text_stops"] = inline_rules.text_stops(text)
    return _MARKDOWN.inline.parse(text, _MARKDOWN, env, [])


def task_box(text: str) -> tuple[bool, str] | None:
    """Whether a list item's box is ticked, and the text after it."""
    box = _TASK.match(text)
    return (box[1] != " ", text[box.end() :]) if box else None


def _too_deep(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    """Past its nesting limit markdown-it drops text. Just short of it, all is a paragraph."""
    return state.level >= _MAX_NESTING - 4 and rules_block.paragraph(state, first, end, silent)


def _players_block(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    start = state.bMarks[first] + state.tShift[first]
    if state.src[start] != ">" or not state.env["cut"] or state.is_code_block(first):
        return False
    lines = state.env["lines"]
    found = cut_block(lines, first, end, len(lines[first].text) - (state.eMarks[first] - start))
    if found is None:
        return False
    token = state.push("players", "", 0)
    token.meta["cut"], state.line = found
    token.map = [first, state.line]
    return True


def _footnote(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    """A footnote moves away from the heading that it is under, so all in it is the GM's."""
    cut, state.env["cut"] = state.env["cut"], False
    found = footnote_def(state, first, end, silent)
    state.env["cut"] = cut
    return found


def _callout_marker(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    """`[!kind] Title` on a quote's first line makes the quote a callout."""
    if not state.tokens or state.tokens[-1].type != "blockquote_open":
        return False
    marker = MARKER.match(state.src, state.bMarks[first] + state.tShift[first], state.eMarks[first])
    if marker is None:
        return False
    state.tokens[-1].info = callout_kind(marker[1])
    title = state.push("callout_title", "", 0)
    title.info, title.map = callout_kind(marker[1]), [first, first + 1]
    title.content = state.src[marker.end() : state.eMarks[first]].strip()
    state.line = first + 1
    # The title is no paragraph, so a following line without its `>` needs one of its own.
    if state.line < end and state.sCount[state.line] < 0:
        rules_block.paragraph(state, state.line, end, False)
    return True


class _Markdown(MarkdownIt):
    def normalizeLink(self, url: str) -> str:
        """Addresses stay as typed: most are the names of the GM's own files."""
        return url

    def validateLink(self, url: str) -> bool:
        """Only web addresses ever become an `href`. Refused here, a path would be printed."""
        return True

    def normalizeLinkText(self, link: str) -> str:
        return link


def _make_parser() -> MarkdownIt:
    markdown = _Markdown("commonmark", {"maxNesting": _MAX_NESTING})
    markdown.enable(["table", "strikethrough"])
    markdown.block.ruler.before(
        "reference", "footnote", _footnote, {"alt": ["paragraph", "reference"]}
    )
    for block_rule in (_too_deep, _players_block, _callout_marker):
        markdown.block.ruler.before("table", block_rule.__name__, block_rule)
    ruler = markdown.inline.ruler
    ruler.at("text", inline_rules.text)
    ruler.after("text", "wiki_link", inline_rules.wiki_link)
    ruler.at("link", placed(rules_inline.link))
    ruler.at("image", placed(rules_inline.image))
    ruler.after("image", "note_mark", inline_rules.note_mark)
    ruler.at("autolink", placed(rules_inline.autolink))
    ruler.at("html_inline", placed(rules_inline.html_inline))
    ruler.push("spaced_image", placed(inline_rules.spaced_image))
    for rule in (inline_rules.web_address, inline_rules.highlight, inline_rules.inline_note):
        ruler.push(rule.__name__, rule)
    return markdown


_MARKDOWN = _make_parser()
