"""Galleys kept on disk, by the hash of all that went into them. Losing one only costs time."""

import json
import os
import time
from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from uuid import uuid4

from hexbook import __version__
from hexbook.render.pdf.parts import Blank, Galley, Glyph, Hotspot, Part, Slip, Volume

SPARE_BYTES = 40_000_000  # of galleys that this run did not use
_LIBRARIES = (
    "weasyprint",
    "pydyf",
    "pyphen",
    "pillow",
    "pikepdf",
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


class GalleyCache:
    """An entry is the checksum of the rest, then a line of JSON, then the PDF."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._used: set[Path] = set()

    def _file(self, key: str) -> Path:
        file = self._folder / f"{key}.galley"
        self._used.add(file)
        return file

    def get(self, key: str) -> Galley | None:
        try:
            checksum, _, entry = self._file(key).read_bytes().partition(b"\n")
        except OSError:
            return None
        if checksum != _checksum(key, entry):
            return None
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

    def put(self, key: str, galley: Galley) -> None:
        entry = json.dumps([galley.slips, galley.glyphs]).encode() + b"\n" + galley.pdf
        draft = self._folder / f"{uuid4().hex}.galley"
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            try:
                draft.write_bytes(_checksum(key, entry) + b"\n" + entry)
                draft.replace(self._file(key))
            finally:
                draft.unlink(missing_ok=True)

    def prune(self) -> None:
        """Keep what this run used, and the most recently used of the rest."""
        now, spare = time.time(), 0
        for file in self._used:
            with suppress(OSError):
                os.utime(file, (now, now))
        with suppress(OSError):
            rest = [(f.stat(), f) for f in self._folder.glob("*.galley") if f not in self._used]
            for status, file in sorted(rest, key=lambda pair: -pair[0].st_mtime):
                spare += status.st_size
                if spare > SPARE_BYTES:
                    file.unlink()


def _checksum(key: str, entry: bytes) -> bytes:
    return sha256(key.encode() + entry).hexdigest().encode()
