"""Names the GM's own keys so that Hexbook never acts on one. The loader itself is the judge."""

from collections.abc import Iterable
from functools import lru_cache

from hexbook.campaign.pages import Page
from hexbook.importers import yaml_text
from hexbook.load import parse_file

_FOLDERS = ("hexes", "locations", "regions", "tables")
# A slip for a real key is only reported when its value would suit that key.
_SAMPLES = ("true", "false", "12", "0101", "hidden ruin")
_LONGEST_TELLING_WORD = 8  # as in `status: private`


def own_key(label: str, values: Iterable[str]) -> str:
    """`label` if it is free, else the label marked as imported."""
    words = {value.lower() for value in values if len(value) <= _LONGEST_TELLING_WORD}
    is_free = _is_free(label) and not any(asks_for_secrecy(label, word) for word in words)
    return label if is_free else f"{label} (imported)"


def asks_for_secrecy(key: str, value: str) -> bool:
    """As `hidden: true` and `publish: false` do."""
    is_word = value.replace("-", "").replace(" ", "").isalpha()
    return is_word and len(value) <= _LONGEST_TELLING_WORD and _page("notes", key, value)[0].secret


@lru_cache(maxsize=4096)
def _is_free(key: str) -> bool:
    pages = (_page(folder, key, value) for folder in _FOLDERS for value in _SAMPLES)
    return all(page.own_keys and is_clean for page, is_clean in pages)


@lru_cache(maxsize=4096)
def _page(folder: str, key: str, value: str) -> tuple[Page, bool]:
    keys = {"hex": "0101"} if folder == "locations" else {}
    text = f"---\n{yaml_text.block(keys | {key: value})}---\n"
    parsed = parse_file(f"content/{folder}/0101.md", text)
    return parsed.pages[0].page, not parsed.problems
