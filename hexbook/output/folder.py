"""An output folder, and how it is brought up to date."""

# Building a `Path` for each of 10,000 files costs more than reading them.
# ruff: noqa: PTH105, PTH106, PTH108, PTH123

import os
import stat
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath
from typing import Self

from hexbook.diagnostics import Refusal
from hexbook.output import manifest
from hexbook.output.lock import lock

# Every file is written under this one name and then renamed, so a kill strands at most one.
_UNFINISHED = ".hexbook-unfinished"


class Folder:
    """An output folder, locked for the length of a `with` block. Paths in it are typed with `/`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._prefix = f"{os.path.realpath(path)}{os.sep}"
        self._inside: dict[str, bool] = {"": True}

    def __enter__(self) -> Self:
        with self._explaining_failure():
            self._made = [place for place in (self.path, *self.path.parents) if not place.exists()]
            self.path.mkdir(parents=True, exist_ok=True)
            self._lock = lock(self.path)
        listed = manifest.read(self.path)
        self._has_manifest = listed is not None
        self._old_folders = _folders_of(listed or {})
        self._stamps = {path: stamp for path, stamp in (listed or {}).items() if self._holds(path)}
        return self

    def __exit__(self, *_: object) -> None:
        os.close(self._lock)
        for place in self._made:
            with suppress(OSError):  # Only a folder that is still empty goes.
                place.rmdir()

    @property
    def written(self) -> Mapping[str, str]:
        """The files here that Hexbook wrote, each with the stamp that it was given, or ""."""
        return self._stamps

    def check(self, paths: Collection[str]) -> None:
        """Refuse if writing `paths` would harm what is not ours, or leave old pages behind."""
        if not self._has_manifest and (page := next(manifest.marked_pages(self.path), None)):
            raise Refusal(
                "manifest-lost",
                f"{self.path} holds pages of an earlier build, such as {page}, "
                f"but their list ({manifest.MANIFEST}) is missing or damaged",
                "Without it Hexbook cannot take back pages that are no longer public. Delete all "
                f"in {self.path} but your own files (such as .git or CNAME), and build again.",
            )
        new = [path for path in paths if path not in self._stamps]
        in_the_way = [folder for folder in _folders_of(new) if self._blocks_folder(folder)]
        in_the_way += [path for path in new if os.path.lexists(self._prefix + path)]
        if in_the_way:
            raise Refusal(
                "foreign-file",
                f"{self.path / in_the_way[0]} is in the way, and Hexbook did not write it",
                "Move it or delete it, or build somewhere else with --out. Nothing was changed.",
            )

    def sync(
        self,
        files: Mapping[str, bytes],
        keep: Collection[str] = (),
        stamps: Mapping[str, str] | None = None,
    ) -> None:
        """Write `files`, and remove all else that Hexbook wrote here, but for `keep`."""
        self.check(files)
        kept = {path: self._stamps[path] for path in keep if path in self._stamps}
        final = kept | {path: (stamps or {}).get(path, "") for path in files}
        stale = [path for path in self._stamps if path not in final]
        with self._explaining_failure():
            self._remove([*stale, _UNFINISHED])
            changed = [path for path, data in files.items() if not self._is_right(path, data)]
            # Files are listed before they exist, and stamped only once they do.
            self._record(final | dict.fromkeys(changed, ""))
            for folder in _folders_of(changed):
                (self.path / folder).mkdir(exist_ok=True)
            for path in changed:
                self._write(path, files[path])
            self._record(final)

    def add(self, path: str, data: bytes, stamp: str = "") -> None:
        """Write one file, and keep the rest."""
        self.sync({path: data}, keep=self._stamps, stamps={path: stamp})

    def _is_inside(self, folder: str) -> bool:
        """Whether `folder` is where its name says, and not behind a link, a drive or `..`."""
        if folder not in self._inside:
            place = self._prefix + folder
            plain = "\0" not in folder and ".." not in folder.split("/")
            self._inside[folder] = plain and Path(os.path.realpath(place)) == Path(place)
        return self._inside[folder]

    def _holds(self, path: str) -> bool:
        """Whether a path from the manifest, which anyone may have edited, is a file in here."""
        try:
            return (
                "\\" not in path
                and self._is_inside(path.rpartition("/")[0])
                and not stat.S_ISDIR(os.lstat(self._prefix + path).st_mode)
            )
        except OSError, ValueError:
            return False

    def _blocks_folder(self, folder: str) -> bool:
        place = self.path / folder
        if folder in self._stamps or not os.path.lexists(place):
            return False
        return not (place.is_dir() and self._is_inside(folder))

    def _is_right(self, path: str, data: bytes) -> bool:
        try:
            status = os.lstat(self._prefix + path)
            if status.st_size != len(data) or not stat.S_ISREG(status.st_mode):
                return False
            with open(self._prefix + path, "rb", buffering=0) as file:
                return file.read() == data
        except OSError:
            return False

    def _remove(self, paths: Collection[str]) -> None:
        for path in paths:
            with suppress(FileNotFoundError):
                os.unlink(self._prefix + path)
        for folder in reversed(self._old_folders):
            with suppress(OSError):  # Only a folder that is now empty goes.
                if self._is_inside(folder):
                    os.rmdir(self._prefix + folder)

    def _record(self, stamps: dict[str, str]) -> None:
        data = manifest.encode(stamps)
        if not self._is_right(manifest.MANIFEST, data):
            self._write(manifest.MANIFEST, data)
        self._stamps, self._has_manifest = stamps, True
        self._old_folders = _folders_of(stamps)

    def _write(self, path: str, data: bytes) -> None:
        unfinished = self._prefix + _UNFINISHED
        try:
            with open(unfinished, "xb") as file:
                file.write(data)
            os.replace(unfinished, self._prefix + path)
        except BaseException:
            with suppress(OSError):
                os.unlink(unfinished)
            raise

    @contextmanager
    def _explaining_failure(self) -> Iterator[None]:
        try:
            yield
        except BlockingIOError:
            raise Refusal(
                "output-busy",
                f"another build is writing to {self.path}",
                "Wait for it to end, then build again.",
            ) from None
        except OSError as error:
            raise Refusal(
                "cannot-write",
                f"cannot write {error.filename2 or self.path}: {str(error.strerror).lower()}",
                "Make room on the disk, close any program that has the file open, or choose "
                "another folder with --out. Then build again before you publish.",
            ) from None


def _folders_of(paths: Collection[str]) -> list[str]:
    """Every folder on the way to `paths`, outer ones first."""
    nearest = {path.rpartition("/")[0] for path in paths}
    ways = (PurePosixPath(folder, "file").parents[:-1] for folder in nearest)
    return sorted({str(folder) for way in ways for folder in way})
