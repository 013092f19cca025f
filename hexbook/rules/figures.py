"""The figures in force: a module's own, with the GM's house rules laid over them."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from typing import Any

from hexbook.campaign import Campaign, Ground, Terrain
from hexbook.diagnostics import Span
from hexbook.rules.amount import HOUSE, RULING, Amount, Value, Word
from hexbook.rules.registry import Column, Manifest, as_value, manifests
from hexbook.rules.terrain import BUILT_IN, built_in_key
from hexbook.rules.vocabulary import TERRAIN
from hexbook.schema import Choice, Keys, normal_key

# More kinds of mixed terrain than this would swamp a table; hex pages still give their figures.
_MIXED_ROWS = 6


def in_force(given: object, default: Value | None) -> Value | None:
    """What the GM gave, as a house rule unless it only repeats the default."""
    if given is None:
        return default
    value = as_value(given, HOUSE)
    return default if default and default.value == value.value else value


class Figures:
    """One module's figures, by dotted path. `figures[path]` is a number."""

    def __init__(self, manifest: Manifest, house: Mapping[str, Any]) -> None:
        self._manifest = manifest
        self._house = house
        self.values = {
            path: in_force(self._group_of(path).get(path.rpartition(".")[2]), setting.default)
            or setting.default
            for path, setting in manifest.settings.items()
        }

    def _group_of(self, path: str) -> Mapping[str, Any]:
        group = self._house
        for name in path.split(".")[:-1]:
            group = group.get(name, {})
        return group

    def __getitem__(self, path: str) -> Amount:
        value = self.values[path]
        assert isinstance(value, Amount)
        return value

    def word(self, path: str) -> Word:
        value = self.values[path]
        assert isinstance(value, Word)
        return value

    def group(self, name: str) -> dict[str, Amount]:
        paths = (path for path in self.values if path.startswith(f"{name}."))
        return {path.removeprefix(f"{name}."): self[path] for path in paths}

    def own(self, name: str) -> dict[str, dict[str, Amount]]:
        """The entries that the GM added to a list. What they leave out is as in its model."""
        model = self.group(self._manifest.own[name][0])
        return {
            entry: {
                key: usual
                if given.get(key, usual.value) == usual.value
                else Amount(given[key], HOUSE)
                for key, usual in model.items()
            }
            for entry, given in self._house.get(name, {}).items()
        }

    def span(self, path: str) -> Span | None:
        """Where the GM changed a figure, if they did."""
        group = self._group_of(path)
        if self.values[path].marks.house and isinstance(group, Keys):
            return group.spans[path.rpartition(".")[2]]
        return None


