"""`terrain.yaml`, and what a terrain word in any file stands for."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from hexbook import rules
from hexbook.campaign import Ground, Terrain
from hexbook.diagnostics import Problems, Span, closest
from hexbook.load.secrecy import KnownAs, Wording
from hexbook.load.values import Colour, EncounterTables, TerrainWords
from hexbook.rules.terrain import BUILT_IN, built_in_key
from hexbook.schema import Keys, MapOf, Record, Text, normal_key

STAND_IN = "grassland"  # for a terrain already reported, so that nothing else complains of it


@cache
def terrain_record() -> Record:
    fields = {
        "like": Text("The terrain whose look and figures it starts from."),
        "name": Wording("Its name in the book. Default: its key."),
        "colour": Colour('Its colour on the map, in quotes: "#77806a", or a name such as tan.'),
        "known-as": KnownAs("What the players call it. It passes for the terrain it is `like`."),
        "encounters": EncounterTables("The encounter table of its hexes."),
        **rules.keys_for("terrain"),
    }
    return Record("A terrain.", fields, spellings={"color": "colour"})


def terrain_file() -> MapOf[Keys]:
    return MapOf("Terrains of your own, and changes to the standard ones.", terrain_record())


class TerrainTable:
    """The built-in terrains with the GM's laid over them."""

    def __init__(self, typed: Keys, problems: Problems) -> None:
        self.terrains = dict(BUILT_IN)
        self._found: dict[str, str | None] = {}
        self._suggestions: dict[str, str | None] = {}
        given: dict[str, Keys] = {}
        for word, span in typed.key_spans.items():
            keys = typed.get(word) or Keys()
            # `marsh: {cost: 90}` changes swamp, but `marsh: {like: swamp}` is a new terrain.
            key = word if "like" in keys else built_in_key(word) or word
            if key in given:
                message = f"`{word}` is another name for {key}, which is already here"
                problems.error("duplicate-key", message, span, "Join the two under one name.")
                continue
            given[key] = keys
            self.terrains[key] = _terrain(key, keys, span)
        for key, keys in given.items():
            if "like" in keys:
                like = self.key(keys["like"], keys.spans["like"], problems)
                self.terrains[key] = replace(self.terrains[key], like=like)
        self._settle_bases(given, problems)

    def _settle_bases(self, given: Mapping[str, Keys], problems: Problems) -> None:
        """Follow each `like` to its end, so that a terrain takes its base and colour from there."""
        settled = {key for key, terrain in self.terrains.items() if not terrain.like}
        for start in given:
            chain: dict[str, None] = {}
            key = start
            while key not in settled and key not in chain:
                chain[key] = None
                key = self.terrains[key].like
            if key in chain:
                self._break_loop(key, given[key].spans["like"], problems)
            for link in reversed(chain):
                terrain = self.terrains[link]
                parent = self.terrains[terrain.like or link]
                colour = terrain.colour or parent.colour
                self.terrains[link] = replace(terrain, base=parent.base, colour=colour)
            settled.update(chain)

    def _break_loop(self, key: str, span: Span, problems: Problems) -> None:
        terrain = self.terrains[key]
        if terrain.like != key or key not in BUILT_IN:
            message = f"following `like` from `{key}` leads back to `{key}`"
            help = "Make it `like` a standard terrain, such as forest or hills."
            problems.error("terrain-loop", message, span, help)
        self.terrains[key] = replace(terrain, like="", base=terrain.base or STAND_IN)

    def find(self, word: str) -> str | None:
        """The key of the terrain that `word` names, by its key, its name or a plural."""
        if word not in self._found:
            key = normal_key(word)
            by_name = (own.key for own in self.terrains.values() if normal_key(own.name) == key)
            singular = key.removesuffix("s")
            self._found[word] = (
                key
                if key in self.terrains
                else built_in_key(word)
                or (singular if singular in self.terrains else next(by_name, None))
            )
        return self._found[word]

    def key(self, word: str, span: Span, problems: Problems) -> str:
        if key := self.find(word):
            return key
        if word not in self._suggestions:
            self._suggestions[word] = closest(normal_key(word), self.terrains, 0.7)
        meant = self._suggestions[word]
        help = f"Did you mean `{meant}`? " if meant else ""
        help += (
            f"To add it, write `{normal_key(word)}: {{like: {meant or 'forest'}}}` in terrain.yaml."
        )
        problems.error("unknown-terrain", f"there is no terrain `{word}`", span, help)
        return meant if meant and meant in BUILT_IN else STAND_IN

    def ground(self, typed: TerrainWords, problems: Problems) -> Ground:
        keys = (self.key(word, typed.span, problems) for word in typed.words if word != "?")
        return tuple(dict.fromkeys(keys))


def _terrain(key: str, keys: Keys, span: Span) -> Terrain:
    plain = BUILT_IN.get(key) or Terrain(key, key.replace("-", " ").capitalize(), "")
    return replace(
        plain,
        name=keys.get("name") or plain.name,
        colour=keys.get("colour", plain.colour),
        known_as=keys.get("known-as", ""),
        encounters=keys.get("encounters", ()),
        columns={column: keys[column] for column in rules.keys_for("terrain") if column in keys},
        span=span,
    )
