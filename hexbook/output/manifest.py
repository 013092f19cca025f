"""The list, kept in an output folder, of the files that Hexbook wrote there."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path

MANIFEST = ".hexbook-files.json"
_MARK = b'<meta name="generator" content="Hexbook'
_HEAD_SIZE = 2048


def encode(stamps: Mapping[str, str]) -> bytes:
    return json.dumps(stamps, indent=0, sort_keys=True).encode() + b"\n"


def read(folder: Path) -> dict[str, str] | None:
    """Each listed path with its stamp, or None if the list is missing or damaged."""
    try:
        stamps = json.loads((folder / MANIFEST).read_bytes())
    except OSError, ValueError, RecursionError:
        return None
    if isinstance(stamps, dict) and all(isinstance(stamp, str) for stamp in stamps.values()):
        return stamps
    return None


def marked_pages(folder: Path) -> Iterator[str]:
    """The pages in a folder that say that Hexbook made them, whatever the manifest says."""
    for pattern in ("*.html", "*/*.html"):
        for page in sorted(folder.glob(pattern)):
            if page.is_file() and not (page.is_symlink() or _is_linked_in(page.parent, folder)):
                with page.open("rb") as file:
                    if _MARK in file.read(_HEAD_SIZE):
                        yield page.relative_to(folder).as_posix()


def _is_linked_in(inner: Path, folder: Path) -> bool:
    return inner != folder and inner.is_symlink()
