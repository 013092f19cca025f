"""Parses a text as a page of its own, and shows the result in forms that are easy to compare."""

from textwrap import dedent
from typing import NamedTuple

from hexbook.diagnostics import Problems, Span
from hexbook.prose import parse_document, plain
from hexbook.prose.model import Document, Heading, PlayersBlock, Roll, walk


class Read(NamedTuple):
    document: Document
    problems: list

    @property
    def codes(self):
        return [problem.code for problem in self.problems]

    @property
    def html(self):
        return shown(self.document.prose)

    @property
    def published(self):
        return [plain((*each.title, " ", *each.parts)) for each in self.document.passages]

    def parts(self, kind):
        return [part for part in walk(self.document.prose) if isinstance(part, kind)]


def read(text, **options):
    problems = Problems()
    document = parse_document(dedent(text), Span("page.md"), problems, **options)
    return Read(document, list(problems))


def shown(prose):
    """The HTML on one line, with each hole in braces."""
    return "".join(map(_shown, prose)).replace(">\n", ">").replace("\n<", "<")


def _shown(part):
    if isinstance(part, str):
        return part
    if isinstance(part, Heading | PlayersBlock):
        return f"{{{type(part).__name__} {shown(part.parts)}}}"
    detail = part.text if isinstance(part, Roll) else getattr(part, "target", "")
    return f"{{{type(part).__name__} {detail}}}"
