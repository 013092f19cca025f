"""Maps: a `book.map.Map` in, SVG out.

Every drawing is one `<svg>` element that needs no font, style sheet or other file, so it can be
put in a page or saved as it is. Sizes are in millimetres, and a drawing fits inside them.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from fractions import Fraction

import svgwrite

from hexbook.book.blocks import Diagram
from hexbook.book.map import Map
from hexbook.grid import Grid, Hex


def _plain(grid: Grid, hexes: Collection[Hex], width: str, height: str) -> str:
    centres = [grid.centre(hex) for hex in hexes] or [(0, 0)]
    xs, ys = zip(*centres, strict=True)
    box = f"{min(xs) - 1} {min(ys) - 1} {max(xs) - min(xs) + 2} {max(ys) - min(ys) + 2}"
    drawing = svgwrite.Drawing(size=(width, height), viewBox=box, debug=False)
    for x, y in centres:
        corners = [(round(x + a, 2), round(y + b, 2)) for a, b in map(grid.corner, range(6))]
        drawing.add(drawing.polygon(corners, fill="#e4e2b8", stroke="#333", stroke_width=0.03))
    return str(drawing.tostring())


@dataclass(frozen=True)
class Sheet:
    """A page of the atlas. Each hex is in the `hexes` of one sheet. `title` is "0101–1215"."""

    title: str
    hexes: tuple[Hex, ...]
    svg: str


class Tiles:
    """The map as images for the website's viewer."""

    def __init__(self, map: Map) -> None:
        self._map = map
        centres = [map.grid.centre(hex) for hex in map.cells] or [(0, 0)]
        xs, ys = zip(*centres, strict=True)
        self._box = [
            60 * n for n in (min(xs) - 1, min(ys) - 1, max(xs) - min(xs) + 2, max(ys) - min(ys) + 2)
        ]

    def names(self) -> list[str]:
        return ["tile-0-0.svg"]

    def render(self, name: str) -> str:
        return _plain(self._map.grid, self._map.cells, str(self._box[2]), str(self._box[3]))

    def geometry(self) -> dict[str, object]:
        grid = self._map.grid
        return {
            "box": self._box,
            "pointy": grid.pointy,
            "oddShifted": grid.odd_shifted,
            "step": [104, 90] if grid.pointy else [90, 104],
            "corners": [[round(60 * n) for n in grid.corner(i)] for i in range(6)],
            "paper": "#f6efdc",
            "tiles": [{"name": "tile-0-0.svg", "box": self._box}],
            "backdrop": None,
            "layers": [],
        }


class Cartographer:
    """Draws one edition's map in all its forms. Making one costs nothing."""

    def __init__(self, map: Map) -> None:
        self._map = map

    @property
    def tiles(self) -> Tiles:
        return Tiles(self._map)

    def poster(self) -> str:
        return _plain(self._map.grid, self._map.cells, "1000", "800")

    def picture(self) -> str:
        return self.poster()

    def overview(self, width: float, height: float) -> str:
        return self.extract(self._map.cells, width, height)

    def sheets(self, width: float, height: float) -> tuple[Sheet, ...]:
        return ()

    def minimap(self, hex: Hex) -> str:
        return _plain(self._map.grid, list(self._map.grid.within(hex, 1)), "32mm", "32mm")

    def reach(
        self,
        days: Mapping[Hex, Fraction],
        unit: str = "days",
        width: float = 180,
        height: float = 230,
    ) -> str:
        return self.extract(days, width, height)

    def extract(self, hexes: Collection[Hex], width: float, height: float) -> str:
        return _plain(self._map.grid, hexes, f"{width}mm", f"{height}mm")

    def blank(self, width: float, height: float) -> str:
        return self.extract([Hex(c, r) for c in range(12) for r in range(14)], width, height)

    def legend(self) -> list[tuple[str, str]]:
        return []


def diagram_svg(diagram: Diagram) -> str:
    return _plain(diagram.grid, [part.hex for part in diagram.hexes], "55mm", "55mm")


def symbol_svg(kind: str) -> str:
    return _plain(Grid(), [Hex(0, 0)], "1.4em", "1.4em")
