"""Turns foreign text into Markdown that prints as typed and publishes nothing."""

import re

_LINK = r"\[\[[^\[\]\n<%]{1,200}\]\]"
# Each alternative but the link matches the one character that needs a backslash.
_INLINE = re.compile(
    rf"""(?P<link>{_LINK})
    | [*`] | \\(?!\w) | \\(?=_)
    | (?<![^\W_])_ | _(?![^\W_])
    | <(?=[A-Za-z/?]) | <(?=[^\s<>@]{{1,64}}@) | (?<=<)! | !(?=\[)
    | &(?=\#?\w{{1,32}};)
    | (?<=%)% | (?<=~)~ | (?<==)= | (?<!\S)\^ | \^(?=\[)
    | (?<=\[)[\[^] | (?<=\])[(:]
    """,
    re.VERBOSE,
)
_BLOCK_MARK = re.compile(r"\d{1,9}(?=[.)](?!\S))|(?=[#>]|[-+](?![^\s-]))")
_WEB_ADDRESS = re.compile(r"https?://[^\s<>]+")
_PLAYERS_CALLOUT = re.compile(r"(\[!\s{0,9})players?(?=\s{0,9}[\]|])", re.IGNORECASE)


def inline(text: str) -> str:
    """One line of plain text as Markdown. Only `[[links]]` keep their meaning."""
    if _WEB_ADDRESS.fullmatch(text) and "%%" not in text:
        return f"<{text}>"
    return _INLINE.sub(lambda found: found["link"] or "\\" + found[0], " ".join(text.split()))


def paragraphs(text: str) -> str:
    """Plain text as Markdown, with a paragraph for each line."""
    lines = (inline(line.strip()) for line in text.split("\n"))
    return "\n\n".join(_as_paragraph(line) for line in lines if line)


def _as_paragraph(line: str) -> str:
    mark = _BLOCK_MARK.match(line)
    return f"{mark[0]}\\{line[mark.end() :]}" if mark else line


def without_players_blocks(markdown: str) -> tuple[str, int]:
    """The text with each players' block made a plain quote callout, and how many there were."""
    return _PLAYERS_CALLOUT.subn(r"\1quote", markdown)
