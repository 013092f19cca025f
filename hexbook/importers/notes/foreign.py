"""A note as another tool left it, and whether it is a hex, a key of many, or just a page."""

import posixpath
import re
from collections.abc import Sequence
from dataclasses import dataclass

from hexbook.diagnostics import Problems, Span
from hexbook.grid import Hex, parse_hex
from hexbook.importers import markdown
from hexbook.importers.notes.front_matter import FrontMatter, split_front_matter
from hexbook.importers.notes.labels import Label, title_label
from hexbook.importers.notes.sections import Section, sections

_HEX_FOLDER = re.compile(r"\bhex(es)?\b", re.IGNORECASE)
_KEY_NAME = re.compile(r"\b(hex|key)", re.IGNORECASE)
_DIARY = re.compile(r"\b(journal|session|daily|log)s?\b", re.IGNORECASE)


@dataclass(slots=True)
class ForeignNote:
    """`top` is where `text` starts. A hex's note has a `label`, and a key has `parts`."""

    folder: str
    stem: str
    keys: FrontMatter
    text: str
    top: Span
    label: Label | None = None
    parts: tuple[Section, ...] = ()

    @property
    def given_hex(self) -> Hex | None:
        """The hex that its front matter names."""
        typed = self.keys.peek("hex")
        label = title_label(typed)
        return label.hex if label else parse_hex(typed, as_value=True)


def read_note(name: str, text: str, file: str, problems: Problems) -> ForeignNote:
    """`name` is the note's path inside its vault."""
    text, blocks = markdown.without_players_blocks(text)
    if blocks:
        problems.note(
            "import-players-block",
            "blocks marked `[!players]` are now marked `[!quote]`",
            None,
            "Nothing imported is published. Change the word back in those that players may read.",
        )
    keys, body = split_front_matter(text, Span(file), problems)
    folder, base = posixpath.split(name)
    top = Span(file, 1 + text.count("\n", 0, max(text.find(body[:200]), 0)))
    return ForeignNote(folder, posixpath.splitext(base)[0], keys, body, top)


def find_hexes(notes: Sequence[ForeignNote]) -> None:
    """Mark a vault's hexes and keys. `1066 Invasion` is a hex only among other hexes."""
    labelled = [(note, title_label(note.stem)) for note in notes]
    numbered_folders = {note.folder for note, label in labelled if label and label.sure}
    for note, label in labelled:
        hex = note.given_hex
        in_hexes = bool(_HEX_FOLDER.search(note.folder))
        if _DIARY.search(note.folder) and not in_hexes:
            continue
        if label and (label.hex == hex if hex else in_hexes or note.folder in numbered_folders):
            note.label = label
        elif hex and in_hexes:
            note.label = Label(hex, note.stem, sure=True, packed=True)
        elif hex is None:
            about_hexes = in_hexes or bool(_KEY_NAME.search(note.stem))
            parts = sections(note.text, headings_only=not about_hexes)
            entries = [part.label for part in parts if part.label]
            if len(entries) > 1 and (about_hexes or any(entry.sure for entry in entries)):
                note.parts = tuple(parts)
