"""What passes between the steps: parts of HTML go to the typesetter, and slips of type come back.

Lengths are in points, from a slip's top left corner.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from hexbook.render.pdf.paper import Paper

# The schemes of addresses in a part. Whatever follows is an address in the book.
FILE = "file-of-book:"
LINK = "link-to:"
PAGE_REFERENCE = "page-of:"  # a blank for "p.34"
PAGE_NUMBER = "number-of:"  # a blank for "34"; with no address, this page's own number
HEX_RANGE = "hexes-here:"  # a blank for "0304–0411"
# The name of each file that Hexbook drew itself starts so.
DRAWING = "drawing-"


@dataclass(frozen=True, slots=True)
class Part:
    """A run of blocks that is set and cached on its own, with the files that it shows."""

    html: str
    files: Mapping[str, bytes]


@dataclass(frozen=True, slots=True)
class Volume:
    """All that one PDF is made from. `cases` set the digits that are stamped: plain, then bold."""

    title: str
    author: str
    language: str
    paper: Paper
    css: str
    parts: tuple[Part, ...]
    cases: tuple[Part, ...]


class Hotspot(NamedTuple):
    target: str
    left: float
    top: float
    right: float
    bottom: float


class Blank(NamedTuple):
    """Room left for a number that is not known until the pages are made up."""

    target: str
    left: float
    baseline: float
    width: float
    size: float
    bold: bool
    flush_right: bool
    colour: str


class Slip(NamedTuple):
    """A piece of set type that is never divided: a heading, a few lines or rows, a picture.

    Its ink lies between `top` and `bottom`; `top` is also the space that it wants above it.
    `marks` are its block's `data-` attributes, which `paging` reads.
    """

    width: float
    top: float
    bottom: float
    marks: dict[str, str]
    anchors: dict[str, float]
    hotspots: list[Hotspot]
    blanks: list[Blank]


class Glyph(NamedTuple):
    """`width` is in thousandths of the font's size."""

    number: int
    width: int
    text: str


class Galley(NamedTuple):
    """A part once it is set. `pdf` has a page for each slip; `glyphs` are those used, by font."""

    pdf: bytes
    slips: list[Slip]
    glyphs: dict[str, list[Glyph]]
