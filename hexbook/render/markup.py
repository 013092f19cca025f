"""Templates, and a book's `Text` and blocks as HTML. The website and the PDFs share both."""

import re
from collections.abc import Callable, Sequence
from functools import cache, partial
from html import unescape
from importlib.resources import files
from typing import Any

from jinja2 import Environment, FunctionLoader, StrictUndefined
from markupsafe import Markup, escape

from hexbook import dice
from hexbook.book import Book
from hexbook.book.blocks import Block, Checklist, Diagram, Exit, Fact, Table
from hexbook.book.text import (
    DiceTable,
    Excerpt,
    Figure,
    Heading,
    Link,
    Picture,
    ReadAloud,
    Roll,
    Text,
    hex_link,
)
from hexbook.grid import Hex
lazy from hexbook.render.map import diagram_svg

RULING_MARK = '<sup class="mark ruling">†</sup>'
HOUSE_MARK = '<sup class="mark house">‡</sup>'

_NOWHERE = '<span class="nowhere">—</span>'
_TAG = re.compile(r"<[^<>]*>")
_HOLE = re.compile(r"<\0(\d+)>")  # escaping keeps anyone's text from looking like one


def template_text(name: str) -> str:
    """A file under `templates/`, such as `shared/variables.css`."""
    return files("hexbook.templates").joinpath(name).read_text(encoding="utf-8")


