"""Joins slips into chunks, which no column's end may part, and measures them."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from hexbook.render.pdf.paper import Paper
from hexbook.render.pdf.parts import Galley, Slip

_MARGINAL = ("folio", "frame", "name")


class Piece(NamedTuple):
    """A slip, where its ink is to be found, and what is in force where it stands."""

    slip: Slip
    galley: int
    leaf: int
    margins: dict[str, Piece]
    head: Piece | None = None
    hex: str = ""


Chunk = list[Piece]  # pieces that stay in one column


def pieces_of(galleys: Iterable[Galley]) -> Iterator[Piece]:
    margins: dict[str, Piece] = {}
    head, hex = None, ""
    for number, galley in enumerate(galleys):
        for leaf, slip in enumerate(galley.slips):
            role = slip.marks.get("role", "")
            hex = "" if role in _MARGINAL else slip.marks.get("hex", hex)
            head = head if role == "rows" else None
            piece = Piece(slip, number, leaf, margins, head, hex)
            if role in _MARGINAL:  # Each replaces its own kind, and ends the lesser kinds.
                greater = _MARGINAL[: _MARGINAL.index(role)]
                margins = {kind: margins[kind] for kind in greater if kind in margins}
                margins[role] = piece
                continue
            if role == "head":
                head = piece
            yield piece


def chunked(pieces: Iterable[Piece], paper: Paper) -> Iterator[Chunk]:
    chunk: Chunk = []
    for piece in pieces:
        if chunk:
            last = chunk[-1].slip
            if not (
                "keep" in last.marks
                and "room" not in piece.slip.marks
                and last.width == piece.slip.width
                and depth_of([*chunk, piece], at_top=True) <= paper.text_height
            ):
                yield chunk
                chunk = []
        chunk.append(piece)
    if chunk:
        yield chunk


def is_panel(chunk: Chunk) -> bool:
    return "panel" in chunk[0].slip.marks


def widest_panels_first(chunks: Iterable[Chunk]) -> Iterator[Chunk]:
    for are_panels, run in groupby(chunks, is_panel):
        found = list(run)
        yield from sorted(found, key=lambda chunk: -chunk[0].slip.width) if are_panels else found


def stacked(chunk: Chunk, *, at_top: bool) -> Chunk:
    return [chunk[0].head, *chunk] if at_top and chunk[0].head else chunk


def depth_of(chunk: Chunk, *, at_top: bool) -> float:
    """At the top of a column the space above is dropped, and a table's head comes back."""
    stack = stacked(chunk, at_top=at_top)
    return sum(piece.slip.bottom for piece in stack) - at_top * stack[0].slip.top


def room_for(chunk: Chunk) -> float:
    return float(chunk[0].slip.marks.get("room", 0))


def column_depth(column: list[Chunk]) -> float:
    return sum(depth_of(chunk, at_top=number == 0) for number, chunk in enumerate(column))


def opens_entry(chunk: Chunk) -> bool:
    return "title" in chunk[0].slip.marks
