"""Other tools' files go in; the files of a new campaign come out.

Each format's module gives a `Draft`, `merge` joins the drafts, and `writer` lays out the files.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from hexbook.diagnostics import Problems
from hexbook.importers.merge import merge
from hexbook.importers.source import read_text
from hexbook.importers.spreadsheet import parse_columns, read_spreadsheet
from hexbook.importers.writer import campaign_files


@dataclass(frozen=True, slots=True)
class Imported:
    """`files` are by path inside `content/`. `made` counts what they hold, in words."""

    files: Mapping[str, str | bytes]
    made: str


def import_sources(
    sources: Sequence[Path], folder: Path, problems: Problems, columns: str, encoding: str
) -> Imported:
    told = parse_columns(columns)
    drafts = [read_spreadsheet(read_text(p, encoding), str(p), told, problems) for p in sources]
    draft = merge(drafts, problems)
    title = folder.resolve().name.replace("-", " ").title()
    return Imported(campaign_files(draft, title, problems), f"{len(draft.hexes)} hexes")