@cache
def environment() -> Environment:
    """Templates are named from `templates/`, as `print/key.html`."""
    made = Environment(
        loader=FunctionLoader(template_text),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    made.filters["percent"] = dice.percent
    return made


@cache
def macros(name: str = "shared/blocks.html") -> Any:
    return environment().get_template(name).module


def stencil(template: Callable[..., str], holes: int) -> Callable[..., str]:
    """Run a template once and return a function that fills it with HTML, many times quicker.

    The template gets `holes` arguments, which it may only print.
    """
    html = str(template(*(Markup(f"<\0{number}>") for number in range(holes))))
    return _HOLE.sub(r"{\1}", html.replace("{", "{{").replace("}", "}}")).format


class Writer:
    """Call it with a `Text` to get HTML. A medium overrides `href`, `link`, `picture` and so on.

    A heading of level 1 becomes `<h{top_heading}>`. The methods named after a piece return HTML
    as a plain `str`; the others return `Markup`, for templates.
    """

    def __init__(self, book: Book, *, root: str = "../", top_heading: int = 2) -> None:
        self.book = book
        self.root = root
        self.top_heading = top_heading
        self._hexes: dict[Hex | None, str] = {None: _NOWHERE}
        self._facts: dict[Fact, str] = {}
        self._exits: dict[tuple[object, ...], Callable[..., str]] = {}
        self._pieces: dict[type, Callable[[Any], str]] = {
            Markup: str,
            str: escape,
            Link: self.link,
            Picture: self.picture,
            Roll: self.roll,
            Figure: self.figure,
            Heading: self.heading,
            DiceTable: self.dice_table,
            ReadAloud: self.read_aloud,
            Excerpt: self.excerpt,
        }

    def __call__(self, text: Text) -> Markup:
        pieces = self._pieces
        return Markup("".join([pieces[type(piece)](piece) for piece in text]))

    def href(self, url: str) -> str:
        """Where an address in the book, or a picture's, is found from the page being written."""
        return self.root + url

    def anchor(self, name: str) -> str:
        """The `id` of a heading in the page being written."""
        return name

    def link(self, link: Link) -> str:
        return f'<a href="{escape(self.href(link.url))}">{escape(link.label)}</a>'

    def picture(self, picture: Picture) -> str:
        width = f' width="{picture.width}"' if picture.width else ""
        return f'<img src="{escape(self.href(picture.url))}" alt="{escape(picture.alt)}"{width}>'

    def roll(self, roll: Roll) -> str:
        return f'<span class="dice">{escape(roll.text)}</span>'

    def figure(self, figure: Figure) -> str:
        mark = HOUSE_MARK if figure.house else RULING_MARK if figure.ruling else ""
        return f"{escape(figure.text)}{mark}"

    def heading(self, heading: Heading) -> str:
        tag = f"h{min(heading.level + self.top_heading - 1, 6)}"
        anchor = f' id="{escape(self.anchor(heading.anchor))}"' if heading.anchor else ""
        return f'<{tag}{anchor} class="level-{heading.level}">{self(heading.text)}</{tag}>'

    def dice_table(self, table: DiceTable) -> str:
        return str(macros().dice_table(self, table))

    def read_aloud(self, box: ReadAloud) -> str:
        return str(macros().read_aloud(self, box))

    def excerpt(self, excerpt: Excerpt) -> str:
        return str(macros().excerpt(self, excerpt))

    def hex(self, hex: Hex | None) -> str:
        """A hex's number, as a link if it has a page."""
        if hex not in self._hexes:
            assert hex is not None
            cell = self.book.map.cells.get(hex)
            self._hexes[hex] = self.link(hex_link(hex)) if cell and cell.url else str(hex)
        return self._hexes[hex]

    def facts(self, facts: Sequence[Fact]) -> Markup:
        """Facts from Hexbook and its rules. They repeat from hex to hex, so each is made once."""
        if not facts:
            return Markup()
        rows = []
        for fact in facts:
            row = self._facts.get(fact)
            if row is None:
                value = self(fact.value)
                letters = max(len(fact.label), len(plain(value)))
                length = "short" if letters <= 17 else "medium" if letters <= 36 else "long"
                row = self._facts[fact] = _stencil("fact", 3)(escape(fact.label), value, length)
            rows.append(row)
        return Markup(_stencil("facts", 1)("".join(rows)))

    def stats(self, stats: Sequence[Fact]) -> Markup:
        """The GM's own keys, as a stat block."""
        return Markup(macros().stats(self, stats) if stats else "")

    def exits(self, exits: Sequence[Exit]) -> Markup:
        """The table of a hex's exits, without any column that is empty."""
        if not exits:
            return Markup()
        navigates = any(exit.navigation for exit in exits)
        veers = any(exit.veers for exit in exits)
        hex, rows = self.hex, []
        for exit in exits:
            key = (exit.face, exit.time, exit.by, exit.navigation, not exit.veers, navigates, veers)
            fill = self._exits.get(key)
            if fill is None:
                row = partial(macros().exit, write=self, exit=exit)
                fill = self._exits[key] = stencil(partial(row, navigates=navigates, veers=veers), 3)
            left, right = map(hex, exit.veers) if exit.veers else ("", "")
            rows.append(fill(hex(exit.to), left, right))
        return Markup(_stencil("exits", 1, navigates, veers)("".join(rows)))

    def diagram(self, diagram: Diagram) -> str:
        return str(macros().diagram(self, diagram, Markup(diagram_svg(diagram))))

    def table(self, table: Table) -> str:
        return str(macros().table(self, table))

    def checklist(self, checklist: Checklist) -> str:
        return str(macros().checklist(self, checklist))

    def block(self, block: Block) -> Markup:
        match block:
            case Fact():
                return self.facts([block])
            case Table():
                return Markup(self.table(block))
            case Checklist():
                return Markup(self.checklist(block))
            case Diagram():
                return Markup(self.diagram(block))


def plain(html: str) -> str:
    """The words of some HTML, with their spacing kept."""
    return unescape(_TAG.sub("", html))


def marks_key(html: str) -> Markup:
    """A line that explains whichever of † and ‡ occur in `html`."""
    return _marks_key(RULING_MARK in html, HOUSE_MARK in html)


@cache
def _marks_key(ruling: bool, house: bool) -> Markup:
    return Markup(macros().marks_key(ruling, house) if ruling or house else "")


@cache
def _stencil(macro: str, holes: int, *options: bool) -> Callable[..., str]:
    return stencil(lambda *filling: getattr(macros(), macro)(*filling, *options), holes)
