"""A merged draft goes in; the files of `content/` come out, as a person would have typed them."""

import posixpath
from collections.abc import Iterator, Sequence

from hexbook.campaign.names import fold
from hexbook.diagnostics import Problems, Span
from hexbook.importers import markdown
from hexbook.importers.draft import Draft, KeyedHex, Keys, Note
from hexbook.importers.writer import yaml_text
from hexbook.importers.writer.map_files import fits_a_picture, ground, map_yaml, terrain_yaml
from hexbook.importers.writer.paths import Paths, safe_name

_CAMPAIGN = """\
# The title is all that the players' site shows so far.
{title}
# One travel system (thirty-mile, days, watches or tiles), then any add-ons.
rules: [thirty-mile]

# Say where play begins, and the players' map shows that hex and its neighbours.
# start: {hex}

# Travel times and odds are worked out for this party.
# party: {{speed: 30, level: 1, guide: +0, hunter: +0, spotter: +0}}
"""


def campaign_files(draft: Draft, title: str, problems: Problems) -> dict[str, str | bytes]:
    with_picture = fits_a_picture(draft.hexes)
    files: dict[str, str | bytes] = {
        "campaign.yaml": _CAMPAIGN.format(
            title=yaml_text.block({"title": title}), hex=draft.hexes[0].hex
        ),
        "map.yaml": map_yaml(draft, with_picture),
    }
    if terrains := terrain_yaml(draft.hexes, problems):
        files["terrain.yaml"] = terrains
    if draft.left_over:
        files["_left-over.md"] = _left_over(draft.left_over)
    paths = Paths()
    for path, data in draft.attachments.items():
        folder, name = posixpath.split(path)
        files[paths.new(folder, *posixpath.splitext(name))] = data
    for note in _pages(draft, with_picture):
        path = paths.new(note.folder, note.stem)
        keys = note.keys
        if not (note.folder == "hexes" or path.rpartition("/")[2] == f"{note.stem}.md"):
            keys = {"name": note.stem, **keys}
        files[path] = _page(keys, note.text)
    return files


def _pages(draft: Draft, with_picture: bool) -> Iterator[Note]:
    regions: dict[str, tuple[str, list[str]]] = {}
    for entry in draft.hexes:
        keys = _hex_keys(entry, with_picture)
        if keys or entry.text:
            name = safe_name(entry.name) if entry.name else ""
            yield Note("hexes", f"{entry.hex} {name}".strip(), entry.text, keys)
        if entry.region:
            regions.setdefault(fold(entry.region), (entry.region, []))[1].append(str(entry.hex))
    for name, hexes in regions.values():
        yield Note("regions", name, "", {"hexes": hexes})
    for place in draft.places:
        keys = {"hex": str(place.hex)} | ({"kind": place.kind} if place.kind else {})
        yield Note("locations", place.name, place.text, keys)
    yield from draft.notes


def _hex_keys(entry: KeyedHex, with_picture: bool) -> Keys:
    keys: Keys = {"name": entry.name, "aliases": entry.aliases}
    if not with_picture:
        keys |= {"hex": str(entry.hex), "terrain": ground(entry)}
    return {key: value for key, value in (keys | entry.keys).items() if value}


def _page(keys: Keys, text: str) -> str:
    body = text.strip("\n") + "\n" if text.strip() else ""
    if keys:
        return f"---\n{yaml_text.block(keys)}---\n{body}"
    # A rule at the top would be taken for the start of front matter.
    return f"---\n---\n{body}" if body.lstrip().startswith("---") else body


def _left_over(pieces: Sequence[tuple[Span, str]]) -> str:
    parts = [
        "# Left over from the import",
        "Hexbook ignores files whose names start with `_`. Move what you want; delete the rest.",
    ]
    for span, text in pieces:
        name = markdown.inline(posixpath.basename(span.file.replace("\\", "/")))
        parts += [f"## {name}" + f", line {span.line}" * (span.line > 1), markdown.paragraphs(text)]
    return "\n\n".join(parts) + "\n"
