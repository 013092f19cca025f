"""The terrain, roads and rivers that the players have seen."""

from collections.abc import Container, Iterator
from dataclasses import replace
from itertools import groupby

from hexbook.campaign import Campaign, Ground, Terrain, Way
from hexbook.campaign.knowledge import Knowledge
from hexbook.campaign.spelling import fold
from hexbook.edition.public import NOWHERE, public_rule_keys
from hexbook.grid import Hex
from hexbook.rules import typed_columns
from hexbook.rules.terrain import BUILT_IN, built_in_key


def cut_terrain(
    campaign: Campaign, knowledge: Knowledge
) -> tuple[dict[Hex, Ground], dict[str, Terrain]]:
    """The seen hexes, and the terrains in them as they appear."""
    mixtures = dict.fromkeys(campaign.ground[hex] for hex in sorted(knowledge.seen))
    true_keys = dict.fromkeys(key for mixture in mixtures for key in mixture)
    terrains: dict[str, Terrain] = {}
    keys = {}
    for true_key in true_keys:
        terrain = _appearance(campaign, knowledge, campaign.terrains[true_key])
        # Terrains that the players cannot tell apart are one; others need a key each.
        while terrains.setdefault(terrain.key, terrain) != terrain:
            terrain = replace(terrain, key=f"{terrain.key}+")
        keys[true_key] = terrain.key
    public = {mixture: tuple(dict.fromkeys(keys[key] for key in mixture)) for mixture in mixtures}
    order = [key for key in BUILT_IN if key in terrains] + sorted(terrains.keys() - BUILT_IN.keys())
    return (
        {hex: public[campaign.ground[hex]] for hex in sorted(knowledge.seen)},
        {key: terrains[key] for key in order},
    )


def _appearance(campaign: Campaign, knowledge: Knowledge, terrain: Terrain) -> Terrain:
    """A terrain with nothing in it that the players could not tell by walking there."""
    if not terrain.known_as or terrain.key in knowledge.named_terrains:
        key = terrain.key if terrain.key in BUILT_IN else _key_for(terrain.name)
        return Terrain(
            key=key,
            name=terrain.name,
            base=terrain.base,
            like="" if key == terrain.base else terrain.base,
            colour=terrain.colour,
            columns=public_rule_keys(_columns(campaign, terrain), "terrain"),
        )
    key = _key_for(terrain.known_as)
    if terrain.like not in campaign.terrains:
        return Terrain(key, terrain.known_as, base="")
    model = _appearance(campaign, knowledge, campaign.terrains[terrain.like])
    common = BUILT_IN.get(built_in_key(terrain.known_as) or "")  # "woods" is just forest
    if fold(model.name) in (fold(terrain.known_as), common and fold(common.name)):
        return model
    return replace(model, key=key, name=terrain.known_as, like=model.base)


def _columns(campaign: Campaign, terrain: Terrain) -> dict[str, object]:
    """Its figures with those that it inherits, since the terrain it is `like` may be unseen."""
    model = campaign.terrains.get(terrain.like)
    return {**(_columns(campaign, model) if model else {}), **typed_columns(campaign, terrain.key)}


def _key_for(name: str) -> str:
    """The GM's key for a terrain may say more than its name does."""
    key = fold(name).replace(" ", "-")
    return f"{key}+" if key in BUILT_IN else key


def cut_ways(campaign: Campaign, knowledge: Knowledge) -> tuple[Way, ...]:
    """Each seen stretch as a way of its own: what joins two of them in the fog is a secret."""
    stretches = {
        (way.kind, knowledge.public_name(way), _directed(way, path))
        for way in campaign.ways
        if knowledge.shows(way)
        for path in _stretches(way.path, knowledge.seen)
    }
    return tuple(Way(kind, name, path, NOWHERE) for kind, name, path in sorted(stretches))


def _stretches(path: tuple[Hex, ...], seen: Container[Hex]) -> Iterator[tuple[Hex, ...]]:
    """The runs of seen hexes, each with the one step into the fog at either end."""
    start = 0
    for is_seen, run in groupby(path, key=seen.__contains__):
        end = start + len(list(run))
        if is_seen:
            yield path[max(start - 1, 0) : end + 1]
        start = end


def _directed(way: Way, path: tuple[Hex, ...]) -> tuple[Hex, ...]:
    """Anyone can see which way a river flows, but not from which end the GM drew a road."""
    return path if way.kind == "river" else min(path, path[::-1])
