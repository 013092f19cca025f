"""A merged draft goes in; the files of `content/` come out, as a person would have typed them."""

import posixpath
import re
from collections.abc import Iterator, Sequence

from hexbook.campaign import Settings
from hexbook.campaign.spelling import fold
from hexbook.diagnostics import Problems, Span
from hexbook.importers import markdown, yaml_text
from hexbook.importers.draft import Draft, KeyedHex, Keys, Note, Place
from hexbook.importers.paths import Paths, safe_name
from hexbook.importers.writer.map_files import fits_a_picture, ground, map_yaml, terrain_yaml
from hexbook.load.secrecy import check_stray_keys
from hexbook.rules.registry import manifests

# Without keys above them, a rule could pass for front matter and a heading for another hex.
_RULE = re.compile(r"^[ \t]*[-–—]+[ \t]*$", re.MULTILINE)
_STRUCTURE = re.compile(rf"{_RULE.pattern}|^ {{0,3}}[#=]", re.MULTILINE)

_CAMPAIGN = """\
# The title is all that the players' site shows so far.
{title}
# One travel system ({systems}), then any add-ons.
rules: [{rules}]

# Say where play begins, and the players' map shows that hex and its neighbours.
# start: {hex}

# Travel times and odds are worked out for this party.
# party: {{speed: 30, level: 1, guide: +0, hunter: +0, spotter: +0}}
"""
_LINE_BREAKS = """
# A single line end starts a new line, as it does in Obsidian.
line-breaks: keep
"""


def campaign_files(draft: Draft, title: str, problems: Problems) -> dict[str, str | bytes]:
    with_picture = fits_a_picture(draft.hexes)
    files: dict[str, str | bytes] = {
        "campaign.yaml": _CAMPAIGN.format(
            title=yaml_text.block({"title": title}),
            systems=", ".join(module.name for module in manifests().values() if module.travel),
            rules=", ".join(Settings(title).rules),
            hex=draft.hexes[0].hex,
        )
        + _LINE_BREAKS * draft.keeps_line_breaks,
        "map.yaml": map_yaml(draft, with_picture),
    }
    if terrains := terrain_yaml(draft.hexes, problems):
        files["terrain.yaml"] = terrains
    if draft.left_over:
        files["_left-over.md"] = _left_over(draft.left_over)
    paths = Paths()
    for note in _pages(draft, with_picture):
        path = paths.new(note.folder, note.stem)
        keys = note.keys
        is_renamed = path.rpartition("/")[2] != f"{note.stem}.md" and note.folder != "hexes"
        if is_renamed and "name" in keys:
            keys = keys | {"aliases": [*keys.get("aliases", ()), note.stem]}
        elif is_renamed or not (keys or note.text.strip()):
            keys = {"name": note.stem, **keys}
        files[path] = _page(*_without_stray_keys(keys, note.text, path, problems))
    return files | draft.attachments


def _pages(draft: Draft, with_picture: bool) -> Iterator[Note]:
    for entry in draft.hexes:
        keys = _hex_keys(entry, with_picture)
        if keys or entry.text:
            name = safe_name(entry.name) if entry.name else ""
            yield Note("hexes", f"{entry.hex} {name}".strip(), entry.text, keys)
    # A region or place that has a note already is that note, so that links to it stay clear.
    notes = list(draft.notes)
    by_name = {fold(note.stem): number for number, note in enumerate(notes)}
    for page in (*_regions(draft.hexes), *map(_location, draft.places)):
        number = by_name.pop(fold(page.stem), None)
        hex = page.keys.get("hex")
        if number is None or notes[number].keys.get("hex", hex) != hex:
            yield page
        else:
            note = notes[number]
            text = f"{note.text.rstrip()}\n\n{page.text}"
            notes[number] = Note(page.folder, note.stem, text, page.keys | note.keys)
    yield from notes


def _regions(hexes: Sequence[KeyedHex]) -> Iterator[Note]:
    regions: dict[str, tuple[str, list[str]]] = {}
    for entry in hexes:
        if entry.region:
            regions.setdefault(fold(entry.region), (entry.region, []))[1].append(str(entry.hex))
    return (Note("regions", name, "", {"hexes": numbers}) for name, numbers in regions.values())


def _location(place: Place) -> Note:
    keys = {"hex": str(place.hex), "kind": place.kind, "visibility": "hidden" * place.hidden}
    return Note("locations", place.name, place.text, {k: v for k, v in keys.items() if v})


def _hex_keys(entry: KeyedHex, with_picture: bool) -> Keys:
    """Only the keys that the file's name and the map cannot stand in for."""
    is_plain = bool(entry.text) and not _STRUCTURE.search(entry.text)
    named_by_file = is_plain and entry.name[:1].isalpha() and safe_name(entry.name) == entry.name
    keys: Keys = {
        "name": "" if named_by_file else entry.name,
        "hex": "" if with_picture and (is_plain or not entry.text) else str(entry.hex),
        "terrain": "" if with_picture else ground(entry),
        "aliases": entry.aliases,
    }
    return {key: value for key, value in (keys | entry.keys).items() if value}


def _without_stray_keys(keys: Keys, text: str, path: str, problems: Problems) -> tuple[Keys, str]:
    """A line such as `hidden:: true` meant something to another tool. Doubt keeps it secret."""
    if not check_stray_keys(text, Span(path), Problems(), in_hex=path.startswith("hexes/")):
        return keys, text
    problems.warning(
        "import-marked-secret",
        f"content/{path} has a line that seems meant to hide it, so it is marked `secret: true`",
        None,
        "Remove that key if the players may ever find this page.",
    )
    return keys | {"secret": "true"}, markdown.without_key_lines(text)


def _page(keys: Keys, text: str) -> str:
    body = text.strip("\n") + "\n" if text.strip() else ""
    if keys:
        return f"---\n{yaml_text.block(keys)}---\n{body}"
    return f"---\n---\n{body}" if _RULE.search(body[:500]) else body


def _left_over(pieces: Sequence[tuple[Span, str]]) -> str:
    parts = [
        "# Left over from the import",
        "Hexbook ignores files whose names start with `_`. Move what you want; delete the rest.",
    ]
    for span, text in pieces:
        name = markdown.inline(posixpath.basename(span.file.replace("\\", "/")))
        parts += [f"## {name}" + f", line {span.line}" * (span.line > 1), markdown.paragraphs(text)]
    return "\n\n".join(parts) + "\n"
