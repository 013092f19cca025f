"""A Worldographer map (.wxx): gzipped XML goes in, a draft comes out."""

import gzip
import math
import re
import zlib
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from hexbook.diagnostics import Problems, Refusal, Span
from hexbook.diagnostics.report import counted
from hexbook.grid import Grid, Hex
from hexbook.importers import markdown
from hexbook.importers.draft import Draft, KeyedHex, Place, check_size
from hexbook.importers.source import MOST_BYTES, clean, too_big
from hexbook.importers.vocabulary import place_kind

_DECLARATION = re.compile(r"\A\s*<\?xml[^>]*>")
_MOST_ELEMENTS = 1_000_000
# The shelf that a terrain or icon stands on in the editor's palette.
_CATEGORY = re.compile(r"(?:.*/)?(?:(?:Flat|Other|Settlement|Building|Military|Natural) (?=\S))?")
# Positions count every hex as this wide and high, whatever size it is drawn.
_HEX, _PITCH = 300, 225


def read_worldographer(path: Path, problems: Problems) -> Draft:
    try:
        return _Map(_parse(path), Span(str(path)), problems).read()
    except (gzip.BadGzipFile, zlib.error, EOFError, ElementTree.ParseError, ValueError) as error:
        raise Refusal(
            "import-unreadable",
            "this is not a Worldographer map, or it is damaged",
            "Open it in Worldographer, save it again, and import the new .wxx file.",
            Span(str(path)),
        ) from error


def _parse(path: Path) -> Element:
    with gzip.open(path) as file:
        data = file.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise too_big(path)
    text = data.decode("utf-16")
    # Entities can only be defined in a DOCTYPE before the root, which Worldographer never writes.
    text = _DECLARATION.sub("", text).lstrip()
    if not text.startswith("<map"):
        raise ValueError("something comes before <map>")
    if text.count("<") > _MOST_ELEMENTS:
        message = f"this map has more than {_MOST_ELEMENTS:,} parts, which is the limit"
        raise Refusal("import-too-big", message, "Import a part of it.", Span(str(path)))
    return ElementTree.fromstring(text)


def _plain_name(name: str) -> str:
    return " ".join(clean(_CATEGORY.sub("", name, count=1)).split())


def _words(element: Element | None) -> str:
    return "" if element is None else " ".join(clean("".join(element.itertext())).split())


