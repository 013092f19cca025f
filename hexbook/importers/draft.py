"""What every importer makes: the small part of a campaign that foreign files can give.

A draft has no field that could publish anything, so all that is imported stays the GM's.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from hexbook.campaign import WayKind
from hexbook.diagnostics import Problems, Refusal, Span
from hexbook.grid import Grid, Hex

MOST_HEXES = 250_000
Keys = dict[str, str | list[str]]


@dataclass(slots=True)
class KeyedHex:
    """What one row, line or heading says of a hex. A hex may have several.

    `terrain` is in the source's own words. `text` and the values of `keys` are Markdown.
    """

    hex: Hex
    span: Span
    terrain: str = ""
    name: str = ""
    region: str = ""
    text: str = ""
    keys: Keys = field(default_factory=dict)
    aliases: list[str] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Place:
    """A location. `kind` is its map symbol, and `text` is Markdown."""

    name: str
    hex: Hex
    kind: str
    text: str = ""
    hidden: bool = False

    @classmethod
    def marked(cls, icon: str, hex: Hex, kind: str, label: str) -> Place:
        """The place for a map's icon, which may have no label."""
        words = " ".join(icon.replace("_", " ").replace("-", " ").split())
        return cls(label or f"{words.capitalize()} at {hex}", hex, kind)


@dataclass(frozen=True, slots=True)
class Way:
    """A road or river. Each hex of `path` touches the next."""

    kind: WayKind
    name: str
    path: tuple[Hex, ...]


@dataclass(frozen=True, slots=True)
class Note:
    """Any other page, at `folder/stem.md` inside `content/`."""

    folder: str
    stem: str
    text: str
    keys: Keys = field(default_factory=dict)


@dataclass(slots=True)
class Draft:
    """One source, or several merged. Only a map has a `grid`."""

    grid: Grid | None = None
    keeps_line_breaks: bool = False
    hexes: list[KeyedHex] = field(default_factory=list)
    places: list[Place] = field(default_factory=list)
    ways: list[Way] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    attachments: dict[str, bytes] = field(default_factory=dict)
    left_over: list[tuple[Span, str]] = field(default_factory=list)

    def leave_over(self, text: str, span: Span, why: str, problems: Problems) -> None:
        """Keep words that have no place in the campaign, and say so."""
        self.left_over.append((span, text))
        problems.warning(
            "import-left-over",
            f"{quoted(text)} {why}",
            span,
            "Its words are kept in content/_left-over.md, which is not part of the book.",
        )


def check_size(hexes: int, span: Span) -> None:
    if hexes > MOST_HEXES:
        raise Refusal(
            "import-too-big",
            f"this has more than {MOST_HEXES:,} hexes, which is the limit",
            "Import a part of the map.",
            span,
        )


def quoted(text: str) -> str:
    """The start of the GM's words, for a message."""
    words = " ".join(text[:200].split())
    return f"`{words[:50]}{'…' * (len(words) > 50)}`"


def listed(words: Sequence[str]) -> str:
    """The first few of many, for a message."""
    return ", ".join(words[:12]) + ", …" * (len(words) > 12)
