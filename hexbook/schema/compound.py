"""Types made of other types: lists, records, free mappings and alternatives."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from yaml import MappingNode, Node, ScalarNode, SequenceNode

from hexbook.diagnostics import Span, closest
from hexbook.schema.scalars import key_pattern, normal_key, one_of
from hexbook.schema.source import JsonSchema, Source, Type, describe, is_blank, is_link

_BLANK = {"type": "null"}


class Keys(dict[str, Any]):
    """The good values of a mapping, by key.

    `spans` places every value that was given, even a bad or blank one, and `key_spans` its key.
    `flawed` names the keys that were reported: their value is bad, or they seem to be misspelt.
    """

    def __init__(self) -> None:
        self.spans: dict[str, Span] = {}
        self.key_spans: dict[str, Span] = {}
        self.flawed: set[str] = set()

    def read(
        self, name: str, key: ScalarNode, value: Node, type: Type[Any], source: Source
    ) -> None:
        self.spans[name] = source.span(value)
        self.key_spans[name] = source.span(key)
        if (read := source.value(type, value, key.value)) is not None:
            self[name] = read
        elif not is_blank(value):
            self.flawed.add(name)


def entries[K](
    node: MappingNode, source: Source, identify: Callable[[str], K]
) -> Iterator[tuple[K, ScalarNode, Node]]:
    """Each key's identity, the key and its value. A key that is given twice is reported."""
    first: dict[K, ScalarNode] = {}
    for key, value in _merged(node):
        if not isinstance(key, ScalarNode):
            message = f"a key must be a word, not {describe(key)}"
            help = f'If it is meant as text, put it in quotes: "{source.typed(key)}".'
            source.problems.error("bad-key", message, source.span(key), help)
        elif (identity := identify(key.value)) in first:
            source.problems.error(
                "duplicate-key",
                f"`{key.value}` is given twice",
                source.span(key),
                "Keep one of the two, or join what they say.",
                also=[source.span(first[identity])],
            )
        else:
            first[identity] = key
            yield identity, key, value


def _merged(node: MappingNode) -> list[tuple[Node, Node]]:
    """A mapping's pairs, with those that `<<: *other` brings in and that it does not override."""
    own = [pair for pair in node.value if not _is_merge(*pair)]
    if len(own) == len(node.value):
        return own
    given = {normal_key(str(key.value)) for key, _ in own}
    for other in (value for key, value in node.value if _is_merge(key, value)):
        for key, value in _merged(other):
            if (name := normal_key(str(key.value))) not in given:
                given.add(name)
                own.append((key, value))
    return own


def _is_merge(key: Node, value: Node) -> bool:
    return key.value == "<<" and isinstance(value, MappingNode)


class ListOf[T](Type[tuple[T, ...]]):
    """A list, of which bad items are left out. A lone value is a list of one."""

    def __init__(self, description: str, item: Type[T]) -> None:
        self.description = description
        self.item = item
        self.expected = "a list"

    def fits(self, node: Node) -> bool:
        return isinstance(node, SequenceNode) or self.item.fits(node)

    def read(self, node: Node, source: Source, key: str) -> tuple[T, ...] | None:
        if isinstance(node, SequenceNode) and not is_link(node):
            values = (source.value(self.item, item, "") for item in node.value)
            return tuple(value for value in values if value is not None and value != "")
        lone = self.item.read(node, source, key)
        return None if lone is None else (lone,)

    def json_schema(self) -> JsonSchema:
        item = self.item.json_schema()
        return {"description": self.description, "anyOf": [{"type": "array", "items": item}, item]}


