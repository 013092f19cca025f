"""Cuts a Markdown file into its front matter and its prose."""

import re
from collections.abc import Iterator

from hexbook.diagnostics import Span
from hexbook.load.hex_headings import hex_pages
from hexbook.load.page_keys import Body
from hexbook.load.pages import PageFile, ParsedPage
from hexbook.schema import Keys

_OPENING = re.compile(r"---[ \t]*\n")
_CLOSING = re.compile(r"^(?:---|\.\.\.)[ \t]*$\n?", re.MULTILINE)
# Front matter that is late, indented, or opened with the wrong number of dashes.
_NEARLY_OPENING = re.compile(
    r"(?:[ \t\ufeff]*\n|#[^\n]*\n){0,50}(?P<dashes>[ \t\ufeff]*[-–—]+)[ \t]*\n"
    r"(?:[ \t]*(?:#[^\n]*)?\n){0,50}(?P<key>[\w -]{1,40}):"
)
_NO_OPENING = re.compile(
    r"\s{0,50}(?P<dashes>)(?P<key>[\w -]{1,40}):[^\n]*\n(?:[^\n]+\n){0,50}?---[ \t]*(?:\n|\Z)"
)
_OTHER_KEYS = re.compile(r"\s*+(?:\+\+\+[ \t]*\n|---[ \t]*\n[a-z_-]+:.*\n(?:.+\n){0,50}?---)")
_PROSE_LINE = re.compile(r"^(?:>|(?=[A-Z])(?:[^\s:]++ ++){4}[^\n:]*+$)", re.MULTILINE)


def markdown_pages(file: PageFile, text: str) -> Iterator[ParsedPage]:
    parts = _front_matter(file, text)
    if parts and _has_other_keys(file, parts[1]):
        parts = None
    if parts and file.kind == "hex":
        yield from hex_pages(file, *parts)
    elif page := file.whole_page(*parts) if parts else file.stand_in(text):
        yield page


def _front_matter(file: PageFile, text: str) -> tuple[Keys, Body] | None:
    if not (opening := _OPENING.match(text)):
        return None if _is_misplaced(file, text) else (Keys(), Body(text, Span(file.path)))
    closing = _CLOSING.search(text, opening.end())
    # A rule further down the page is not the end of the keys.
    if closing is None or _PROSE_LINE.search(text, opening.end(), closing.start()):
        message = "the keys that start here never end"
        help = "Put a line of three dashes, `---`, between the last key and the text."
        file.problems.error("unclosed-keys", message, Span(file.path, 1, 1, 3), help)
        return None
    keys = file.read_keys(text[opening.end() : closing.start()], 2)
    start = Span(file.path, text.count("\n", 0, closing.end()) + 1)
    return None if keys is None else (keys, Body(text[closing.end() :], start))


def _has_other_keys(file: PageFile, body: Body) -> bool:
    """Report a second block of keys, or one in TOML, which a handout would publish as text."""
    if not (other := _OTHER_KEYS.match(body.text)):
        return False
    blank = other[0].removesuffix(other[0].lstrip())
    file.problems.error(
        "misplaced-keys",
        "these keys would be taken for the page's text",
        Span(file.path, body.start.line + blank.count("\n"), 1, 3),
        "A page has one block of `key: value` lines, between two `---` lines at the very top.",
    )
    return True


def _is_misplaced(file: PageFile, text: str) -> bool:
    """Report keys that would be taken for prose, as a `secret: true` among them would be."""
    late = _NEARLY_OPENING.match(text) or _NO_OPENING.match(text)
    # Under its heading, a hex's keys have a form of their own.
    if late is None or (file.kind == "hex" and text.startswith("#")):
        return False
    is_only_late = late["dashes"] and not text[: late.start("dashes")].strip()
    if not (is_only_late or file.takes(late["key"])):
        return False
    file.problems.error(
        "misplaced-keys",
        "these keys are not at the top of the file between two `---` lines, so they do nothing",
        Span(file.path, text.count("\n", 0, late.start("dashes")) + 1),
        "Make `---` the very first line, with nothing before it, and end the keys with another.",
    )
    return True
