"""Reads the text of a foreign file."""

import re
import unicodedata
from pathlib import Path

from hexbook.diagnostics import Refusal, Span

MOST_BYTES = 50_000_000

_INVISIBLE = re.compile("[\ufeff\ufffe\uffff\x01-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff]")
_LINE_END = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")


def clean(text: str) -> str:
    """Text with one kind of line end, accents composed, and no invisible control characters."""
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", _LINE_END.sub("\n", text)))


def read_bytes(path: Path) -> bytes:
    with path.open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise too_big(path)
    return data


def too_big(path: Path) -> Refusal:
    return Refusal(
        "import-too-big",
        f"this holds more than {MOST_BYTES // 1_000_000} MB, which is the limit",
        "Split it, or take out what the campaign does not need.",
        Span(str(path)),
    )


def read_text(path: Path, encoding: str) -> str:
    try:
        text = read_bytes(path).decode(encoding)
    except UnicodeError:
        text = "\0"
    if "\0" in text:
        raise Refusal(
            "import-encoding",
            f"this file is not {encoding} text",
            'Save it as UTF-8 (in Excel: Save As, "CSV UTF-8"), or name its encoding: '
            '`--encoding cp1252` for most Windows files, `--encoding utf-16` for "Unicode text".',
            Span(str(path)),
        )
    return clean(text)
