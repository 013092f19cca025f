"""Names the GM's own keys so that Hexbook never acts on one. The loader itself is the judge."""

from collections.abc import Iterable
from functools import lru_cache

from hexbook.importers import yaml_text
from hexbook.load import is_own_key, parse_file

_LONGEST_TELLING_WORD = 8  # as in `status: private`


def own_key(label: str, values: Iterable[str]) -> str:
    """`label` if it is free, else the label marked as imported."""
    is_free = _is_own_key(label) and not any(asks_for_secrecy(label, value) for value in values)
    return label if is_free else f"{label} (imported)"


_is_own_key = lru_cache(maxsize=4096)(is_own_key)


@lru_cache(maxsize=4096)
def asks_for_secrecy(key: str, value: str) -> bool:
    """As `hidden: true` and `publish: false` do."""
    if len(value) > _LONGEST_TELLING_WORD:
        return False
    parsed = parse_file("content/note.md", f"---\n{yaml_text.block({key: value})}---\n")
    return parsed.pages[0].page.secret
