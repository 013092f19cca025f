"""Markdown notes: one file that holds a key, or a whole Obsidian vault. A draft comes out."""

import posixpath
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from hexbook.campaign.spelling import fold
from hexbook.diagnostics import Problems, Span
from hexbook.diagnostics.report import counted
from hexbook.importers.draft import Draft, KeyedHex, Keys, Note, listed
from hexbook.importers.notes import files
from hexbook.importers.notes.foreign import ForeignNote, find_hexes, read_note
from hexbook.importers.notes.hex_notes import keyed_hex
from hexbook.importers.notes.key import relink_hexes, split_key
from hexbook.importers.notes.labels import Label, title_label
from hexbook.importers.notes.sections import sections
from hexbook.importers.notes.table import split_table
from hexbook.importers.paths import safe_name
from hexbook.importers.source import read_text
from hexbook.importers.spreadsheet import read_table
from hexbook.importers.vocabulary import place_kind
from hexbook.load.listing import FOLDERS
from hexbook.load.slips import misspelt

# Folders that mean something to Hexbook, and the chapters that ordinary notes in them become.
_CHAPTERS = {
    "hexes": "Hex notes",
    "locations": "Places",
    "handouts": "Imported handouts",
    "journal": "Imported journal",
}
_OPENING_HEADING = re.compile(r"\s*# +(.*)\n?")


def read_key(text: str, path: Path, columns: Mapping[str, str], problems: Problems) -> Draft:
    note = read_note(path.name, text, str(path), problems)
    parts = sections(note.text)
    rows, rest = split_table(note.text, note.top.line)
    table = Draft()
    if len(rows) - 1 > sum(bool(part.label) for part in parts):
        table = read_table(rows, str(path), columns, problems)
        note.parts = tuple(sections(rest))
    elif any(part.label for part in parts):
        note.parts = tuple(parts)
    else:
        note.label = title_label(note.stem)
    return _draft([note], files.pictures_beside(text, path.parent), problems, table)


def read_vault(root: Path, encoding: str, problems: Problems) -> Draft:
    notes, pictures, others = [], {}, []
    for name, path in files.vault_files(root, problems):
        if name.lower().endswith((".md", ".markdown")) and ".excalidraw." not in name:
            notes.append(read_note(name, read_text(path, encoding), str(path), problems))
        elif files.is_picture(name):
            pictures[name] = path
        else:
            others.append(name)
    if others:
        problems.warning(
            "import-not-used",
            f"{counted(len(others), 'file')} could not be used: {listed(others)}",
            Span(str(root)),
            "A vault gives its notes and pictures. Name a map or a spreadsheet as another source.",
        )
    find_hexes(notes)
    return _draft(notes, pictures, problems, Draft(keeps_line_breaks=True))


def _draft(
    notes: list[ForeignNote], pictures: Mapping[str, Path], problems: Problems, draft: Draft
) -> Draft:
    """Add the notes and pictures to `draft`."""
    draft.attachments, moved = files.copy_pictures(pictures, problems)
    keys = {
        fold(note.stem): {part.label.hex for part in note.parts if part.label} for note in notes
    }
    for note in notes:

        def relinked(text: str, note: ForeignNote = note) -> str:
            return files.relink_pictures(relink_hexes(text, keys, note.stem), note.folder, moved)

        note.text = relinked(note.text)
        note.parts = tuple(part._replace(text=relinked(part.text)) for part in note.parts)
        if note.label:
            _add_hex(draft, note, note.label, problems)
        elif note.parts:
            _add_key(draft, note, problems)
        else:
            if hex := note.given_hex:
                draft.hexes.append(KeyedHex(hex, Span(note.top.file)))  # a location needs its hex
            draft.notes.append(_page(note, problems))
    _report_chapters(notes, problems)
    return draft


def _add_key(draft: Draft, note: ForeignNote, problems: Problems) -> None:
    entries, note.text = split_key(note.parts, note.top, problems)
    for entry in entries:
        entry.keys |= note.keys.secrecy()
    draft.hexes += entries
    if note.keys.values or any(line[:1] not in "#" for line in note.text.split("\n")):
        draft.notes.append(_page(note, problems))
    elif note.text:
        draft.leave_over(note.text, note.top, "is a heading of no hex", problems)


def _add_hex(draft: Draft, note: ForeignNote, label: Label, problems: Problems) -> None:
    title, text = label.rest, note.text
    if heading := _OPENING_HEADING.match(text):
        named = title_label(heading[1])
        words = named.rest if named and named.hex == label.hex else heading[1].strip()
        if not title or fold(words) in ("", fold(title)):
            title, text = title or words, text[heading.end() :]
    if note.given_hex:
        note.keys.take("hex")
    entry = keyed_hex(label.hex, title, note.keys, text, Span(note.top.file), problems)
    if not note.stem.startswith(f"{label.hex} ") and note.stem not in (str(label.hex), entry.name):
        entry.aliases.append(note.stem)  # other notes link to it by this name
    draft.hexes.append(entry)


def _page(note: ForeignNote, problems: Problems) -> Note:
    top, _, below = note.folder.partition("/")
    meant = _hexbook_folder(top)
    keys: Keys = {"name": note.keys.take("name"), "aliases": note.keys.take_all("aliases")}
    if hex := note.given_hex:
        note.keys.take("hex")
        kind = place_kind(" ".join([*map(note.keys.peek, ("kind", "type")), note.stem]))
        if kind == note.keys.peek("kind").lower():
            note.keys.take("kind")
        keys |= {"hex": str(hex), "kind": kind}
        folder = posixpath.join("locations", below if meant == "locations" else note.folder)
    else:
        folder = posixpath.join(_CHAPTERS.get(meant, meant or top), below)
    keys = {key: value for key, value in keys.items() if value}
    return Note(folder, note.stem, note.text, keys | note.keys.rest(problems))


@cache
def _hexbook_folder(name: str) -> str:
    """Which of Hexbook's own folders this one would be taken for, if any."""
    name = safe_name(name).casefold()
    return "hexes" if name == "hex" else misspelt(name, FOLDERS) or ""


def _report_chapters(notes: list[ForeignNote], problems: Problems) -> None:
    for top, note in {note.folder.partition("/")[0]: note for note in reversed(notes)}.items():
        if (meant := _hexbook_folder(top)) in ("handouts", "journal"):
            problems.note(
                "import-folder-renamed",
                f"`{top}` is now the chapter `{_CHAPTERS[meant]}`, which only you see",
                Span(note.top.file),
                f"Move a page to content/{meant}/ when it is ready for the players.",
            )