class Record(Type[Keys]):
    """A mapping with known keys, given in `normal_key` form. Any other key is an error.

    `elsewhere` has the help for keys that belong in another file.
    """

    def __init__(
        self,
        description: str,
        fields: Mapping[str, Type[Any]],
        required: tuple[str, ...] = (),
        spellings: Mapping[str, str] | None = None,
        elsewhere: Mapping[str, str] | None = None,
    ) -> None:
        self.description = description
        self.fields = fields
        self.required = required
        self.spellings = spellings or {}
        self.elsewhere = elsewhere or {}
        self.expected = "a set of keys"

    def fits(self, node: Node) -> bool:
        return isinstance(node, MappingNode)

    def read(self, node: Node, source: Source, key: str) -> Keys | None:
        if not isinstance(node, MappingNode):
            self.refuse(node, source, key, self._advice(node))
            return None
        keys = Keys()
        all_known = True
        for name, key_node, value_node in entries(node, source, self._identify):
            if name in self.fields:
                keys.read(name, key_node, value_node, self.fields[name], source)
            else:
                all_known = False
                self.read_other(key_node, value_node, source, keys)
        for name in self.required:
            # A key that is missing beside an unknown one is most likely that one, misspelt.
            if all_known and name not in keys.spans:
                help = f"Add `{name}:`. {self.fields[name].description}"
                source.problems.error(
                    "missing-key", f"`{name}` is missing", source.span(node), help
                )
        return keys

    def _identify(self, key: str) -> str:
        name = key if key in self.fields else normal_key(key)
        return self.spellings.get(name, name)

    def read_other(self, key: ScalarNode, value: Node, source: Source, keys: Keys) -> None:
        """Deal with a key that is not among `fields`."""
        if meant := closest(normal_key(key.value), self.fields, 0.7):
            help = f"Did you mean `{meant}`?"
            keys.flawed.add(meant)
        else:
            help = unsplit_advice(key, value) or self._where_it_goes(key, value)
        message = f"`{key.value}` is not a key that Hexbook knows here"
        source.problems.error("unknown-key", message, source.span(key), help)

    def _where_it_goes(self, key: ScalarNode, value: Node) -> str:
        """Help for a key that may belong further in, as `speed` and `party speed` do."""
        words = set(normal_key(key.value).split("-"))
        typed = value.value[:40] if isinstance(value, ScalarNode) and value.value else "..."
        homes = [
            f"{': {'.join(path)}: {typed}{'}' * (len(path) - 1)}"
            for path in self._paths()
            if path[1:] and any(words == set("-".join(path[-n:]).split("-")) for n in (1, 2))
        ]
        if homes:
            return f"Did you mean {one_of(homes[:3])}?"
        return self.elsewhere.get(
            normal_key(key.value), f"The keys here are {one_of(self.fields)}."
        )

    def _paths(self) -> Iterator[tuple[str, ...]]:
        for name, type in self.fields.items():
            yield (name,)
            if isinstance(type, Record):
                yield from ((name, *path) for path in type._paths())

    def _advice(self, node: Node) -> str:
        if isinstance(node, ScalarNode) and ":" in node.value:
            key, _, value = node.value.partition(":")
            if normal_key(key) in self.fields:
                return f"Put a space after the colon: `{key}: {value.strip()[:40]}`."
        return f"Write each as `key: value`. The keys here are {one_of(self.fields)}."

    def json_schema(self) -> JsonSchema:
        properties = {
            name: {"description": type.description, "anyOf": [type.json_schema(), _BLANK]}
            for name, type in self.fields.items()
        }
        return {
            "description": self.description,
            "type": "object",
            "properties": properties,
            "patternProperties": {key_pattern([*self.fields, *self.spellings]): {}},
            "additionalProperties": False,
            "required": list(self.required),
        }


def unsplit_advice(key: ScalarNode, value: Node) -> str:
    """Help for a key with no value inside `{ }`, which is a slip of a colon or a comma."""
    if not isinstance(value, ScalarNode) or value.value or value.style:
        return ""
    if ":" in key.value:
        return f"Put a space after the colon: `{key.value.replace(':', ': ', 1)}`."
    if value.start_mark.column <= key.end_mark.column:
        return "Inside { } a comma ends the value. Put text that has a comma in quotes."
    return ""


class MapOf[T](Type[Keys]):
    """A mapping whose keys are the GM's own words. `identify` makes the keys of the result."""

    def __init__(
        self, description: str, value: Type[T], identify: Callable[[str], str] = normal_key
    ) -> None:
        self.description = description
        self.value = value
        self.identify = identify
        self.expected = "a set of keys"

    def fits(self, node: Node) -> bool:
        return isinstance(node, MappingNode)

    def read(self, node: Node, source: Source, key: str) -> Keys | None:
        if not isinstance(node, MappingNode):
            self.refuse(node, source, key)
            return None
        keys = Keys()
        for name, key_node, value_node in entries(node, source, self.identify):
            keys.read(name, key_node, value_node, self.value, source)
        return keys

    def json_schema(self) -> JsonSchema:
        values = {"anyOf": [self.value.json_schema(), _BLANK]}
        return {"description": self.description, "type": "object", "additionalProperties": values}


class Either(Type[Any]):
    """The first of several types that fits the value."""

    def __init__(self, description: str, *options: Type[Any]) -> None:
        self.description = description
        self.options = options
        self.expected = " or ".join(option.expected for option in options)

    def fits(self, node: Node) -> bool:
        return any(option.fits(node) for option in self.options)

    def read(self, node: Node, source: Source, key: str) -> Any:
        for option in self.options:
            if option.fits(node):
                return option.read(node, source, key)
        self.refuse(node, source, key)
        return None

    def json_schema(self) -> JsonSchema:
        options = [option.json_schema() for option in self.options]
        return {"description": self.description, "anyOf": options}


class Made[T](Type[T]):
    """Reads as `inner` does, then makes something else of the value and its place."""

    def __init__(self, inner: Type[Any], make: Callable[[Any, Span], T]) -> None:
        self.inner, self.make = inner, make
        self.description, self.expected = inner.description, inner.expected

    def fits(self, node: Node) -> bool:
        return self.inner.fits(node)

    def read(self, node: Node, source: Source, key: str) -> T | None:
        value = self.inner.read(node, source, key)
        return None if value is None else self.make(value, source.span(node))

    def json_schema(self) -> JsonSchema:
        return self.inner.json_schema()


class Located[T](Made[tuple[T, Span]]):
    """A value together with its place, for the items of a list."""

    def __init__(self, inner: Type[T]) -> None:
        super().__init__(inner, lambda value, span: (value, span))
