"""Makes up pages from slips. Because this comes after the cache, a part can start mid-column.

A slip's width says how many columns stand side by side. Its marks say the rest:

- `keep`: it stays with the next slip.
- `room`: it starts a page unless this much of one is left (1 always starts a page).
- `panel`: it may change places with the panels next to it, so that they pack well.
- `role`: a `sheet` is a whole page. A table's `head` is repeated above its `rows` in each column.
  `folio`, `frame` and `name` take no room: they are printed in the margins from here on.
- `hex`: the hex that starts here, for the running head.
"""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby, islice, pairwise, takewhile
from typing import NamedTuple

from hexbook.render.pdf.chunks import (
    Chunk,
    Piece,
    chunked,
    column_depth,
    depth_of,
    is_panel,
    opens_entry,
    pieces_of,
    room_for,
    stacked,
    widest_panels_first,
)
from hexbook.render.pdf.levelling import levelled
from hexbook.render.pdf.paper import GUTTER, Paper
from hexbook.render.pdf.parts import Galley, Slip

_STRETCH = 1.5  # how much the gaps above headings may grow so that a column reaches the foot
_LEAST_STRETCHED = 7  # points: a smaller gap is between paragraphs, and stays as it is
_GAP = 0.26  # of a column may be left empty, so that no page is turned in a short entry
_LOOK_AHEAD = 12


class Placed(NamedTuple):
    """`x` and `y` are where the slip's own top left corner goes on the page."""

    piece: Piece
    x: float
    y: float


@dataclass
class Sheet:
    placed: list[Placed] = field(default_factory=list)
    hexes: str = ""


def make_up(galleys: Iterable[Galley], paper: Paper) -> list[Sheet]:
    maker = _Maker(paper)
    runs = [
        (across, deque(chunks))
        for across, chunks in groupby(
            widest_panels_first(chunked(pieces_of(galleys), paper)),
            lambda chunk: _across(chunk[0].slip, paper),
        )
    ]
    for (across, chunks), (_, following) in pairwise([*runs, (0, deque())]):
        maker.pour(chunks, across, following)
    sheets = [sheet for sheet in maker.sheets if sheet.placed]
    for sheet in sheets:
        _furnish(sheet)
    return sheets


def _across(slip: Slip, paper: Paper) -> int:
    """Zero for a whole sheet."""
    if slip.marks.get("role") == "sheet":
        return 0
    return round((paper.text_width + GUTTER) / (slip.width + GUTTER))


