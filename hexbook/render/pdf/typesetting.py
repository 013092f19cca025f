"""WeasyPrint's work: HTML in, a `Galley` out. Importing this module needs Pango.

The style sheet gives each block of the body small pages of its own, a column wide. Each is a slip.
"""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from io import BytesIO
from mimetypes import guess_file_type
from typing import Any

from pikepdf import Pdf
from weasyprint import CSS, HTML, layout, svg
from weasyprint.formatting_structure import boxes
from weasyprint.svg.path import path as draw_any_path
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher, URLFetcherResponse

from hexbook.render.fonts import FACES, SANS
from hexbook.render.pdf.paper import Paper
from hexbook.render.pdf.parts import (
    DRAWING,
    FILE,
    HEX_RANGE,
    LINK,
    PAGE_NUMBER,
    PAGE_REFERENCE,
    Blank,
    Galley,
    Glyph,
    Hotspot,
    Slip,
)
from hexbook.render.pdf.paths import operators
from hexbook.render.pdf.preparing import prepare
from hexbook.render.pdf.tables import TYPE_SIZE

_POINTS_PER_PIXEL = 0.75
_FOLLOWED = (LINK, "http:", "https:", "mailto:")
_SPECIMEN = f"""<div style="font-size: 9pt; line-height: 1">
<b id="own" style="font-family: '{SANS}'">Terrain 1234</b><br>
<b id="themed" style="font-family: var(--font-heading, '{SANS}')">Terrain 1234</b></div>"""


class BookFetcher(URLFetcher):  # type: ignore[misc]
    """Serves the given files and nothing else: no other file is read and no host is asked."""

    _fail_on_errors = False

    def __init__(self, files: Mapping[str, bytes]) -> None:
        self._files = {FILE + name: content for name, content in files.items()}

    def fetch(self, url: str, headers: object = None) -> Any:
        if url.startswith("data:"):  # A font in the theme, or a picture inside an SVG.
            return URLFetcher(allowed_protocols=["data"]).fetch(url)
        kind = guess_file_type(url.removeprefix(FILE))[0] or "application/octet-stream"
        return URLFetcherResponse(url, self._files[url], {"Content-Type": kind})


@lru_cache(maxsize=2)
def stylesheets(css: str) -> tuple[list[Any], Any]:
    """The parsed style and its fonts, which every part of a volume shares."""
    fonts = FontConfiguration()
    fetcher = BookFetcher({face.file_name: face.read() for face in FACES})
    sheets = [CSS(string=css, font_config=fonts, url_fetcher=fetcher)]
    # Tables are fitted to the book's own face. A theme's wider one is set smaller, to match.
    (page, *_) = HTML(string=_SPECIMEN).render(fonts, stylesheets=sheets).pages
    own, themed = (page.anchors[name][2] - page.anchors[name][0] for name in ("own", "themed"))
    if themed > own * 1.03:
        sheets.append(CSS(string=f"table {{ font-size: {TYPE_SIZE * own / themed:.1f}pt }}"))
    return sheets, fonts


def typeset(html: str, css: str, files: Mapping[str, bytes], paper: Paper) -> Galley:
    os.environ["SOURCE_DATE_EPOCH"] = "0"  # or fontTools writes the time into fonts
    sheets, fonts = stylesheets(css)
    source = HTML(string=html, url_fetcher=BookFetcher(files))
    prepare(source.etree_element.find("body"), paper, files)
    # WeasyPrint would make sixteen empty margin boxes for each slip, in an eighth of all its time.
    with _replacing(vars(layout), "make_margin_boxes", lambda *_: ()):
        document = source.render(fonts, stylesheets=sheets)

    pages = [page for page in document.pages if _block(page) is not None]
    elements = [None, *(_block(page).element for page in pages), None]
    slips = [
        _slip(page, opens=before is not element, closes=after is not element)
        for page, before, element, after in zip(
            pages, elements, elements[1:], elements[2:], strict=False
        )
    ]
    for page in pages:  # These are made when the pages are, and would only slow the parts down.
        page.links, page.anchors, page.bookmarks = [], {}, []
    document.pages = pages
    with _replacing(svg.TAGS, "path", _draw_path):
        pdf = _compressed(document.write_pdf(uncompressed_pdf=True))
    glyphs = {
        font.hash: [Glyph(n, width, font.to_unicode.get(n, "")) for n, width in font.widths.items()]
        for font in document.fonts.values()
    }
    return Galley(pdf, slips, glyphs)


@contextmanager
def _replacing(functions: dict[str, Any], name: str, stand_in: object) -> Iterator[None]:
    usual, functions[name] = functions[name], stand_in
    try:
        yield
    finally:
        functions[name] = usual


def _draw_path(drawing: Any, node: Any, font_size: float) -> None:
    if str(drawing.url).startswith(FILE + DRAWING) and (drawn := operators(node.get("d", ""))):
        drawing.stream.stream.append(drawn)
    else:
        draw_any_path(drawing, node, font_size)


def _compressed(pdf: bytes) -> bytes:
    """WeasyPrint's own compression is the tightest, and on a map takes many times as long."""
    saved = BytesIO()
    with Pdf.open(BytesIO(pdf)) as opened:
        opened.save(saved, deterministic_id=True)
    return saved.getvalue()


def _points(pixels: float) -> float:
    return round(pixels * _POINTS_PER_PIXEL, 2)


def _block(page: Any) -> Any:
    """The one box on a page, inside those of <html> and <body>."""
    box = page._page_box
    for _ in range(3):
        box = next(iter(box.children), None)
        if box is None:
            break
    return box


def _slip(page: Any, *, opens: bool, closes: bool) -> Slip:
    block = _block(page)
    marks = {
        name.removeprefix("data-"): value
        for name, value in block.element.items()
        if name.startswith("data-")
        and (closes if name == "data-keep" else opens or name == "data-role")
    }
    if closes:
        bottom = block.border_box_y() + block.border_height()
    else:  # A box that goes on is stretched to the foot of its page.
        bottom = max(map(_ink_ends, block.descendants())) or page.height
    hotspots, blanks = [], []
    for _, _, rectangles, box in page.links:
        target = box.element.get("href", "") if box.element_tag == "a" else ""
        if target.startswith((PAGE_REFERENCE, PAGE_NUMBER, HEX_RANGE)):
            blanks.append(_blank(target, box))
            target = LINK + target.partition(":")[2]
        if target.startswith(_FOLLOWED) and target != LINK:
            hotspots.append(Hotspot(target, *map(_points, rectangles[box])))
    anchors = {name: _points(place[1]) for name, place in page.anchors.items()}
    top = block.border_box_y() if opens else 0
    return Slip(
        _points(page.width), _points(top), _points(bottom), marks, anchors, hotspots, blanks
    )


def _ink_ends(box: Any) -> float:
    """Zero for a box that may only be stretched. One that goes on has lost its bottom padding."""
    if isinstance(box, boxes.LineBox):
        return float(box.position_y + box.height)
    if isinstance(box, boxes.ReplacedBox) or (
        isinstance(box, boxes.BlockBox) and box.padding_bottom
    ):
        return float(box.border_box_y() + box.border_height())
    return 0


def _blank(target: str, box: Any) -> Blank:
    style = box.style
    return Blank(
        target,
        left=_points(box.border_box_x()),
        baseline=_points(box.position_y + box.baseline),
        width=_points(box.border_width()),
        size=_points(style["font_size"]),
        bold=style["font_weight"] > 500,
        flush_right=style["text_align_all"] == "right",
        colour=" ".join(f"{part or 0:.3f}" for part in style["color"].to("srgb").coordinates),
    )
