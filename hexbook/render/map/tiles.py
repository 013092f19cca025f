"""The map as images for the website's viewer, which loads only those in view."""

import math
from functools import cached_property
from itertools import product

from hexbook.render.map.art import fog
from hexbook.render.map.art.trails import trail_marks
from hexbook.render.map.chart import Chart
from hexbook.render.map.ink.palette import Detail
from hexbook.render.map.ink.svg import Mark, document, painted, pen
from hexbook.render.map.lattice import Box

_TILE = 1400
_OVERLAP = 3
_REACH = 260
_FEW = 6
_BACKDROP, _FOG, _TRAILS = "backdrop.svg", "fog.svg", "trails.svg"
_UNSEEN = pen(0, "#34364a", opacity=0.4)


def _image(marks: list[Mark], box: Box) -> str:
    return document(painted(marks), box.view, f"{box.width:.0f}", f"{box.height:.0f}")


def _spanned(at: float, side: int, length: float) -> range:
    """The tiles along one axis that a hex can draw in, with its fog or its names."""
    return range(int(max(0, at - _REACH) // side), int(min(length - 1, at + _REACH) // side) + 1)


class Tiles:
    """Tiles, a light backdrop for a large map, and the GM's two layers, all with no paper."""

    def __init__(self, chart: Chart) -> None:
        self._chart = chart
        self._survey = chart.survey

    @cached_property
    def _boxes(self) -> dict[str, Box]:
        """Equal tiles, leaving out any that would be empty."""
        whole, lattice = self._chart.box, self._survey.lattice
        across, down = (math.ceil(side / math.ceil(side / _TILE)) for side in whole.view[2:])
        centres = [lattice.centre(hex) for hex in self._survey.cells] or [(0, 0)]
        xs, ys = map(set, zip(*centres, strict=True))
        columns = {x: _spanned(x - whole.left, across, whole.width) for x in xs}
        rows = {y: _spanned(y - whole.top, down, whole.height) for y in ys}
        spans = {(columns[x], rows[y]) for x, y in centres}
        boxes = {}
        for column, row in sorted({*product(*span) for span in spans}):
            left, top = whole.left + column * across, whole.top + row * down
            right = min(whole.right, left + across + _OVERLAP)
            bottom = min(whole.bottom, top + down + _OVERLAP)
            boxes[f"tile-{column}-{row}.svg"] = Box(left, top, right, bottom)
        return boxes

    @property
    def _backdrop(self) -> str | None:
        return _BACKDROP if len(self._boxes) > _FEW else None

    @property
    def _layers(self) -> list[dict[str, str]]:
        map = self._survey.map
        layers = (
            ("fog", "Players’ fog", _FOG, map.seen),
            ("trails", "Trails", _TRAILS, map.trails),
        )
        return [
            {"key": key, "label": label, "name": name}
            for key, label, name, shown in layers
            if shown and not map.players
        ]

    def names(self) -> list[str]:
        others = [self._backdrop, *(layer["name"] for layer in self._layers)]
        return [*self._boxes, *filter(None, others)]

    def geometry(self) -> dict[str, object]:
        """What the viewer needs to place images and outline hexes. A box is x, y, width, height."""
        lattice = self._survey.lattice
        return {
            "box": list(self._chart.box.view),
            "corners": [[int(corner.real), int(corner.imag)] for corner in lattice.corners],
            "paper": self._survey.paper,
            "tiles": [{"name": name, "box": list(box.view)} for name, box in self._boxes.items()],
            "backdrop": self._backdrop,
            "layers": self._layers,
        }

    def render(self, name: str) -> str:
        survey, whole = self._survey, self._chart.box
        if name == _BACKDROP:
            zoom = max(5, max(whole.width, whole.height) / 1200)
            return _image(Chart(survey, Detail(zoom, stamped=True), whole).marks(), whole)
        if name == _FOG:
            return _image(self._fog(), whole)
        if name == _TRAILS:
            trails = trail_marks(survey.map.trails, survey.lattice, 1.15)
            return _image([*marks for marks in trails.values()], whole)
        return _image(self._chart.marks(self._boxes[name]), self._boxes[name])

    def _fog(self) -> list[Mark]:
        """For the GM: the unseen is darkened but still legible, and the visited is outlined."""
        map, lattice = self._survey.map, self._survey.lattice
        marks = []
        for hex in self._chart.hexes:
            if hex in map.visited:
                marks += fog.visited_bounds(lattice, hex, map.visited, 2)
            else:
                outline = "M{} {}".format(*lattice.centre(hex)) + lattice.outline
                marks.append((fog.VEIL if hex in map.seen else _UNSEEN, outline))
        return marks
