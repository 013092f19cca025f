"""The GM's SVG pictures, cut down to what they show: no scripts, links, notes or hidden layers."""

import re
from base64 import b64decode, b64encode
from collections.abc import Callable
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from hexbook.render.css import contained_css, contained_declarations

_SVG = "http://www.w3.org/2000/svg"
_DRAWING = re.compile(
    rf"\{{{_SVG}\}}(svg|g|a|defs|symbol|use|switch|style|image|path|rect|circle|ellipse|line"
    r"|polyline|polygon|text|tspan|textPath|marker|pattern|clipPath|mask|stop|filter"
    r"|linearGradient|radialGradient|fe[A-Z]\w+)"
)
_HREFS = ("href", "{http://www.w3.org/1999/xlink}href")
_NOT_DRAWN = re.compile(r"\{|on|data-|aria-")
_HIDDEN = re.compile(r"display\s*:\s*none", re.IGNORECASE)
_INNER_IMAGE = re.compile(r"data:image/(?:png|jpe?g|gif|webp);base64,(.*)", re.DOTALL)
_REFERENCE = re.compile(r"#([^\s\"'(),;{}#]+)")


def harmless_svg(source: bytes, as_png: Callable[[bytes], bytes]) -> bytes:
    """`as_png` redraws each bitmap that is embedded in the picture."""
    root = ElementTree.fromstring(source)
    if root.tag != f"{{{_SVG}}}svg":
        raise ValueError("not an SVG picture")
    _clean(root, as_png)
    # Editors name an element after its layer, so only the ids that the drawing needs are kept.
    used = set(_REFERENCE.findall(ElementTree.tostring(root, encoding="unicode")))
    for element in root.iter():
        if element.get("id") not in used:
            element.attrib.pop("id", None)
    root.set("xmlns", _SVG)
    return ElementTree.tostring(root, encoding="unicode").encode()


def _clean(element: Element, as_png: Callable[[bytes], bytes]) -> None:
    element[:] = [child for child in element if _is_drawn(child)]
    element.tag = element.tag.removeprefix(f"{{{_SVG}}}")
    if element.tag == "style":
        element.text = contained_css(element.text or "")
    attributes = {}
    for name, value in element.items():
        if name in _HREFS:
            if value.startswith("#"):
                attributes["href"] = value
            elif element.tag == "image" and (inner := _INNER_IMAGE.match(value)):
                bitmap = b64encode(as_png(b64decode(inner[1]))).decode()
                attributes["href"] = f"data:image/png;base64,{bitmap}"
        elif name == "style":
            attributes[name] = contained_declarations(value)
        elif not _NOT_DRAWN.match(name.lower()) and _fetches_nothing(value):
            attributes[name] = value
    element.attrib = attributes
    for child in element:
        _clean(child, as_png)


def _is_drawn(element: Element) -> bool:
    hidden = element.get("display") == "none" or _HIDDEN.search(element.get("style", ""))
    return bool(_DRAWING.fullmatch(element.tag)) and not hidden


def _fetches_nothing(value: str) -> bool:
    return "(" not in value or bool(contained_declarations(f"fill: {value.replace(';', ' ')}"))
