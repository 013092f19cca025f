"""What the site's scripts know of a book. It travels as scripts, since `fetch` fails on a disk."""

import json

from hexbook.book.map import Area, Cell, Map, Trail
from hexbook.book.text import DiceRow, Onward
from hexbook.render.html.writer import WebWriter, dice_code
from hexbook.render.map import Cartographer
from hexbook.render.markup import plain


def as_script(name: str, value: object) -> str:
    """A script that sets `hexbook.data[name]`. Browsers parse JSON quicker than a literal."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    quoted = text.replace("\\", "\\\\").replace("'", "\\'")
    return f"hexbook.data[\"{name}\"] = JSON.parse('{quoted}');\n"


def tables(write: WebWriter) -> str:
    """Every dice table by its address. `write` makes links from the root of the site."""

    def row(row: DiceRow) -> dict[str, object]:
        cells = [write(cell) for cell in row.cells]
        then = [onward(each) for each in row.then]
        return {"totals": row.totals, "cells": cells, "detail": write(row.detail), "then": then}

    def onward(roll: Onward) -> dict[str, object]:
        times = roll.times if isinstance(roll.times, int) else dice_code(roll.times)
        return {"url": roll.url, "times": times, "again": roll.again}

    return as_script(
        "tables",
        {
            url: {
                "name": table.name,
                "label": str(table.dice),
                "dice": dice_code(table.dice),
                "columns": [plain(write(column)) for column in table.columns],
                "rows": [row(each) for each in table.rows],
            }
            for url, table in write.book.tables.items()
        },
    )


def viewer(map: Map, cartographer: Cartographer) -> str:
    """The map's tiles and legend, and for each hex its place and what hovering over it says."""
    geometry = cartographer.tiles.geometry()
    groups: list[Area | Trail] = [*map.areas, *map.trails]
    hexes = []
    for hex, cell in map.cells.items():
        x, y = map.grid.centre(hex)
        hexes.append([str(hex), round(x, 2), round(y, 2), int(bool(cell.url)), *_caption(cell)])
    return as_script(
        "map",
        {
            **geometry,
            "hexes": hexes,
            "start": str(map.start or ""),
            "legend": cartographer.legend(),
            "groups": {group.url: [str(hex) for hex in group.hexes] for group in groups},
        },
    )


def _caption(cell: Cell) -> tuple[str, str]:
    terrain = " / ".join([look.name for look in cell.looks])
    return cell.name, " · ".join(filter(None, [terrain, *(m.name for m in cell.markers)]))
