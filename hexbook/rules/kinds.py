"""The kinds of value that a `figures.yaml` may name, as schema types.

A kind is one of `_KINDS`, a range of whole numbers (`2..100`), a choice of words (`miles|km`),
or a number that may be a word instead (`dc|none`).
"""

from collections.abc import Callable
from typing import Any

from hexbook.dice import parse_dice
from hexbook.schema import Choice, Either, Flag, JsonSchema, Number, Scalar, Text, Type, Whole


class _SmallDice(Scalar[str]):
    """Dice whose every result is above 0, and few enough to be listed in a table."""

    expected = "dice such as 2d6+3 that give from 1 to 40"

    def parse(self, text: str) -> str | None:
        dice = parse_dice(text)
        if dice is None or dice.digits:
            return None
        fits = dice.count + dice.bonus > 0 and dice.count * dice.sides + dice.bonus <= 40
        return str(dice) if fits else None

    def json_schema(self) -> JsonSchema:
        return {"description": self.description, "type": "string"}


_KINDS: dict[str, Callable[[str], Type[Any]]] = {
    "factor": lambda about: Number(about, most=10_000, positive=True),
    "amount": lambda about: Number(about, 0, 10_000),
    "share": lambda about: Number(about, 0, 1),
    "count": lambda about: Whole(about, 1, 100),
    "whole": lambda about: Whole(about, 0, 100),
    "modifier": lambda about: Whole(about, -100, 100),
    "dc": lambda about: Whole(about, 0, 1000),
    "die": lambda about: Whole(about, 2, 100),
    "dice": _SmallDice,
    "flag": Flag,
    "text": Text,
}


def schema_type(kind: str, about: str) -> Type[Any]:
    first, *words = kind.split("|")
    if ".." in first:
        least, most = first.split("..")
        return Whole(about, int(least), int(most))
    if first not in _KINDS:
        return Choice(about, [first, *words])
    number = _KINDS[first](about)
    return Either(about, number, Choice(about, words)) if words else number


def parse(type: Type[Any], text: str) -> object:
    """Read one of a module's own figures, just as a GM's would be read."""
    for option in type.options if isinstance(type, Either) else (type,):
        if isinstance(option, Scalar) and (value := option.parse(text)) is not None:
            return value
    raise ValueError(f"{text!r} is not {type.expected}")
