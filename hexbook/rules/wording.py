"""Fills figures into sentences, each with its marks."""

import re
from collections.abc import Iterable, Mapping
from fractions import Fraction
from string import Formatter

from hexbook.book.text import Figure, Link, Piece, Roll, Text
from hexbook.dice import Dice, percent
from hexbook.rules.amount import (
    RULING,
    Amount,
    Marks,
    Number,
    Word,
    amount,
    counted,
    decimal,
    mixed,
    signed,
)

Sayable = Amount | Word | Fraction | int | str | Text | None

_RULED_WORD = re.compile(r"([^\s(]+)†")
_STYLES = {"": mixed, ".": decimal, "+": signed, "%": percent}


def show(value: Sayable, style: str = "") -> Text:
    """One value. A number's `style` is "" (1½), "." (1.5), "+", "%", "d" (a die) or a unit."""
    if value is None:
        return ("—",)
    if isinstance(value, str | tuple):
        return (value,) if isinstance(value, str) else value
    if isinstance(value, Word):
        return (value.marks.on(str(value.value)),)
    number = amount(value)
    if style == "d":
        piece = number.marks.on(text := f"d{int(number)}")
        return (Roll(text, Dice(1, int(number))) if piece == text else piece,)
    if style in _STYLES:
        return (number.marks.on(_STYLES[style](number.value)),)
    return in_units(number, style)


def in_units(number: Number, plural: str) -> Text:
    """Such as "1½ days". Unlike a style, the unit may be any word of the GM's."""
    number = amount(number)
    return (number.marks.on(counted(number.value, plural)),)


def say(template: str, values: Mapping[str, Sayable]) -> Text:
    """Fill `{name}` and `{name:style}`. A word before `†` is marked as a ruling."""
    pieces: list[Piece] = []
    for literal, name, style, _ in Formatter().parse(template):
        for index, part in enumerate(_RULED_WORD.split(literal)):
            pieces.append(RULING.on(part) if index % 2 else part)
        if name is not None:
            pieces.extend(show(values[name], style or ""))
    return tuple(piece for piece in pieces if piece != "")


def joined(texts: Iterable[Text], separator: str = ", ") -> Text:
    return tuple(piece for text in texts for piece in (separator, *text))[1:]


def rolls(low: Amount | int, high: Amount | int) -> Text:
    """A run of die rolls, such as "9–12"."""
    low, high = amount(low), amount(high)
    if low.value > high.value:
        text = "no roll"
    else:
        text = f"{int(low)}–{int(high)}" if low.value < high.value else str(int(low))
    return ((low.marks | high.marks).on(text),)


def plain(text: Text) -> str:
    """Text for a heading, a diagram or a terminal, with its marks as characters."""
    return "".join(map(_plain, text))


def plain_marked_once(text: Text) -> str:
    """A line for a terminal, with the marks of all its figures at its end."""
    figures = [piece for piece in text if isinstance(piece, Figure)]
    marks = dict.fromkeys(str(Marks(figure.house, figure.ruling)) for figure in figures)
    words = (piece.text if isinstance(piece, Figure) else _plain(piece) for piece in text)
    return f"{''.join(words)} {''.join(sorted(marks))}".rstrip()


def _plain(piece: Piece) -> str:
    if isinstance(piece, Figure):
        return f"{piece.text}{Marks(piece.house, piece.ruling)}"
    if isinstance(piece, Link):
        return piece.label
    return piece.text if isinstance(piece, Roll) else str(piece)
