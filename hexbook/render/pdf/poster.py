"""The map as a PNG: WeasyPrint draws the SVG on one page, and PDFium turns that into pixels."""

from io import BytesIO
from xml.etree.ElementTree import iterparse

import pypdfium2

from hexbook.render.pdf.paper import Paper
from hexbook.render.pdf.parts import DRAWING, FILE, Galley, Part, Volume

LONGEST_SIDE = 4000  # pixels


def poster_volume(svg: str) -> Volume:
    """Its one page has a point for each pixel."""
    _, root = next(iterparse(BytesIO(svg.encode()), ["start"]))
    size = [float(root.get(side)) for side in ("width", "height")]
    width, height = (max(round(side * min(1, LONGEST_SIDE / max(size))), 1) for side in size)
    css = (
        f"@page {{ size: {width}pt {height}pt; margin: 0 }} body {{ margin: 0 }}"
        f"img {{ display: block; width: {width}pt; height: {height}pt }}"
    )
    name = f"{DRAWING}map.svg"
    part = Part(f'<div><img src="{FILE}{name}"></div>', {name: svg.encode()})
    return Volume("", "", "", Paper(width, height, 0, 0, 0, 1), css, (part,), ())


def poster_png(galley: Galley) -> bytes:
    saved = BytesIO()
    with pypdfium2.PdfDocument(galley.pdf) as pdf:
        pdf[0].render(rev_byteorder=True).to_pil().save(saved, "PNG", compress_level=3)
    return saved.getvalue()
