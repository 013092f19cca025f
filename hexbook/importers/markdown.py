"""Turns foreign text into Markdown that prints as typed and publishes nothing."""

import html
import re

lazy import nh3

from hexbook.importers.source import clean

_LINK = r"\[\[[^\[\]\n<%]{1,200}\]\]"
_ADDRESS = r"(?<!\w)https?://(?:[^\s<>()\[\]\"%`\\]|%(?!%)|\([\w-]*\))*[\w/#=)]"
# Each alternative after those two matches the one character that needs a backslash.
_INLINE = re.compile(
    rf"""(?P<link>{_LINK}) | (?P<address>{_ADDRESS})
    | [*`] | \\(?!\w) | \\(?=_|http)
    | (?<![^\W_])_ | _(?![^\W_])
    | <(?=[A-Za-z/?]) | <(?=[^\s<>@]{{1,64}}@) | (?<=<)! | !(?=\[)
    | &(?=\#?\w{{1,32}};)
    | (?<=%)% | (?<=~)~ | (?<==)= | (?<!\S)\^ | \^(?=\[)
    | (?<=\[)[\[^!] | (?<=\[[ ])! | (?<=\])[(:]
    | (?<=www)\.(?=\S{{0,200}}[*_%~`\\=^&<!:]) | (?<=:/)/
    """,
    re.VERBOSE,
)
_BLOCK_MARK = re.compile(r"\d{1,9}(?=[.)](?!\S))|(?=[#>]|[-+](?![^\s-]))")
_KEY_LINE = re.compile(r"^[ \t]*(?:(?i:secret|draft|hidden|private|known[-_]as) ?|dc)(?=:)", re.M)
_HTML_BREAK = re.compile(r"<(?:br|/?(?:p|div|li|tr|h[1-6]))\b|</t[dh]\b", re.IGNORECASE)
_SVG_TEXT = re.compile(r"<(/?)(?:svg|g|text|tspan)\b")  # nh3 would drop their words too
_PLAYERS_CALLOUT = re.compile(r"(\[!\s{0,9})players?(?=\s{0,9}[\]|])", re.IGNORECASE)


def inline(text: str) -> str:
    """One line of plain text as Markdown. Only `[[links]]` keep their meaning."""
    return _INLINE.sub(_escaped, " ".join(text.split()))


def _escaped(found: re.Match[str]) -> str:
    if address := found["address"]:
        return f"<{address}>"
    return found["link"] or f"\\{found[0]}"


def paragraphs(text: str) -> str:
    """Plain text as Markdown, with a paragraph for each line."""
    lines = (inline(line.strip()) for line in text.split("\n"))
    return without_key_lines("\n\n".join(_as_paragraph(line) for line in lines if line))


def _as_paragraph(line: str) -> str:
    mark = _BLOCK_MARK.match(line)
    return f"{mark[0]}\\{line[mark.end() :]}" if mark else line


def without_key_lines(markdown: str) -> str:
    """Hexbook stops at a line such as `secret: yes` in prose, unless it is plainly text."""
    return _KEY_LINE.sub(r"\g<0>\\", markdown)


def without_players_blocks(markdown: str) -> tuple[str, int]:
    """The text with each players' block made a plain quote callout, and how many there were."""
    return _PLAYERS_CALLOUT.subn(r"\1quote", markdown)


def text_of_html(markup: str) -> str:
    """The words of some HTML or SVG, with a line for each block."""
    broken = _HTML_BREAK.sub(lambda tag: f"\n{tag[0]}", " ".join(markup.split()))
    words = nh3.clean(_SVG_TEXT.sub(r"<\1span", broken), tags=set())
    return "\n".join(filter(None, map(str.strip, clean(html.unescape(words)).split("\n"))))
