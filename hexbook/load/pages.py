"""Makes one `Page` from its keys and its prose, whichever form of file they came in."""

import unicodedata
from dataclasses import dataclass, fields
from functools import cached_property
from typing import NamedTuple

from hexbook.campaign.pages import Entry, Page, PageKind
from hexbook.diagnostics import Problems, Span
from hexbook.grid import Hex
from hexbook.load.listing import place_of, stem_and_suffix
from hexbook.load.page_keys import OWN, Body, rule_keys
from hexbook.load.secrecy import GUARDS, check_stray_keys
from hexbook.load.tables import make_table
from hexbook.load.values import Box, TerrainWords, split_number
from hexbook.prose import parse_document, parse_inline
from hexbook.prose.model import Document
from hexbook.schema import Keys

_ENTRY_KEYS = tuple(field.name for field in fields(Entry))


class ParsedPage(NamedTuple):
    """A page, and what it says that only the map and the terrain table can settle."""

    page: Page
    draft: bool = False
    terrain: TerrainWords | None = None
    boxes: tuple[tuple[Box, Span], ...] = ()
    shares_file: bool = False
    broken: bool = False


@dataclass
class PageFile:
    """The file being read, and where its problems go."""

    path: str
    keep_line_breaks: bool
    problems: Problems

    def __post_init__(self) -> None:
        self.kind, self.chapter = place_of(self.path)
        self.stem = unicodedata.normalize("NFC", stem_and_suffix(self.path)[0]).strip()

    @cached_property
    def numbered(self) -> tuple[Hex | None, str]:
        """The hex that the file is named for, and the rest of its name."""
        return split_number(self.stem) if self.kind == "hex" else (None, self.stem)

    def whole_page(self, keys: Keys | None, body: Body | None) -> ParsedPage | None:
        """The page that fills the file. `keys` is None if they could not be read."""
        own_hex = keys.get("hex") if keys else None
        named_hex, rest = self.numbered
        hex = named_hex if own_hex is None else own_hex
        if self.kind == "hex" and hex is None:
            if keys is not None and "hex" not in keys.spans:
                self._report_no_number()
            return None
        name = rest if hex == named_hex else self.stem
        return self.page(self.kind, keys, body, Span(self.path), hex, name, self.stem)

    def _report_no_number(self) -> None:
        self.problems.error(
            "no-hex-number",
            f"`{self.stem}` is in hexes/, but nothing says which hex it is",
            Span(self.path),
            f"Start its name with the number, as in `0304 {self.stem}`, or add `hex: 0304`. "
            "Where hexes share a file, start each heading with the number.",
        )

    def page(
        self,
        kind: PageKind,
        given: Keys | None,
        body: Body | None,
        span: Span,
        hex: Hex | None = None,
        default_name: str = "",
        file_name: str = "",
    ) -> ParsedPage:
        keys, problems = Keys() if given is None else given, self.problems
        title, document = self._document(
            kind, keys, body, hex, body is not None and body.start == span and not file_name
        )
        stray = body is not None and check_stray_keys(*body, problems, in_fences=kind == "hex")
        table = make_table(keys, problems) if kind == "table" else None
        # A guard that was given but could not be read stays shut.
        botched = not keys.flawed.isdisjoint(GUARDS)
        page = Page(
            kind=kind,
            name=" ".join((title or default_name).split()),
            span=span,
            titled=bool(title),
            file_name=file_name,
            chapter=self.chapter,
            prose=(*document.prose, table) if table else document.prose,
            passages=document.passages,
            aliases=tuple(filter(None, keys.get("aliases", ()))),
            tags=tuple(tag.removeprefix("#") for tag, _ in keys.get("tags", ())),
            known_as=keys.get("known-as", ""),
            known=keys.get("known", False),
            secret=keys.get("secret", False) or botched or stray or given is None,
            screen=keys.get("screen", False),
            hex=hex,
            symbol=keys.get("kind", "").casefold(),
            visibility=keys.get("visibility", "ordinary"),
            dc=keys.get("dc"),
            region=keys.get("region"),
            encounters=keys.get("encounters", ()),
            entry=_entry(keys) if kind == "entry" else None,
            rule_keys={key: keys[key] for key in rule_keys(kind) if key in keys},
            own_keys=tuple(
                (key, parse_inline(text, start, problems)) for key, text, start in keys.get(OWN, ())
            ),
            spans=keys.spans,
        )
        draft, boxes = keys.get("draft", False), keys.get("hexes", ())
        return ParsedPage(page, draft, keys.get("terrain"), boxes, not file_name, given is None)

    def _document(
        self, kind: PageKind, keys: Keys, body: Body | None, hex: Hex | None, under_heading: bool
    ) -> tuple[str, Document]:
        """The page's name, if a key or a heading gives one, and its parsed text."""
        name: str = keys.get("name", "")
        if body is None:
            return name, Document()
        document = parse_document(
            *body,
            self.problems,
            keep_line_breaks=self.keep_line_breaks,
            handout=kind == "handout",
            name=None if under_heading else name or None,
        )
        number, rest = split_number(document.title) if kind == "hex" else (None, "")
        return name or (rest if number is not None and number == hex else document.title), document


def _entry(keys: Keys) -> Entry:
    return Entry(**{key: keys[key] for key in _ENTRY_KEYS if key in keys})
