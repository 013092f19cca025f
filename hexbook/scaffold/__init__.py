"""Files in, a new campaign folder out, with its `.gitignore` and the schemas for editors."""

import shutil
from collections.abc import Iterator, Mapping
from contextlib import suppress
from importlib import resources
from importlib.resources.abc import Traversable
from pathlib import Path
from string import Template

from hexbook.diagnostics import Refusal
from hexbook.scaffold.editor import editor_files
from hexbook.scaffold.tailoring import blanks, title_for

__all__ = ["example_files", "starter_files", "title_for", "write_campaign"]

GITIGNORE = """\
# content/ holds every secret of your campaign, so a repository that has it must stay private.
# Only site/ is safe to publish.

# The GM's book and the caches, which `hexbook build` makes again.
/gm/
/.hexbook/
"""
# A file manager leaves these in a folder that its user sees as empty.
_LITTER = {".DS_Store", "Thumbs.db", "desktop.ini"}


def write_campaign(folder: Path, files: Mapping[str, str | bytes]) -> None:
    """Write `files`, given by their paths inside `content/`, into a new or empty folder."""
    if folder.exists() and (
        not folder.is_dir() or {file.name for file in folder.iterdir()} - _LITTER
    ):
        message = f"`{folder}` is not an empty folder, so nothing was written"
        raise Refusal("folder-not-empty", message, "Name a new folder, and Hexbook will make it.")
    content = {f"content/{path}": data for path, data in files.items()}
    is_new = not folder.exists()
    try:
        for path, data in {**content, ".gitignore": GITIGNORE, **editor_files()}.items():
            file = folder / path
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(data.encode() if isinstance(data, str) else data)
    except BaseException:
        # Half a campaign would look whole, and would make the next try refuse the folder.
        for name in ("content", ".vscode"):
            shutil.rmtree(folder / name, ignore_errors=True)
        with suppress(OSError):
            (folder / ".gitignore").unlink(missing_ok=True)
            if is_new:
                folder.rmdir()
        raise


def example_files() -> dict[str, bytes]:
    return dict(_files_under(resources.files("hexbook.example")))


def starter_files(folder: Path, rules: str) -> dict[str, str]:
    """A small campaign to write over, titled after its folder. `rules` is as typed: `a,b`."""
    values = blanks(folder, rules)
    return {
        path: Template(data.decode()).substitute(values).rstrip() + "\n"
        for path, data in _files_under(resources.files(__name__) / "starter")
    }


def _files_under(folder: Traversable, prefix: str = "") -> Iterator[tuple[str, bytes]]:
    for entry in sorted(folder.iterdir(), key=lambda entry: entry.name):
        if entry.name.startswith((".", "__")):
            continue
        if entry.is_dir():
            yield from _files_under(entry, f"{prefix}{entry.name}/")
        else:
            yield prefix + entry.name, entry.read_bytes()
