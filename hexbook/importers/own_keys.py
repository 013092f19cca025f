"""Names the GM's own keys so that Hexbook never takes one for a key of its own."""

from functools import lru_cache

from hexbook.diagnostics import closest
from hexbook.schema import normal_key

_HEXBOOKS = (
    "name aliases tags known-as known secret draft screen hex terrain region encounters dc kind "
    "visibility hexes text hidden private publish"
).split()


@lru_cache(maxsize=4096)
def own_key(label: str) -> str:
    """`label` if it is free, else the label marked as imported."""
    return f"{label} (imported)" if closest(normal_key(label), _HEXBOOKS) else label
