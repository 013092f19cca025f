"""Maps: a `book.map.Map` in, SVG out.

Every drawing is one `<svg>` element that needs no font, style sheet or other file, so it can be
put in a page or saved as it is. Sizes are in millimetres, and a drawing fits inside them.

`ink` turns shapes and words into SVG, and `art` draws each kind of thing in a hex. A `Chart` puts
those together, with names, at one level of detail; `tiles` cuts it up and `plates` frames it.
"""

from collections.abc import Collection, Mapping
from functools import cached_property

from hexbook.book.map import Map
from hexbook.grid import Hex
from hexbook.render.map.art.places import kind_of
from hexbook.render.map.chart import Chart
from hexbook.render.map.diagram import diagram_svg
from hexbook.render.map.ink.palette import Detail
from hexbook.render.map.ink.svg import Mark, document, painted
from hexbook.render.map.minimap import Minimaps
from hexbook.render.map.plates import pages
from hexbook.render.map.plates.legend import legend, place_sample
from hexbook.render.map.plates.pages import Sheet
from hexbook.render.map.plates.poster import picture, poster, poster_box
from hexbook.render.map.plates.reach import reach
from hexbook.render.map.survey import Survey
from hexbook.render.map.tiles import Tiles

__all__ = ["Cartographer", "Sheet", "Tiles", "diagram_svg", "symbol_svg"]


class Cartographer:
    """Draws one edition's map in all its forms. Making one costs nothing; keeping it saves work."""

    def __init__(self, map: Map) -> None:
        self._survey = Survey(map)
        self._minimaps = Minimaps(self._survey)

    @cached_property
    def _on_screen(self) -> Chart:
        return Chart(self._survey, Detail(stamped=True), poster_box(self._survey))

    @cached_property
    def tiles(self) -> Tiles:
        return Tiles(self._on_screen)

    def poster(self) -> str:
        """map.svg, whose links work from the root of the website."""
        return poster(self._on_screen)

    def picture(self) -> str:
        """The poster as the source of map.png. Its width and height are the pixels to make."""
        return picture(self._survey)

    def legend(self) -> list[tuple[str, str]]:
        """The key to the tiles: each label, with a small picture."""
        return [(label, _icon(sample, "2em")) for label, sample in legend(self._on_screen)]

    def minimap(self, hex: Hex, links: Mapping[Hex, str] | None = None) -> str:
        """A hex and its neighbours, 32 mm wide. `links` gives hexes a URL to be clicked."""
        return self._minimaps.render(hex, links or {})

    def overview(self, width: float, height: float) -> str:
        """The whole map and its key, without the detail that would be too small to read."""
        return pages.overview(self._survey, width, height)

    def sheets(self, width: float, height: float) -> tuple[Sheet, ...]:
        """The atlas, with numbers of 6 pt or more. There is none if the overview has those."""
        return pages.sheets(self._survey, width, height)

    def extract(self, hexes: Collection[Hex], width: float, height: float) -> str:
        """Some hexes, with what lies around them faded."""
        return pages.extract(self._survey, hexes, width, height)

    def reach(
        self, days: Mapping[Hex, float], unit: str = "days", width: float = 180, height: float = 230
    ) -> str:
        """The map shaded by how long it takes to reach each hex."""
        return reach(self._survey, days, unit, width, height)

    def vignette(self, width: float, height: float) -> str:
        """Art for a cover, which fills the size exactly."""
        return pages.vignette(self._survey, width, height)

    def blank(self, width: float, height: float) -> str:
        """A sheet of empty hexes, for the players to map on."""
        return pages.blank(self._survey, width, height)


def symbol_svg(kind: str) -> str:
    """The symbol for a kind of place, to go in a line of text."""
    return _icon(place_sample(kind_of(kind)), "1.4em")


def _icon(sample: list[Mark], size: str) -> str:
    return document(painted(sample), (-66, -66, 132, 132), size, size)
