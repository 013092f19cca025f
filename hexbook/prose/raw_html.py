"""HTML typed into prose, cut down to harmless formatting. Imported only if a page has some."""

import re
from collections import Counter
from html.parser import HTMLParser
from typing import NamedTuple

import nh3

from hexbook.prose.cut import SECRET_WORD
from hexbook.prose.source import without_controls

_INLINE = "a abbr b br cite code del em i img ins kbd mark q s small span strong sub sup u"
_BLOCK = """blockquote caption dd details div dl dt figcaption figure hr li ol p pre summary table
    tbody td tfoot th thead tr ul"""
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_STAND_INS = {"font": "span", "big": "span", "strike": "s", "tt": "code", "center": "div"}
_STAND_INS |= dict.fromkeys(("section", "article", "aside", "header", "footer"), "div")
_KEPT = frozenset(f"{_INLINE} {_BLOCK}".split())
_NEED_NO_END = frozenset(["br", "hr", "img", "p", "li", "dd", "dt", "td", "th", "tr"])
_NUMBERS = {"td": ("colspan", "rowspan"), "th": ("colspan", "rowspan"), "ol": ("start",)}
_SWITCHES = frozenset(["open", "hidden", "nowrap", "noshade", "reversed", "markdown", "alt"])
_HIDING = re.compile(
    rf"^<(?:{SECRET_WORD}|template)[\s>-]|display\s*:\s*none|visibility\s*:\s*hidden"
    rf"|\sclass\s*=\s*[\"']?[\w -]{{0,80}}?\b(?:{SECRET_WORD})\b",
    re.IGNORECASE,
)
_NAME = re.compile(r"</?([a-zA-Z][a-zA-Z0-9-]*)")
_MAX_DEPTH = 40

# Typed tags have lost their attributes by the time this runs, so these are Hexbook's own.
_CLEANER = nh3.Cleaner(
    tags={*_KEPT, "aside", "input"} - {"img"},
    attributes={
        "*": {"class"},
        "a": {"href"},
        "input": {"type", "checked", "disabled", "aria-label"},
        "ol": {"start"},
        "details": {"open"},
        "td": {"colspan", "rowspan", "style"},
        "th": {"colspan", "rowspan", "style"},
    },
    url_schemes={"http", "https", "mailto"},
    link_rel=None,
)


class Tag(NamedTuple):
    name: str
    closes: bool
    attributes: dict[str, str]


class _Attributes(HTMLParser):
    found: list[tuple[str, str | None]]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.found = attrs


def read_tag(typed: str) -> Tag | None:
    """A tag that formats text. None for `<script>` or `<a friend>`, which are shown as typed."""
    name = _name(typed)
    if name not in _KEPT and name not in _HEADINGS:
        return None
    parser = _Attributes()
    parser.found = []
    parser.feed(typed)
    if any(value is None and key not in _SWITCHES for key, value in parser.found):
        return None
    attributes = {key: without_controls(value or "") for key, value in parser.found}
    return Tag(name, typed.startswith("</"), attributes)


def hides(typed: str) -> bool:
    """Whether a tag was meant to keep its text from view."""
    tag = read_tag(typed)
    return bool(_HIDING.search(typed) or (tag and "hidden" in tag.attributes))


def opens_block(html: str) -> bool:
    return _name(html.lstrip()) in (*_BLOCK.split(), *_HEADINGS)


def _name(typed: str) -> str:
    match = _NAME.match(typed)
    return _STAND_INS.get(match[1].lower(), match[1].lower()) if match else ""


class TypedTags:
    """Writes the tags of one text without their attributes, and no deeper than layout can bear."""

    def __init__(self) -> None:
        self._open: Counter[str] = Counter()

    def write(self, tag: Tag) -> str:
        if tag.name in _HEADINGS:
            return "</p>" if tag.closes else '<p class="subhead">'
        if tag.name not in _NEED_NO_END:
            if not (self._open[tag.name] if tag.closes else self._open.total() < _MAX_DEPTH):
                return ""
            self._open[tag.name] += -1 if tag.closes else 1
        if tag.closes:
            return f"</{tag.name}>"
        kept = ""
        for key in _NUMBERS.get(tag.name, ()):
            if re.fullmatch("[0-9]{1,2}", tag.attributes.get(key, "")):
                kept += f' {key}="{tag.attributes[key]}"'
        # Paper cannot be clicked open.
        return f"<{tag.name}{' open' if tag.name == 'details' else kept}>"


def balanced(html: str) -> str:
    return _CLEANER.clean(html)
