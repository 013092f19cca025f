"""Where each page, heading and table of an edition lives."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from hexbook.book import PageKind
from hexbook.book.text import hex_url
from hexbook.campaign.pages import Page
from hexbook.campaign.spelling import fold
from hexbook.prose.model import DiceTable, Heading


@dataclass(frozen=True, slots=True)
class Folder:
    name: str
    title: str
    kind: PageKind

    @property
    def url(self) -> str:
        return f"{self.name}/index.html"


INTRODUCTION = Folder("introduction", "Introduction", "chapter")
RULES = Folder("rules", "Travel rules", "rules")
REGIONS = Folder("regions", "Regions", "region")
HEXES = Folder("hexes", "Hexes", "hex")
LOCATIONS = Folder("locations", "Locations", "location")
TABLES = Folder("tables", "Tables", "table")
HANDOUTS = Folder("handouts", "Handouts", "handout")
JOURNAL = Folder("journal", "Journal", "entry")
REFERENCE = Folder("reference", "Reference", "reference")
# The GM's own chapters go between these.
_OPENING = (INTRODUCTION, RULES, REGIONS, HEXES, LOCATIONS)
_CLOSING = (TABLES, HANDOUTS, JOURNAL, REFERENCE)

_RENDERERS_FOLDERS = ("assets", "images")
_WINDOWS_DEVICES = ["con", "prn", "aux", "nul"]
_WINDOWS_DEVICES += [f"{port}{number}" for port in ("com", "lpt") for number in range(10)]
_ORDERING_NUMBER = re.compile(r"\d+[\s._-]+(?=\S)")
_WORD = re.compile(r"[a-z0-9]+")
_LONGEST_SLUG = 60


def slug(name: str) -> str:
    """A name as ASCII that any file system and host accepts."""
    letters = unicodedata.normalize("NFKD", name.casefold().replace("'", "").replace("’", ""))
    words = _WORD.findall("".join(c for c in letters if not unicodedata.combining(c)))
    readable = "-".join(words)[:_LONGEST_SLUG].rstrip("-")
    return readable or "p" + hashlib.sha256(letters.encode(errors="replace")).hexdigest()[:8]


class _Slugs:
    """Hands out each slug once."""

    def __init__(self, taken: Iterable[str]) -> None:
        self._uses = dict.fromkeys(taken, 1)

    def claim(self, name: str) -> str:
        claimed = wanted = slug(name)
        while claimed in self._uses:
            self._uses[wanted] += 1
            claimed = f"{wanted}-{self._uses[wanted]}"
        self._uses[claimed] = 1
        return claimed


def _chapter_title(folder: str) -> str:
    """`02-the_old-gods` is "The old gods": a leading number only sets the order."""
    numbered = _ORDERING_NUMBER.match(folder)
    title = folder[numbered.end() :] if numbered else folder
    if " " not in title:
        title = title.replace("-", " ").replace("_", " ")
    return title[:1].upper() + title[1:]


class Addresses:
    """The URLs of one edition's pages, which depend on those pages' names and order alone."""

    def __init__(self, pages: Iterable[Page]) -> None:
        fixed = (*_OPENING, *_CLOSING)
        by_kind = {folder.kind: folder for folder in fixed}
        folder_names = _Slugs([*(f.name for f in fixed), *_RENDERERS_FOLDERS, *_WINDOWS_DEVICES])
        chapters: dict[str, Folder] = {}
        file_names = cache(lambda folder: _Slugs(["index", *_WINDOWS_DEVICES]))

        self.urls: dict[Page, str] = {}
        self.pages_in: dict[Folder, list[Page]] = {}
        for page in pages:
            if page.kind == "hex" and page.hex is not None:
                self.urls[page] = hex_url(page.hex)
                continue
            folder = by_kind[page.kind]
            if page.kind == "chapter" and page.chapter:
                if fold(page.chapter) not in chapters:
                    title = _chapter_title(page.chapter)
                    chapters[fold(page.chapter)] = Folder(
                        folder_names.claim(title), title, "chapter"
                    )
                folder = chapters[fold(page.chapter)]
            self.urls[page] = f"{folder.name}/{file_names(folder).claim(page.name)}.html"
            self.pages_in.setdefault(folder, []).append(page)
        self.folders = (*_OPENING, *chapters.values(), *_CLOSING)
        self._anchors: dict[Page, dict[int, str]] = {}

    def anchor(self, page: Page, part: Heading | DiceTable) -> str:
        """The anchor of one of `page`'s own parts. A table that is the whole page has none."""
        if page not in self._anchors:
            self._anchors[page] = _anchors_of(page)
        return self._anchors[page][id(part)]

    def of_part(self, page: Page, part: Heading | DiceTable) -> str:
        return f"{self.urls[page]}#{self.anchor(page, part)}".rstrip("#")


def _anchors_of(page: Page) -> dict[int, str]:
    parts = page.fixtures
    tables = [part for part in parts if isinstance(part, DiceTable)]
    anchors = {id(table): f"table-{number}" for number, table in enumerate(tables, 1)}
    slugs = _Slugs(anchors.values())
    if tables and page.kind == "table":
        anchors[id(tables[0])] = ""
    return anchors | {id(p): slugs.claim(p.text) for p in parts if isinstance(p, Heading)}
