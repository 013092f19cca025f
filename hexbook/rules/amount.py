"""Exact figures that remember where they came from, so that † and ‡ follow them through sums."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from hexbook.book.text import Figure, Piece

_GLYPHS = {(1, 2): "½", (1, 3): "⅓", (2, 3): "⅔", (1, 4): "¼", (3, 4): "¾"}
_GLYPHS |= {(1, 6): "¹⁄₆", (5, 6): "⁵⁄₆"}  # The book's fonts have these parts, but not ⅙ or ⅚.


@dataclass(frozen=True, slots=True)
class Marks:
    """`house`: the GM changed it (‡). `ruling`: it is Hexbook's own, not the author's (†)."""

    house: bool = False
    ruling: bool = False

    def __or__(self, other: Marks) -> Marks:
        if other is PLAIN or other is self:
            return self
        return Marks(self.house or other.house, self.ruling or other.ruling)

    def __str__(self) -> str:
        return "‡" if self.house else "†" * self.ruling

    def on(self, text: str) -> Piece:
        return Figure(text, self.house, self.ruling) if self.house or self.ruling else text


PLAIN, HOUSE, RULING = Marks(), Marks(house=True), Marks(ruling=True)


@dataclass(frozen=True, slots=True)
class Word:
    """A figure that is no number: an option, a flag, or `none` in a column of numbers."""

    value: str | bool
    marks: Marks = PLAIN

    def marked(self, marks: Marks) -> Word:
        return Word(self.value, self.marks | marks)


@dataclass(frozen=True, slots=True)
class Amount:
    """An exact number. The result of arithmetic carries the marks of both sides."""

    value: Fraction
    marks: Marks = PLAIN

    def marked(self, marks: Marks) -> Amount:
        return Amount(self.value, self.marks | marks)

    def __add__(self, other: Number) -> Amount:
        other = amount(other)
        return Amount(self.value + other.value, self.marks | other.marks)

    def __sub__(self, other: Number) -> Amount:
        other = amount(other)
        return Amount(self.value - other.value, self.marks | other.marks)

    def __mul__(self, other: Number) -> Amount:
        other = amount(other)
        return Amount(self.value * other.value, self.marks | other.marks)

    def __truediv__(self, other: Number) -> Amount:
        other = amount(other)
        return Amount(self.value / other.value, self.marks | other.marks)

    def __int__(self) -> int:
        return math.floor(self.value)

    def rounded_up(self) -> Amount:
        return Amount(Fraction(math.ceil(self.value)), self.marks)

    def rounded_down(self) -> Amount:
        return Amount(Fraction(int(self)), self.marks)

    def at_least(self, least: Number) -> Amount:
        least = amount(least)
        return least.marked(self.marks) if self.value < least.value else self

    def at_most(self, most: Amount) -> Amount:
        return most.marked(self.marks) if self.value > most.value else self


type Number = Amount | Fraction | int
type Value = Amount | Word


def amount(number: Number) -> Amount:
    return number if isinstance(number, Amount) else Amount(Fraction(number))


def decimal(number: Fraction, places: int = 2) -> str:
    """Such as "43.5": rounded half up, and never "0" for what is more than nothing."""
    scale = 10**places
    scaled = math.floor(abs(number) * scale + Fraction(1, 2))
    if number and not scaled:
        return decimal(number, places + 1)
    digits = f"{scaled // scale}.{scaled % scale:0{places}}".rstrip("0").rstrip(".")
    return "−" * (number < 0) + digits


def mixed(number: Fraction) -> str:
    """Such as "4⅔". Finer fractions are given as decimals."""
    whole, rest = divmod(number, 1)
    glyph = _GLYPHS.get((rest.numerator, rest.denominator))
    return f"{whole or ''}{glyph}" if glyph and number > 0 else decimal(number)


def signed(number: Fraction) -> str:
    return "+" * (number >= 0) + decimal(number)


def singular(plural: str) -> str:
    return plural.removesuffix("es" if plural.endswith(("ches", "shes", "xes")) else "s")


def counted(number: Fraction, plural: str, style: Callable[[Fraction], str] = mixed) -> str:
    """Such as "½ day" or "1⅔ watches"."""
    text = style(number)
    return f"{text} {singular(plural) if text == '1' or text in _GLYPHS.values() else plural}"
