"""Finds any of many names in running text, in one pass over the text."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from hexbook.diagnostics import Span

_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"  # Chinese and Japanese have no gaps between words.
_PAUSES = ".,;:!?"
_WORD = re.compile(rf"[{_UNSPACED}{_PAUSES}]|(?:[^\W_{_UNSPACED}]|[\u0300-\u036f\u00ad])+")
_UNSPOKEN = re.compile("[\u0300-\u036f\u00ad]")  # accents and soft hyphens
_LONGEST_NAME = 24  # in words; it bounds the work for each word of text


class Match[Meaning](NamedTuple):
    """`typed` is the name as the text has it, and `span` the line where it starts."""

    meaning: Meaning
    typed: str
    span: Span


@dataclass(slots=True)
class _Node[Meaning]:
    following: dict[str, _Node[Meaning]] = field(default_factory=dict)
    meanings: list[Meaning] = field(default_factory=list)


def _plain(word: str) -> str:
    if word.isascii():
        return word.lower()
    return _UNSPOKEN.sub("", unicodedata.normalize("NFKD", word.casefold()))


class Words:
    """A run of text, split once for any number of searches."""

    def __init__(self, lines: Iterable[tuple[Span, str]]) -> None:
        self.typed = [(word, span) for span, text in lines for word in _WORD.findall(text)]
        self.plain = [_plain(word) for word, _ in self.typed]


class Phrases[Meaning]:
    """Names, matched as whole words whatever their case, accents, hyphens or line breaks."""

    def __init__(self) -> None:
        self._root: _Node[Meaning] = _Node()

    def add(self, name: str, meaning: Meaning) -> None:
        """A name that was added before keeps its first meaning."""
        words = [_plain(word) for word in _WORD.findall(name)][:_LONGEST_NAME]
        for wording in (words, [word for word in words if word not in _PAUSES]):
            node = self._root
            for word in wording:
                node = node.following.setdefault(word, _Node())
            node.meanings.append(meaning)

    def find(self, text: Words) -> Iterator[Match[Meaning]]:
        """Every name in the text. Where one name is part of another, the longer counts."""
        words, plain = text.typed, text.plain
        covered = 0
        for start in (at for at, word in enumerate(plain) if word in self._root.following):
            node, end, meanings = self._root, start, None
            for at in range(start, len(plain)):
                if (following := node.following.get(plain[at])) is None:
                    break
                node = following
                if node.meanings:
                    end, meanings = at + 1, node.meanings
            if meanings and end > covered:
                covered = end
                typed = " ".join(word for word, _ in words[start:end])
                yield Match(meanings[0], typed, words[start][1])
