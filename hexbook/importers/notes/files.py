"""Finds a vault's files and a note's pictures, without ever leaving the folder."""

import os
import posixpath
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path
from urllib.parse import quote, unquote

from hexbook.diagnostics import Problems, Refusal, Span
from hexbook.importers.paths import Paths
from hexbook.importers.source import MOST_BYTES, clean, read_bytes
from hexbook.prose.inline_rules import IMAGE_SUFFIX

_PICTURE = re.compile(
    rf"(?:(?<=!\[\[)(?P<wiki>[^\[\]|#\n]{{1,300}}{IMAGE_SUFFIX})(?=\\?[|#\]])"
    rf"|(?<=\]\()<?(?P<path>[^()<>\n]{{1,300}}{IMAGE_SUFFIX})>?(?=[) ]))"
)
_MOST_PICTURE_BYTES = 1_000_000_000


def is_picture(path: str) -> bool:
    return bool(re.search(f"{IMAGE_SUFFIX}$", path))


def _stays_inside(path: Path, root: Path) -> bool:
    return path.resolve().is_relative_to(root.resolve())


def vault_files(root: Path, problems: Problems) -> Iterator[tuple[str, Path]]:
    """Each file by its path in the vault, in order, except the hidden ones."""

    def unreadable(error: OSError) -> None:
        raise error

    for folder, folders, files in os.walk(root, onerror=unreadable):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in (*folders, *sorted(name for name in files if not name.startswith("."))):
            path = Path(folder, name)
            if not _stays_inside(path, root):
                problems.warning(
                    "import-outside",
                    "this is a link to something outside the folder, so it was not read",
                    Span(str(path)),
                    "If the campaign needs it, copy the real file or folder into content/.",
                )
            elif path.is_file():
                yield clean(path.relative_to(root).as_posix()), path


def pictures_beside(text: str, root: Path) -> dict[str, Path]:
    """The pictures that a lone note shows, of those in its own folder or below."""
    targets = (posixpath.normpath(_target(found)) for found in _PICTURE.finditer(text))
    return {
        target: root / target
        for target in targets
        if not target.startswith(("..", "/"))
        and (root / target).is_file()
        and _stays_inside(root / target, root)
    }


def copy_pictures(
    pictures: Mapping[str, Path], problems: Problems
) -> tuple[dict[str, bytes], dict[str, str]]:
    """The pictures by their paths in `content/`, and those paths by what notes may call them."""
    paths, copies, moved = Paths(), {}, {}
    uses = Counter(map(posixpath.basename, pictures))
    for old, data in _read_pictures(pictures, problems).items():
        folder, name = posixpath.split(old)
        moved[old] = paths.new(folder, *posixpath.splitext(name))
        copies[moved[old]] = data
        if uses[name] == 1:  # Obsidian finds a picture by its name alone, wherever it is
            moved[name] = moved[old]
    return copies, moved


def _read_pictures(pictures: Mapping[str, Path], problems: Problems) -> dict[str, bytes]:
    sizes = {name: path.stat().st_size for name, path in pictures.items()}
    if sum(sizes.values()) > _MOST_PICTURE_BYTES:
        message = "the pictures come to more than 1 GB, which is the limit"
        raise Refusal("import-too-big", message, "Import a copy that has only those you need.")
    for name, size in sizes.items():
        if size > MOST_BYTES:
            message = f"this picture is over {MOST_BYTES // 1_000_000} MB, so it was not copied"
            help = "Save it smaller, and put it in content/."
            problems.warning("import-not-used", message, Span(str(pictures[name])), help)
    return {name: read_bytes(path) for name, path in pictures.items() if sizes[name] <= MOST_BYTES}


def relink_pictures(text: str, folder: str, moved: Mapping[str, str]) -> str:
    """Name pictures by where they now are in `content/`, as a note may have left its `folder`."""

    def relinked(found: re.Match[str]) -> str:
        target = _target(found)
        beside = posixpath.normpath(posixpath.join(folder, target))
        new = moved.get(beside) or moved.get(target) or moved.get(posixpath.basename(target))
        if new is None or f"/{new}".endswith(f"/{target}"):
            return found[0]
        return new if found["wiki"] else quote(new)

    return _PICTURE.sub(relinked, text)


def _target(found: re.Match[str]) -> str:
    return (found["wiki"] or unquote(found["path"])).replace("\\", "/").strip().replace("\0", "")
