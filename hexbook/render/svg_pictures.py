"""The GM's SVG pictures, cut down to what they show: no scripts, links, notes or hidden layers."""

import re
from base64 import b64decode, b64encode
from collections.abc import Callable, Set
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
_HIDING = re.compile(
    r"(?<![\w-])(display ?: ?none|visibility ?: ?(hidden|collapse)|opacity ?: ?0(?!\.?\d*[1-9]))"
)
_INNER_IMAGE = re.compile(r"data:image/(?:png|jpe?g|gif|webp);base64,(.*)", re.DOTALL)
_NAME = re.compile(r"[#.][\w-]+")
_REFERENCE = re.compile(r"#([^\s\"'(),;{}#]+)")


def harmless_svg(source: bytes, as_png: Callable[[bytes], bytes]) -> bytes:
    """`as_png` redraws each bitmap that is embedded in the picture."""
    root = ElementTree.fromstring(source)
    if root.tag != f"{{{_SVG}}}svg":
        raise ValueError("not an SVG picture")
    sheets = [contained_css(style.text or "") for style in root.iter(f"{{{_SVG}}}style")]
    rules = [rule.rpartition("{") for sheet in sheets for rule in sheet.split("}")]
    hiding = " ".join(selector for selector, _, body in rules if _hides(body))
    hidden = set(_NAME.findall(hiding))
    for text in root.iter(f"{{{_SVG}}}text"):
        _save_following_words(text, hidden)
    _clean(root, hidden, as_png)
    _drop_unused_names(root, set(_NAME.findall(" ".join(sheets))))
    root.set("xmlns", _SVG)
    return ElementTree.tostring(root, encoding="unicode").encode()


def _drop_unused_names(root: Element, styled: Set[str]) -> None:
    """Editors name an element after its layer, and a layer's name can be a secret."""
    used = set(_REFERENCE.findall(ElementTree.tostring(root, encoding="unicode")))
    for element in root.iter():
        if element.get("id") not in used:
            element.attrib.pop("id", None)
        classes = [name for name in element.attrib.pop("class", "").split() if f".{name}" in styled]
        if classes:
            element.set("class", " ".join(classes))


def _save_following_words(text: Element, hidden: Set[str]) -> None:
    """ElementTree keeps the words after an element in its tail, where they would go with it."""
    kept = None
    for child in text:
        if _is_drawn(child, hidden):
            _save_following_words(child, hidden)
            kept = child
        elif kept is None:
            text.text = (text.text or "") + (child.tail or "")
        else:
            kept.tail = (kept.tail or "") + (child.tail or "")


def _clean(element: Element, hidden: Set[str], as_png: Callable[[bytes], bytes]) -> None:
    element[:] = [child for child in element if _is_drawn(child, hidden)]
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
        _clean(child, hidden, as_png)


def _is_drawn(element: Element, hidden: Set[str]) -> bool:
    """`hidden` has each `.class` and `#id` that a style sheet hides."""
    names = [f"#{element.get('id')}", *(f".{name}" for name in element.get("class", "").split())]
    looks = [f"{key}:{element.get(key, '')}" for key in ("display", "visibility", "opacity")]
    return (
        bool(_DRAWING.fullmatch(element.tag))
        and hidden.isdisjoint(names)
        and not _hides(";".join([*looks, element.get("style", "")]))
    )


def _hides(declarations: str) -> bool:
    return bool(_HIDING.search(" ".join(declarations.lower().split())))


def _fetches_nothing(value: str) -> bool:
    return "(" not in value or bool(contained_declarations(f"fill: {value.replace(';', ' ')}"))