class _Maker:
    def __init__(self, paper: Paper) -> None:
        self._paper = paper
        self.sheets = [Sheet()]
        self._used = 0.0

    def _turn(self) -> None:
        self.sheets.append(Sheet())
        self._used = 0

    def pour(self, chunks: deque[Chunk], across: int, following: deque[Chunk]) -> None:
        """Fill columns with `chunks`, levelled where they end. `following` is the next run."""
        full = self._paper.text_height
        while chunks:
            if across == 0:
                self._turn()
                self.sheets[-1].placed.append(Placed(chunks.popleft()[0], 0, 0))
                self._turn()
                continue
            if self._used and room_for(chunks[0]) * full > full - self._used:
                self._turn()
            top = self._used + (chunks[0][0].slip.top if self._used else 0)
            columns = [self._fill(chunks, full - top, top) for _ in range(across)]
            if chunks:
                _carry_entry_over(columns[-1], chunks, full - top, full)
            elif across > 1:
                columns = levelled(columns, full - top)
            elif following and (self._used or columns[0][1:]):
                _release_heading(columns[0], chunks, following[0], full - top)
            fillers = following if chunks and is_panel(chunks[0]) else None
            self._set(columns, across, top, stretched=bool(chunks) and not fillers)
            if fillers:
                self._fill_with_panels(fillers)
            if chunks:
                self._turn()

    def _fill_with_panels(self, following: deque[Chunk]) -> None:
        """Narrow panels take the rest of a page that the next wide one does not fit."""
        panels = deque(takewhile(is_panel, following))
        if not panels:
            return
        for _ in panels:
            following.popleft()
        across = _across(panels[0][0].slip, self._paper)
        top = self._used + panels[0][0].slip.top
        columns = [self._fill(panels, self._paper.text_height - top, top) for _ in range(across)]
        if not panels:
            columns = levelled(columns, self._paper.text_height - top)
        self._set(columns, across, top, stretched=False)
        following.extendleft(reversed(panels))

    def _set(self, columns: list[list[Chunk]], across: int, top: float, *, stretched: bool) -> None:
        for number, column in enumerate(columns):
            x = self._paper.side + number * (self._paper.column_width(across) + GUTTER)
            self._place(column, x, top, (self._paper.text_height - top) * stretched)

    def _fill(self, chunks: deque[Chunk], height: float, top: float) -> list[Chunk]:
        """Take what fits in a column that starts `top` below the head of the page."""
        column: list[Chunk] = []
        left = height
        while chunks:
            depth = depth_of(chunks[0], at_top=not column)
            needs = max(depth, room_for(chunks[0]) * self._paper.text_height)
            if needs > left + 0.5 and (column or top) and not _swap_in(chunks, left):
                break
            left -= depth_of(chunks[0], at_top=not column)
            column.append(chunks.popleft())
        return column

    def _place(self, column: list[Chunk], x: float, top: float, height: float) -> None:
        if not column:
            return
        stack = [*stacked(column[0], at_top=True), *(*chunk for chunk in column[1:])]
        gaps = [0, *(p.slip.top * (p.slip.top >= _LEAST_STRETCHED) for p in stack[1:])]
        slack = height - column_depth(column)
        stretch = slack / sum(gaps) if 0 < slack <= sum(gaps) * _STRETCH else 0
        y = top - stack[0].slip.top
        for piece, gap in zip(stack, gaps, strict=True):
            y += gap * stretch
            self.sheets[-1].placed.append(Placed(piece, x, self._paper.top + y))
            y += piece.slip.bottom
        self._used = max(self._used, y)


def _release_heading(
    column: list[Chunk], chunks: deque[Chunk], following: Chunk, height: float
) -> None:
    """A heading across the page goes over if nothing of what it heads would fit below it."""
    depth = column_depth(column) + depth_of(following, at_top=False)
    if "keep" in column[-1][-1].slip.marks and depth > height:
        chunks.append(column.pop())


def _carry_entry_over(
    column: list[Chunk], chunks: deque[Chunk], height: float, full: float
) -> None:
    """An entry that the end of the page would part goes over whole, if that leaves a small gap."""
    start = max((at for at, chunk in enumerate(column) if opens_entry(chunk)), default=0)
    if not start or height - column_depth(column[:start]) > full * _GAP:
        return
    rest = list(takewhile(lambda chunk: not opens_entry(chunk), chunks))
    if rest and column_depth(column[start:] + rest) <= full:
        chunks.extendleft(reversed(column[start:]))
        del column[start:]


def _swap_in(chunks: deque[Chunk], left: float) -> bool:
    """Among panels, bring forward the first that fits in what is `left` of a column."""
    for number, chunk in enumerate(islice(chunks, _LOOK_AHEAD)):
        if not is_panel(chunk):
            break
        if depth_of(chunk, at_top=False) <= left and "keep" not in chunk[-1].slip.marks:
            del chunks[number]
            chunks.appendleft(chunk)
            return True
    return False


def _furnish(sheet: Sheet) -> None:
    """Add the folio and the running head. A page that opens a chapter needs no head."""
    first = sheet.placed[0].piece
    if first.slip.marks.get("role") == "sheet":
        return
    hexes = [placed.piece.hex for placed in sheet.placed if placed.piece.hex]
    sheet.hexes = "–".join(dict.fromkeys(hexes[:1] + hexes[-1:]))
    margins = first.margins
    if hexes:
        margins = next(placed.piece for placed in sheet.placed if placed.piece.hex).margins
    is_opener = first.slip.marks.get("level") == "1"
    sheet.placed[:0] = [
        Placed(piece, 0, 0) for kind, piece in margins.items() if kind == "folio" or not is_opener
    ]
