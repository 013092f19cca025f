"""A campaign's page files, each parsed once for as long as its text stays the same."""

from collections.abc import Sequence
from functools import cached_property
from itertools import batched
from pathlib import Path
from typing import Any, NamedTuple

from hexbook.build import cache, codec
from hexbook.build.partner import Partner
from hexbook.diagnostics import Problems
from hexbook.load import ParsedFile, parse_file, read_text, unreadable_file

WORTH_SHARING = 2_000_000  # characters: parsing fewer is over before a partner has started
_FILES_A_JOB = 50


class Parse:
    """One file's pages, as values or as a line of JSON: either is made from the other.

    `key` is a digest of all that they were parsed from.
    """

    def __init__(self, key: str, line: str | None, file: ParsedFile | None = None) -> None:
        self.key = key
        if file is None:
            self.line = line
        else:
            self.file = file

    @cached_property
    def file(self) -> ParsedFile:
        assert self.line is not None
        return codec.decode(self.line)

    @cached_property
    def line(self) -> str | None:
        return codec.encode(self.file)

    def __reduce__(self) -> tuple[Any, ...]:
        """The line passes between processes far quicker than the values would."""
        return Parse, (self.key, self.line, None if self.line else self.file)


class _Unparsed(NamedTuple):
    key: str
    path: str
    text: str
    keep_line_breaks: bool


class Shelf:
    """Starts from what the last build kept, and writes only in `save`."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._file = root / cache.CACHE / "pages"
        lines = (line.partition(" ") for line in cache.recall(self._file))
        self._kept = {key: Parse(key, line) for key, _, line in lines}

    def read(
        self, paths: Sequence[str], keep_line_breaks: bool, partner: Partner
    ) -> dict[str, Parse]:
        found: dict[str, Parse] = {}
        wanted: list[_Unparsed] = []
        for path in paths:
            problems = Problems()
            text = read_text(self._root, path, problems)
            if text is None:
                found[path] = Parse("", None, unreadable_file(path, problems))
            elif (key := cache.digest(f"{path}\0{keep_line_breaks}\0{text}")) in self._kept:
                found[path] = self._kept[key]
            else:
                wanted.append(_Unparsed(key, path, text, keep_line_breaks))
        jobs = list(batched(wanted, _FILES_A_JOB, strict=False))
        is_long = len(jobs) > 1 and sum(len(each.text) for each in wanted) > WORTH_SHARING
        parses = (*done for done in (partner.share if is_long else map)(_parse, jobs))
        return found | {each.path: parse for each, parse in zip(wanted, parses, strict=True)}

    def save(self, in_use: Sequence[Parse]) -> None:
        if {parse.key for parse in in_use} != self._kept.keys():
            cache.keep(self._file, (f"{p.key} {p.line}" for p in in_use if p.key and p.line))


def _parse(job: Sequence[_Unparsed]) -> list[Parse]:
    return [Parse(key, None, parse_file(path, text, breaks)) for key, path, text, breaks in job]
