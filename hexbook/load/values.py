"""The types of value that are particular to a campaign: hexes, references, terrain, colours."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from yaml import MappingNode, Node, ScalarNode, SequenceNode
lazy from PIL.ImageColor import colormap, getrgb

from hexbook.campaign.pages import Encounters, HexRef, Ref
from hexbook.diagnostics import Span
from hexbook.grid import Hex, parse_hex
from hexbook.schema import (
    JsonSchema,
    ListOf,
    Located,
    Made,
    MapOf,
    Scalar,
    Source,
    Text,
    Type,
    normal_key,
)
from hexbook.schema.source import LINK_SCHEMA, is_blank

MAX_HEXES = 250_000

_HEX = r"[0-9]{3,4}|[0-9]{6}|-?[0-9]{1,4}(?:\.|, ?)-?[0-9]{1,4}"
_BOX = re.compile(rf"({_HEX}) ?(?:-|–|—|to|\.\.) ?({_HEX})")
_BETWEEN_HEXES = re.compile(r"(?:[\s,;→>]|->)+")
_PACKED = re.compile(r"[0-9]{4}|[0-9]{6}")
_LINK = re.compile(r"!?\[\[([^\[\]|]*)(?:\|[^\[\]]*)?\]\]")
_NUMBERED = re.compile(
    r"[*_\[]{0,3}(?:hex[ _-]*#?)?(-?[0-9]{1,4}[.,]-?[0-9]{1,4}|[0-9]{6}|[0-9]{4})"
    r"(?![^\W_]|['’]s|[.,][0-9])[*_\]]{0,3}[\s:.,_–—-]*(.*)",
    re.IGNORECASE | re.DOTALL,
)


def split_number(title: str) -> tuple[Hex | None, str]:
    """The hex that a heading or a file's name starts with, and the name that follows."""
    match = _NUMBERED.fullmatch(title.strip())
    return (parse_hex(match[1]), match[2]) if match else (None, title)


def unlinked(text: str) -> str:
    """`Fen`, from `[[Fen]]` or `[[Fen|label]]` or `Fen`."""
    link = _LINK.fullmatch(text)
    return link[1].strip() if link else text


class HexNumber(Scalar[Hex]):
    expected = "a hex number"

    def parse(self, text: str) -> Hex | None:
        if (link := unlinked(text)) != text:
            return split_number(link)[0]
        return None if _several(text) else parse_hex(text, as_value=True)

    def advice(self, text: str) -> str:
        if hexes := _several(text):
            return f"Give one hex, such as {hexes[0]}."
        if box := _BOX.fullmatch(text):
            return f"A range is not read here. Give each hex, as in [{box[1]}, {box[2]}]."
        if (hex := split_number(text)[0]) is not None:
            return f"Did you mean `{hex}`?"
        return "A hex number is two digits for the column, then two for the row: 0304."

    def json_schema(self) -> JsonSchema:
        # An editor takes an unquoted 0304 or 03.04 for a number.
        words = {"type": "string", "pattern": rf"^({_HEX}|\[\[.*\]\])$"}
        options = [{"type": "number"}, words, LINK_SCHEMA]
        return {"description": self.description, "anyOf": options}


class Box(NamedTuple):
    """The hexes from one corner to the other, both included."""

    first: Hex
    last: Hex

    @staticmethod
    def around(hexes: Iterable[Hex]) -> Box:
        columns, rows = zip(*hexes, strict=True)
        return Box(Hex(min(columns), min(rows)), Hex(max(columns), max(rows)))

    def distance_to(self, hex: Hex) -> int:
        """How many columns or rows outside the box `hex` lies."""
        sides = zip(self.first, hex, self.last, strict=True)
        return max(max(low - at, at - high, 0) for low, at, high in sides)

    @property
    def area(self) -> int:
        return (self.last.column - self.first.column + 1) * (self.last.row - self.first.row + 1)


class HexBox(Scalar[Box]):
    expected = "a hex number, or a box such as 0101-0405"
    _hex = HexNumber("")

    def parse(self, text: str) -> Box | None:
        box = _BOX.fullmatch(text)
        one, other = (self._hex.parse(corner) for corner in (box.groups() if box else (text, text)))
        return None if one is None or other is None else Box.around((one, other))

    def json_schema(self) -> JsonSchema:
        box = {"type": "string", "pattern": f"^{_BOX.pattern}$"}
        return {"description": self.description, "anyOf": [self._hex.json_schema(), box]}


