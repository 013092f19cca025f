"""Markdown notes: one file that holds a key, or a whole Obsidian vault. A draft comes out."""

import posixpath
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from hexbook.campaign.names import fold
from hexbook.diagnostics import Problems, Span
from hexbook.diagnostics.report import counted
from hexbook.grid import Hex, parse_hex
from hexbook.importers import markdown
from hexbook.importers.draft import Draft, KeyedHex, Keys, Note, listed
from hexbook.importers.notes import files
from hexbook.importers.notes.front_matter import FrontMatter, split_front_matter
from hexbook.importers.notes.hex_notes import keyed_hex
from hexbook.importers.notes.key import relink_hexes, split_key
from hexbook.importers.notes.labels import Label, title_label
from hexbook.importers.notes.sections import Section, sections
from hexbook.importers.notes.table import split_table
from hexbook.importers.paths import Paths, safe_name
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


@dataclass(slots=True)
class _Note:
    """A foreign note. `top` is where its `text` starts; `parts` is empty unless it is a key."""

    folder: str
    stem: str
    keys: FrontMatter
    text: str
    top: Span
    label: Label | None = None
    parts: tuple[Section, ...] = ()

    @property
    def is_among_hexes(self) -> bool:
        return bool(re.search(r"\bhex(es)?\b", self.folder, re.IGNORECASE))


def read_key(text: str, path: Path, columns: Mapping[str, str], problems: Problems) -> Draft:
    note = _read_note(path.name, text, path, problems)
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
            notes.append(_read_note(name, read_text(path, encoding), path, problems))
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
    _find_hexes(notes)
    return _draft(notes, pictures, problems, Draft(keeps_line_breaks=True))


def _read_note(name: str, text: str, path: Path, problems: Problems) -> _Note:
    span = Span(str(path))
    text, blocks = markdown.without_players_blocks(text)
    if blocks:
        problems.note(
            "import-players-block",
            "blocks marked `[!players]` are now marked `[!quote]`",
            None,
            "Nothing imported is published. Change the word back in those that players may read.",
        )
    keys, body = split_front_matter(text, span, problems)
    folder, file = posixpath.split(name)
    top = Span(span.file, 1 + text.count("\n", 0, max(text.find(body[:200]), 0)))
    return _Note(folder, posixpath.splitext(file)[0], keys, body, top)


def _find_hexes(notes: list[_Note]) -> None:
    """Mark the notes that are a hex or a key. `1066 Invasion` is a hex only among other hexes."""
    labels = [title_label(note.stem) for note in notes]
    folders = {n.folder for n, label in zip(notes, labels, strict=True) if label and label.sure}
    for note, label in zip(notes, labels, strict=True):
        hex = _hex_key(note)
        about_hexes = note.is_among_hexes or bool(re.search(r"\b(hex|key)", note.stem.lower()))
        if label and label.hex == (hex or label.hex) and _is_hex_note(note, label, folders):
            note.label = label
        elif hex and note.is_among_hexes:
            note.label = Label(hex, note.stem, sure=True, packed=True)
        elif hex is None and not re.search("journal|session|log", note.folder.lower()):
            parts = sections(note.text, headings_only=not about_hexes)
            entries = [part.label for part in parts if part.label]
            if len(entries) > 1 and (about_hexes or any(entry.sure for entry in entries)):
                note.parts = tuple(parts)


def _is_hex_note(note: _Note, label: Label, hex_folders: set[str]) -> bool:
    if note.is_among_hexes or _hex_key(note) or note.stem.lower().startswith("hex"):
        return True
    is_diary = re.search("journal|session|daily", note.folder.lower())
    return not is_diary and note.folder in hex_folders


def _hex_key(note: _Note) -> Hex | None:
    typed = note.keys.peek("hex")
    label = title_label(typed)
    return label.hex if label else parse_hex(typed, as_value=True)


def _draft(
    notes: list[_Note], pictures: Mapping[str, Path], problems: Problems, draft: Draft
) -> Draft:
    """Add the notes and pictures to `draft`."""
    paths = Paths()
    moved = {}
    for name, data in files.read_pictures(pictures, problems).items():
        folder, file = posixpath.split(name)
        moved[name] = paths.new(folder, *posixpath.splitext(file))
        draft.attachments[moved[name]] = data
    # Obsidian finds a picture by its name alone, wherever it is.
    names = Counter(map(posixpath.basename, moved))
    moved = {
        n: new for old, new in moved.items() if names[n := posixpath.basename(old)] == 1
    } | moved
    keys = {
        fold(note.stem): {part.label.hex for part in note.parts if part.label} for note in notes
    }
    for note in notes:

        def relinked(text: str, note: _Note = note) -> str:
            return files.relink_pictures(relink_hexes(text, keys, note.stem), note.folder, moved)

        note.text = relinked(note.text)
        note.parts = tuple(part._replace(text=relinked(part.text)) for part in note.parts)
        if note.label:
            _add_hex(draft, note, note.label, problems)
        elif note.parts:
            _add_key(draft, note, problems)
        else:
            if hex := _hex_key(note):
                draft.hexes.append(KeyedHex(hex, Span(note.top.file)))  # a location needs its hex
            draft.notes.append(_page(note, problems))
    _report_chapters(notes, problems)
    return draft


def _add_key(draft: Draft, note: _Note, problems: Problems) -> None:
    entries, note.text = split_key(note.parts, note.top, problems)
    for entry in entries:
        entry.keys |= note.keys.secrecy()
    draft.hexes += entries
    if note.keys.values or any(line[:1] not in "#" for line in note.text.split("\n")):
        draft.notes.append(_page(note, problems))
    elif note.text:
        draft.leave_over(note.text, note.top, "is a heading of no hex", problems)


def _add_hex(draft: Draft, note: _Note, label: Label, problems: Problems) -> None:
    title, text = label.rest, note.text
    if heading := _OPENING_HEADING.match(text):
        named = title_label(heading[1])
        words = named.rest if named and named.hex == label.hex else heading[1].strip()
        if not title or fold(words) in ("", fold(title)):
            title, text = title or words, text[heading.end() :]
    if _hex_key(note):
        note.keys.take("hex")
    entry = keyed_hex(label.hex, title, note.keys, text, Span(note.top.file), problems)
    if not note.stem.startswith(f"{label.hex} ") and note.stem not in (str(label.hex), entry.name):
        entry.aliases.append(note.stem)  # other notes link to it by this name
    draft.hexes.append(entry)


def _page(note: _Note, problems: Problems) -> Note:
    top, _, below = note.folder.partition("/")
    meant = _hexbook_folder(top)
    keys: Keys = {"name": note.keys.take("name"), "aliases": note.keys.take_all("aliases")}
    if hex := _hex_key(note):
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


def _report_chapters(notes: list[_Note], problems: Problems) -> None:
    for top, note in {note.folder.partition("/")[0]: note for note in reversed(notes)}.items():
        if (meant := _hexbook_folder(top)) in ("handouts", "journal"):
            problems.note(
                "import-folder-renamed",
                f"`{top}` is now the chapter `{_CHAPTERS[meant]}`, which only you see",
                Span(note.top.file),
                f"Move a page to content/{meant}/ when it is ready for the players.",
            )
