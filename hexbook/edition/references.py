"""What the names under an entry's `found`, `named` and `withdrawn` stand for."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from hexbook.campaign import Campaign, Terrain, Way
from hexbook.campaign.pages import Page, Ref
from hexbook.campaign.spelling import fold
from hexbook.diagnostics import Problems, Span, closest
from hexbook.prose.model import Heading

Key = Literal["found", "named", "withdrawn"]
# Stretches of road that share a name are one road.
Road = tuple[Way, ...]
Headings = tuple[str, ...]
_MOST_SUGGESTIONS = 50  # Each looks through every name.
_PAGES_AT_HAND = 256  # A dungeon is indexed once, not once for each room that is found.


@dataclass(frozen=True, slots=True)
class Section:
    """A page, or a part of one. `under` is folded headings, outermost first; `deep` is `#*`."""

    page: Page
    under: Headings = ()
    deep: bool = False

    def passages(self, deep: bool = False) -> list[int]:
        """Its passages, by index. Those under a sub-heading are left out, unless it is deep."""
        return _passages_under(self.page).get((self.under, deep or self.deep), [])


Meaning = Section | Road | Terrain


def outline(page: Page) -> Iterator[tuple[Headings, Heading]]:
    """Each heading of a page, after the folded headings that lead to it, its own included."""
    trail: list[Heading] = []
    headings = [part for part in page.prose if isinstance(part, Heading)]
    for part in headings[_opens_with_title(page, headings) :]:
        trail = [*(outer for outer in trail if outer.level < part.level), part]
        yield tuple(fold(heading.text) for heading in trail), part


def _opens_with_title(page: Page, headings: list[Heading]) -> bool:
    """Whether the first heading stands for the whole page, and so holds no passage back."""
    tops = [heading for heading in headings if heading.level == 1]
    if len(tops) != 1 or tops[0] is not page.prose[0]:
        return False
    return all(passage.under[:1] != (tops[0].text,) for passage in page.passages)


def sections(page: Page, heading: str) -> list[tuple[Headings, Heading]]:
    """Every section that `Heading` or `Outer#Inner` could mean."""
    return _addresses(page).get(_steps(heading), [])


@lru_cache(_PAGES_AT_HAND)
def _addresses(page: Page) -> dict[Headings, list[tuple[Headings, Heading]]]:
    addresses: dict[Headings, list[tuple[Headings, Heading]]] = {}
    for under, part in outline(page):
        for start in range(len(under)):
            addresses.setdefault(_steps("#".join(under[start:])), []).append((under, part))
    return addresses


@lru_cache(_PAGES_AT_HAND)
def _passages_under(page: Page) -> dict[tuple[Headings, bool], list[int]]:
    """The passages right under each heading, and (with True) all that are anywhere below it."""
    passages: dict[tuple[Headings, bool], list[int]] = {}
    for index, passage in enumerate(page.passages):
        under = () if page.kind in ("handout", "entry") else tuple(map(fold, passage.under))
        passages.setdefault((under, False), []).append(index)
        for depth in range(len(under) + 1):
            passages.setdefault((under[:depth], True), []).append(index)
    return passages


def _steps(headings: str) -> Headings:
    return tuple(map(fold, headings.split("#")))


class References:
    """Looks up the journal's names among pages, roads, rivers and terrains."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._suggestions = 0
        self._ways: dict[str, list[Way]] = {}
        for way in campaign.ways:
            for name in {fold(way.name), fold(way.known_as)} - {""}:
                self._ways.setdefault(name, []).append(way)
        self._terrains: dict[str, list[Terrain]] = {}
        for terrain in campaign.terrains.values():
            if terrain.known_as:
                for name in {fold(terrain.key), fold(terrain.name), fold(terrain.known_as)}:
                    self._terrains.setdefault(name, []).append(terrain)

    def meaning(self, ref: Ref, key: Key, problems: Problems) -> Meaning | None:
        """The one thing that `ref` means, or None after saying why there is none."""
        options = self._options(ref, key)
        if not options:
            self._report_dead(ref, key, problems)
        elif len(options) > 1:
            choices = " or ".join(f'"{_address(option)}"' for option in options[:4])
            problems.error(
                "journal-ambiguous",
                f'"{ref.target}" could mean more than one thing',
                ref.span,
                f"Say which: {choices}. Or give one of them another name.",
                also=[span for option in options if (span := _span(option))],
            )
        elif isinstance(options[0], Page):
            # A page that could not be read is an error already.
            return None if options[0].broken else _section(options[0], ref, key, problems)
        else:
            return options[0]
        return None

    def _options(self, ref: Ref, key: Key) -> list[Page | Road | Terrain]:
        pages = self._pages(ref)
        features = [] if ref.heading else list(self._features(fold(ref.target), key))
        if features and "/" in ref.target:
            pages = []
        options: list[Page | Road | Terrain] = [*pages, *features]
        # A name is not ambiguous if all its other bearers are things that the key cannot affect.
        options = [option for option in options if _affects(key, option)] or options
        # Nor is it if a hex is named after the location in it.
        places = {page.hex for page in pages if page.kind == "location" and page in options}
        namesakes = [page for page in pages if page.kind == "hex" and page.hex in places]
        return [option for option in options if option not in namesakes]

    def _pages(self, ref: Ref) -> list[Page]:
        """Stricter than a link, since the wrong page would be published."""
        names, typed = self._campaign.names, fold(ref.target)
        pages = names.pages(ref.target, source=ref.span.file)
        if any(typed in page.names for page in pages):
            return pages
        if "/" in typed:
            folder = typed.split("/")[-2]
            return [
                page for page in pages if folder in (".", "..", *fold(page.span.file).split("/"))
            ]
        # `0304 Old Well` may mean a location in that hex, and not the hex's own text.
        hex, rest = names.hex(ref.target), typed.partition(" ")[2].strip(" :.–—-")
        inside = (page for page in names.pages(rest, "location") if hex and page.hex == hex)
        return list(inside) or pages

    def _features(self, name: str, key: Key) -> Iterator[Road | Terrain]:
        folder, _, inner = name.partition("/")
        roads: dict[tuple[bool, str], list[Way]] = {}
        for way in self._ways.get(name) or self._ways.get(inner, []):
            if name in self._ways or folder == _folder(way):
                roads.setdefault((way.kind == "river", fold(way.name)), []).append(way)
        yield from map(tuple, roads.values())
        if key == "named":
            yield from self._terrains.get(inner if folder == "terrain" else name, ())

    def _report_dead(self, ref: Ref, key: Key, problems: Problems) -> None:
        campaign = self._campaign
        hex = campaign.names.hex(ref.target)
        message = f'nothing in the campaign is called "{ref.target}"'
        if fold(ref.target) in campaign.drafts:
            message = f'"{ref.target}" is a draft, so it is in neither book'
            help = f"Remove `draft: true` from its page, or take it out of `{key}`."
        elif hex in campaign.ground:
            message = f"hex {hex} has no text of its own to be {key}"
            help = "List hexes that they entered under `travel`, and others under `seen`."
        elif guess := self._suggestion(ref.target):
            help = f'Did you mean "{guess}"?'
        else:
            help = (
                "Use the name of a page, road or river, in quotes if it has a comma. "
                "A rumour or a thing with no page goes under `heard`."
            )
        problems.error("journal-dead-name", message, ref.span, help)

    def _suggestion(self, target: str) -> str | None:
        self._suggestions += 1
        if self._suggestions > _MOST_SUGGESTIONS:
            return None
        ways = (way.name for way in self._campaign.ways if way.name)
        return self._campaign.names.suggestion(target) or closest(target, ways)


