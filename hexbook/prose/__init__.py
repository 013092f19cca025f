"""Markdown in, `Document` out: safe HTML with links left unresolved. Knows nothing of campaigns.

    text ─source─▶ lines ─comments─▶ lines ─syntax, cut─▶ tokens ─blocks, inline─▶ parts

The players' text is cut out as lines and goes through the last two steps alone. The parser is
imported on first use, since most modules want only the values in `model`.
"""

from hexbook.diagnostics import Problems, Span
from hexbook.prose.model import Document, Prose
from hexbook.prose.wording import plain
lazy from hexbook.prose.document import read_document, read_inline, read_top_headings

__all__ = ["parse_document", "parse_inline", "plain", "top_headings"]


def parse_document(
    text: str,
    start: Span,
    problems: Problems,
    *,
    keep_line_breaks: bool = False,
    handout: bool = False,
    name: str | None = None,
    titled: bool = False,
) -> Document:
    """A page's text, without front matter. The column of `start` applies to every line.

    In a `handout` all but the GM's callouts is one passage. If the page has its `name` already,
    an opening heading that does not repeat it is a sub-heading like any other. In `titled` text
    the opening heading is the name, even if others of its rank follow.
    """
    return read_document(text, start, problems, keep_line_breaks, handout, name, titled)


def parse_inline(text: str, start: Span, problems: Problems) -> Prose:
    """A table cell or a key's value: no paragraphs, lists or other blocks."""
    return read_inline(text, start, problems)


def top_headings(text: str) -> list[tuple[int, int, str]]:
    """Each heading outside fences, comments and quotes: its line from 0, level and raw text."""
    return read_top_headings(text)
