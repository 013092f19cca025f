"""Turns a part's body into a flat run of blocks, each marked with how it may be placed.

`data-keep` holds a block to the next. Its class picks its slips' size in `pages.css`: `lines` are
a few lines each, `whole` may be as tall as a column, and `wide` spans the columns.
"""

import re
from collections.abc import Iterator, Mapping
from io import BytesIO
from xml.etree.ElementTree import Element, SubElement

from PIL import Image

from hexbook.render.pdf.line_ends import BLOCKS, mend_line_ends
from hexbook.render.pdf.paper import Paper
from hexbook.render.pdf.parts import FILE
from hexbook.render.pdf.tables import add_class, classes, fit_inside, lay_table, needs_width

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_UNWRAPPED = frozenset({"excerpt", "reference-table", "panel"})
_TAILPIECES = frozenset({"note", "source", "places", "mentions"})  # never alone in a column
_LONG_BOX = 1 / 140  # characters for each square point of a column: a shorter box stays whole
_APOSTROPHE = re.compile(r"(?<=[^\W\d])'")  # after a digit it means feet
_BESIDE_MINIMAP = 260  # characters
_BOX_PADDING = 30  # points
_LARGE_PICTURE = 1000  # pixels across: its detail would be lost in a column


def prepare(body: Element, paper: Paper, files: Mapping[str, bytes]) -> None:
    mend_line_ends(body)
    _curl_apostrophes(body)
    for box in list(body.iter("input")):
        box.tag = "span"
        add_class(box, "tick-box")
    blocks: list[Element] = []
    for block in _flattened(body):
        if block.tag == "table":
            blocks.extend(lay_table(block, paper))
            continue
        if blocks and _fits_beside_minimap(blocks[-1], block):
            blocks[-1].append(block)
            blocks[-1].attrib.pop("data-keep", None)
            continue
        if blocks and not _TAILPIECES.isdisjoint(classes(block)):
            _attach(blocks[-1], block)
        _mark(block, paper, files)
        blocks.append(block)
    for block, following in zip(blocks[-2::-1], blocks[::-1], strict=False):
        is_heading = block.tag in (*_HEADINGS, "header") and "data-keep" in block.attrib
        if is_heading and "wide" in classes(following):
            add_class(block, "wide")
    body.text, body[:] = None, blocks


def _curl_apostrophes(body: Element) -> None:
    """Prose has them curled already, but names and keys come as they were typed."""
    verbatim = {*each.iter() for tag in ("pre", "code") for each in body.iter(tag)}
    for element in body.iter():
        if element not in verbatim:
            element.text = element.text and _APOSTROPHE.sub("’", element.text)
            for child in element:
                child.tail = child.tail and _APOSTROPHE.sub("’", child.tail)


def _fits_beside_minimap(header: Element, block: Element) -> bool:
    """An `open` header takes in the first words of its hex, which flow around the minimap."""
    if "open" not in classes(header) or any(each.tag in ("img", "table") for each in block.iter()):
        return False
    taken = sum(len(_words(each)) for each in header if each.tag not in ("h2", "table"))
    if block.tag in ("p", "ul", "ol"):
        return taken < _BESIDE_MINIMAP
    is_box = not {"read-aloud", "stats"}.isdisjoint(classes(block))
    return is_box and taken + len(_words(block)) < _BESIDE_MINIMAP


def _mark(block: Element, paper: Paper, files: Mapping[str, bytes]) -> None:
    tables = [table for table in block.iter("table") if "fitted" not in classes(table)]
    area = paper.text_height * paper.column_width(1 if "wide" in classes(block) else paper.columns)
    if block.tag in _HEADINGS:
        block.set("data-keep", "")
    elif tables:
        add_class(block, "wide" if any(needs_width(each, paper) for each in tables) else "whole")
        across = 1 if "wide" in classes(block) else paper.columns
        fit_inside(block, paper.column_width(across) - _BOX_PADDING)
    elif block.find(".//img") is not None:
        if block.tag == "p" and [child.tag for child in block] == ["img"] and not _words(block):
            _make_figure(block, files)
    elif block.tag in ("p", "ul", "ol") or len(_words(block)) > area * _LONG_BOX:
        add_class(block, "lines")


def _words(element: Element) -> str:
    return "".join(element.itertext()).strip()


def _flattened(parent: Element) -> Iterator[Element]:
    """The blocks in `parent`. Loose words, as HTML typed by hand may have, become paragraphs."""
    loose = Element("p")
    loose.text = parent.text
    for child in parent:
        if child.tag not in BLOCKS:
            loose.append(child)
            continue
        if len(loose) or _words(loose):
            yield loose
        loose = Element("p")
        loose.text, child.tail = child.tail, None
        if _UNWRAPPED.isdisjoint(classes(child)):
            yield child
            continue
        inner = list(_flattened(child))
        if "panel" in classes(child):
            inner[0].set("data-panel", "")
        yield from inner
    if len(loose) or _words(loose):
        yield loose


def _attach(block: Element, tailpiece: Element) -> None:
    block.set("data-keep", "")
    if "wide" in classes(block) and block.tag != "figure":
        add_class(tailpiece, "wide")


def _make_figure(paragraph: Element, files: Mapping[str, bytes]) -> None:
    picture = paragraph[0]
    paragraph.tag = "figure"
    name = picture.get("src", "").removeprefix(FILE)
    if "style" not in picture.attrib and not name.endswith(".svg"):
        width, height = Image.open(BytesIO(files[name])).size
        if width >= max(_LARGE_PICTURE, height * 0.7):
            add_class(paragraph, "wide")
    if " " in (words := picture.get("alt", "")):
        SubElement(paragraph, "figcaption").text = words
