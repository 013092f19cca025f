"""Steers WeasyPrint around two faults in where it ends a line."""

import re
from xml.etree.ElementTree import Element

BLOCKS = frozenset(
    {"h1", "h2", "h3", "h4", "h5", "h6", "p", "ul", "ol", "dl", "div", "table", "blockquote", "pre"}
    | {"hr", "figure", "section", "aside", "details", "header", "center"}
)
_ENDS_A_LINE = BLOCKS | {"br", "li", "dt", "dd", "td", "th", "caption", "figcaption", "summary"}
_LONG_WORD = re.compile(r"([^\s-]{16,})")
_SPACES = " \n\t"


def mend_line_ends(body: Element) -> None:
    for element in list(body.iter()):
        _mark_long_words(element)
    verbatim = {*block.iter() for block in body.iter("pre")}
    for element in body.iter():
        if element not in verbatim:
            following = [*(child.tag for child in element), element.tag]
            element.text = _guarded(element.text, following[0])
            for child, tag in zip(element, following[1:], strict=True):
                child.tail = _guarded(child.tail, tag)


def _mark_long_words(element: Element) -> None:
    """Only these may be broken anywhere. If all text may, so is any word that ends a link."""

    def split(text: str | None) -> tuple[str, list[Element]]:
        first, *rest = _LONG_WORD.split(text or "")
        spans = [Element("span", {"class": "long-word"}) for _ in rest[::2]]
        for span, word, after in zip(spans, rest[::2], rest[1::2], strict=True):
            span.text, span.tail = word, after
        return first, spans

    element.text, children = split(element.text)
    for child in element:
        child.tail, spans = split(child.tail)
        children += [child, *spans]
    element[:] = children


def _guarded(text: str | None, following: str) -> str | None:
    """Words that would fit a line but for a last space get broken after the first of them."""
    if not text or text[-1] not in _SPACES or text.isspace():
        return text
    return text.rstrip(_SPACES) if following in _ENDS_A_LINE else text + "\u200b"
