"""Makes a hex of a note or a section, whichever way it gives its name and terrain."""

import re

from hexbook.diagnostics import Problems, Span
from hexbook.grid import Hex
from hexbook.importers.draft import KeyedHex
from hexbook.importers.notes.front_matter import FrontMatter
from hexbook.importers.notes.labels import name_and_terrain

_TERRAIN_LINE = re.compile(
    r"^(?:[-*+] )?[*_]{0,2}terrain[*_]{0,2}::?[*_]{0,2}[^\S\n]+(\w[\w /,&-]{0,40}+)\.? *(?:\n|\Z)",
    re.IGNORECASE | re.MULTILINE,
)


def keyed_hex(
    hex: Hex, title: str, keys: FrontMatter, text: str, span: Span, problems: Problems
) -> KeyedHex:
    name, terrain = name_and_terrain(title)
    if typed := keys.take("terrain"):
        name, terrain = title, typed
    elif not terrain and (line := _TERRAIN_LINE.search(text)) and len(line[1].split()) <= 3:
        terrain, text = line[1], text[: line.start()] + text[line.end() :]
    aliases = keys.take_all("aliases")
    if typed := keys.take("name"):
        aliases += [name] * (name not in ("", typed))
        name = typed
    region = keys.take("region").removeprefix("[[").removesuffix("]]")
    return KeyedHex(
        hex, span, terrain, name, region, text.strip("\n"), keys.rest(problems), aliases
    )
