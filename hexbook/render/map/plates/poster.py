"""The whole map as a picture for the wall: title, frame and key."""

from hexbook.render.map.chart import Chart
from hexbook.render.map.ink.palette import Detail, Z
from hexbook.render.map.ink.svg import Mark, escaped, pen, tag
from hexbook.render.map.lattice import Box
from hexbook.render.map.plates.legend import legend
from hexbook.render.map.plates.plate import MARGIN, Plate
from hexbook.render.map.survey import Survey

_NARROWEST = 760
_PIXELS = 4000
_HOVER = tag("path", tag("title", "%s"), d="M%d %d%s", fill="transparent")
_LINK = tag("a", _HOVER, href="%s")


def poster_box(survey: Survey) -> Box:
    """Even a map of one hex needs room for a title and key."""
    bounds = survey.bounds
    return Box.around(bounds.centre, max(bounds.width, _NARROWEST), bounds.height)


def _plate(chart: Chart) -> tuple[Plate, float]:
    """The plate, and how many map units each of its own is. Furniture grows with the map."""
    map, box = chart.survey.map, chart.box
    unit = max(1, min(box.width / 1150, (box.width * box.height) ** 0.5 / 1050))
    return Plate(box.width / unit + 2 * MARGIN, legend(chart), map.title, map.scale), unit


def poster(chart: Chart) -> str:
    """map.svg, in which each hex shows its name under the pointer and links to its page."""
    lattice, layer = chart.survey.lattice, pen(Z.LINKS)
    links: list[Mark] = []
    for hex in chart.hexes:
        cell = chart.survey.cells[hex]
        hover = (*lattice.centre(hex), lattice.outline, f"{hex} {escaped(cell.name)}".rstrip())
        links.append((layer, _LINK % (escaped(cell.url), *hover) if cell.url else _HOVER % hover))
    plate, unit = _plate(chart)
    return plate.svg(chart, chart.marks() + links, f"Map of {plate.title}", unit)


def picture(survey: Survey) -> str:
    """The poster for map.png, sized in pixels, with only the detail that they can show."""
    box = poster_box(survey)
    pixels = min(2.2, 0.8 * _PIXELS / max(box.width, box.height))
    chart = Chart(survey, Detail(max(1, round(0.8 / pixels, 2))), box)
    plate, unit = _plate(chart)
    return plate.svg(chart, chart.marks(), f"Map of {plate.title}", unit * pixels)
