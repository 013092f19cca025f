"""Types for single values: text, flags, numbers and choices."""

import re
import unicodedata
from abc import abstractmethod
from collections.abc import Iterable, Mapping
from fractions import Fraction

from yaml import MappingNode, Node, ScalarNode

from hexbook.diagnostics import closest
from hexbook.schema.source import LINK_SCHEMA, JsonSchema, Source, Type, is_link

_WHOLE = r"[+\-−–]?[0-9]{1,9}"
_GLYPHS = "¼½¾⅐⅑⅒⅓⅔⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"
_DECIMAL = rf"{_WHOLE}(?:\.[0-9]{{1,20}})?|\.[0-9]{{1,20}}"
_MIXED = rf"(?:([0-9]{{1,9}}) )?([0-9]{{1,9}})/([1-9][0-9]{{0,8}})|([0-9]{{0,9}}) ?([{_GLYPHS}])"
_DASHES = str.maketrans("−–", "--")
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def normal_key(word: str) -> str:
    """The form in which keys are compared: case is ignored, and `-`, `_` and space are alike."""
    if not word.isascii():
        word = unicodedata.normalize("NFC", word)
    return "-".join(word.casefold().replace("_", " ").replace("-", " ").split())


def one_of(words: Iterable[str]) -> str:
    *most, last = (f"`{word}`" for word in words)
    return f"{', '.join(most)} or {last}" if most else last


class Scalar[T](Type[T]):
    """A value that is one piece of text. A subclass says how to `parse` it."""

    def __init__(self, description: str) -> None:
        self.description = description

    @abstractmethod
    def parse(self, text: str) -> T | None:
        """The value that `text` stands for, or None."""

    def advice(self, text: str) -> str:
        """What to type instead of `text`."""
        return self.description

    def fits(self, node: Node) -> bool:
        if isinstance(node, ScalarNode):
            return self.parse(node.value.strip()) is not None
        return is_link(node)

    def read(self, node: Node, source: Source, key: str) -> T | None:
        if isinstance(node, ScalarNode):
            text = node.value.strip()
        elif is_link(node):
            text = source.typed(node)
        else:
            self.refuse(node, source, key, self._advice_on_shape(node, source))
            return None
        value = self.parse(text)
        if value is None:
            self.refuse(node, source, key, self.advice(text))
        return value

    def _advice_on_shape(self, node: Node, source: Source) -> str:
        typed = source.typed(node).strip()
        meant_as_text = node.start_mark.line == node.end_mark.line or (
            isinstance(node, MappingNode) and len(node.value) == 1
        )
        if meant_as_text and self.parse(typed) is not None:
            return f'If it is meant as text, put it in quotes: "{typed}".'
        return self.description


class Text(Scalar[str]):
    """Any text, as typed. An unquoted `[[link]]` is text too."""

    expected = "text"

    def parse(self, text: str) -> str:
        return text if text.isascii() else unicodedata.normalize("NFC", text)

    def json_schema(self) -> JsonSchema:
        plain = {"type": ["string", "number", "boolean"]}
        return {"description": self.description, "anyOf": [plain, LINK_SCHEMA]}


class Flag(Scalar[bool]):
    expected = "`true` or `false`"

    def parse(self, text: str) -> bool | None:
        return _FLAGS.get(text.casefold())

    def advice(self, text: str) -> str:
        meant = closest(text, ("true", "false"), 0.6)
        return f"Did you mean `{meant}`?" if meant else self.description

    def json_schema(self) -> JsonSchema:
        words = {"type": "string", "pattern": key_pattern(_FLAGS)}
        return {"description": self.description, "anyOf": [{"type": "boolean"}, words]}


