"""The built-in terrains: one vocabulary for every rule module."""

from collections.abc import Mapping

from hexbook.campaign import Terrain
from hexbook.schema import normal_key

_ALSO_CALLED = {
    "grassland": ("plain", "grass", "farmland"),
    "scrub": ("brush",),
    "moor": ("heath",),
    "coastal": ("coast", "beach"),
    "desert": (),
    "arctic": ("tundra", "snow"),
    "hills": ("hill",),
    "forest": ("wood",),
    "light-forest": (),
    "dense-forest": (),
    "jungle": (),
    "rough": ("badland",),
    "underdark": (),
    "mountain": (),
    "swamp": ("marsh", "bog"),
    "depression": ("ravine", "canyon"),
    "water": ("blue-water", "sea", "ocean", "lake"),
}
_KEYS = {
    word + ending: key
    for key, others in _ALSO_CALLED.items()
    for word in (key, *others)
    for ending in ("", "es" if word.endswith(("s", "sh", "ch")) else "s")
}

BUILT_IN: Mapping[str, Terrain] = {
    key: Terrain(key, key.replace("-", " ").capitalize(), base=key) for key in _ALSO_CALLED
}


def built_in_key(word: str) -> str | None:
    """The built-in terrain that a word means, whatever its case, number or other name."""
    return _KEYS.get(normal_key(word))
