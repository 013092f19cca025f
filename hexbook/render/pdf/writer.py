"""A book's text as HTML for print, where a link is a page number and a drawing is a file."""

import re
from collections.abc import Container, Iterable, Sequence
from functools import cached_property
from typing import Any

from markupsafe import Markup, escape

from hexbook.book import Book, Page
from hexbook.book.blocks import Checklist, Diagram, Exit, Fact
from hexbook.book.text import (
    DiceTable,
    Excerpt,
    Link,
    Picture,
    ReadAloud,
    Roll,
    Text,
    hex_link,
    hex_url,
)
from hexbook.grid import Hex
from hexbook.render.map import Cartographer, diagram_svg
from hexbook.render.markup import Writer, macros
from hexbook.render.pdf.paper import PAPERS, Paper
from hexbook.render.pdf.parts import DRAWING, FILE, LINK, PAGE_REFERENCE, Part

_FRACTIONS = "½⅓⅔¼¾¹⁵⁄₆"
_TAG_OR_NUMBER = re.compile(
    rf"<[^>]*>|&#?\w+;|( ?)((?<![\w+])[×+−]?[\d{_FRACTIONS}]+(?:[.–]\d+)?%?(?!\w))"
)
_BEFORE_UNIT = re.compile(rf"(?<=[\d{_FRACTIONS}]) (?=[a-z])")


def _stress(found: re.Match[str]) -> str:
    return f"{'&nbsp;' * len(found[1])}<b>{found[2]}</b>" if found[2] else found[0]


class PrintWriter(Writer):
    """Links lead only to the pages in `printed`. `part` ends a part and starts the next."""

    def __init__(self, book: Book, printed: Container[str], paper: Paper | None = None) -> None:
        super().__init__(book, top_heading=3)
        self.paper = paper or PAPERS[book.paper]
        self.printed = printed
        self._page = ""
        self._embedded = 0
        self._files: dict[str, bytes] = {}
        self._run_in: dict[Fact, Markup] = {}
        self._terms: dict[tuple[Text, ...], Markup] = {}

    @cached_property
    def maps(self) -> Cartographer:
        return Cartographer(self.book.map)

    def macro(self, file: str, name: str, *arguments: Any) -> Markup:
        return Markup(getattr(macros(f"print/{file}.html"), name)(self, *arguments))

    def part(self, *blocks: str) -> Part:
        html = self.macro("pieces", "part", Markup("".join(blocks)))
        made, self._files = Part(str(html), self._files), {}
        return made

    def drawing(self, svg: str) -> str:
        """The address of an SVG. As a file it is read several times quicker than inline."""
        name = f"{DRAWING}{len(self._files)}.svg"
        self._files[name] = svg.encode()
        return FILE + name

    def body(self, url: str, text: Text) -> Markup:
        """A page's own text, whose headings get anchors."""
        self._page = url
        return self(text)

    def brief(self, text: Text) -> Markup:
        """A fact's value. Hexes are found by their numbers, so links to them get no page."""
        return Markup(
            "".join(
                self._plain_link(piece)
                if isinstance(piece, Link) and piece.label == str(piece.hex)
                else self((piece,))
                for piece in text
            )
        )

    def neighbour(self, hex: Hex | None) -> Markup:
        if hex is not None and self.is_printed(hex_url(hex)):
            return Markup(self._plain_link(hex_link(hex)))
        return Markup(f"<span>{'—' if hex is None else hex}</span>")

    def terms(self, exit: Exit) -> Markup:
        """How long an exit takes, its DC and its way. Empty if there is nothing to say."""
        key = (exit.time, exit.by, exit.navigation)
        if key not in self._terms:
            terms = self.macro("key", "terms", exit).strip()
            self._terms[key] = Markup(_BEFORE_UNIT.sub("&nbsp;", terms))
        return self._terms[key]

    def stressed(self, text: Text) -> Markup:
        """A step of a checklist. Its numbers are bold, and stay with the word before them."""
        return Markup(_TAG_OR_NUMBER.sub(_stress, self(text)))

    def run_in(self, facts: Iterable[Fact], between: str = "&ensp; ") -> Markup:
        """Facts as one paragraph, whose lines break between them."""
        return Markup(between).join(map(self._fact, facts))

    def _fact(self, fact: Fact) -> str:
        if fact not in self._run_in:
            self._run_in[fact] = self.macro("pieces", "fact", fact.label, self.brief(fact.value))
        return self._run_in[fact]

    def stats(self, stats: Sequence[Fact]) -> Markup:
        return self.macro("pieces", "stats", stats) if stats else Markup()

    def unlinked_mentions(self, page: Page) -> list[Link]:
        """The pages that link to this one, but for those that it links to itself."""
        texts = (page.body, *(fact.value for fact in page.facts))
        linked = {piece.url for text in texts for piece in text if isinstance(piece, Link)}
        linked |= {place.url for place in page.locations}
        return [
            link for link in page.backlinks if link.url not in linked and link.url in self.printed
        ]

    def anchor(self, name: str) -> str:
        return f"{self._page}#{name}"

    def is_printed(self, url: str) -> bool:
        return url.partition("#")[0] in self.printed

    def _plain_link(self, link: Link) -> str:
        if not self.is_printed(link.url):
            return escape(link.label)
        return f'<a href="{LINK}{escape(link.url)}">{escape(link.label)}</a>'

    def link(self, link: Link) -> str:
        return f"{self._plain_link(link)}{self.page_of(link.url)}"

    def page_of(self, url: str) -> Markup:
        if not self.is_printed(url):
            return Markup()
        return Markup(f'<a class="at" href="{PAGE_REFERENCE}{escape(url)}">&nbsp;</a>')

    def picture(self, picture: Picture) -> str:
        self._files[picture.url] = picture.data
        style = f' style="width:{picture.width}px"' if picture.width else ""
        return f'<img src="{FILE}{escape(picture.url)}" alt="{escape(picture.alt)}"{style}>'

    def roll(self, roll: Roll) -> str:
        return escape(roll.text)

    def dice_table(self, table: DiceTable) -> str:
        html = super().dice_table(table)
        if self._embedded or "#" not in table.url:
            return html
        return html.replace("<table", f'<table id="{escape(table.url)}"', 1)

    def excerpt(self, excerpt: Excerpt) -> str:
        self._embedded += 1
        html = super().excerpt(excerpt)
        self._embedded -= 1
        return html

    def read_aloud(self, box: ReadAloud) -> str:
        """Paper outlasts the journal, so it does not say what has been published."""
        return super().read_aloud(ReadAloud(box.title, box.body))

    def checklist(self, checklist: Checklist) -> str:
        return str(self.macro("pieces", "checklist", checklist))

    def diagram(self, diagram: Diagram) -> str:
        drawing = Markup(f'<img src="{self.drawing(diagram_svg(diagram))}">')
        return str(macros().diagram(self, diagram, drawing))