class Whole(Scalar[int]):
    """A whole number such as `12`, `+5` or `-1`, from `least` to `most` if they are given."""

    def __init__(self, description: str, least: int | None = None, most: int | None = None) -> None:
        super().__init__(description)
        self.least, self.most = least, most
        self.expected = "a whole number" + _range(least, most)

    def parse(self, text: str) -> int | None:
        if not re.fullmatch(_WHOLE, text):
            return None
        value = int(text.translate(_DASHES))
        return value if _within(value, self.least, self.most) else None

    def json_schema(self) -> JsonSchema:
        number = {"type": "integer", **_bounds(self.least, self.most)}
        words = {"type": "string", "pattern": f"^{_WHOLE}$"}
        return {"description": self.description, "anyOf": [number, words]}


class Number(Scalar[Fraction]):
    """An exact number: `2`, `0.75`, `3/4`, `¾`, `1½` or `1 1/2`. `positive` refuses 0 too."""

    def __init__(
        self,
        description: str,
        least: int | None = None,
        most: int | None = None,
        *,
        positive: bool = False,
    ) -> None:
        super().__init__(description)
        self.least, self.most, self.positive = least, most, positive
        self.expected = "a number" + " above 0" * positive + _range(least, most)

    def parse(self, text: str) -> Fraction | None:
        value = _fraction(text)
        if value is None or (self.positive and value <= 0):
            return None
        return value if _within(value, self.least, self.most) else None

    def advice(self, text: str) -> str:
        if _fraction(text) is not None:
            return self.description
        if self.parse(pointed := text.replace(",", ".")) is not None:
            return f"Did you mean `{pointed}`?"
        return "Write it as a number alone, such as 2, 0.75, 3/4 or ¾."

    def json_schema(self) -> JsonSchema:
        number = {"type": "number", **_bounds(self.least, self.most)}
        if self.positive:
            number["exclusiveMinimum"] = 0
        words = {"type": "string", "pattern": f"^({_DECIMAL}|{_MIXED})$"}
        return {"description": self.description, "anyOf": [number, words]}


class Choice(Scalar[str]):
    """One of a few words, compared as keys are. `also` maps other spellings to those words."""

    def __init__(
        self, description: str, words: Iterable[str], also: Mapping[str, str] | None = None
    ) -> None:
        super().__init__(description)
        self.words = tuple(words)
        self.expected = one_of(self.words)
        spellings = {**{word: word for word in self.words}, **(also or {})}
        self._by_key = {normal_key(spelling): word for spelling, word in spellings.items()}

    def parse(self, text: str) -> str | None:
        return self._by_key.get(normal_key(text))

    def advice(self, text: str) -> str:
        meant = closest(text, self._by_key, 0.6)
        return f"Did you mean `{self._by_key[meant]}`?" if meant else self.description

    def json_schema(self) -> JsonSchema:
        words = {"type": "string", "pattern": key_pattern(self._by_key)}
        return {"description": self.description, "anyOf": [{"enum": list(self.words)}, words]}


def key_pattern(keys: Iterable[str]) -> str:
    """A JSON Schema pattern for every spelling of these keys."""
    return f"^({'|'.join(map(_any_case, keys))})$"


def _any_case(key: str) -> str:
    return "".join(
        "[-_ ]" if letter == "-" else f"[{letter}{letter.upper() * letter.isalpha()}]"
        for letter in key
    )


def _fraction(text: str) -> Fraction | None:
    if re.fullmatch(_DECIMAL, text):
        return Fraction(text.translate(_DASHES))
    if not (mixed := re.fullmatch(_MIXED, text)):
        return None
    if glyph := mixed[5]:
        return int(mixed[4] or 0) + Fraction(unicodedata.numeric(glyph)).limit_denominator(10)
    return int(mixed[1] or 0) + Fraction(int(mixed[2]), int(mixed[3]))


def _within(value: Fraction | int, least: int | None, most: int | None) -> bool:
    return (least is None or value >= least) and (most is None or value <= most)


def _range(least: int | None, most: int | None) -> str:
    if most is None:
        return "" if least is None else f" of {least} or more"
    return f" up to {most}" if least is None else f" from {least} to {most}"


def _bounds(least: int | None, most: int | None) -> JsonSchema:
    bounds = {"minimum": least, "maximum": most}
    return {name: bound for name, bound in bounds.items() if bound is not None}
