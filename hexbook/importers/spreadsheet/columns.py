"""Works out what each column of a sheet holds: as told, else by its header, else by its cells."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from string import ascii_uppercase

from hexbook.campaign.spelling import fold
from hexbook.diagnostics import Misuse, Refusal, Span, closest
from hexbook.importers.spreadsheet.numbers import coordinate, is_whole_hex_number, looks_like_hex
from hexbook.importers.spreadsheet.rows import SAMPLE, Row
from hexbook.importers.vocabulary import is_terrain

# The headers for each role, the surest first, without spaces or punctuation.
_HEADERS = {
    "hex": "hex hexkey hexnumber hexno hexnum hexid hexref hexcode hexes coordinates coordinate "
    "coords coord xxyy",
    "x": "x xindex hexx xcoord xcoordinate column col",
    "y": "y yindex hexy ycoord ycoordinate row",
    "terrain": "terrain terraintype terrains biome landscape",
    "text": "description descriptions hexdescription desc text contents content details entry "
    "summary notes",
    "name": "name hexname title label",
    "settlement": "settlement settlements settlementname town village city",
    "region": "region",
}
ROLES = tuple(_HEADERS)
_ROLE_OF = {header: role for role, headers in _HEADERS.items() for header in headers.split()}
_WIDEST = 200
_LINK_TARGET = re.compile(r"\[\[([^\[\]|#]{1,200})")


@dataclass(frozen=True, slots=True)
class Layout:
    """`roles` maps a role to its column; it has `hex`, or both `x` and `y`."""

    header: Row | None
    roles: Mapping[str, int]

    def title(self, column: int) -> str:
        return " ".join(self.header.cell(column).split()) if self.header else ""

    def label(self, column: int) -> str:
        """Such as "D (hex_key)"."""
        title = self.title(column)
        return f"{letters(column)} ({title})" if title else letters(column)


def letters(column: int) -> str:
    more, last = divmod(column, 26)
    return (letters(more - 1) if more else "") + ascii_uppercase[last]


def parse_columns(option: str) -> dict[str, str]:
    """Read `hex=A,text=Description`. A role with nothing after it has no column."""
    told = {}
    for pair in filter(str.strip, re.split(r",(?=[^,=]*=|\s*$)", option)):
        role, equals, column = (part.strip() for part in pair.partition("="))
        if not equals or role.lower() not in ROLES:
            meant = _ROLE_OF.get(_squeezed(role)) or closest(role, ROLES)
            guess = f" Did you mean `{meant}=`?" if meant and equals else ""
            raise Misuse(
                f"--columns does not understand `{pair.strip()}`.{guess} Write it like "
                f"hex=A,terrain=B,text=C. It can name: {', '.join(ROLES)}."
            )
        told[role.lower()] = column
    if ("x" in told) != ("y" in told):
        raise Misuse("--columns needs both x and y, as in x=A,y=B.")
    return told


def find_layout(rows: Sequence[Row], told: Mapping[str, str], file: str) -> Layout:
    rows = rows[:SAMPLE]
    width = min(max((len(row.cells) for row in rows), default=0), _WIDEST)
    header = _find_header(rows, told)
    body = [row for row in rows if header is None or row.line > header.line]
    roles = {role: _named(name, header, width) for role, name in told.items() if name}
    if "x" in roles:
        told = {"hex": "", **told}

    def claim(role: str, column: int | None) -> None:
        if column is not None and role not in {*told, *roles} and column not in roles.values():
            roles[role] = column

    def best(score: Callable[[str], float], least: float) -> int | None:
        """The free column whose filled cells score most, if their mean is at least `least`."""
        totals = {}
        for column in sorted(set(range(width)) - set(roles.values())):
            scores = [score(cell) for row in body if (cell := row.cell(column))]
            if scores and sum(scores) >= least * len(scores):
                totals[column] = sum(scores)
        return max(totals, key=totals.__getitem__, default=None)

    titles = {_squeezed(title): n for n, title in enumerate(header.cells)} if header else {}
    for title, role in _ROLE_OF.items():
        column = titles.get(title)
        if role not in ("hex", "x", "y") or any(looks_like_hex(row.cell(column)) for row in body):
            claim(role, column)
    if not {"x", "y"} <= roles.keys():
        roles = {role: column for role, column in roles.items() if role not in ("x", "y")}
        claim("hex", best(_hex_score, 0.5))
        if "hex" not in roles:
            roles |= _coordinate_columns(body, width, file)

    numbers = roles.get("hex", roles.get("x"))
    body = [row for row in body if looks_like_hex(row.cell(numbers))]
    claim("terrain", best(is_terrain, 0.5))
    claim("text", best(_prose_score, 3 if _ROLE_OF.keys() & titles else 1))
    texts = (row.cell(roles.get("text")) for row in body)
    linked = {fold(target) for text in texts for target in _LINK_TARGET.findall(text)}
    claim("settlement", best(lambda cell: fold(cell) in linked and not looks_like_hex(cell), 0.3))
    return Layout(header, roles)


def _squeezed(title: str) -> str:
    """A header without its case, punctuation or remark in brackets."""
    return re.sub(r"[\W_]", "", title[:80].partition("(")[0].casefold())


def _find_header(rows: Sequence[Row], told: Mapping[str, str]) -> Row | None:
    """The row above the hexes that has the most known headers, else the fullest."""
    wanted = {fold(name) for name in told.values()}

    def known(row: Row) -> int:
        return sum(
            _squeezed(cell) in _ROLE_OF or fold(cell) in wanted for cell in row.cells if cell
        )

    def filled(row: Row) -> int:
        return sum(map(bool, row.cells))

    def is_numbered(row: Row) -> bool:
        return any(map(looks_like_hex, row.cells))

    titles = [row for row in rows[:30] if not is_numbered(row)]
    surest = max(reversed(titles), key=lambda row: (known(row), filled(row)), default=None)
    surest = next((row for row in titles if surest and row.cells == surest.cells), None)
    above = [row for row in rows[:30] if surest and row.line < surest.line and is_numbered(row)]
    if surest and known(surest) >= (2 if above else 1):
        return surest
    first = next((number for number, row in enumerate(rows) if is_numbered(row)), 0)
    return rows[first - 1] if first and filled(rows[first - 1]) > 1 else None


def _named(name: str, header: Row | None, width: int) -> int:
    titles = [fold(title) for title in header.cells] if header else []
    lettered = [letters(column) for column in range(width)]
    if name in lettered:
        return lettered.index(name)
    if fold(name) in titles:
        return titles.index(fold(name))
    if name.upper() in lettered:
        return lettered.index(name.upper())
    columns = ", ".join(Layout(header, {}).label(column) for column in range(width))
    raise Misuse(f"--columns names `{name}`, but the sheet's columns are: {columns or 'none'}.")


def _hex_score(cell: str) -> float:
    if is_whole_hex_number(cell):
        return 2 if cell.startswith("0") else 1.5
    return len(cell) > 2 and looks_like_hex(cell)


def _prose_score(cell: str) -> float:
    return 0 if looks_like_hex(cell) or "://" in cell[:8] else len(cell.split())


def _coordinate_columns(body: Sequence[Row], width: int, file: str) -> dict[str, int]:
    """The first two neighbouring columns of small numbers."""
    for x in range(width - 1):
        pairs = [(coordinate(row.cell(x)), coordinate(row.cell(x + 1))) for row in body]
        if 2 * sum(None not in pair for pair in pairs) > len(pairs):
            return {"x": x, "y": x + 1}
    raise no_hex_numbers(file)


def no_hex_numbers(file: str) -> Refusal:
    return Refusal(
        "import-no-hexes",
        "no column of this sheet holds hex numbers",
        "A hex number is column then row, such as 0304 or 03.04. Name the column with "
        "`--columns hex=A`, or two columns with `--columns x=A,y=B`.",
        Span(file),
    )
