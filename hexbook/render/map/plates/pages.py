"""The map at the size of a page: overview, atlas, extracts and the like. Sizes are in mm."""

import math
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass

from hexbook.grid import Hex
from hexbook.render.map.art.terrain import Scenery
from hexbook.render.map.chart import Chart
from hexbook.render.map.ink.palette import LEGIBLE, PAPER, Detail, Z
from hexbook.render.map.ink.sketch import rectangle
from hexbook.render.map.ink.svg import Mark, document, painted, pen
from hexbook.render.map.lattice import APOTHEM, SIDE, Address, Box
from hexbook.render.map.plates.legend import Entry, legend
from hexbook.render.map.plates.plate import MARGIN, PRINTED, Plate
from hexbook.render.map.survey import Survey

# Millimetres to a map unit. At the largest a hex is 40 mm wide.
_LARGEST = 1 / 3
_ATLAS = LEGIBLE * 1.01
_BLANK = 0.15
_OVERLAP = 24
_MOST_KEY = 0.4
_ELSEWHERE = pen(Z.LABELS - 1, PAPER, opacity=0.5)


@dataclass(frozen=True)
class Sheet:
    """A page of the atlas. Each hex is in the `hexes` of one sheet. `title` is like "0101–1215"."""

    title: str
    hexes: tuple[Hex, ...]
    svg: str


def fitted_plate(
    survey: Survey,
    box: Box,
    width: float,
    height: float,
    scenery: Mapping[Address, Scenery | None] | None = None,
    key: Callable[[Chart], list[Entry]] = legend,
) -> tuple[Plate, Chart]:
    """The largest drawing of `box` that leaves room on the page for its key."""
    plate = Plate(width / PRINTED, scale=survey.map.scale)
    # The key depends on the detail, and the detail on the room that the key leaves.
    for _ in range(3):
        across, down = plate.surround
        room = width - across * PRINTED, height - down * PRINTED
        scale = min(room[0] / box.width, room[1] / box.height, _LARGEST)
        view = Box.around(box.centre, room[0] / scale, box.height)
        chart = Chart(survey, Detail.in_print(scale), view, scenery=scenery)
        longer = plate.with_key(key(chart), _MOST_KEY * height / PRINTED)
        if longer.surround[1] <= down:
            return longer, chart
        plate = longer
    return plate, chart


def on_page(plate: Plate, chart: Chart, marks: list[Mark], label: str, height: float) -> str:
    across, down = plate.surround
    tall = (plate.width - across) * chart.box.height / chart.box.width + down
    return plate.svg(chart, marks, label, min(PRINTED, height / tall), "mm")


def overview(survey: Survey, width: float, height: float) -> str:
    plate, chart = fitted_plate(survey, survey.bounds, width, height)
    return on_page(plate, chart, chart.marks(), f"Map of {survey.map.title}", height)


def _around(chart: Chart, hexes: Collection[Hex]) -> list[Mark]:
    """A chart's marks, with all but `hexes` faded."""
    lattice, chosen = chart.survey.lattice, frozenset(hexes)
    others = (lattice.centre(hex) for hex in chart.hexes if hex not in chosen)
    return chart.marks() + [(_ELSEWHERE, f"M{x} {y}{lattice.outline}") for x, y in others]


def extract(survey: Survey, hexes: Collection[Hex], width: float, height: float) -> str:
    plate, chart = fitted_plate(
        survey, survey.lattice.bounds(hexes).grown(SIDE * 1.2), width, height
    )
    return on_page(plate, chart, _around(chart, hexes), f"Part of {survey.map.title}", height)


def sheets(survey: Survey, width: float, height: float) -> tuple[Sheet, ...]:
    if not survey.cells or fitted_plate(survey, survey.bounds, width, height)[1].detail.fine:
        return ()
    lattice, plate = survey.lattice, Plate(width / PRINTED)
    room = [length - 2 * MARGIN * PRINTED for length in (width, height)]
    firsts, counts, scale = [], [], _LARGEST
    for axis, pitch in enumerate(lattice.step):
        numbers = [hex[axis] for hex in survey.cells]
        span, extra = max(numbers) - min(numbers) + 1, 2 * _OVERLAP + APOTHEM
        # As few sheets as will do, with the hexes shared evenly among them.
        most = max(1, int((room[axis] / _ATLAS - extra) // pitch))
        firsts.append(min(numbers))
        counts.append(math.ceil(span / math.ceil(span / most)))
        scale = min(scale, room[axis] / (counts[-1] * pitch + extra))
    blocks: defaultdict[tuple[int, int], list[Hex]] = defaultdict(list)
    for hex in sorted(survey.map.cells):
        across, down = ((hex[axis] - firsts[axis]) // counts[axis] for axis in (0, 1))
        blocks[down, across].append(hex)
    atlas = []
    for _, hexes in sorted(blocks.items()):
        held = lattice.bounds(hexes)
        tall = min(room[1] / scale, held.height + 2 * SIDE)
        view = Box.around(held.centre, room[0] / scale, tall)
        chart = Chart(survey, Detail.in_print(scale), view.moved_into(survey.bounds))
        columns, rows = zip(*hexes, strict=True)
        title = f"{Hex(min(columns), min(rows))}–{Hex(max(columns), max(rows))}"
        svg = on_page(plate, chart, _around(chart, hexes), f"Map of hexes {title}", height)
        atlas.append(Sheet(title, tuple(hexes), svg))
    return tuple(atlas)


def vignette(survey: Survey, width: float, height: float) -> str:
    """The land around the start as a picture, with no frame, names or numbers."""
    land = survey.lattice.bounds(survey.cells).grown(-SIDE / 1.1)
    zoom = max(width / max(land.width, 300), height / max(land.height, 300), 0.2)
    start = survey.lattice.point(survey.map.start) if survey.map.start else land.centre
    box = Box.around(start, width / zoom, height / zoom).moved_into(land)
    marks = Chart(survey, Detail(), box, named=False).marks()
    marks.append((pen(Z.GROUND - 5, survey.paper), rectangle(*box.view)))
    return document(painted(marks), box.view, f"{width:g}mm", f"{height:g}mm")


def blank(survey: Survey, width: float, height: float) -> str:
    """Empty hexes on the map's own grid. They have no numbers, which would hint at its size."""
    lattice = survey.lattice
    box = Box(0, 0, width / _BLANK, height / _BLANK)
    hexes = lattice.centred_in(box.grown(-SIDE))
    marks = []
    for hex in hexes:
        x, y = lattice.centre(hex)
        marks.append((pen(0, stroke="#8d8880", width=1.1), f"M{x} {y}{lattice.outline}"))
        marks.append((pen(1, stroke="#8d8880", width=2.6), f"M{x} {y}h0.1"))
    view = Box.around(lattice.bounds(hexes).centre, box.width, box.height).view
    return document(painted(marks), view, f"{width:g}mm", f"{height:g}mm", "Blank hexes")
