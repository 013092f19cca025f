"""A hex key in a spreadsheet (CSV or TSV): its text goes in, a draft comes out."""

from collections.abc import Mapping, Sequence

from hexbook.diagnostics import Problems, Span
from hexbook.grid import Hex
from hexbook.importers import markdown
from hexbook.importers.draft import Draft, KeyedHex, Keys, Place, check_size, quoted
from hexbook.importers.own_keys import own_key
from hexbook.importers.spreadsheet.columns import (
    ROLES,
    Layout,
    find_layout,
    letters,
    no_hex_numbers,
    parse_columns,
)
from hexbook.importers.spreadsheet.numbers import coordinate, read_numbers
from hexbook.importers.spreadsheet.rows import Row, is_spreadsheet, read_rows
from hexbook.importers.vocabulary import place_kind, says_more_than_terrain
from hexbook.schema import normal_key

__all__ = ["is_spreadsheet", "parse_columns", "read_spreadsheet", "read_table"]

_NOTHING = {"", "-", "--", "–", "—", "n/a", "none", "no", "false"}
_YES = {"yes", "y", "x", "true"}


def read_spreadsheet(text: str, file: str, told: Mapping[str, str], problems: Problems) -> Draft:
    rows, separator = read_rows(text)
    layout = find_layout(rows, told, file)
    return _Sheet(file, layout, problems, separator).read(rows)


def read_table(
    rows: Sequence[Row], file: str, told: Mapping[str, str], problems: Problems
) -> Draft:
    """Rows whose cells are Markdown already."""
    return _Sheet(file, find_layout(rows, told, file), problems, is_markdown=True).read(rows)


