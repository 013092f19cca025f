"""The pages of a campaign, and the references between them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from hexbook.campaign.spelling import Handle, fold, handles_of
from hexbook.diagnostics import Span
from hexbook.grid import Hex
from hexbook.prose.model import DiceTable, Embed, Heading, Image, Link, Passage, Prose, walk

PageKind = Literal["hex", "location", "region", "table", "handout", "entry", "chapter"]
Visibility = Literal["landmark", "visible", "familiar", "ordinary", "hidden"]
# The kinds of place where people live, the largest first.
SETTLEMENTS = (
    "city", "town", "port", "castle", "keep", "fort", "settlement", "village", "hamlet", "thorp",
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class Ref:
    """A name as the GM typed it, without `[[ ]]`, and what followed its `#`."""

    target: str
    heading: str
    span: Span


@dataclass(frozen=True, slots=True)
class HexRef:
    hex: Hex
    span: Span


# Encounter tables by when they apply ("day", "night", ...). A lone table has the label "".
Encounters = tuple[tuple[str, Ref], ...]


@dataclass(frozen=True, slots=True)
class Entry:
    """What one game night reveals. With an empty `played` it is a plan, and reveals nothing."""

    played: str = ""
    party: str = ""
    travel: tuple[HexRef, ...] = ()
    lost: tuple[HexRef, ...] = ()
    charted: tuple[HexRef, ...] = ()
    seen: tuple[HexRef, ...] = ()
    found: tuple[Ref, ...] = ()
    heard: tuple[str, ...] = ()
    named: tuple[Ref, ...] = ()
    withdrawn: tuple[Ref, ...] = ()


@dataclass(frozen=True, eq=False)
class Page:
    """Anything that the GM wrote a page for. Pages compare by identity.

    `name` is empty for an unnamed hex. `titled` says that it came from a key or a heading, not
    from the file's name. `file_name` is the file's stem, empty when hexes share the file.
    A YAML table is a page whose prose ends with its `DiceTable`.
    """

    kind: PageKind
    name: str
    span: Span
    titled: bool = False
    file_name: str = ""
    chapter: str = ""  # a chapter page's top folder, as typed; empty for a loose note
    prose: Prose = ()
    passages: tuple[Passage, ...] = ()
    aliases: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    known_as: str = ""
    known: bool = False
    secret: bool = False
    screen: bool = False
    broken: bool = False  # stands in for a file that could not be read, so links to it stay quiet
    hex: Hex | None = None
    symbol: str = ""  # the `kind` key, in lower case
    visibility: Visibility = "ordinary"
    dc: int | None = None
    region: Ref | None = None
    hexes: tuple[Hex, ...] = ()  # a region's; boxes are spelled out and cut to the map
    encounters: Encounters = ()
    entry: Entry | None = None
    rule_keys: Mapping[str, object] = field(default_factory=dict)
    own_keys: tuple[tuple[str, Prose], ...] = ()
    spans: Mapping[str, Span] = field(default_factory=dict)  # each key's value, by canonical key

    def where(self, key: str) -> Span:
        return self.spans.get(key, self.span)

    @property
    def address(self) -> str:
        """What a link can say to mean this page alone."""
        if self.kind == "hex":
            return str(self.hex)
        return self.span.file.removeprefix("content/").rpartition(".")[0]

    @property
    def text(self) -> Prose:
        """Its prose, then the values of the GM's own keys."""
        return self.prose + tuple([part for _, value in self.own_keys for part in value])

    # These are kept with the page, which outlives many edits to the others in a live preview.

    @cached_property
    def names(self) -> tuple[str, ...]:
        """All that a link may call it, folded."""
        names = (self.name, self.known_as, self.file_name, *self.aliases)
        return tuple(dict.fromkeys([fold(name) for name in names if name]))

    @cached_property
    def references(self) -> tuple[Link | Embed | Ref, ...]:
        """Its links and embeds, then its encounter tables."""
        links = [part for part in self._holes if isinstance(part, (Link, Embed))]
        return (*links, *[ref for _, ref in self.encounters])

    @cached_property
    def handles(self) -> tuple[Handle, ...]:
        """Every hex and name that its references may stand for."""
        return tuple([handle for each in self.references for handle in handles_of(each.target)])

    @cached_property
    def fixtures(self) -> tuple[Heading | DiceTable | Embed | Image, ...]:
        """The parts of its text that matter beyond its own page."""
        kinds = (Heading, DiceTable, Embed, Image)
        return tuple([part for part in self._holes if isinstance(part, kinds)])

    @cached_property
    def _holes(self) -> list[object]:
        return [part for part in walk(self.text) if type(part) is not str]
