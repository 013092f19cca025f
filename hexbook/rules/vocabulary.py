"""The words that rule modules add to a campaign's files: their names, keys and figures."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from hexbook.diagnostics import Problems, Span, closest
from hexbook.rules.registry import Column, Key, Manifest, manifests
from hexbook.schema import MapOf, Record, Type, normal_key
from hexbook.schema.scalars import one_of

# The section of rules.yaml that holds terrain figures, so that one file can hold every figure.
TERRAIN = "terrain"


def choose(names: Sequence[tuple[str, Span]], problems: Problems) -> tuple[str, ...]:
    """The modules that a `rules` line names, with exactly one travel system, first."""
    known = manifests()
    chosen: dict[str, Span] = {}
    misspelt = False
    for typed, span in names:
        for word in filter(str.strip, typed.split(",")):
            name = normal_key(word)
            if name not in known:
                misspelt = True
                meant = closest(name, known, 0.6)
                help = f"Did you mean `{meant}`?" if meant else f"Choose from {one_of(known)}."
                message = f"there is no rule module called `{word.strip()}`"
                problems.error("unknown-rules", message, span, help)
                name = meant or ""
            if name:
                chosen.setdefault(name, span)
    systems = [name for name in chosen if known[name].travel]
    default = next(name for name in known if known[name].default)
    if len(systems) > 1 and not misspelt:
        message = f"`{systems[0]}` and `{systems[1]}` are both travel systems"
        help = "Keep one of them. A campaign has one travel system, and any number of add-ons."
        problems.error("two-travel-systems", message, chosen[systems[1]], help)
    if chosen and not systems and not misspelt:
        choices = one_of(name for name in known if known[name].travel)
        help = f"Put one of {choices} first: `rules: [{', '.join([default, *chosen])}]`."
        problems.error("no-travel-system", "`rules` names no travel system", names[0][1], help)
    return (systems[0] if systems else default, *(name for name in chosen if name not in systems))


@cache
def keys_for(place: str) -> Mapping[str, Type[Any]]:
    """The keys that any module, in use or not, reads from one kind of page, a terrain or a row."""
    return {name: key.type for name, key in _declared(place).items()}


@cache
def public_keys(place: str) -> frozenset[str]:
    """Those of `keys_for(place)` that players can observe."""
    return frozenset(name for name, key in _declared(place).items() if key.public)


def _declared(place: str) -> dict[str, Column | Key]:
    keys: dict[str, Column | Key] = {}
    for manifest in manifests().values():
        keys.update(manifest.columns if place == TERRAIN else manifest.keys.get(place, {}))
    return keys


@cache
def house_rules_schema() -> Record:
    """Reads `rules.yaml`: each module's figures, and under `terrain` each terrain's."""
    sections: dict[str, Type[Any]] = {name: _section(m) for name, m in manifests().items()}
    sections[TERRAIN] = MapOf(
        "Figures by terrain, as in terrain.yaml.",
        Record("One terrain's figures.", keys_for(TERRAIN)),
    )
    return Record(
        "House rules. `hexbook rules` lists every figure.", sections, elsewhere=_by_terrain()
    )


def _section(manifest: Manifest) -> Record:
    types = {path: setting.type for path, setting in manifest.settings.items()}
    fields = _nested(types)
    for name, (shape, about) in manifest.own.items():
        fields[name] = MapOf(about, fields[shape])
    return Record(f"House rules for {manifest.name}.", fields, elsewhere=_by_terrain())


def _by_terrain() -> dict[str, str]:
    return {
        name: f"It is set for each terrain, in terrain.yaml: `forest: {{{name}: ...}}`."
        for name in keys_for(TERRAIN)
    }


def _nested(types: Mapping[str, Type[Any]]) -> dict[str, Type[Any]]:
    fields: dict[str, Type[Any]] = {}
    for name in dict.fromkeys(path.partition(".")[0] for path in types):
        inner = {p.partition(".")[2]: t for p, t in types.items() if p.startswith(f"{name}.")}
        fields[name] = Record(f"The figures for {name}.", _nested(inner)) if inner else types[name]
    return fields
