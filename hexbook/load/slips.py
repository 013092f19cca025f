"""Tells a misspelt word from one of the GM's own that happens to look like ours."""

from collections.abc import Collection

from hexbook.diagnostics import closest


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
