"""What Hexbook adds to markdown-it's inline syntax. A token's `meta["at"]` is where it starts."""

import re
from collections.abc import Callable

from markdown_it.helpers import parseLinkLabel
from markdown_it.rules_inline import StateInline
from mdit_py_plugins.footnote.index import footnote_ref

Rule = Callable[[StateInline, bool], bool]

WIKI_LINK = re.compile(r"(!?)\[\[(?![\s#|\x01]*+\]\])((?:[^\[\]]++|\[[^\[\]\n]*+\])++)\]\]")
PAGE_SUFFIX = r"\.(?i:md|markdown|ya?ml)"
IMAGE_SUFFIX = r"\.(?i:png|jpe?g|gif|webp|svg|avif|bmp|tiff?|heic)"
_SPACED_IMAGE = re.compile(rf"!\[([^\[\]\n]*+)\]\(([^()<>\n]{{1,300}}{IMAGE_SUFFIX})\)")
_HIGHLIGHT = re.compile(r"==(?![\s=])(?:[^=]|=(?!=))++(?<!\s)==")
NOTE_MARK = re.compile(r"\[\^[^\s\]]{1,100}+\]")
_ADDRESS_START = r"(?<![\w/.@])(?:https?://|www\.)(?=\w)"
_ADDRESS = re.compile(rf"{_ADDRESS_START}(?:[^\s<>()\[\]\"“”\x01]|\([^\s<>()]*+\))++")

_MARKUP = r"[\n!&*<=\[\\\]^_`~]"
_NEXT_MARKUP = re.compile(_MARKUP)
_NEXT_MARKUP_OR_ADDRESS = re.compile(f"{_MARKUP}|{_ADDRESS_START}")


def text_stops(source: str) -> re.Pattern[str]:
    """What ends a run of plain text. Looking for addresses is slow, and few texts have any."""
    return _NEXT_MARKUP_OR_ADDRESS if "://" in source or "www." in source else _NEXT_MARKUP


def text(state: StateInline, silent: bool) -> bool:
    stop = state.env["text_stops"].search(state.src, state.pos, state.posMax)
    end = stop.start() if stop else state.posMax
    if end == state.pos:
        return False
    if not silent:
        state.append_pending(state.src[state.pos : end])
    state.pos = end
    return True


def wiki_link(state: StateInline, silent: bool) -> bool:
    match = WIKI_LINK.match(state.src, state.pos, state.posMax)
    if match is None:
        return False
    if not silent:
        token = state.push("wiki_link", "", 0)
        token.markup, token.content = match.groups()
        token.meta = {"at": state.pos, "end": match.end()}
    state.pos = match.end()
    return True


def spaced_image(state: StateInline, silent: bool) -> bool:
    """`![map](old map.png)`, which CommonMark would print as typed for the space in it."""
    match = _SPACED_IMAGE.match(state.src, state.pos, state.posMax)
    if match is None:
        return False
    if not silent:
        token = state.push("image", "img", 0)
        token.content, token.attrs = match[1], {"src": match[2].strip()}
    state.pos = match.end()
    return True


def web_address(state: StateInline, silent: bool) -> bool:
    match = _ADDRESS.match(state.src, state.pos, state.posMax)
    if match is None:
        return False
    address = match[0].rstrip(".,;:!?'’*_~=")
    if not silent:
        state.push("web_address", "", 0).content = address
    state.pos += len(address)
    return True


def highlight(state: StateInline, silent: bool) -> bool:
    match = None if silent else _HIGHLIGHT.match(state.src, state.pos, state.posMax)
    if match is None:
        return False
    _enclose(state, "mark", match.end() - 2, match.end())
    return True


def note_mark(state: StateInline, silent: bool) -> bool:
    """`[^1]`. Left to itself, the plugin would search the whole text for each missing `]`."""
    return bool(NOTE_MARK.match(state.src, state.pos)) and footnote_ref(state, silent)


def inline_note(state: StateInline, silent: bool) -> bool:
    """`^[a note]`. The footnote plugin's own rule would lose the positions of links in it."""
    if silent or not state.src.startswith("^[", state.pos):
        return False
    if (end := parseLinkLabel(state, state.pos + 1)) < 0:
        return False
    _enclose(state, "note", end, end + 1)
    return True


def _enclose(state: StateInline, tag: str, inner_end: int, end: int) -> None:
    """Parse what follows a two-character opener, between a pair of tokens."""
    outer_end = state.posMax
    state.push(f"{tag}_open", tag, 1)
    state.pos, state.posMax = state.pos + 2, inner_end
    state.md.inline.tokenize(state)
    state.push(f"{tag}_close", tag, -1)
    state.pos, state.posMax = max(end, state.pos), outer_end


def placed(rule: Rule) -> Rule:
    """The same rule, noting on its first token where in the text it matched."""

    def placing(state: StateInline, silent: bool) -> bool:
        start, count = state.pos, len(state.tokens)
        if not rule(state, silent):
            return False
        if not silent:
            first = state.tokens[count + (state.tokens[count].type == "text")]
            first.meta = {**first.meta, "at": start, "end": state.pos}
        return True

    return placing
