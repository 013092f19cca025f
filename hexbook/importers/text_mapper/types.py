"""Sorts a Text Mapper hex's type words. Nothing in the file says which is the terrain."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from hexbook.importers.vocabulary import is_terrain, place_kind

_BACKGROUND = re.compile(
    r"((light|dark|blue)[-_]?)?"
    r"(green|gr[ae]y|white|black|blue|red|yellow|brown|soil|rock|dust|sand|water|ocean)"
)
_DECORATION = re.compile(r"(cliff|arrow)\d")


class Types(NamedTuple):
    terrain: str
    places: list[str]
    icons: list[str]
    decoration: list[str]


def sort_types(words: Sequence[str]) -> Types:
    groups: list[list[str]] = [[] for _ in range(5)]
    decoration, backgrounds, places, terrains, icons = groups
    for word in dict.fromkeys(words):
        if _DECORATION.fullmatch(word):
            decoration.append(word)
        elif _BACKGROUND.fullmatch(word):
            backgrounds.append(word)
        elif place_kind(word):
            places.append(word)
        else:
            (terrains if is_terrain(word) else icons).append(word)
    if not terrains:
        # A background such as `water` is terrain; after that, any word is likelier than a colour.
        likely = [*filter(is_terrain, backgrounds), *icons, *backgrounds]
        terrains = likely[:1]
    return Types(
        "/".join(terrains),
        places,
        [word for word in icons if word not in terrains],
        [word for word in (*backgrounds, *decoration) if word not in terrains],
    )