class _Sheet:
    def __init__(
        self,
        file: str,
        layout: Layout,
        problems: Problems,
        separator: str = ",",
        is_markdown: bool = False,
    ) -> None:
        self._inline = str.strip if is_markdown else markdown.inline
        self._paragraphs = str.strip if is_markdown else markdown.paragraphs
        self._file = file
        self._layout = layout
        self._roles = layout.roles
        self._comma = f"{separator.strip()} "
        self._problems = problems
        self._draft = Draft()

    def read(self, rows: Sequence[Row]) -> Draft:
        header = self._layout.header
        rows = [row for row in rows if header is None or row.cells != header.cells]
        keyed = self._keyed_rows(rows)
        if not keyed:
            raise no_hex_numbers(self._file)
        width = self._width([row for row, _ in keyed])
        own_keys = self._own_keys(keyed, width)
        for row, hex in keyed:
            self._add(row, hex, own_keys, width)
        return self._draft

    def _keyed_rows(self, rows: Sequence[Row]) -> list[tuple[Row, Hex]]:
        """Each row that belongs to a hex. The others are left over."""
        hexes = self._hexes(rows)
        check_size(len(set(hexes) - {None}), Span(self._file))
        last = max((row.line for row, hex in zip(rows, hexes, strict=True) if hex), default=0)
        keyed: list[tuple[Row, Hex]] = []
        for row, hex in zip(rows, hexes, strict=True):
            span = Span(self._file, row.line)
            unnumbered = not any(row.cell(self._roles.get(role)) for role in ("hex", "x", "y"))
            if hex is None and unnumbered and keyed and row.line < last:
                hex = keyed[-1][1]
                self._problems.note(
                    "import-row-continues",
                    f"this row has no hex number, so it is added to {hex}, the hex above it",
                    span,
                    "That is how merged cells are saved. If it belongs elsewhere, move its text.",
                )
            if hex is None:
                words = self._comma.join(filter(None, row.cells))
                self._draft.leave_over(words, span, "has no hex number", self._problems)
                continue
            if row.broken:
                self._problems.warning(
                    "import-stray-quote",
                    f"the quotation marks in the row for {hex} do not enclose whole cells",
                    span,
                    "The line was read as it stands, marks and all. Look over that hex's page.",
                )
            keyed.append((row, hex))
        return keyed

    def _hexes(self, rows: Sequence[Row]) -> list[Hex | None]:
        cells = [row.cell(self._roles.get("hex")) for row in rows]
        hexes, mended = read_numbers(cells)
        for place in mended[:1]:
            self._problems.warning(
                "import-lost-zero",
                f"`{cells[place]}` is read as hex {hexes[place]}, and others like it likewise",
                Span(self._file, rows[place].line),
                "Spreadsheets drop the last zero of a number such as 01.10. If that is not what "
                "happened, format the column as text, retype those numbers and import again.",
            )
        top = self._layout.header.line if self._layout.header else 0
        return [
            (hex or self._from_coordinates(row)) if row.line > top else None
            for row, hex in zip(rows, hexes, strict=True)
        ]

    def _from_coordinates(self, row: Row) -> Hex | None:
        x, y = (coordinate(row.cell(self._roles.get(role))) for role in "xy")
        return None if x is None or y is None else Hex(x, y)

    def _width(self, rows: Sequence[Row]) -> int:
        """How many columns the sheet has. Cells beyond them were split off by a bare comma."""
        header = self._layout.header
        width = len(header.cells) if header else min(len(row.cells) for row in rows)
        return max(width, max(self._roles.values()) + 1)

    def _own_keys(self, keyed: Sequence[tuple[Row, Hex]], width: int) -> dict[int, str]:
        """The key for each column that has no role, and a note of how the sheet was read."""
        layout = self._layout
        filled: dict[int, list[tuple[str, Hex]]] = {}
        for row, hex in keyed:
            for column, cell in enumerate(row.cells[:width]):
                if cell:
                    filled.setdefault(column, []).append((cell, hex))
        roles = {role: self._roles[role] for role in ROLES if role in self._roles}
        uses = {column: "hex number" if role == "hex" else role for role, column in roles.items()}
        keys: dict[int, str] = {}
        taken: set[str] = set()
        for column, cells in sorted(filled.items()):
            is_spare = column not in uses or ("hex" in roles and uses[column] in ("x", "y"))
            if is_spare and _repeats_the_number(cells):
                uses[column] = "left out, as it only repeats the hex number"
            elif is_spare:
                label = layout.title(column)[:60].replace("_", " ").strip(" :").lower()
                if not normal_key(label) or normal_key(label) in taken:
                    label = f"{label or 'column'} {letters(column)}"
                keys[column] = own_key(label, (cell for cell, _ in cells))
                taken.add(normal_key(label))
                uses[column] = f"your own key {quoted(keys[column])}"
        lines = [f"{layout.label(column)}: {use}" for column, use in sorted(uses.items())]
        self._problems.note(
            "import-columns",
            "this is how the columns were read",
            Span(self._file),
            "\n".join([*lines, "To choose, import again with `--columns hex=A,terrain=B,text=C`."]),
        )
        return keys

    def _add(self, row: Row, hex: Hex, own_keys: Mapping[int, str], width: int) -> None:
        def cell(role: str) -> str:
            words = " ".join(row.cell(self._roles.get(role)).split()).strip("*")
            return "" if words.casefold() in _NOTHING else words

        text = row.cell(self._roles.get("text"))
        if beyond := self._comma.join(filter(None, row.cells[width:])):
            text += (self._comma if text and self._roles["text"] == width - 1 else "\n") + beyond
        keys: Keys = {
            own_keys[column]: self._inline(value)
            for column, value in enumerate(row.cells)
            if value and column in own_keys
        }
        if says_more_than_terrain(cell("terrain")):
            keys["terrain as typed"] = self._inline(cell("terrain"))
        self._draft.hexes.append(
            KeyedHex(
                hex,
                Span(self._file, row.line),
                terrain=cell("terrain"),
                name=cell("name"),
                region=cell("region"),
                text=self._paragraphs(text),
                keys=keys,
            )
        )
        if name := cell("settlement").removeprefix("[[").removesuffix("]]"):
            name = f"Settlement at {hex}" if name.casefold() in _YES else name
            kind = place_kind(name) or place_kind(text[:200], ("city", "town", "village", "hamlet"))
            pointer = f"Described in hex [[{hex}]]." if text else ""
            self._draft.places.append(Place(name, hex, kind or "town", pointer))


def _repeats_the_number(cells: Sequence[tuple[str, Hex]]) -> bool:
    numbers, _ = read_numbers([cell for cell, _ in cells])
    return (
        numbers == [hex for _, hex in cells]
        or all(coordinate(cell) == hex.column for cell, hex in cells)
        or all(coordinate(cell) == hex.row for cell, hex in cells)
    )
