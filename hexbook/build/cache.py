"""What a build keeps in `.hexbook/` for the next. Losing or damaging it only costs time."""

import hashlib
import os
import site
import sys
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path

CACHE = ".hexbook"


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()[:32]


def status(file: str) -> str:
    """Changes whenever a file is written or replaced. Empty if it is not there."""
    try:
        found = os.lstat(file)
    except OSError:
        return ""
    return f"{found.st_size} {found.st_mtime_ns} {found.st_ctime_ns}"


def recall(file: Path) -> list[str]:
    """The lines that this very installation of Hexbook kept, or none."""
    with suppress(OSError, ValueError), file.open("rb") as stream:
        seal, body = stream.readline(), stream.read()
        if seal == _seal(body):
            return body.decode().splitlines()
    return []


def keep(file: Path, lines: Iterable[str]) -> None:
    """Lines must be ASCII. A cache that cannot be written is no failure."""
    body = "\n".join(lines).encode()
    with suppress(OSError):
        file.parent.mkdir(exist_ok=True)
        file.unlink(missing_ok=True)
        with file.open("xb") as stream:
            stream.writelines([_seal(body), body])


def _seal(body: bytes) -> bytes:
    return f"{installation()} {zlib.crc32(body)}\n".encode()


@cache
def installation() -> str:
    """Changes with any upgrade or edit of Hexbook, Python or a library.

    It rests on the files' times, so a cache that came with someone else's campaign is never used.
    """
    places = [*site.getsitepackages(), site.getusersitepackages(), *_own_files()]
    return digest(repr([sys.version, *((place, status(place)) for place in places)]))


def _own_files() -> Iterator[str]:
    for spec in filter(None, map(find_spec, ("hexbook", "hexbook.templates"))):
        for top in spec.submodule_search_locations or ():
            for folder, folders, names in os.walk(top):
                folders[:] = sorted(set(folders) - {"__pycache__"})
                yield from (f"{folder}/{name}" for name in sorted(names))
