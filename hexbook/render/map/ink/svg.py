"""Marks, and the SVG that they become.

A drawing is a bag of marks in any order. All the marks of one pen merge into one path, which is
what keeps a map small for a browser and quick for WeasyPrint.
"""

import html
import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from operator import attrgetter

from svgwrite.base import BaseElement

_UNCHECKED = BaseElement(debug=False)
_NOT_IN_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    return _NOT_IN_XML.sub(" ", text)


def escaped(text: str) -> str:
    return html.escape(printable(text))


def tag(name: str, inner: str = "", **attributes: object) -> str:
    """One element around finished markup. Empty attributes are left out.

    Attributes come in alphabetical order, which matters to a tag that is filled in with `%`.
    """
    element = BaseElement(factory=_UNCHECKED, **attributes)
    element.elementname = name
    empty: str = element.tostring()
    return f"{empty.removesuffix(' />')}>{inner}</{name}>" if inner else empty


# `USE % (id, x, y)` puts a definition on the map.
USE = tag("use", href="#%s", x="%d", y="%d")


@dataclass(frozen=True, slots=True, eq=False)
class Pen:
    """How path data is painted. `pen` makes equal pens one object, which is quick to look up."""

    traits: tuple[int, str, str, float, float, str, str]
    markup: tuple[str, ...]

    def raised(self, by: int) -> Pen:
        z, *others = self.traits
        return _pen(z + by, *others)


Mark = tuple[Pen, str]


def pen(
    z: int,
    fill: str = "",
    stroke: str = "",
    width: float = 0,
    *,
    opacity: float = 1,
    dash: str = "",
    cap: str = "",
) -> Pen:
    """Pens are used in order of `z`. One with no fill or stroke carries finished elements."""
    return _pen(z, fill, stroke, width, opacity, dash, cap)


@cache
def _pen(z: int, fill: str, stroke: str, width: float, opacity: float, dash: str, cap: str) -> Pen:
    faint = opacity if opacity < 1 else None
    path = tag(
        "path",
        d="@",
        fill=fill,
        fill_opacity=faint if fill else None,
        stroke=stroke,
        stroke_width=f"{width:.3g}" if stroke else None,
        stroke_opacity=faint if stroke else None,
        stroke_dasharray=dash,
        stroke_linecap=cap,
    )
    markup = path.split("@") if fill or stroke else ["", ""]
    return Pen((z, fill, stroke, width, opacity, dash, cap), tuple(markup))


DEFINITION = pen(-9)


def painted(marks: Iterable[Mark]) -> str:
    """The elements that show `marks`."""
    by_pen: defaultdict[Pen, list[str]] = defaultdict(list)
    for ink, data in marks:
        by_pen[ink].append(data)
    definitions = by_pen.pop(DEFINITION, None)
    parts = [tag("defs", "".join(dict.fromkeys(definitions)))] if definitions else []
    for ink in sorted(by_pen, key=attrgetter("traits")):
        parts.append(ink.markup[0])
        parts += by_pen[ink]
        parts.append(ink.markup[1])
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
