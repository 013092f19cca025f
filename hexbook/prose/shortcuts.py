"""The tokens that markdown-it would give for the plainest text, in a fraction of its time.

Most of a hex key is paragraphs of words and wiki links. For anything else these give None.
"""

import re

from markdown_it.token import Token

from hexbook.prose.inline_rules import WIKI_LINK
from hexbook.prose.source import Line

_MARKUP = re.compile(r"[&*<=\[\\^_`~]")


def plain_paragraphs(lines: list[Line]) -> list[Token] | None:
    tokens = []
    paragraph: list[str] = []
    for row, text in enumerate([*[line.text for line in lines], ""]):
        if text[:1].isalpha() or text.startswith(("[[", '"', "“")):
            paragraph.append(text)
        elif text:
            return None
        elif paragraph:
            content = "\n".join(paragraph).rstrip(" \t")
            tokens += [
                Token("paragraph_open", "p", 1),
                Token("inline", "", 0, map=[row - len(paragraph), row], content=content),
                Token("paragraph_close", "p", -1),
            ]
            paragraph = []
    return tokens


def plain_spans(text: str) -> list[Token] | None:
    if "://" in text or "www." in text:
        return None
    tokens: list[Token] = []
    start = 0
    while markup := _MARKUP.search(text, start):
        at = markup.start()
        link = WIKI_LINK.match(text, at)
        if link is None or text[at - 1 : at] == "!" or not _add_words(text[start:at], tokens):
            return None
        start = link.end()
        tokens.append(Token("wiki_link", "", 0, content=link[2], meta={"at": at, "end": start}))
    return tokens if _add_words(text[start:], tokens) else None


def _add_words(text: str, tokens: list[Token]) -> bool:
    """Add text and line ends, unless a space at a line's edge could make a hard break."""
    for index, line in enumerate(text.split("\n")):
        if index:
            if line[:1] in (" ", "\t") or (tokens and tokens[-1].content.endswith(" ")):
                return False
            tokens.append(Token("softbreak", "br", 0))
        if line:
            tokens.append(Token("text", "", 0, content=line))
    return True