class _Map:
    def __init__(self, root: Element, span: Span, problems: Problems) -> None:
        self._root = root
        self._span = span
        self._problems = problems
        self._numbering = next(iter(root.findall("gridandnumbering")), Element("none"))
        self._first = Hex(*(int(self._numbering.get(f"numberFirst{n}", 0)) for n in ("Col", "Row")))
        orientation = root.get("hexOrientation")
        if orientation not in ("COLUMNS", "ROWS"):
            message = "this map is not drawn in hexes"
            raise Refusal("import-no-hexes", message, "Import a world or kingdom map.", span)
        if max(map(abs, self._first)) > 9000:
            raise ValueError("hex numbers out of range")
        self._pointy = orientation == "ROWS"
        first_line = self._first.row if self._pointy else self._first.column
        self._draft = Draft(grid=Grid(self._pointy, odd_shifted=first_line % 2 == 0))
        self._on_map: set[Hex] = set()
        self._view = "WORLD"
        self._gm_only = 0

    def read(self) -> Draft:
        self._draft.hexes = list(self._tiles())
        self._on_map = {entry.hex for entry in self._draft.hexes}
        self._features_and_notes()
        for label in self._root.iterfind("labels/label"):
            if (words := _words(label)) and (hex := self._place(label.find("location"), words)):
                self._draft.hexes.append(KeyedHex(hex, self._span, name=words))
        self._account_for_the_rest()
        return self._draft

    def _tiles(self) -> Iterator[KeyedHex]:
        fields = self._root.findtext("terrainmap", "").strip().split("\t")
        names = dict(zip(map(int, fields[1::2]), map(_plain_name, fields[::2]), strict=True))
        tiles = self._root.find("tiles")
        if tiles is None:
            raise ValueError("no tiles")
        self._view = tiles.get("viewLevel", self._view)
        total = 0
        # Whatever its name says, a tilerow is a column.
        for column, element in enumerate(tiles.iterfind("tilerow"), self._first.column):
            lines = (element.text or "").strip().splitlines()
            check_size(total := total + len(lines), self._span)
            for row, line in enumerate(lines, self._first.row):
                index, _, _, gm_only, *_ = line.split()
                if (name := names.get(int(index))) is None:
                    raise ValueError("a tile of no terrain")
                self._gm_only += gm_only == "1"
                yield KeyedHex(Hex(column, row), self._span, "" if name == "Blank" else name)

    def _place(self, position: Element | None, words: str) -> Hex | None:
        """The hex that something stands in. If there is none, its words are left over."""
        if position is not None and position.get("viewLevel", self._view) == self._view:
            x, y = (float(position.get(axis, "nan")) for axis in "xy")
            if math.isfinite(x + y) and (hex := self._nearest(x, y)) in self._on_map:
                return hex
        self._draft.leave_over(words, self._span, "is in no hex of this map", self._problems)
        return None

    def _nearest(self, x: float, y: float) -> Hex:
        across, along = (y, x) if self._pointy else (x, y)
        across, along = (across - _HEX / 2) / _PITCH, (along - _HEX / 2) / _HEX
        misses = {}
        for line in (math.floor(across), math.floor(across) + 1):
            step = round(along - line % 2 / 2)
            misses[line, step] = 0.75 * (across - line) ** 2 + (along - step - line % 2 / 2) ** 2
        line, step = min(misses, key=misses.__getitem__)
        column, row = (step, line) if self._pointy else (line, step)
        return Hex(column + self._first.column, row + self._first.row)

    def _features_and_notes(self) -> None:
        places = self._draft.places
        by_id: dict[str | None, int] = {}
        for feature in self._root.iterfind("features/feature"):
            icon = _plain_name(feature.get("type", "")) or "Feature"
            label, kind = _words(feature.find("label")), place_kind(icon)
            if not (hex := self._place(feature.find("location"), label or icon)):
                continue
            if label or kind:
                by_id[feature.get("uuid", "")] = len(places)
                hidden = feature.get("isGMOnly") == "true"
                places.append(replace(Place.marked(icon, hex, kind, label), hidden=hidden))
            else:
                icons = markdown.inline(icon)
                self._draft.hexes.append(KeyedHex(hex, self._span, keys={"icons": icons}))
        texts: dict[int, list[str]] = {}
        for note in self._root.iterfind("notes/note"):
            title = " ".join(clean(note.get("title", "")).split())
            body = markdown.text_of_html(note.findtext("notetext", ""))
            text = f"**{markdown.inline(title)}**\n\n" * bool(title) + markdown.paragraphs(body)
            if (parent := by_id.get(note.get("parent") or None)) is not None:
                texts.setdefault(parent, []).append(text.strip())
            elif hex := self._place(note, f"{title}\n{body}"):
                self._draft.hexes.append(KeyedHex(hex, self._span, text=text.strip()))
        for parent, notes in texts.items():
            places[parent] = replace(places[parent], text="\n\n".join(notes))

    def _account_for_the_rest(self) -> None:
        lore = "".join("".join(entry.itertext()) for entry in self._root.iterfind("informations"))
        if words := markdown.text_of_html(lore):
            why = "is the map's world information, which belongs to no hex"
            self._draft.leave_over(words, self._span, why, self._problems)
        for path, noun, help in (
            ("shapes/shape", "drawn shape", "Add roads and rivers to content/map.yaml."),
            ("extraTerrain//terrainAndLocation", "layered tile", "Each hex has its base terrain."),
        ):
            if number := len(self._root.findall(path)):
                message = f"{counted(number, noun)} could not be used"
                self._problems.warning("import-not-used", message, self._span, help)
        if self._gm_only:
            self._problems.warning(
                "import-gm-only-terrain",
                f"{counted(self._gm_only, 'hex is', 'hexes are')} marked GM only",
                self._span,
                "Players see a hex's terrain once they come near. To disguise a terrain, give it "
                "`like` and `known-as` in content/terrain.yaml.",
            )
        if self._numbering.get("numberOrder") == "ROW_COL":
            self._problems.warning(
                "import-row-first",
                "this map prints the row before the column, but Hexbook puts the column first",
                self._span,
                "Its hex 03.04 is now 0403. For a key numbered row first, keep row and column in "
                "two columns of a spreadsheet and name them, as in `--columns x=B,y=A`.",
            )
