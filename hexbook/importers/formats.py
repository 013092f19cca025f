"""Tells what kind of thing a source is, and hands it to its reader."""

from collections.abc import Mapping
from pathlib import Path

from hexbook.diagnostics import Problems, Refusal, Span
from hexbook.importers.draft import Draft
from hexbook.importers.notes import read_key, read_vault
from hexbook.importers.source import read_text
from hexbook.importers.spreadsheet import is_spreadsheet, read_spreadsheet
from hexbook.importers.text_mapper import is_text_mapper, read_text_mapper
from hexbook.importers.worldographer import read_worldographer

_INSTEAD = {
    ".xlsx .xlsm .xlsb .xls .ods .numbers .gsheet": "Save it as CSV and import that. Excel: "
    'File > Save As > "CSV UTF-8". Google Sheets: File > Download > Comma-separated values. '
    "LibreOffice: Save As > Text CSV. Numbers: File > Export To > CSV.",
    ".docx .doc .odt .rtf .pages .gdoc .pdf .html .htm": "Save it as Markdown or plain text, with "
    "each hex's number at the start of a heading or paragraph, and import that.",
    ".png .jpg .jpeg .gif .webp .svg": "A picture has no hexes that can be read. Import the file "
    "that your map program saved, or import the key alone and type the terrain into map.yaml.",
    ".hxm": "Open it in Worldographer, save it as a .wxx file, and import that.",
    ".zip": "Unpack it, and import the folder or the file inside.",
}


def read_source(path: Path, columns: Mapping[str, str], encoding: str, problems: Problems) -> Draft:
    if path.is_dir():
        return read_vault(path, encoding, problems)
    suffix = path.suffix.lower()
    for suffixes, help in _INSTEAD.items():
        if suffix in suffixes.split():
            message = f"Hexbook cannot read {suffix} files"
            raise Refusal("import-format", message, help, Span(str(path)))
    if suffix == ".wxx":
        return read_worldographer(path, problems)
    text = read_text(path, encoding)
    if not text.strip():
        help = "Save or export it again, and check that it opens."
        raise Refusal("import-no-hexes", "this file is empty", help, Span(str(path)))
    if suffix in (".md", ".markdown"):
        return read_key(text, path, columns, problems)
    if suffix not in (".csv", ".tsv"):
        if is_text_mapper(text):
            return read_text_mapper(text, str(path), problems)
        if not (columns or is_spreadsheet(text)):
            return read_key(text, path, columns, problems)
    return read_spreadsheet(text, str(path), columns, problems)