class HexList[T](ListOf[T]):
    """A list of hexes, which may also be typed with no brackets: `0304, 0305`."""

    def read(self, node: Node, source: Source, key: str) -> tuple[T, ...] | None:
        items = node.value if isinstance(node, SequenceNode) else [node]
        if halves := [item for item in items if _is_half(item)][:40]:
            pairs = zip(halves[::2], halves[1::2], strict=False)
            if quoted := ", ".join(f'"{column.value},{row.value}"' for column, row in pairs):
                message = "in a list, a comma splits a hex number such as 3,4 in two"
                help = f"Put each in quotes: [{quoted}]. Four digits, such as 0304, need none."
                source.problems.error("split-hex", message, source.span(halves[0]), help)
                return None
        spread = [piece for item in items for piece in _spread(item)]
        if len(spread) > len(items):
            node = SequenceNode(node.tag, spread, node.start_mark, node.end_mark)
        hexes = super().read(node, source, key)
        # With a hex left out, a trail or a road would seem to jump.
        is_whole = hexes is not None and len(hexes) == sum(not is_blank(item) for item in spread)
        return hexes if is_whole else None


def _is_half(node: Node) -> bool:
    return isinstance(node, ScalarNode) and re.fullmatch("-?[0-9]{1,2}", node.value) is not None


def _several(text: str) -> list[str]:
    pieces = _BETWEEN_HEXES.split(text.strip())
    return pieces if len(pieces) > 1 and all(map(_PACKED.fullmatch, pieces)) else []


def _spread(node: Node) -> list[Node]:
    pieces = _several(node.value) if isinstance(node, ScalarNode) else []
    return [ScalarNode(node.tag, hex, node.start_mark, node.end_mark) for hex in pieces] or [node]


def hex_refs(description: str) -> Type[tuple[HexRef, ...]]:
    return HexList(description, Made(HexNumber(description), HexRef))


def reference(description: str) -> Type[Ref]:
    return Made(Text(description), _ref)


def _ref(text: str, span: Span) -> Ref:
    target, _, heading = unlinked(text).partition("#")
    return Ref(target.strip(), heading.strip(), span)


def words(description: str) -> Type[tuple[tuple[str, Span], ...]]:
    """A list of words with their places, which may also be typed with no brackets."""

    def split(items: tuple[tuple[str, Span], ...], _: Span) -> tuple[tuple[str, Span], ...]:
        return tuple(
            (word.strip(), span) for text, span in items for word in text.split(",") if word.strip()
        )

    return Made(ListOf(description, Located(Text(description))), split)


class EncounterTables(Type[Encounters]):
    expected = "a table's name"

    def __init__(self, description: str) -> None:
        self.description = f"{description} One name, or several: {{day: ..., night: ...}}."
        self._one = reference(self.description)
        self._several = MapOf(self.description, self._one, lambda when: when.strip().casefold())

    def fits(self, node: Node) -> bool:
        return self._one.fits(node) or self._several.fits(node)

    def read(self, node: Node, source: Source, key: str) -> Encounters | None:
        if isinstance(node, MappingNode):
            return tuple((self._several.read(node, source, key) or {}).items())
        if not self._one.fits(node):
            self.refuse(node, source, key)
            return None
        table = self._one.read(node, source, key)
        return (("", table),) if table and table.target else None

    def json_schema(self) -> JsonSchema:
        options = [self._one.json_schema(), self._several.json_schema()]
        return {"description": self.description, "anyOf": options}


class TerrainWords(NamedTuple):
    """Terrain as typed, before it is looked up: `Forest/Hills` has two words."""

    words: tuple[str, ...]
    span: Span


def terrain_words(description: str) -> Type[TerrainWords]:
    def split(texts: tuple[str, ...], span: Span) -> TerrainWords:
        pieces = (word.strip() for text in texts for word in unlinked(text).split("/"))
        return TerrainWords(tuple(word for word in pieces if normal_key(word)), span)

    return Made(ListOf(description, Text(description)), split)


class Colour(Scalar[str]):
    """Gives `#rrggbb`, so that nothing else can reach a style sheet."""

    expected = "a colour"

    def parse(self, text: str) -> str | None:
        if digits := re.fullmatch("#?([0-9a-f]{3}|[0-9a-f]{6})", text.lower()):
            return "#" + "".join(digit * (6 // len(digits[1])) for digit in digits[1])
        name = normal_key(text).replace("-", "")
        return "#{:02x}{:02x}{:02x}".format(*getrgb(name)) if name in colormap else None

    def json_schema(self) -> JsonSchema:
        pattern = "^(#?([0-9a-fA-F]{3}){1,2}|[a-zA-Z ]+)$"
        return {"description": self.description, "type": ["string", "number"], "pattern": pattern}


class Language(Scalar[str]):
    expected = "a language code"
    _PATTERN = "[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}"

    def parse(self, text: str) -> str | None:
        return text.replace("_", "-") if re.fullmatch(self._PATTERN, text) else None

    def json_schema(self) -> JsonSchema:
        pattern = f"^{self._PATTERN}$"
        return {"description": self.description, "type": "string", "pattern": pattern}
