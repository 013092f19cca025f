"""Work kept on disk, by the hash of all that went into it. Losing any only costs time."""

import json
import os
from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from uuid import uuid4

from hexbook import __version__
from hexbook.render.pdf.parts import Blank, Galley, Glyph, Hotspot, Part, Slip, Volume

SPARE_BYTES = 20_000_000  # of entries that a PDF no longer uses, in case an edit is undone
_LIBRARIES = (
    "weasyprint",
    "pydyf",
    "pyphen",
    "pillow",
    "pikepdf",
    "pypdfium2",
    "fonttools",
    "fontpkg-alegreya-sans",
    "fontpkg-crimson-text",
)


def digest(*contents: str | bytes) -> str:
    hashed = sha256()
    for content in contents:
        hashed.update(content.encode(errors="replace") if isinstance(content, str) else content)
        hashed.update(b"\0")
    return hashed.hexdigest()


@cache
def _machinery() -> str:
    """Changes with any release, library or edit to the code that turns a part into pages."""
    code = [source.read_bytes() for source in sorted(Path(__file__).parent.glob("*.py"))]
    return digest(__version__, *map(version, _LIBRARIES), *code)


def key_of(part: Part, volume: Volume) -> str:
    return digest(_machinery(), volume.css, part.html, *part.files.values())


def galley_bytes(galley: Galley) -> bytes:
    """A line of JSON, and then the PDF."""
    return json.dumps([galley.slips, galley.glyphs]).encode() + b"\n" + galley.pdf


def galley_from(entry: bytes) -> Galley:
    data, _, pdf = entry.partition(b"\n")
    slips, glyphs = json.loads(data)
    return Galley(
        pdf,
        [
            Slip._make([*plain, [*map(Hotspot._make, hotspots)], [*map(Blank._make, blanks)]])
            for *plain, hotspots, blanks in slips
        ],
        {font: [*map(Glyph._make, used)] for font, used in glyphs.items()},
    )


class Shelf:
    """The entries of one PDF, in a folder. Each file opens with a checksum of the rest."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._used: set[Path] = set()

    def _file(self, key: str) -> Path:
        file = self._folder / key
        self._used.add(file)
        return file

    def get(self, key: str) -> bytes | None:
        try:
            checksum, _, entry = self._file(key).read_bytes().partition(b"\n")
        except OSError:
            return None
        return entry if checksum == digest(key, entry).encode() else None

    def put(self, key: str, entry: bytes) -> None:
        draft = self._folder / uuid4().hex
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            try:
                draft.write_bytes(digest(key, entry).encode() + b"\n" + entry)
                draft.replace(self._file(key))
            finally:
                draft.unlink(missing_ok=True)

    def prune(self) -> None:
        """Keep what this run used, and the most recently used of the rest."""
        spare = 0
        for file in self._used:
            with suppress(OSError):
                os.utime(file)
        with suppress(OSError):
            rest = [(f.stat(), f) for f in self._folder.iterdir() if f not in self._used]
            for status, file in sorted(rest, key=lambda pair: -pair[0].st_mtime):
                spare += status.st_size
                if spare > SPARE_BYTES:
                    file.unlink()
