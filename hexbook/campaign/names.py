"""What a name typed in a link or a key stands for."""

import posixpath
import re
from collections.abc import Iterable, Mapping
from functools import cached_property

from hexbook.campaign.pages import Page, PageKind
from hexbook.campaign.spelling import PAGE_SUFFIX, fold, hex_in, stem_of
from hexbook.diagnostics import closest
from hexbook.grid import Hex, parse_hex
from hexbook.prose.model import DiceTable, Heading, PlayersBlock, Prose, walk

_NOT_A_LETTER = re.compile(r"[\W_]+")


def _letters(heading: str) -> str:
    return _NOT_A_LETTER.sub("", fold(heading))


def section(prose: Prose, heading: str) -> Prose | None:
    """A heading and all under it, or None. `A#B` finds B inside A."""
    headings = [(at, part) for at, part in enumerate(prose) if isinstance(part, Heading)]
    # Ordinary Markdown links spell a heading as an anchor: `#the-old-mill`.
    for spelling in (fold, _letters):
        wanted = spelling(heading)
        for start, part in headings:
            if wanted and spelling(part.text) == wanted:
                ends = (at for at, later in headings if at > start and later.level <= part.level)
                return prose[start : next(ends, None)]
    # A handout is one players' block, with its headings inside.
    for block in (part for part in prose if isinstance(part, PlayersBlock)):
        if found := section(block.parts, heading):
            return found
    outer, _, inner = heading.partition("#")
    around = section(prose, outer) if inner else None
    return section(around, inner) if around else None


def dice_table(page: Page, heading: str = "") -> DiceTable | None:
    """The first dice table of a page, or of one of its sections."""
    prose = (section(page.prose, heading) if heading else page.prose) or ()
    return next((part for part in walk(prose) if isinstance(part, DiceTable)), None)


class Names:
    """An index of one edition's pages and images. It never sees the other edition's."""

    def __init__(
        self,
        pages: Iterable[Page],
        hex_pages: Mapping[Hex, Page],
        images: Iterable[str],
    ) -> None:
        self._pages = tuple(pages)
        self._hex_pages = hex_pages
        self._images: dict[str, list[str]] = {}
        for path in images:
            self._images.setdefault(fold(posixpath.basename(path)), []).append(path)

    @cached_property
    def _by_name(self) -> dict[str, list[Page]]:
        index: dict[str, list[Page]] = {}
        for page in self._pages:
            for folded in page.names:
                index.setdefault(folded, []).append(page)
        return index

    def hex(self, target: str) -> Hex | None:
        """The hex that a target such as `0304`, `0304 Mill` or `hexes/0304.md` is numbered as.

        The hex may be off the map. A page whose name merely starts with a number is no hex.
        """
        if (hex := parse_hex(target)) is not None:
            return hex
        stem = stem_of(target)
        if any(page.kind != "hex" for page in self._by_name.get(stem, ())):
            return None
        return hex_in(stem)

    def pages(self, target: str, kind: PageKind | None = None, source: str = "") -> list[Page]:
        """Every page that `target` could mean. `source` is the file that the link is typed in."""
        if (hex := self.hex(target)) is not None:
            found = [self._hex_pages[hex]] if hex in self._hex_pages else []
        else:
            found = self._by_name.get(fold(target)) or self._by_path(fold(target), source)
        return [page for page in found if kind in (None, page.kind)]

    def _by_path(self, path: str, source: str) -> list[Page]:
        path = PAGE_SUFFIX.sub("", path)
        named = self._by_name.get(path.rpartition("/")[2], [])
        # The players' pages have no file names, so no folder can tell two of them apart.
        files = {
            PAGE_SUFFIX.sub("", fold(page.span.file)): page for page in named if page.file_name
        }
        return [files[file] for file in _nearest(files, path, fold(source))] or named

    def images(self, target: str, source: str) -> list[str]:
        """Every image that `target` could mean: by a path from `source`, else by its name."""
        named = self._images.get(fold(posixpath.basename(target)), [])
        files = {f"content/{fold(path)}": path for path in named}
        return [files[file] for file in _nearest(files, fold(target), fold(source))]

    def suggestion(self, target: str, kind: PageKind | None = None) -> str | None:
        """The name that a dead reference most likely meant."""
        names = [page.name for page in self._pages if page.name and kind in (None, page.kind)]
        words = f" {fold(target)} "
        longer = (name for name in names if words in f" {fold(name)} ")
        return min(longer, key=len, default=None) or closest(target, names)


def _nearest(files: Iterable[str], path: str, source: str) -> list[str]:
    """The file at `path` from `source`'s folder, or else those whose path ends with it."""
    beside = posixpath.normpath(posixpath.join(posixpath.dirname(source), path))
    if "/" in path and beside in files:
        return [beside]
    return [file for file in files if f"/{file}".endswith(f"/{path}")]
