"""Makes one `Page` from its keys and its prose, whichever form of file they came in."""

import re
import unicodedata
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any, NamedTuple

from hexbook.campaign.pages import Entry, Page, PageKind
from hexbook.diagnostics import Problems, Span
from hexbook.grid import Hex
from hexbook.load.labels import check_title, held_by_labels
from hexbook.load.listing import place_of, stem_and_suffix
from hexbook.load.page_keys import (
    OWN,
    Body,
    check_folder,
    check_journal_words,
    page_record,
    rule_keys,
)
from hexbook.load.secrecy import (
    GUARDS,
    WHERE_KEYS_GO,
    check_difficulty,
    check_status,
    check_stray_keys,
    check_tags,
)
from hexbook.load.tables import make_table
from hexbook.load.values import Box, TerrainWords, split_number
from hexbook.prose import parse_document, parse_inline
from hexbook.prose.model import Document
from hexbook.schema import Keys, Source

_SALVAGED_LINES = 40
_OPENING_KEY = re.compile(r"\s*+(?:#[^\n]*\n\s*+)?(?P<key>[a-z-]{1,20}):\s")
_TABLE_KEYS = ("roll", "rows")
_ENTRY_KEYS = tuple(field.name for field in fields(Entry))


class ParsedPage(NamedTuple):
    """A page, and what it says that only the map and the terrain table can settle."""

    page: Page
    draft: bool = False
    terrain: TerrainWords | None = None
    boxes: tuple[tuple[Box, Span], ...] = ()

    def changed(self, **changes: Any) -> ParsedPage:
        return self._replace(page=replace(self.page, **changes))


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

    def read_keys(self, text: str, line: int) -> Keys | None:
        """Keys that stand at `line` of a Markdown file."""
        record = page_record(self.kind, with_text=False)
        return Source(self.path, text, self.problems, line).read(record)

    def takes(self, key: str) -> bool:
        """Whether this is one of our keys to the letter. In prose it would have a capital."""
        return key in page_record(self.kind, with_text=False).fields

    def whole_page(self, keys: Keys | None, body: Body | None) -> ParsedPage:
        """The page that fills the file. `keys` is None if they could not be read."""
        named_hex, rest = self.numbered
        hex = keys.get("hex", named_hex) if keys else named_hex
        kind = self.kind
        if kind == "hex" and hex is None:
            if keys is not None and "hex" not in keys.flawed:
                self._report_no_number()
            kind, keys = "chapter", None
        name = rest if hex == named_hex else self.stem
        return self.page(kind, keys, body, Span(self.path), hex=hex, default_name=name)

    def stand_in(self, text: str) -> ParsedPage | None:
        """A page for a file that cannot be read, so that links to it are not reported as well.

        It has those of our keys that can be read on their own line.
        """
        quiet = PageFile(self.path, self.keep_line_breaks, Problems())
        lines = text.split("\n", _SALVAGED_LINES)[:_SALVAGED_LINES]
        whole = (line if self.takes(line.partition(": ")[0]) else "" for line in lines)
        keys = quiet.read_keys("\n".join(whole), 1) or Keys()
        if self.kind == "hex" and "hex" not in keys and self.numbered[0] is None:
            return None
        return quiet.whole_page(keys, None).changed(secret=True, broken=True)

    def shared_hex(self, keys: Keys | None, body: Body | None, span: Span, hex: Hex) -> ParsedPage:
        """One of the hexes that share the file."""
        if keys and keys.get("hex", hex) != hex:
            message = f"this says `hex: {keys['hex']}`, but it stands under {hex}"
            self.problems.error("two-numbers", message, keys.spans["hex"], "Remove the `hex` key.")
        return self.page("hex", keys, body, span, hex=hex)

    def _report_no_number(self) -> None:
        self.problems.error(
            "no-hex-number",
            f"`{self.stem}` is in hexes/, but nothing says which hex it is",
            Span(self.path),
            "Start its name with a number of four digits, as in `0304 Old Mill.md`, or add the key "
            "`hex: 0304`. Where hexes share a file, start each heading with the number.",
        )

    def page(
        self,
        kind: PageKind,
        given: Keys | None,
        body: Body | None,
        span: Span,
        *,
        hex: Hex | None = None,
        default_name: str | None = None,
    ) -> ParsedPage:
        """`default_name` comes from the file's name, if the page has the file to itself."""
        keys, problems = Keys() if given is None else given, self.problems
        under_heading = default_name is None and body is not None and body.start == span
        title, document = self._document(kind, keys, body, hex, under_heading)
        stray = body is not None and (
            check_stray_keys(*body, problems, in_hex=kind == "hex") or self._opens_with_key(body)
        )
        if self.kind == "chapter":
            check_folder(keys, problems)
        if keys.get("played"):
            check_journal_words(keys, problems)
            check_status(keys.get(OWN, ()), problems)
        passages = document.passages
        if passages:
            check_tags(keys, problems)
        if body and passages and kind not in ("handout", "entry"):
            own_hex = hex if kind == "hex" else None
            passages = held_by_labels(document, body, own_hex, default_name is None, problems)
            if not passages[0].under and default_name is not None and "name" not in keys:
                check_title(document, body, default_name, own_hex, problems)
            if not passages[0].under and own_hex and "dc" not in keys.spans:
                check_difficulty(keys.get(OWN, ()), problems)
        table = make_table(keys, problems) if kind == "table" else None
        # If it is in doubt what was meant to be hidden, all of the page is.
        in_doubt = given is None or stray or not keys.flawed.isdisjoint(GUARDS)
        lacks_table = table is None and not keys.spans.keys().isdisjoint(_TABLE_KEYS)
        page = Page(
            kind=kind,
            name=" ".join((title or default_name or "").split()),
            span=span,
            titled=bool(title),
            file_name="" if default_name is None else self.stem,
            chapter=self.chapter,
            prose=(*document.prose, table) if table else document.prose,
            passages=passages,
            aliases=keys.get("aliases", ()),
            tags=tuple(tag.removeprefix("#") for tag, _ in keys.get("tags", ())),
            known_as=keys.get("known-as", ""),
            known=keys.get("known", False),
            secret=keys.get("secret", False) or in_doubt,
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
            broken=in_doubt or lacks_table,
        )
        draft, boxes = keys.get("draft", False), keys.get("hexes", ())
        return ParsedPage(page, draft, keys.get("terrain"), boxes)

    def _opens_with_key(self, body: Body) -> bool:
        """Report one of our keys that starts the text, as when the `---` lines are forgotten."""
        opening = _OPENING_KEY.match(body.text)
        if opening is None or not self.takes(key := opening["key"]):
            return False
        line = body.start.line + body.text.count("\n", 0, opening.start("key"))
        self.problems.error(
            "stray-key",
            f"`{key}` is in the page's text, where it does nothing",
            Span(self.path, line, body.start.column, len(key)),
            f"{WHERE_KEYS_GO} If it is text, give it a capital.",
        )
        return True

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
            titled=under_heading,
        )
        number, rest = split_number(document.title) if kind == "hex" else (None, "")
        return name or (rest if number is not None and number == hex else document.title), document


def _entry(keys: Keys) -> Entry:
    return Entry(**{key: keys[key] for key in _ENTRY_KEYS if key in keys})
