"""Marks, and the SVG that they become.

A drawing is a bag of marks in any order. All the marks of one pen merge into one path, which is
what keeps a map small for a browser and quick for WeasyPrint.
"""

import html
import re
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from svgwrite.base import BaseElement

_UNCHECKED = BaseElement(debug=False)
_NOT_IN_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


class Pen(NamedTuple):
    """How path data is painted. Pens are used in order of `z`.

    A pen with neither fill nor stroke carries finished elements instead of path data.
    """

    z: int
    fill: str = ""
    stroke: str = ""
    width: float = 0
    opacity: float = 1
    dash: str = ""
    cap: str = ""


Mark = tuple[Pen, str]

DEFINITION = Pen(-1)


def printable(text: str) -> str:
    return _NOT_IN_XML.sub(" ", text)


def escaped(text: str) -> str:
    return html.escape(printable(text))


def tag(name: str, inner: str = "", **attributes: object) -> str:
    """One element around finished markup. Empty attributes are left out."""
    element = BaseElement(factory=_UNCHECKED, **attributes)
    element.elementname = name
    empty: str = element.tostring()
    return f"{empty.removesuffix(' />')}>{inner}</{name}>" if inner else empty


def ends(name: str, **attributes: object) -> tuple[str, str]:
    """An element's opening and closing tags, for use many times over."""
    opening, closing = tag(name, "\0", **attributes).split("\0")
    return opening, closing


# `USE % (id, x, y)` puts a definition on the map.
USE = tag("use", href="#%s", x="%d", y="%d")


@lru_cache(maxsize=4096)
def _path_ends(pen: Pen) -> list[str]:
    faint = pen.opacity if pen.opacity < 1 else None
    return tag(
        "path",
        d="@",
        fill=pen.fill,
        fill_opacity=faint if pen.fill else None,
        stroke=pen.stroke,
        stroke_width=f"{pen.width:.3g}" if pen.stroke else None,
        stroke_opacity=faint if pen.stroke else None,
        stroke_dasharray=pen.dash,
        stroke_linecap=pen.cap,
    ).split("@")


def painted(marks: Iterable[Mark]) -> str:
    """The elements that show `marks`."""
    by_pen: defaultdict[Pen, list[str]] = defaultdict(list)
    for pen, data in marks:
        by_pen[pen].append(data)
    definitions = by_pen.pop(DEFINITION, None)
    parts = [tag("defs", "".join(dict.fromkeys(definitions)))] if definitions else []
    for pen in sorted(by_pen):
        data = "".join(by_pen[pen])
        parts.append(data.join(_path_ends(pen)) if pen.fill or pen.stroke else data)
    return "".join(parts)


def document(inner: str, view: Iterable[float], width: str, height: str, label: str = "") -> str:
    """A whole `<svg>`. Without a label it is decoration, which screen readers pass over."""
    # The defaults sit on a group, where a page's own rules for `svg` cannot undo them.
    body = tag("g", inner, fill="none", stroke_linecap="round", stroke_linejoin="round")
    return tag(
        "svg",
        body,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=" ".join(f"{number:.7g}" for number in view),
        width=width,
        height=height,
        role="img" if label else None,
        aria_label=printable(label),
        aria_hidden=None if label else "true",
    )
