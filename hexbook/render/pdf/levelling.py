"""Evens out the columns where a run of them ends."""

from hexbook.render.pdf.chunks import Chunk, column_depth, depth_of, is_panel, opens_entry

_UNEVEN = 55  # points that levelled columns may grow by, to keep entries whole


def levelled(columns: list[list[Chunk]], room: float) -> list[list[Chunk]]:
    """The same chunks in columns of about one depth, parted between entries if they can be."""
    chunks = [*column for column in columns]
    if all(map(is_panel, chunks)):
        return min(columns, _dealt(chunks, len(columns)), key=_deepest)
    entries: list[list[Chunk]] = []
    for chunk in chunks:
        if not entries or opens_entry(chunk):
            entries.append([])
        entries[-1].append(chunk)
    level = _shortest([[chunk] for chunk in chunks], len(columns), room) or columns
    return _shortest(entries, len(columns), min(room, _deepest(level) + _UNEVEN)) or level


def _deepest(columns: list[list[Chunk]]) -> float:
    return max(map(column_depth, columns))


def _dealt(panels: list[Chunk], across: int) -> list[list[Chunk]]:
    """The tallest first, each to the column that is shortest so far."""
    columns: list[list[Chunk]] = [[] for _ in range(across)]
    for panel in sorted(panels, key=lambda panel: -depth_of(panel, at_top=True)):
        min(columns, key=column_depth).append(panel)
    return columns


def _shortest(runs: list[list[Chunk]], across: int, most: float) -> list[list[Chunk]] | None:
    """The shortest columns, no deeper than `most`, that hold `runs` without parting any."""
    best, low, height = None, 0.0, most
    while most - low > 1:
        columns: list[list[Chunk]] = [[]]
        for run in runs:
            if columns[-1] and column_depth(columns[-1] + run) > height:
                columns.append([])
            columns[-1] += run
        if len(columns) <= across and _deepest(columns) <= height:
            best, most = columns, height
        else:
            low = height
        height = (low + most) / 2
    return best
