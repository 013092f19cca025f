"""Joins drafts into one, in which each hex and place appears once."""

from collections.abc import Sequence
from dataclasses import replace

from hexbook.campaign.spelling import fold
from hexbook.diagnostics import Problems, Span
from hexbook.diagnostics.report import counted
from hexbook.grid import Hex
from hexbook.importers import markdown
from hexbook.importers.draft import Draft, KeyedHex, Keys, Place, check_size, listed, quoted
from hexbook.importers.vocabulary import terrain_words
from hexbook.schema import normal_key


def merge(drafts: Sequence[Draft], problems: Problems) -> Draft:
    """A map's terrain wins over a key's, and a key's names over a map's. Otherwise the first."""
    maps = [draft for draft in drafts if draft.grid and draft.hexes]
    keys = [draft for draft in drafts if not (draft.grid and draft.hexes)]
    mapped, keyed = _by_hex(maps), _by_hex(keys)
    if maps:
        _check_fit(
            maps, [entries[0] for hex, entries in keyed.items() if hex not in mapped], problems
        )
    merged = Draft(grid=maps[0].grid if maps else None)
    for hex in sorted({*mapped, *keyed}):
        merged.hexes.append(_one_hex(mapped.get(hex, []), keyed.get(hex, []), problems))
        check_size(len(merged.hexes), merged.hexes[-1].span)
    for draft in (*keys, *maps):
        merged.keeps_line_breaks |= draft.keeps_line_breaks
        merged.places += draft.places
        merged.ways += draft.ways
        merged.notes += draft.notes
        for path, data in draft.attachments.items():
            if merged.attachments.setdefault(path, data) != data:
                message = (
                    f"two sources have different pictures at {path}, so only the first is kept"
                )
                problems.warning("import-not-used", message, None, "Rename one and import again.")
        merged.left_over += draft.left_over
    merged.places = _distinct(merged.places)
    # A link to the name should lead to the place, so the hex does not share it.
    places = {(place.hex, fold(place.name)) for place in merged.places}
    for entry in merged.hexes:
        if (entry.hex, fold(entry.name)) in places:
            entry.name = ""
    return merged


def _by_hex(drafts: Sequence[Draft]) -> dict[Hex, list[KeyedHex]]:
    by_hex: dict[Hex, list[KeyedHex]] = {}
    for draft in drafts:
        for entry in draft.hexes:
            by_hex.setdefault(entry.hex, []).append(entry)
    return by_hex


def _check_fit(maps: Sequence[Draft], outside: Sequence[KeyedHex], problems: Problems) -> None:
    for other in maps[1:]:
        if other.grid != maps[0].grid:
            problems.warning(
                "import-grids-differ",
                "this map's hexes are laid out unlike the first map's, whose layout is used",
                Span(other.hexes[0].span.file),
                "Set `grid` and `shifted` in map.yaml, or import the maps separately.",
            )
    if outside:
        numbers = listed([str(entry.hex) for entry in outside])
        problems.warning(
            "import-off-the-map",
            f"the key has {counted(len(outside), 'hex', 'hexes')} that the map lacks: {numbers}",
            outside[0].span,
            "They are added to the map. Check that the map and the key number their hexes alike.",
        )


def _one_hex(mapped: list[KeyedHex], keyed: list[KeyedHex], problems: Problems) -> KeyedHex:
    entries = keyed + mapped
    if len(entries) == 1:
        return entries[0]
    names = _different([entry.name for entry in entries])
    regions = _different([entry.region for entry in entries])
    ground = _terrain(mapped + keyed, problems)
    others: Keys = {"also called": [markdown.inline(name) for name in names[1:]]}
    others["also in"] = [markdown.inline(region) for region in regions[1:]]
    return KeyedHex(
        ground.hex,
        ground.span,
        terrain=ground.terrain,
        name=names[0] if names else "",
        region=regions[0] if regions else "",
        text="\n\n".join(dict.fromkeys(entry.text for entry in entries if entry.text)),
        keys=_all_keys([*(entry.keys for entry in entries), others]),
        aliases=_different([*entry.aliases for entry in entries] + names[1:]),
    )


def _different(words: Sequence[str]) -> list[str]:
    first: dict[str, str] = {}
    for word in filter(None, words):
        first.setdefault(fold(word), word)
    return list(first.values())


def _terrain(entries: Sequence[KeyedHex], problems: Problems) -> KeyedHex:
    """The entry whose terrain is used."""

    def meaning(entry: KeyedHex) -> set[str]:
        return {terrain.like or terrain.identity for terrain in terrain_words(entry.terrain)}

    first, *others = [entry for entry in entries if terrain_words(entry.terrain)] or entries[:1]
    for other in others:
        if meaning(other) != meaning(first):
            problems.warning(
                "import-terrains-differ",
                f"{first.hex} is {quoted(other.terrain)} here, but {quoted(first.terrain)} "
                f"in {first.span.file}, line {first.span.line}",
                other.span,
                f"The map shows {quoted(first.terrain)}. If that is wrong, change it in map.yaml.",
            )
    return first


def _all_keys(key_sets: Sequence[Keys]) -> Keys:
    """Every key, with a list where the entries give it different values."""
    found: dict[str, tuple[str, dict[str, None]]] = {}
    for keys in key_sets:
        for key, value in keys.items():
            _, values = found.setdefault(normal_key(key), (key, {}))
            values.update(dict.fromkeys([value] if isinstance(value, str) else value))
    return {
        key: list(values) if len(values) > 1 else next(iter(values))
        for key, values in found.values()
        if values
    }


def _distinct(places: Sequence[Place]) -> list[Place]:
    same: dict[tuple[Hex, str], list[Place]] = {}
    for place in places:
        same.setdefault((place.hex, fold(place.name)), []).append(place)
    return [
        replace(
            group[0],
            kind=group[-1].kind or group[0].kind,  # a map's icon is surer than a key's guess
            text="\n\n".join(dict.fromkeys(place.text for place in group if place.text)),
            hidden=any(place.hidden for place in group),
        )
        for group in same.values()
    ]
