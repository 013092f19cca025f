"""Small pieces that every part of the cut shares."""

from collections.abc import Mapping

from hexbook.diagnostics import Span
from hexbook.rules import public_keys

# A file's name is a secret, and a line number says how much the GM wrote above it.
NOWHERE = Span("")


def public_rule_keys(keys: Mapping[str, object], place: str) -> dict[str, object]:
    """Those keys of the rule modules that players can observe, such as a ford."""
    return {key: keys[key] for key in sorted(public_keys(place) & keys.keys())} if keys else {}
