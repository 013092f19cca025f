"""The rules' diagrams, black on white."""

from hexbook.book.blocks import Arrow, Diagram, DiagramHex
from hexbook.render.map.ink.lettering import PLAIN, PLAIN_BOLD, Style, fitted, text_width, words
from hexbook.render.map.ink.sketch import absolute, line, polygon
from hexbook.render.map.ink.svg import Mark, document, painted, pen
from hexbook.render.map.lattice import APOTHEM, Lattice, lattice_of

_BLACK = "#000000"
_MILLIMETRES = 0.19
_FIRST, _REST = Style(PLAIN_BOLD, 21, _BLACK), Style(PLAIN, 17, _BLACK)
_FACE = Style(PLAIN_BOLD, 17, _BLACK)
_LEADING = 19


def diagram_svg(diagram: Diagram) -> str:
    """A diagram at about 20 mm a hex. Its title and note are left to the page."""
    lattice = lattice_of(diagram.grid)
    marks = [*_hex(lattice, part) for part in diagram.hexes]
    worded = {part.hex for part in diagram.hexes if part.lines}
    for arrow in diagram.arrows:
        marks += _arrow(lattice, arrow, arrow.start in worded, arrow.end in worded)
    hexes = [part.hex for part in diagram.hexes] + [arrow.end for arrow in diagram.arrows]
    box = lattice.bounds(hexes).grown(3)
    labels = (text for part in diagram.hexes for _, text in part.faces)
    widest = max((text_width(text, _FACE) for text in labels), default=0)
    if widest:
        box = box.grown(26)._replace(left=box.left - widest - 8, right=box.right + widest + 8)
    width, height = (f"{side * _MILLIMETRES:.1f}mm" for side in (box.width, box.height))
    return document(painted(marks), box.view, width, height, diagram.title)


def _hex(lattice: Lattice, part: DiagramHex) -> list[Mark]:
    centre = lattice.point(part.hex)
    ink = pen(0, "#dddddd" if part.shaded else "#ffffff", _BLACK, 1.5)
    marks = [(ink, absolute(polygon(*lattice.corners), shift=centre))]
    for n, text in enumerate(part.lines):
        baseline = centre + ((n - (len(part.lines) - 1) / 2) * _LEADING + 6) * 1j
        marks += words(*fitted(text, _REST if n else _FIRST, 92, least=0.5), baseline)
    for face, text in part.faces:
        outwards = lattice.middles[face] / APOTHEM
        clear = complex(outwards.real * 4, outwards.imag * 13 + 5.5)
        side = (outwards.real > 0) - (outwards.real < 0)
        at = centre + lattice.middles[face] + clear + side * text_width(text, _FACE) / 2
        marks += words(text, _FACE, at)
    return marks


def _arrow(lattice: Lattice, arrow: Arrow, from_words: bool, to_words: bool) -> list[Mark]:
    start, end = lattice.point(arrow.start), lattice.point(arrow.end)
    heading = (end - start) / abs(end - start)
    start, end = start + heading * 32 * from_words, end - heading * (33 if to_words else 14)
    shaft = pen(1, stroke=_BLACK, width=2.6, dash="5 6" if arrow.dashed else "")
    return [
        (shaft, absolute(line(start, end - heading * 10))),
        (pen(1, _BLACK), absolute(polygon(0, -14 + 6.5j, -11, -14 - 6.5j), heading, end)),
    ]