class TerrainTable:
    """The terrain columns in force, for single and mixed terrain.

    A figure comes from terrain.yaml, else the `terrain` section of rules.yaml, else the terrain
    that it is `like`, else the module.
    """

    def __init__(self, campaign: Campaign, in_use: Sequence[Manifest]) -> None:
        self._campaign = campaign
        self.terrains: Mapping[str, Terrain] = {**BUILT_IN, **campaign.terrains}
        self.columns = {**m.columns for m in in_use}
        self.unsupplied = [name for m in in_use for name in m.needs if name not in self.columns]
        known = {**m.columns for m in manifests().values()}
        self.columns |= {name: replace(known[name], defaults={}) for name in self.unsupplied}
        self._values: dict[tuple[Ground, str], Value | None] = {}

    def key_for(self, word: str) -> str | None:
        return self._keys.get(word) or built_in_key(word)

    @cached_property
    def _keys(self) -> dict[str, str]:
        return {normal_key(key): key for key in self.terrains}

    @cached_property
    def house_rows(self) -> Mapping[str | None, Any]:
        """The `terrain` section of rules.yaml, by terrain key."""
        rows = self._campaign.house_rules.get(TERRAIN, {})
        return {self.key_for(word): row for word, row in rows.items()}

    def given(self, column: str) -> Iterator[tuple[str, Amount, Span | None]]:
        """Each terrain on the map for which the GM changed a column to a number, and where."""
        for key in self.singles:
            terrain, row = self.terrains[key], self.house_rows.get(key, Keys())
            number = self.amount((key,), column)
            if number and number != self.inherited(key, column):
                yield key, number, terrain.span if column in terrain.columns else row.spans[column]

    def inherited(self, key: str, column: str, seen: Ground = ()) -> Value | None:
        """What a terrain's figure would be if the GM had not set it."""
        terrain = self.terrains[key]
        if terrain.like in self.terrains and terrain.like not in (key, *seen):
            return self._single(terrain.like, column, (key, *seen))
        return self.columns[column].defaults.get(terrain.base)

    def _single(self, key: str, column: str, seen: Ground = ()) -> Value | None:
        return in_force(self.typed(key).get(column), self.inherited(key, column, seen))

    def typed(self, key: str) -> Mapping[str, object]:
        """The figures that the GM gave one terrain, in either file."""
        return {**self.house_rows.get(key, {}), **self.terrains[key].columns}

    def value(self, ground: Ground, column: str) -> Value | None:
        """None where the hex has no terrain, or the terrain has no such figure."""
        if (ground, column) not in self._values:
            self._values[ground, column] = self._mixed(ground, column)
        return self._values[ground, column]

    def amount(self, ground: Ground, column: str) -> Amount | None:
        """The figure if it is a number, rather than missing or a word such as `none`."""
        value = self.value(ground, column)
        return value if isinstance(value, Amount) else None

    def _mixed(self, ground: Ground, name: str) -> Value | None:
        if name not in self.columns:
            return None
        column = self.columns[name]
        sunken = [key for key in ground if self.terrains[key].base == "depression"]
        land = [key for key in ground if self.terrains[key].base != "water"]
        parts = [self._single(key, name) for key in sunken or land or ground]
        given = [part for part in parts if part is not None]
        if not given or (len(given) < len(parts) and not column.optional):
            return None
        chosen = (max if column.most else min)(given, key=lambda part: _rank(part, column))
        if len(parts) > 1:
            return chosen.marked(column.mixed_marks)
        return chosen.marked(RULING) if len(ground) > 1 and not sunken else chosen

    def is_water(self, ground: Ground) -> bool:
        return bool(ground) and all(self.terrains[key].base == "water" for key in ground)

    def name(self, ground: Ground) -> str:
        return "/".join(self.terrains[key].name for key in ground)

    @cached_property
    def on_map(self) -> list[Ground]:
        """Each kind of hex on this edition's map, by name."""
        return sorted(filter(None, dict.fromkeys(self._campaign.ground.values())), key=self.name)

    @cached_property
    def singles(self) -> list[str]:
        """The keys of the terrains on the map, alone or in a mix, by name."""
        keys = dict.fromkeys(*ground for ground in self.on_map)
        return sorted(keys, key=lambda key: self.terrains[key].name.casefold())

    @cached_property
    def listed(self) -> list[Ground]:
        """The rows of a terrain table."""
        mixes = [ground for ground in self.on_map if len(ground) > 1]
        return [(key,) for key in self.singles] + (mixes if len(mixes) <= _MIXED_ROWS else [])


def typed_columns(campaign: Campaign, key: str) -> Mapping[str, object]:
    """A terrain's `columns`, with those from rules.yaml: for an edition that renames terrains."""
    return TerrainTable(campaign, ()).typed(key)


def public_house_rules(campaign: Campaign) -> Mapping[str, Mapping[str, object]]:
    """rules.yaml without its `terrain` section, which may name terrains that are still secret."""
    return {name: rules for name, rules in campaign.house_rules.items() if name != TERRAIN}


def _rank(value: Value, column: Column) -> Fraction | float:
    """A word among numbers, such as `impossible`, is past every number."""
    if not isinstance(value.value, str):
        return value.value
    return column.type.words.index(value.value) if isinstance(column.type, Choice) else math.inf
