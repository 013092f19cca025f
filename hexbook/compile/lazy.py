"""Collections whose values are made when first asked for, so that one page costs one page."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import Any


class LazyMapping[Key, Value](Mapping[Key, Value]):
    def __init__(self, keys: Collection[Key], make: Callable[[Key], Value]) -> None:
        self._keys = keys
        self._make = make
        self._made: dict[Key, Value] = {}

    def __getitem__(self, key: Key) -> Value:
        value = self._made.get(key)
        if value is None:
            if key not in self._keys:
                raise KeyError(key)
            value = self._made[key] = self._make(key)
        return value

    def __contains__(self, key: object) -> bool:
        return key in self._keys

    def __iter__(self) -> Iterator[Key]:
        return iter(self._keys)

    def __len__(self) -> int:
        return len(self._keys)


class Picked[Value](Sequence[Value]):
    """The values that a mapping has for some of its keys."""

    def __init__(self, mapping: Mapping[str, Value], keys: Sequence[str]) -> None:
        self._mapping = mapping
        self._keys = keys

    def __getitem__(self, at: int | slice) -> Any:
        if isinstance(at, slice):
            return Picked(self._mapping, self._keys[at])
        return self._mapping[self._keys[at]]

    def __len__(self) -> int:
        return len(self._keys)
