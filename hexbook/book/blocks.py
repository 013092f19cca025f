"""What rule modules give a book: a small closed set of blocks, as data."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from hexbook.book.text import Text
from hexbook.grid import Grid, Hex


@dataclass(frozen=True, slots=True)
class Fact:
    """A labelled line beside a page's text, such as "Forage: DC 15 (45%)"."""

    label: str
    value: Text


@dataclass(frozen=True, slots=True)
class Exit:
    """One face of a hex. `to` is None where the edition's map has no hex.

    `time` is short ("1⅔ days"), and empty if the exit cannot be taken. `by` says how or why not
    ("Salt Road", "ford", "swim"). `navigation` is the DC, empty with no check. `veers` are the
    hexes that a veer to the left and to the right lands in; empty where nobody can get lost.
    """

    face: str
    to: Hex | None
    time: Text = ()
    by: Text = ()
    navigation: Text = ()
    veers: tuple[Hex | None, ...] = ()


@dataclass(frozen=True, slots=True)
class Table:
    """A reference table. The first cell of a row heads it.

    `groups` is an optional row above `columns`: (label, columns spanned). A `panel` also goes on
    the GM screen.
    """

    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[Text, ...], ...]
    note: Text = ()
    groups: tuple[tuple[str, int], ...] = ()
    panel: bool = False


@dataclass(frozen=True, slots=True)
class Step:
    title: str
    text: Text
    details: tuple[Text, ...] = ()


@dataclass(frozen=True, slots=True)
class Checklist:
    """A module's procedure. It fits one page of the screen."""

    title: str
    steps: tuple[Step, ...]
    note: Text = ()


@dataclass(frozen=True, slots=True)
class DiagramHex:
    """A hex of a diagram, with short lines of text in it. `faces` labels its faces by index."""

    hex: Hex
    lines: tuple[str, ...] = ()
    shaded: bool = False
    faces: tuple[tuple[int, str], ...] = ()


@dataclass(frozen=True, slots=True)
class Arrow:
    """From the centre of one hex of a diagram towards another."""

    start: Hex
    end: Hex
    dashed: bool = False


@dataclass(frozen=True, slots=True)
class Diagram:
    """A few hexes on the campaign's own grid. It also goes on the GM screen."""

    title: str
    grid: Grid
    hexes: tuple[DiagramHex, ...]
    arrows: tuple[Arrow, ...] = ()
    note: Text = ()


Block = Fact | Table | Checklist | Diagram


@dataclass(frozen=True, slots=True)
class LogSheet:
    """A blank travel log. `fields` are filled in once; `columns` are (heading, relative width).

    `rows` repeats down the first column, as watches do; empty for plain lines.
    """

    title: str
    fields: tuple[str, ...]
    columns: tuple[tuple[str, int], ...]
    rows: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class RulesSection:
    """One module's part of the book. `key` is its name in `campaign.yaml`.

    `blocks` works them out, which on a large map takes longer than showing a page.
    """

    key: str
    title: str
    credit: str
    blocks: Callable[[], Sequence[Block]]
    log: LogSheet | None = None
