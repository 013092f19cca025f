"""Looks over YAML before it is composed: the C composer would crash on deep nesting."""

import re
from dataclasses import dataclass
from typing import Any

import yaml

MAX_SIZE = 10_000_000
MAX_DEPTH = 50
TOO_DEEP = f"lists and keys are nested past the limit of {MAX_DEPTH} deep"

_NODE_SIZE = 50  # what a value weighs besides its text, so that empty ones cannot multiply freely
_SHORT = 2_000
_NESTING = re.compile(r"[\[{:?-]")
_ALIAS = re.compile(r"\*([\w-]+)")
_MARKER = re.compile(r"(?:^|[\s\[{,:?])[&!*]")


class PastLimit(Exception):
    def __init__(self, message: str, line: int) -> None:
        self.message, self.line = message, line


@dataclass(slots=True)
class _Extent:
    """How big and how deep a value is once its aliases are spelled out."""

    anchor: str | None = None
    size: int = _NODE_SIZE
    height: int = 0


def survey(text: str) -> Any:
    """The mark of any text that starts with `!`, `&` or `*` by accident. Raises `PastLimit`."""
    is_plain = len(text) < _SHORT and not _MARKER.search(text)
    if is_plain and len(_NESTING.findall(text)) <= MAX_DEPTH // 2:
        return None
    opened = [_Extent()]
    anchored: dict[str | None, _Extent] = {}
    aliases = set(_ALIAS.findall(text))
    repeated = 0
    for event in yaml.parse(text, yaml.CBaseLoader):
        mark: Any = event.start_mark
        if isinstance(event, yaml.CollectionEndEvent):
            value = opened.pop()
            value.height += 1
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchored:
                return mark
            value = anchored[event.anchor]
            repeated += value.size
        elif isinstance(event, yaml.ScalarEvent | yaml.CollectionStartEvent):
            if event.tag and not event.tag.startswith("tag:yaml.org"):
                return mark
            value = _Extent(event.anchor)
            if isinstance(event, yaml.CollectionStartEvent):
                opened.append(value)
                _check(len(opened) - 1, repeated, mark.line)
                continue
            value.size += len(event.value)
            if event.anchor and event.anchor not in aliases:
                return mark
        else:
            continue
        _check(len(opened) - 1 + value.height, repeated, mark.line)
        if value.anchor:
            anchored[value.anchor] = value
        opened[-1].size += value.size
        opened[-1].height = max(opened[-1].height, value.height)
    return None


def _check(depth: int, repeated: int, line: int) -> None:
    if depth > MAX_DEPTH:
        raise PastLimit(TOO_DEEP, line)
    if repeated > MAX_SIZE:
        raise PastLimit(f"aliases repeat text past the limit of {MAX_SIZE // 10**6} MB", line)
