"""Reads a campaign's folder, and after an edit reads again only what the edit touched."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from hexbook.build.partner import Partner
from hexbook.build.shelf import Parse, Shelf
from hexbook.campaign import Campaign
from hexbook.diagnostics import Diagnostic, Problems
from hexbook.load import Frame, Listing, assemble, list_files, read_frame


@dataclass(frozen=True, slots=True)
class Sources:
    """A campaign's files at one moment, each read on its own. `pages` is by path, in order."""

    listing: Listing
    frame: Frame | None
    problems: tuple[Diagnostic, ...]  # of the listing and the frame
    pages: Mapping[str, Parse]

    def campaign(self, problems: Problems) -> Campaign | None:
        """None if too much of it is unreadable to check the rest."""
        problems.extend(self.problems)
        if self.frame is None:
            return None
        files = [parse.file for parse in self.pages.values()]
        return assemble(self.frame, files, self.listing.images, problems)


class Reader:
    """A partner that it starts stays for the length of a `with` block."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.partner = Partner()
        self.shelf = Shelf(root)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.partner.dismiss()

    def read(self) -> Sources:
        return self._with_pages(*self._framed(), {})

    def reread(self, last: Sources, changed: Collection[Path]) -> Sources:
        """`changed` has the files and folders that were written, made or removed since `last`."""
        base = self.root.resolve()
        if not all(path.is_relative_to(base) for path in changed):
            return self.read()
        touched = {path.relative_to(base).as_posix() for path in changed}
        edited = {path for path in touched & last.pages.keys() if self._is_plain_file(path)}
        listing, frame, problems = last.listing, last.frame, last.problems
        if edited != touched or listing.links:
            listing, frame, problems = self._framed()
        if frame is None or last.frame is None or _breaks(frame) != _breaks(last.frame):
            return self._with_pages(listing, frame, problems, {})
        # What a link leads to can change with no word of the link itself.
        stale, folders = touched | listing.links, tuple(f"{path}/" for path in touched - edited)
        same = {
            path: parse
            for path, parse in last.pages.items()
            if path not in stale and not path.startswith(folders)
        }
        return self._with_pages(listing, frame, problems, same)

    def _is_plain_file(self, path: str) -> bool:
        return (file := self.root / path).is_file() and not file.is_symlink()

    def _framed(self) -> tuple[Listing, Frame | None, tuple[Diagnostic, ...]]:
        problems = Problems()
        listing = list_files(self.root, problems)
        return listing, read_frame(listing, problems), tuple(problems)

    def _with_pages(
        self,
        listing: Listing,
        frame: Frame | None,
        problems: tuple[Diagnostic, ...],
        same: dict[str, Parse],
    ) -> Sources:
        if frame is None:
            return Sources(listing, None, problems, {})
        unread = [path for path in listing.pages if path not in same]
        same |= self.shelf.read(unread, _breaks(frame), self.partner)
        return Sources(listing, frame, problems, {path: same[path] for path in listing.pages})


def _breaks(frame: Frame) -> bool:
    return frame.settings.keep_line_breaks


def load_campaign(root: Path, problems: Problems) -> Campaign | None:
    """The campaign in `root`, or None if too much of it is unreadable to check the rest."""
    with Reader(root) as reader:
        return reader.read().campaign(problems)