def _section(page: Page, ref: Ref, key: Key, problems: Problems) -> Section | None:
    outer, _, last = ref.heading.rpartition("#")
    deep = last.strip() == "*"
    heading = outer if deep else ref.heading
    if not heading or key == "named":
        return Section(page, deep=deep)
    if page.kind in ("handout", "entry"):
        problems.error(
            "journal-whole-page",
            f'"{ref.target}" is shown whole or not at all, so one heading of it cannot be {key}',
            ref.span,
            f'Write just "{ref.target}", or move that part to a page of its own.',
        )
        return None
    options = sections(page, heading)
    if not options:
        headings = [part.text for _, part in outline(page)]
        longer = (text for text in headings if fold(heading) in fold(text))
        guess = next(longer, None) or closest(heading, headings)
        problems.error(
            "journal-dead-heading",
            f'"{ref.target}" has no heading "{heading}"',
            ref.span,
            f'Did you mean "{ref.target}#{guess}"?'
            if guess
            else f'Use a heading as the page spells it, or "{ref.target}#*" for the whole page.',
        )
    elif len(options) > 1:
        above = [part.text for under, part in outline(page) if under == options[0][0][:-1]]
        choice = f' Or say which, as in "{ref.target}#{above[0]}#{heading}".' if above else ""
        problems.error(
            "journal-ambiguous",
            f'"{ref.target}" has {len(options)} headings called "{heading}"',
            ref.span,
            f"Reword one of them.{choice}",
            also=[part.span for _, part in options],
        )
    else:
        return Section(page, options[0][0], deep)
    return None


def _affects(key: Key, thing: Page | Road | Terrain) -> bool:
    if isinstance(thing, Terrain):
        return True
    if isinstance(thing, Page):
        if thing.secret or thing.kind == "entry":
            return False
        return key != "named" or bool(thing.known_as)
    if key == "named":
        return any(way.known_as for way in thing)
    return key == "withdrawn" or any(way.secret for way in thing)


def _folder(way: Way) -> str:
    return "rivers" if way.kind == "river" else "roads"


def _address(thing: Page | Road | Terrain) -> str:
    """A name that can mean only this."""
    if isinstance(thing, Terrain):
        return f"terrain/{thing.key}"
    if not isinstance(thing, Page):
        return f"{_folder(thing[0])}/{thing[0].name}"
    return thing.address


def _span(thing: Page | Road | Terrain) -> Span | None:
    return thing[0].span if isinstance(thing, tuple) else thing.span
