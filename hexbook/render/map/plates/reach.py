"""The map shaded by how long it takes to get to each hex: the further, the darker."""

import math
from collections import defaultdict
from collections.abc import Mapping

from hexbook.grid import Hex
from hexbook.render.map.art.sowing import room
from hexbook.render.map.art.terrain import Scenery
from hexbook.render.map.chart import Chart
from hexbook.render.map.ink.numerals import numeral
from hexbook.render.map.ink.palette import INK, SEA, Z
from hexbook.render.map.ink.svg import Mark, pen
from hexbook.render.map.lattice import Address
from hexbook.render.map.plates.legend import Entry, start_entry, swatch
from hexbook.render.map.plates.pages import fitted_plate, on_page
from hexbook.render.map.survey import Survey

_BANDS = ("#fdf8d2", "#f4e2a0", "#ebc683", "#dfa873", "#cd8d73", "#b47c82")
_MIDDLE = room(-16, -8, 16, 16)
_LAND, _WATER = Scenery("#dedbd2"), Scenery(SEA, water=True)


def reach(survey: Survey, days: Mapping[Hex, float], unit: str, width: float, height: float) -> str:
    steps = (n * 10**power for power in range(12) for n in (1, 2, 3, 5, 7))
    furthest = max(days.values(), default=0)
    step = next(step for step in steps if step * len(_BANDS) >= furthest)
    bands = {hex: max(0, math.ceil(time / step) - 1) for hex, time in days.items()}
    shades: defaultdict[Address, Scenery | None] = defaultdict(lambda: None)
    for hex in survey.map.cells:
        water = bool((scenery := survey.scenery[hex]) and scenery.water)
        unreached = _WATER if water else _LAND
        shades[hex] = Scenery(_BANDS[bands[hex]], water=water) if hex in bands else unreached

    key = []
    for band in sorted(set(bands.values())):
        limit = (band + 1) * step
        label = f"Within {limit} {unit.removesuffix('s') if limit == 1 else unit}"
        key.append(Entry(label, swatch(survey.lattice, _BANDS[band])))
    if _LAND in shades.values():
        key.append(Entry("Out of reach", swatch(survey.lattice, _LAND.tint)))
    plate, chart = fitted_plate(
        survey, survey.bounds, width, height, shades, lambda chart: key + start_entry(chart)
    )
    marks = chart.marks() + _arrivals(chart, days)
    return on_page(plate, chart, marks, f"Map of {unit} of travel from the start", height)


def _arrivals(chart: Chart, days: Mapping[Hex, float]) -> list[Mark]:
    """The day of arrival, written large in each hex that has the room."""
    ink = pen(Z.SYMBOLS, stroke=INK, width=2.2, opacity=0.5)
    marks = []
    for hex in chart.hexes if chart.detail.fine else ():
        x, y = chart.survey.lattice.centre(hex)
        if (
            days.get(hex)
            and hex not in chart.stands
            and not chart.under_labels.get(hex, 0) & _MIDDLE
        ):
            marks.append((ink, numeral(str(math.ceil(days[hex])), x, y + 4, 2.1)))
    return marks
