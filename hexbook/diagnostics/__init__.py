"""Problems in a campaign, as data: where, a stable code, what is wrong, and what to type."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Literal, NamedTuple

Severity = Literal["error", "warning", "note"]


class Span(NamedTuple):
    """A place in a file. `file` is relative to the campaign, with `/`; counting starts at 1."""

    file: str
    line: int = 1
    column: int = 1
    length: int = 0


@dataclass(frozen=True, slots=True)
class Diagnostic:
    """One problem. `also` holds other places that take part in it, such as a first definition."""

    severity: Severity
    code: str
    message: str
    span: Span | None
    help: str = ""
    also: tuple[Span, ...] = ()


class Problems:
    """Collects diagnostics. One that is reported twice, as by both editions, is kept once."""

    def __init__(self, found: Iterable[Diagnostic] = ()) -> None:
        self._found = dict.fromkeys(found)

    def __iter__(self) -> Iterator[Diagnostic]:
        return iter(self._found)

    def extend(self, found: Iterable[Diagnostic]) -> None:
        self._found.update(dict.fromkeys(found))

    def error(
        self, code: str, message: str, span: Span | None, help: str = "", also: Iterable[Span] = ()
    ) -> None:
        """The intent is unclear or a secret is at risk: nothing is written."""
        self._found[Diagnostic("error", code, message, span, help, tuple(also))] = None

    def warning(
        self, code: str, message: str, span: Span | None, help: str = "", also: Iterable[Span] = ()
    ) -> None:
        """Something is amiss, but the book can be built."""
        self._found[Diagnostic("warning", code, message, span, help, tuple(also))] = None

    def note(
        self, code: str, message: str, span: Span | None, help: str = "", also: Iterable[Span] = ()
    ) -> None:
        """Worth knowing; never fails a build."""
        self._found[Diagnostic("note", code, message, span, help, tuple(also))] = None

    def fail(self, strict: bool = False) -> bool:
        """Whether these problems stop a build."""
        fatal = ("error", "warning") if strict else ("error",)
        return any(problem.severity in fatal for problem in self._found)


class Refusal(Exception):
    """A command cannot go on, for a reason that the GM can mend. Exit status 1."""

    def __init__(self, code: str, message: str, help: str = "", span: Span | None = None) -> None:
        super().__init__(code, message, help, span)
        self.diagnostic = Diagnostic("error", code, message, span, help)

    def __str__(self) -> str:
        return self.diagnostic.message


class Misuse(Exception):
    """A command was given options that make no sense for this campaign. Exit status 2."""


def closest(word: str, choices: Iterable[str], cutoff: float = 0.75) -> str | None:
    """Return the choice that `word` is most likely a slip for, ignoring case."""
    by_folded = {choice.casefold(): choice for choice in choices}
    matches = get_close_matches(word.casefold(), by_folded, n=1, cutoff=cutoff)
    return by_folded[matches[0]] if matches else None
