"""Other tools' files go in; the files of a new campaign come out.

Each format's reader gives a `Draft`, `merge` joins the drafts, and `writer` lays out the files.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from hexbook.diagnostics import Problems, Refusal, Span
from hexbook.diagnostics.report import counted
from hexbook.importers.draft import Draft
from hexbook.importers.formats import read_source
from hexbook.importers.merge import merge
from hexbook.importers.spreadsheet import parse_columns
from hexbook.importers.vocabulary import terrain_words
from hexbook.importers.writer import campaign_files


@dataclass(frozen=True, slots=True)
class Imported:
    """`files` are by path inside `content/`. `made` says what they hold, a line for each kind."""

    files: Mapping[str, str | bytes]
    made: Sequence[str]


def import_sources(
    sources: Sequence[Path], title: str, problems: Problems, columns: str, encoding: str
) -> Imported:
    told = parse_columns(columns)
    drafts = [read_source(path, told, encoding, problems) for path in dict.fromkeys(sources)]
    draft = merge(drafts, problems)
    if not draft.hexes:
        raise Refusal(
            "import-no-hexes",
            "no hexes were found here",
            "Start each hex's heading, paragraph or file name with its number, as in "
            "`## 0304 Drowned Mill`. Or name a map as another source.",
            Span(str(sources[0])),
        )
    return Imported(campaign_files(draft, title, problems), _inventory(draft))


def _inventory(draft: Draft) -> list[str]:
    with_text = sum(bool(entry.text) for entry in draft.hexes)
    blank = sum(not terrain_words(entry.terrain) for entry in draft.hexes)
    rivers = sum(way.kind == "river" for way in draft.ways)
    located = sum("hex" in note.keys for note in draft.notes)
    counts = {
        "location": len(draft.places) + located,
        "road": len(draft.ways) - rivers,
        "river": rivers,
        "other page": len(draft.notes) - located,
        "picture": len(draft.attachments),
    }
    return [
        counted(len(draft.hexes), "hex", "hexes")
        + f", {with_text:,} with text" * bool(with_text)
        + f", {blank:,} with no terrain yet" * bool(blank),
        *(counted(number, noun) for noun, number in counts.items() if number),
    ]
