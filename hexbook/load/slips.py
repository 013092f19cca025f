"""Tells a misspelt word from one of the GM's own that happens to look like ours."""

from collections.abc import Collection
from typing import Any

from yaml import Node

from hexbook.diagnostics import closest
from hexbook.schema import Type


def misspelt(word: str, known: Collection[str]) -> str | None:
    """The known word that `word` is a slip for. `religion` is no slip for `region`."""
    for meant in known:
        if word[:1] == meant[:1] and sorted(word) == sorted(meant):
            return meant
    near = closest(word, known, 0.8)
    if near is None or near[0] != word[0]:
        return None
    is_other_form = near.startswith(word) or word.startswith(near)
    return near if abs(len(near) - len(word)) <= 1 + is_other_form else None


def may_be_for(key: str, type: Type[Any], value: Node) -> bool:
    """Whether a value bears out a slip for `key`. Many words are one letter from a short key."""
    return len(key) > 6 or type.fits(value)
