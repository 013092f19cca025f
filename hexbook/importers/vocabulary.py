"""What other people's words for terrains and places mean in Hexbook."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from hexbook.rules.terrain import built_in_key
from hexbook.schema import normal_key


def _by_word(table: dict[str, str]) -> dict[str, str]:
    return {word: meaning for meaning, words in table.items() for word in words.split()}


_EVIDENT = _by_word(
    {
        "grassland": "clear field meadow pasture prairie steppe savanna savannah grassy farm "
        "cultivated grazing",
        "scrub": "bush bushes scrubland shrub shrubland thicket brushland",
        "moor": "moorland heathland",
        "coastal": "shore shoreline coastline seashore",
        "desert": "sand sandy dune",
        "arctic": "ice glacier snowfield icefield",
        "hills": "hilly foothill highland upland downs",
        "forest": "woodland wooded forested tree fir pine grove taiga",
        "jungle": "rainforest",
        "rough": "broken crag",
        "mountain": "mountainous peak volcano alpine",
        "swamp": "wetland fen mire marshland swampland swampy morass",
        "depression": "gorge chasm",
        "water": "bay gulf lagoon loch shoal shallows reef",
    }
)
_RELIEF = ("hills", "mountain")
_KINDS = _by_word(
    {
        "ruin": "ruin ruined",
        "city": "city capital metropolis",
        "town": "town township port",
        "village": "village villager",
        "hamlet": "hamlet thorp thorpe house",
        "castle": "castle keep fort fortress citadel stronghold palace holdfast",
        "tower": "tower lighthouse",
        "shrine": "shrine chapel",
        "temple": "temple abbey monastery church cathedral",
        "cave": "cave cavern",
        "mine": "mine",
        "dungeon": "dungeon",
        "camp": "camp outpost",
        "lair": "lair",
    }
)
_WORD = re.compile(r"[^\W_]+")
_REMARK = re.compile(r"(?<=\w) ?\([^()]*\)?")
_LONGEST = 60
_MIXED = re.compile(r"[/,;&+]|\band\b")


@dataclass(frozen=True, slots=True)
class TerrainWord:
    """One terrain, as the map will name it. Only the GM's `own` needs a line in terrain.yaml."""

    key: str
    own: bool = False
    like: str = ""

    @property
    def identity(self) -> str:
        """What `sea` and `Oceans` have in common."""
        return self.key if self.own else built_in_key(self.key) or self.key


def _look_up(word: str, table: dict[str, str]) -> str:
    return table.get(word) or table.get(word.removesuffix("s"), "")


def _base(word: str) -> str:
    return built_in_key(word) or _look_up(word, _EVIDENT)


@lru_cache(maxsize=4096)
def terrain_words(typed: str) -> tuple[TerrainWord, ...]:
    """The terrains in `Forest`, `forest / hills` or `wooded hills`; none in `?` or `-`."""
    if typed.casefold() == "n/a":
        return ()
    typed = unicodedata.normalize("NFKC", _REMARK.sub(" ", typed[:_LONGEST]))
    parts = (_WORD.findall(normal_key(part)) for part in _MIXED.split(typed.casefold()))
    return tuple(dict.fromkeys(*_read(words) for words in parts if words))


def _read(words: list[str]) -> list[TerrainWord]:
    key = "-".join(words)
    if built_in := built_in_key(key):
        # `lake` stays `lake`, so that the GM can still tell it from `sea`.
        return [TerrainWord(built_in if key.rstrip("s") == built_in.rstrip("s") else key)]
    bases = list(dict.fromkeys(filter(None, map(_base, words))))
    if "jungle" in bases and "forest" in bases:
        bases.remove("forest")
    if len(bases) == 2 and "water" not in bases and sum(base in _RELIEF for base in bases) == 1:
        return [TerrainWord(base) for base in sorted(bases, key=_RELIEF.__contains__)]
    # Sea cliffs are not sea, and to guess so would make them impassable.
    evident = len(bases) == 1 and (bases != ["water"] or _base(words[-1]))
    return [TerrainWord(key, own=True, like=bases[0] if evident else "")]


def says_more_than_terrain(typed: str) -> bool:
    """Whether `terrain_words` passes over something, as in `forest (burnt)` or `^^`."""
    is_wordless = bool(typed.strip("?.")) and not terrain_words(typed)
    return is_wordless or len(typed) > _LONGEST or bool(_REMARK.search(typed))


def is_terrain(typed: str) -> bool:
    """Whether these few words evidently name a terrain."""
    terrains = terrain_words(typed) if len(typed) < 40 and len(typed.split()) <= 3 else ()
    return bool(terrains) and all(terrain.like or not terrain.own for terrain in terrains)


def place_kind(text: str, among: tuple[str, ...] = ()) -> str:
    """The map symbol for the first word of `text` that suggests one, or nothing."""
    kinds = (_look_up(word, _KINDS) for word in _WORD.findall(text.casefold()))
    return next((kind for kind in kinds if kind and (kind in among or not among)), "")
