"""Roads and rivers: their keys, and the hexes between their waypoints."""

from collections.abc import Collection, Iterable
from itertools import pairwise
from typing import Any

from hexbook.campaign import Way
from hexbook.campaign.pages import HexRef
from hexbook.diagnostics import Problems
from hexbook.grid import Grid, Hex
from hexbook.load.secrecy import Guard, GuardedRecord, KnownAs, Wording
from hexbook.load.values import MAX_HEXES, Box, hex_refs
from hexbook.schema import Choice, Keys, Type

MAX_OVERSHOOT = 500
_USUAL_OVERSHOOT = 3

_FIELDS: dict[str, Type[Any]] = {
    "name": Wording("Its name."),
    "path": hex_refs("Its waypoints. The hexes between are filled in."),
    "secret": Guard("Whether it is hidden until a journal entry finds it: true or false."),
    "known-as": KnownAs(),
}
_KIND = Choice("How good a road it is. Default: road.", ("highway", "road", "trail"))
ROAD = GuardedRecord("A road.", {**_FIELDS, "kind": _KIND}, required=("path",))
RIVER = GuardedRecord("A river, from source to mouth.", _FIELDS, required=("path",))


def make_ways(
    map_keys: Keys, grid: Grid, on_map: Collection[Hex], problems: Problems
) -> tuple[Way, ...]:
    bounds = Box.around(on_map)
    ways: list[Way] = []
    length = 0
    for list_key, default_kind in (("roads", "road"), ("rivers", "river")):
        for keys, span in map_keys.get(list_key, ()):
            waypoints = _near(keys.get("path", ()), bounds, problems)
            length += sum(grid.distance(*step) for step in pairwise(waypoints))
            if length > MAX_HEXES:
                message = f"the roads and rivers run past the limit of {MAX_HEXES:,} hexes in all"
                problems.error("past-limit", message, span, "Look for a mistyped waypoint.")
                return tuple(ways)
            if waypoints:
                ways.append(
                    Way(
                        kind=keys.get("kind", default_kind),
                        name=keys.get("name", ""),
                        path=tuple(grid.path(waypoints, on_map)),
                        span=span,
                        secret=keys.get("secret", False) or "secret" in keys.flawed,
                        known_as=keys.get("known-as", ""),
                    )
                )
            elif "path" in keys.spans and "path" not in keys.flawed and not keys.get("path"):
                help = "List the hexes where it starts, turns and ends: `path: [0101, 0402]`."
                problems.error("missing-key", "`path` is empty", keys.spans["path"], help)
    return tuple(ways)


def _near(waypoints: Iterable[HexRef], bounds: Box, problems: Problems) -> list[Hex]:
    """A way may run off the edge of the map, but a waypoint far beyond it is a slip."""
    near = []
    for waypoint in waypoints:
        hex, beyond = waypoint.hex, bounds.distance_to(waypoint.hex)
        message = f"{hex} is {beyond:,} hexes beyond the edge of the map"
        help = f"The map runs from {bounds.first} to {bounds.last}."
        if beyond > MAX_OVERSHOOT:
            message += f", past the limit of {MAX_OVERSHOOT}"
            problems.error("past-limit", message, waypoint.span, help)
            continue
        if beyond > _USUAL_OVERSHOOT:
            help += " To lead off it, end just past the edge."
            problems.warning("far-waypoint", message, waypoint.span, help)
        near.append(hex)
    return near
