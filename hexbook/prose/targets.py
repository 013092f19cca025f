"""What a link or an image points at, from the way it was typed."""

import re
from urllib.parse import quote, unquote

from hexbook.diagnostics import Span
from hexbook.prose.inline_rules import IMAGE_SUFFIX, PAGE_SUFFIX
from hexbook.prose.model import Embed, Image, Link
from hexbook.prose.source import PIPE, without_controls

_WEB = re.compile(r"https?://|mailto:|//|www\.", re.IGNORECASE)
_IMAGE = re.compile(f"{IMAGE_SUFFIX}$")
_PAGE = re.compile(f"{PAGE_SUFFIX}$")
_SIZE = re.compile(r"\s*([0-9]{1,5})(?:x[0-9]{1,5}|px)?\s*")
_ROLL_ON = re.compile(
    r"\b(?:re-?)?roll(?: (?:once|twice|thrice|again|(?:an? )?\d*d[\d%]+|\S+ times))?"
    r" on(?: the)?(?: table)?:? ?$"
)


def says_roll_on(before: str) -> bool:
    """Whether the words before a link ask for a roll on it."""
    before = before.lower()
    return "roll" in before and bool(_ROLL_ON.search(" ".join(before.split())))


def wiki_target(typed: str, embeds: bool, before: str, span: Span) -> Link | Embed | Image:
    """`[[typed]]`, or `![[typed]]` if it `embeds`."""
    typed = " ".join(typed.replace(PIPE, "|").replace("\\|", "|").split())
    address, _, label = typed.partition("|")
    target, _, heading = address.replace("\\", "/").partition("#")
    target, heading = target.strip(), heading.strip()
    if not embeds:
        # Obsidian's link to one paragraph, `#^a1b2c3`, leads to the paragraph's page.
        heading = "" if target and heading.startswith("^") else heading
        return Link(target, heading, label.strip(), span, says_roll_on(before))
    if _IMAGE.search(target):
        return image(target, label, span)
    return Embed(target, heading, span)


def relative_link(address: str, label: str, before: str, span: Span) -> Link:
    target, _, heading = address.partition("#")
    return Link(_path(target), _path(heading), " ".join(label.split()), span, says_roll_on(before))


def image(address: str, label: str, span: Span) -> Image | Embed:
    """The label may end with a width, as in `the mill|300`. The address may be a page's."""
    target, _, heading = address.partition("#")
    if _PAGE.search(target) and not _WEB.match(target):
        return Embed(_path(target), _path(heading), span)
    alt, _, last = label.replace(PIPE, "|").rpartition("|")
    size = _SIZE.fullmatch(last)
    width = int(size[1]) if size else 0
    return Image(
        _path(address), without_controls(alt if size else label).strip(), width or None, span
    )


def web_url(address: str) -> str | None:
    """The address made safe for an `href`, if it leads to the web."""
    if not (start := _WEB.match(address)):
        return None
    scheme = {"//": "https:", "www.": "https://"}.get(start[0].lower(), "")
    return scheme + quote(without_controls(address), safe="%/:?#@!$&()*+,;=~", errors="replace")


def _path(typed: str) -> str:
    return without_controls(unquote(typed)).replace("\\", "/").strip()
