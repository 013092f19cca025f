"""Reads what the players will read, looking for names that they should not know yet.

The cut keeps the GM's text from the players. This catches secrets typed into their own text.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from hexbook.campaign import Campaign, Way
from hexbook.campaign.knowledge import Knowledge, plain_target
from hexbook.campaign.names import fold
from hexbook.campaign.pages import Page
from hexbook.check.phrases import Phrases
from hexbook.diagnostics import Problems, Span
from hexbook.prose.model import Link, walk

_ARTICLE = re.compile(r"(?:the|an?) +(?=\S)", re.IGNORECASE)
Lines = list[tuple[Span, str]]


@dataclass(frozen=True, slots=True)
class _Secret:
    """A name to look for. A `common` one may be an ordinary word, unless it has a capital."""

    kind: Literal["true name", "alias", "location"]
    name: str
    known_as: str
    span: Span | None
    common: bool = False


def check_spoilers(
    campaign: Campaign, knowledge: Knowledge, players: Campaign, problems: Problems
) -> None:
    """Rumours are left alone: the GM may put any name in one, true or false."""
    public = dict.fromkeys(_public_names(knowledge, players))
    phrases: Phrases[_Secret | None] = Phrases()
    for name in public:
        phrases.add(name, None)
    for secret in _secrets(campaign, knowledge):
        phrases.add(secret.name, secret)
        if shorter := _without_article(secret):
            phrases.add(*shorter)

    for lines in _labels(campaign, knowledge):
        _scan(phrases, lines, problems)
    for page, index in knowledge.published:
        passage = page.passages[index]
        _scan(phrases, list(passage.lines), problems)
        for part in walk(passage.title + passage.parts):
            if isinstance(part, Link) and part.label:
                _scan(phrases, [(part.span, part.label)], problems)
            elif isinstance(part, Link) and fold(plain_target(part.target)) not in public:
                printed = _check_bare_link(campaign, knowledge, part, page, problems)
                _scan(phrases, [(part.span, printed)], problems)


def _public_names(knowledge: Knowledge, players: Campaign) -> Iterator[str]:
    """Names that the players have for good reason. An entry's name is just more text."""
    names = [page.name for page in players.pages if page.kind not in ("entry", "handout")]
    names += [way.name for way in players.ways]
    names += [terrain.name for terrain in players.terrains.values()]
    names += [thing.known_as for thing in (*knowledge.found, *knowledge.sighted)]
    names += [thing.name for thing in knowledge.named]
    return (fold(name) for name in names if name)


def _secrets(campaign: Campaign, knowledge: Knowledge) -> Iterator[_Secret]:
    things: tuple[Page | Way, ...] = (*campaign.pages, *campaign.ways)
    disguised = [thing for thing in things if knowledge.disguised(thing)]
    for thing in disguised:
        # A file called 03.md gives an entry no name worth hiding.
        if any(map(str.isalpha, thing.name)) and fold(thing.name) != fold(thing.known_as):
            yield _Secret("true name", thing.name, thing.known_as, thing.span)
    for key, terrain in campaign.terrains.items():
        if terrain.known_as and key not in knowledge.named_terrains:
            yield _Secret("true name", terrain.name, terrain.known_as, terrain.span)
    for page in (thing for thing in disguised if isinstance(thing, Page)):
        for alias in page.aliases:
            if fold(alias) != fold(page.known_as):
                yield _Secret("alias", alias, page.known_as, page.span, " " not in alias)
    for page in campaign.of_kind("location"):
        if not knowledge.has_met(page):
            name = knowledge.public_name(page)
            yield _Secret("location", name, "", page.span, " " not in name)


def _without_article(secret: _Secret) -> tuple[str, _Secret] | None:
    """The words "Lich King" give away The Lich King; "levels" need not mean The Levels."""
    if not (article := _ARTICLE.match(secret.name)):
        return None
    rest = secret.name[article.end() :]
    return rest, _Secret(secret.kind, secret.name, secret.known_as, secret.span, common=True)


def _labels(campaign: Campaign, knowledge: Knowledge) -> Iterator[Lines]:
    """What the players read besides prose: titles, names and dates."""
    settings = campaign.settings
    for key, text in (("title", settings.title), ("subtitle", settings.subtitle)):
        yield [(settings.spans.get(key, Span("content/campaign.yaml")), text)]
    for page in knowledge.found:
        if page.kind in ("entry", "handout"):
            key = "known-as" if knowledge.disguised(page) else "name"
            yield [(page.where(key), knowledge.public_name(page))]
        if page.entry is not None:
            yield [(page.where("played"), page.entry.played)]
            yield [(page.where("party"), page.entry.party)]


def _scan(phrases: Phrases[_Secret | None], lines: Lines, problems: Problems) -> None:
    for secret, typed, span in phrases.find(lines):
        if secret is None or (secret.common and typed.islower()):
            continue
        also = [secret.span] if secret.span else []
        rewording = (
            f'Write "{secret.known_as}", which is what they know. If they have learnt the '
            f"truth, add `named: [{secret.name}]` to that night's entry."
        )
        if secret.kind == "true name":
            message = (
                f'the players would read "{secret.name}", the true name of "{secret.known_as}"'
            )
            problems.error("true-name-published", message, span, rewording, also)
        elif secret.kind == "alias":
            message = f'the players would read "{secret.name}", an alias of "{secret.known_as}"'
            problems.warning("alias-published", message, span, rewording, also)
        else:
            problems.warning(
                "undiscovered-named",
                f'the players would read the name of "{secret.name}", which they have not found',
                span,
                "Reword this, or add the place to an entry's `found`. If they have only heard of "
                f"it, add `named: [{secret.name}]` to an entry, or move the line to `heard`.",
                also,
            )


def _check_bare_link(
    campaign: Campaign, knowledge: Knowledge, link: Link, source: Page, problems: Problems
) -> str:
    """Refuse a link that would print a secret name. Otherwise return what is left to read."""
    if not link.target:
        if link.heading and source.kind != "handout":
            problems.error(
                "link-spoils",
                f'this link would show the players the heading "{link.heading}"',
                link.span,
                f"Give it words of its own: [[#{link.heading}|what the players call it]].",
            )
        return ""
    if campaign.names.hex(link.target) is not None:
        return ""
    typed = plain_target(link.target)
    pages = campaign.names.pages(link.target, source=link.span.file)
    if pages and all(_hides(knowledge, page, typed) for page in pages):
        problems.error(
            "link-spoils",
            f'this link would show the players the name "{typed}", which is secret',
            link.span,
            f"Write {_safe_link(pages[0], typed)} instead.",
            [pages[0].span],
        )
        return ""
    # A link by file name prints the page's own name.
    by_file = any(fold(page.file_name) == fold(typed) and page in knowledge.found for page in pages)
    return "" if by_file else typed


def _hides(knowledge: Knowledge, page: Page, name: str) -> bool:
    """Whether finding `page` would still not tell the players this name for it."""
    if fold(name) == fold(page.known_as) and not page.secret:
        return False
    return page.secret or knowledge.disguised(page) or not knowledge.public_name(page)


def _safe_link(page: Page, typed: str) -> str:
    if page.kind == "hex":
        return f"[[{page.hex}]] or [[{page.hex}|what the players call it]]"
    if page.known_as and not page.secret:
        return f"[[{page.known_as}]]"
    return f"[[{typed}|what the players call it]]"
