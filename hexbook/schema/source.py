"""A piece of YAML with its place in a file, and what every type of value can do."""

import re
from abc import ABC, abstractmethod
from functools import cached_property
from typing import Any

from yaml import MappingNode, Node, ScalarNode, SequenceNode

from hexbook.diagnostics import Problems, Span
from hexbook.schema.syntax import LINE_BREAK, compose

JsonSchema = dict[str, Any]

# An unquoted `[[link]]`, as an editor's YAML reader sees it.
LINK_SCHEMA: JsonSchema = {"type": "array", "maxItems": 1, "items": {"type": "array"}}

# A `#` that was meant as text: it touches the next word, or a number follows it closely.
_SWALLOWED = re.compile(r"\s+(#[^\s#].*)| (# \d.*)")


class Type[T](ABC):
    """One kind of value. `expected` names it in messages: "`dc` must be <expected>"."""

    description: str
    expected: str

    @abstractmethod
    def read(self, node: Node, source: Source, key: str) -> T | None:
        """The value of `node`, or None once what is wrong with it is reported."""

    @abstractmethod
    def fits(self, node: Node) -> bool:
        """Whether `node` looks meant as this type, for choosing among alternatives."""

    @abstractmethod
    def json_schema(self) -> JsonSchema:
        """What an editor should accept, once its own YAML reader has guessed at types."""

    def read_blank(self, node: Node, source: Source, key: str) -> T | None:
        """The value of a key with nothing after it. As a rule the key counts as absent."""
        return None

    def refuse(self, node: Node, source: Source, key: str, help: str = "") -> None:
        subject = f"`{key}`" if key else "this"
        message = f"{subject} must be {self.expected}, not {describe(node)}"
        source.problems.error("bad-value", message, source.span(node), help or self.description)


class Source:
    """YAML text that starts at `line` of `file`. Reading it reports to `problems`."""

    def __init__(self, file: str, text: str, problems: Problems, line: int = 1) -> None:
        self.file = file
        self.text = text
        self.problems = problems
        self.line = line

    @cached_property
    def lines(self) -> list[str]:
        return LINE_BREAK.split(self.text)

    @cached_property
    def _has_comments(self) -> bool:
        return "#" in self.text

    def compose(self) -> Node | None:
        """The root node, which is an empty mapping for empty text. None after a syntax error."""
        self.text, root = compose(self.text, Span(self.file, self.line), self.problems)
        return root

    def read[T](self, type: Type[T]) -> T | None:
        root = self.compose()
        return None if root is None else type.read(root, self, "")

    def value[T](self, type: Type[T], node: Node, key: str) -> T | None:
        """Read a key's value or a list's item, either of which may be blank or cut short."""
        if isinstance(node, ScalarNode) and not node.style and self._has_comments:
            self._check_comment(node)
        return (type.read_blank if is_blank(node) else type.read)(node, self, key)

    def span(self, node: Node) -> Span:
        start, end = node.start_mark, node.end_mark
        if start is None:
            return Span(self.file, self.line)
        length = end.column - start.column if end.line == start.line else 0
        return Span(self.file, self.line + start.line, start.column + 1, length)

    def text_start(self, node: Node) -> Span:
        """Where a value's own text starts: inside its quotes, or on the line below a `|`."""
        file, line, column, _ = self.span(node)
        style = node.style if isinstance(node, ScalarNode) else None
        if style not in ("|", ">"):
            return Span(file, line, column + bool(style))
        below = self.lines[node.start_mark.line + 1 : node.end_mark.line + 1]
        first = next((text for text in below if text.strip()), "")
        return Span(file, line + 1, len(first) - len(first.lstrip(" ")) + 1)

    def typed(self, node: Node) -> str:
        """A node's first line, as it stands in the file."""
        start, end = node.start_mark, node.end_mark
        return self.lines[start.line][start.column : end.column if end.line == start.line else None]

    def _check_comment(self, node: ScalarNode) -> None:
        end = node.end_mark
        if end.line >= len(self.lines):
            return
        if lost := _SWALLOWED.match(self.lines[end.line], end.column):
            words = (lost[1] or lost[2]).rstrip()
            whole = f"{node.value} {words}".strip()
            self.problems.warning(
                "cut-by-comment",
                f"`{words}` is dropped, because `#` starts a comment",
                Span(self.file, self.line + end.line, lost.end() - len(lost[0].lstrip()) + 1, 1),
                f'To keep it, put the text in quotes: "{whole}". '
                "If it is a comment, put two spaces before the # and one after.",
            )


def is_blank(node: Node) -> bool:
    """Whether there is no value. Editors write `null` for a property that has been cleared."""
    return isinstance(node, ScalarNode) and not node.style and node.value in ("", "null", "~")


def is_link(node: Node) -> bool:
    """Whether `node` is an unquoted `[[link]]`, which YAML takes for a list in a list."""
    if not (isinstance(node, SequenceNode) and node.flow_style and len(node.value) == 1):
        return False
    inner = node.value[0]
    return (
        isinstance(inner, SequenceNode)
        and not any(isinstance(item, SequenceNode) for item in inner.value)
        and inner.start_mark.line == node.start_mark.line == node.end_mark.line
        and inner.start_mark.column == node.start_mark.column + 1
        and inner.end_mark.column == node.end_mark.column - 1
    )


def describe(node: Node) -> str:
    if isinstance(node, MappingNode):
        return "a set of keys"
    if isinstance(node, SequenceNode):
        return "a link" if is_link(node) else "a list"
    words = " ".join(node.value.split())
    return f"`{words[:40]}{'…' * (len(words) > 40)}`" if words else "nothing"
