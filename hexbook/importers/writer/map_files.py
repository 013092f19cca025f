"""map.yaml and terrain.yaml."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count

from hexbook.diagnostics import Problems
from hexbook.diagnostics.report import counted
from hexbook.grid import Grid, Hex
from hexbook.importers import yaml_text
from hexbook.importers.draft import MOST_HEXES, Draft, KeyedHex, Way
from hexbook.importers.vocabulary import TerrainWord, terrain_words

_SMALL_PICTURE = 10_000  # cells; a larger one must be at least a twentieth full


def ground(entry: KeyedHex) -> str:
    return "/".join(terrain.key for terrain in terrain_words(entry.terrain))


def fits_a_picture(hexes: Sequence[KeyedHex]) -> bool:
    """False for hexes so scattered that a picture of them would be nearly all dots."""
    columns, rows = _extent(entry.hex for entry in hexes)
    return len(columns) * len(rows) <= min(max(_SMALL_PICTURE, 20 * len(hexes)), MOST_HEXES)


def _extent(hexes: Iterable[Hex]) -> tuple[range, range]:
    columns, rows = zip(*hexes, strict=True)
    return range(min(columns), max(columns) + 1), range(min(rows), max(rows) + 1)


def map_yaml(draft: Draft, with_picture: bool) -> str:
    grid = draft.grid or Grid()
    parts = [_layout(grid, guessed=draft.grid is None)]
    if with_picture:
        parts.append(_picture({entry.hex: ground(entry) for entry in draft.hexes}))
    roads = [way for way in draft.ways if way.kind != "river"]
    rivers = [way for way in draft.ways if way.kind == "river"]
    parts.append(
        "# A path needs only its turning points: the hexes between are filled in.\n"
        "# Add `secret: true` to keep one off the players' map until they find it.\n"
        + _ways("roads", roads, "{name: Old Road, path: [0101, 0402]}")
        + _ways("rivers", rivers, "{name: Black Water, path: [0301, 0303, 0104]}")
    )
    return "\n".join(parts)


def _layout(grid: Grid, guessed: bool) -> str:
    shifted = "odd" if grid.odd_shifted else "even"
    where = "rows sit half a hex to the right" if grid.pointy else "columns sit half a hex lower"
    return (
        "# The key does not say how its hexes are laid out. Check these against your map.\n"
        * guessed
        + f"grid: {'pointy' if grid.pointy else 'flat':<9} # hexes with flat or pointy tops\n"
        + f"shifted: {shifted:<6} # which {where}: even or odd\n"
    )


def _picture(grounds: Mapping[Hex, str]) -> str:
    legend = _legend(Counter(filter(None, grounds.values())))
    words = {"": "?", **legend}
    width = max(map(len, words.values()))
    cells = {hex: words[terrain] for hex, terrain in grounds.items()}
    columns, rows = _extent(grounds)
    lines = (
        " ".join(cells.get(Hex(column, row), ".").ljust(width) for column in columns).rstrip()
        for row in rows
    )
    by_word = dict(sorted((word, terrain) for terrain, word in legend.items()))
    return (
        yaml_text.block({"legend": by_word or {"f": "forest", "g": "grassland", "h": "hills"}})
        + '\n# A line is a row and a word is a column. "." is no hex; "?" has no terrain yet.\n'
        + f"origin: {Hex(columns[0], rows[0])}   # the top left hex\n"
        + "terrain: |\n"
        + "".join(f"  {line}\n" for line in lines)
    )


def _legend(uses: Counter[str]) -> dict[str, str]:
    """A short word for each terrain: its initial where those differ, else two letters."""
    if len({terrain[0] for terrain in uses}) == len(uses):
        return {terrain: terrain[0] for terrain in uses}
    by_word: dict[str, str] = {}
    numbers = count(1)
    for terrain, _ in uses.most_common():
        free = (word for word in _abbreviations(terrain, numbers) if word not in by_word)
        by_word[next(free)] = terrain
    return {terrain: word for word, terrain in by_word.items()}


def _abbreviations(terrain: str, numbers: Iterator[int]) -> Iterator[str]:
    words = terrain.replace("/", "-").split("-")
    seconds = [word[0] for word in words[1:]] + list("".join(words)[1:12])
    yield from (terrain[0] + second for second in seconds)
    yield from (f"{terrain[0]}{number}" for number in numbers)


def _ways(key: str, ways: Sequence[Way], example: str) -> str:
    if not ways:
        return f"# {key}:\n#   - {example}\n"
    lines = [f"{key}:\n"]
    for way in ways:
        kind = "" if way.kind in ("road", "river") else way.kind
        keys = {"name": way.name, "kind": kind, "path": [str(hex) for hex in way.path]}
        lines.append(
            f"  - {yaml_text.flow({key: value for key, value in keys.items() if value})}\n"
        )
    return "".join(lines)


def terrain_yaml(hexes: Sequence[KeyedHex], problems: Problems) -> str:
    """A line for each terrain that Hexbook does not know; empty if there is none."""
    users: dict[TerrainWord, list[KeyedHex]] = {}
    for entry in hexes:
        for terrain in terrain_words(entry.terrain):
            if terrain.own:
                users.setdefault(terrain, []).append(entry)
    if not users:
        return ""
    lines = [
        "# Terrains that Hexbook does not know. Each takes its look and figures from the one it",
        "# is `like`: grassland, forest, hills, mountain, swamp, desert, water and so on.",
    ]
    likenesses = []
    for terrain, entries in sorted(users.items(), key=lambda pair: pair[0].key):
        uses = counted(len(entries), "hex", "hexes")
        name = terrain.key.replace("-", " ").capitalize()
        keys = {"like": terrain.like} if terrain.like else {"name": name}
        remark = uses if terrain.like else f"{uses}. Add `like:` to give it travel times"
        lines.append(f"{yaml_text.flow({terrain.key: keys})[1:-1]}   # {remark}")
        if terrain.like:
            likenesses.append(f"`{terrain.key}` ({uses}) is like {terrain.like}")
        else:
            problems.warning(
                "import-terrain-unknown",
                f"`{terrain.key}` ({uses}) is a new terrain, and has no travel times yet",
                entries[0].span,
                f"In content/terrain.yaml, say what it is like: `{terrain.key}: {{like: forest}}`.",
            )
    if likenesses:
        problems.note(
            "import-terrain-like",
            "some terrains are new, and take after one that Hexbook knows",
            None,
            "\n".join([*likenesses, "To choose otherwise, change `like` in content/terrain.yaml."]),
        )
    return "\n".join(lines) + "\n"
