"""Parsed prose: safe HTML with holes in it, for whatever needs the whole campaign to fill."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from hexbook.diagnostics import Span
from hexbook.dice import Dice, RollRange


@dataclass(frozen=True, slots=True)
class Link:
    """`[[target#heading|label]]`, or a relative link. The target is empty for `[[#Heading]]`.

    `label` is plain text. `rolls` is set when the words "roll on" come before the link.
    """

    target: str
    heading: str
    label: str
    span: Span
    rolls: bool = False


@dataclass(frozen=True, slots=True)
class Embed:
    """`![[target#heading]]` of a page, section or table. It always stands between blocks."""

    target: str
    heading: str
    span: Span


@dataclass(frozen=True, slots=True)
class Image:
    """An image as typed, with `%20` decoded and `\\` made `/`. `width` is in pixels."""

    target: str
    alt: str
    width: int | None
    span: Span


@dataclass(frozen=True, slots=True)
class Roll:
    """Dice in running text, such as `2d6+1`."""

    text: str
    dice: Dice


@dataclass(frozen=True, slots=True)
class Heading:
    """A heading outside any quote or list: it starts a section. `text` is its plain wording."""

    level: int
    text: str
    parts: Prose
    span: Span


@dataclass(frozen=True, slots=True)
class Row:
    """A table row. `label` is its range as typed; `keys` are what rule modules read from it."""

    ranges: tuple[RollRange, ...]
    label: str
    cells: tuple[Prose, ...]
    span: Span
    keys: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class DiceTable:
    """A rollable table. `columns` heads the result cells; `heading` is the section it is in."""

    dice: Dice
    columns: tuple[Prose, ...]
    rows: tuple[Row, ...]
    heading: str
    span: Span


@dataclass(frozen=True, slots=True)
class PlayersBlock:
    """Where a `> [!players]` block stands in the GM's text, as the GM's book shows it.

    `passage` is its index among the page's passages.
    """

    passage: int
    title: Prose
    parts: Prose


Part = str | Link | Embed | Image | Roll | Heading | DiceTable | PlayersBlock
# Each `str` is sanitised HTML. The HTML between two headings is balanced.
Prose = tuple[Part, ...]


@dataclass(frozen=True, slots=True)
class Passage:
    """Text for the players, cut from the source and parsed alone.

    `under` lists the headings that hold it back, outermost first. `lines` is the wording that a
    player can read, one source line at a time, for the spoiler check; links are left out of it.
    """

    under: tuple[str, ...]
    title: Prose
    parts: Prose
    lines: tuple[tuple[Span, str], ...]
    span: Span


@dataclass(frozen=True, slots=True)
class Document:
    """A page's text. `title` is the heading that opened it, which `prose` leaves out."""

    title: str = ""
    prose: Prose = ()
    passages: tuple[Passage, ...] = ()


def walk(prose: Prose) -> Iterator[Part]:
    """Every part, nested ones too, in reading order."""
    for part in prose:
        yield part
        if type(part) is str:
            continue
        if isinstance(part, Heading):
            yield from walk(part.parts)
        elif isinstance(part, PlayersBlock):
            yield from walk(part.title + part.parts)
        elif isinstance(part, DiceTable):
            for cell in (*part.columns, *(cell for row in part.rows for cell in row.cells)):
                yield from walk(cell)
