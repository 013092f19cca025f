"""Reads what the players will read, looking for names that they should not know yet.

The cut keeps the GM's text from the players. This catches secrets typed into their own text.
"""

import re
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from hexbook.campaign import Campaign, Way
from hexbook.campaign.knowledge import Knowledge, chosen_label, plain_target
from hexbook.campaign.pages import Page
from hexbook.campaign.spelling import fold
from hexbook.check.asides import check_asides, check_rumours
from hexbook.check.phrases import Phrases, Words
from hexbook.diagnostics import Problems, Span
from hexbook.grid import parse_hex
from hexbook.prose.model import Link, walk

_ARTICLE = re.compile(r"(?:the|an?) +(?=\S)", re.IGNORECASE)
Lines = list[tuple[Span, str]]


@dataclass(frozen=True, slots=True)
class _Secret:
    """A name to look for. A `common` one may be an ordinary word, unless it has a capital."""

    kind: Literal["true name", "alias", "undiscovered"]
    name: str
    known_as: str
    span: Span | None
    common: bool = False


def check_spoilers(
    campaign: Campaign, knowledge: Knowledge, players: Campaign, problems: Problems
) -> None:
    """No name in a rumour is looked up: the GM may put any there, true or false."""
    public = dict.fromkeys(_public_names(knowledge, players))
    secrets = [each for each in _secrets(campaign, knowledge) if fold(each.name) not in public]
    true_names = [secret for secret in secrets if secret.kind == "true name"]
    others = [secret for secret in secrets if secret.kind != "true name"]
    texts = [Words(lines) for lines in _readable(campaign, knowledge, public, problems)]
    others += _hex_titles(campaign, knowledge, texts)
    _check_names(campaign, knowledge, players, _phrases(true_names), problems)
    # Read apart, so that a longer name that is only worth a warning cannot hide an error.
    readers = [
        _phrases(true_names, harmless=public),
        _phrases(others, harmless=[*public, *(secret.name for secret in true_names)]),
    ]
    for text in texts:
        for phrases in readers:
            _scan(phrases, text, problems)
    for page, index in knowledge.published:
        check_asides(page, page.passages[index], problems)
    for page in knowledge.entries:
        check_rumours(page, problems)


def _readable(
    campaign: Campaign, knowledge: Knowledge, public: Container[str], problems: Problems
) -> Iterator[Lines]:
    """Each run of words that the players can read."""
    yield from _labels(campaign, knowledge)
    for page, index in knowledge.published:
        passage = page.passages[index]
        yield list(passage.lines)
        parts = walk(passage.title + passage.parts)
        for link in (part for part in parts if isinstance(part, Link)):
            printed = chosen_label(link)
            if not printed and fold(plain_target(link.target)) not in public:
                printed = _check_bare_link(campaign, knowledge, link, page, problems)
            if printed:
                yield [(link.span, printed)]


def _public_names(knowledge: Knowledge, players: Campaign) -> Iterator[str]:
    """Names that the players have for good reason. An entry's name is just more text."""
    names = [page.name for page in players.pages if page.kind not in ("entry", "handout")]
    names += [way.name for way in players.ways]
    names += [terrain.name for terrain in players.terrains.values()]
    names += [thing.known_as for thing in (*knowledge.found, *knowledge.sighted)]
    names += [thing.name for thing in knowledge.named]
    return (fold(name) for name in names if name)


def _secrets(campaign: Campaign, knowledge: Knowledge) -> Iterator[_Secret]:
    things: list[Page | Way] = [*(p for p in campaign.pages if not p.broken), *campaign.ways]
    disguised = [thing for thing in things if knowledge.disguised(thing)]
    for thing in disguised:
        # A file called 03.md gives an entry no name worth hiding.
        if any(map(str.isalpha, thing.name)) and fold(thing.name) != fold(thing.known_as):
            yield _Secret("true name", thing.name, thing.known_as, _where(thing, "known-as"))
    for key, terrain in campaign.terrains.items():
        masked = terrain.known_as and fold(terrain.known_as) != fold(terrain.name)
        if masked and key not in knowledge.named_terrains:
            yield _Secret("true name", terrain.name, terrain.known_as, terrain.span)
    for page in (thing for thing in disguised if isinstance(thing, Page)):
        for alias in page.aliases:
            if fold(alias) != fold(page.known_as):
                yield _Secret("alias", alias, page.known_as, page.span, " " not in alias)
    for thing in things:
        if thing.kind != "entry" and (thing.kind == "location" or thing.secret):
            name = knowledge.public_name(thing)
            if name and not knowledge.has_met(thing):
                yield _Secret("undiscovered", name, "", thing.span, " " not in name)


def _where(thing: Page | Way, key: str) -> Span:
    return thing.where(key) if isinstance(thing, Page) else thing.span


def _hex_titles(campaign: Campaign, knowledge: Knowledge, texts: list[Words]) -> Iterator[_Secret]:
    """A hex's name alone may be any words, but after its number it came from the GM's key."""
    numbers = {word for text in texts for word in text.plain if word.isdigit()}
    for hex in filter(None, map(parse_hex, sorted(numbers))):
        page = campaign.hex_pages.get(hex)
        if page and page.name and not page.known_as and page not in knowledge.named:
            yield _Secret("undiscovered", f"{hex} {page.name}", "", page.span)


def _phrases(secrets: list[_Secret], harmless: Iterable[str] = ()) -> Phrases[_Secret | None]:
    phrases: Phrases[_Secret | None] = Phrases()
    for name in harmless:
        phrases.add(name, None)
    for secret in secrets:
        phrases.add(secret.name, secret)
    # "Lich King" gives away The Lich King, but "levels" need not mean The Levels.
    for secret in secrets:
        if article := _ARTICLE.match(secret.name):
            rest = secret.name[article.end() :]
            phrases.add(rest, replace(secret, common=" " not in rest))
    return phrases


def _check_names(
    campaign: Campaign,
    knowledge: Knowledge,
    players: Campaign,
    true_names: Phrases[_Secret | None],
    problems: Problems,
) -> None:
    """One name can give away another, as Mother Sedge's Hut does."""
    drawn = {way.name for way in players.ways}
    things: list[Page | Way] = [*knowledge.found, *knowledge.sighted]
    things += [way for way in campaign.ways if knowledge.public_name(way) in drawn]
    for thing in things:
        name = knowledge.public_name(thing)
        for secret, _, _ in true_names.find(Words([(thing.span, name)])):
            is_own = secret and secret.span == _where(thing, "known-as")
            if secret and not is_own and thing.kind not in ("entry", "handout"):
                problems.error(
                    "true-name-published",
                    f'the name "{name}" would give away the true name of "{secret.known_as}"',
                    _where(thing, "name"),
                    f'Give this a `known-as` without "{secret.name}" in it. If they have learnt '
                    f"the truth, add `named: [{secret.name}]` to that night's entry.",
                )


def _labels(campaign: Campaign, knowledge: Knowledge) -> Iterator[Lines]:
    """What the players read besides prose: titles, names and dates."""
    settings = campaign.settings
    for key, text in (("title", settings.title), ("subtitle", settings.subtitle)):
        yield [(settings.spans.get(key, Span("content/campaign.yaml")), text)]
    for page in knowledge.found:
        if page.kind in ("entry", "handout"):
            key = "known-as" if knowledge.disguised(page) else "name"
            yield [(page.where(key), knowledge.public_name(page))]
        if page.kind == "location" and page.symbol and not knowledge.disguised(page):
            yield [(page.where("kind"), page.symbol)]
        if page.entry is not None:
            yield [(page.where("played"), page.entry.played)]
            yield [(page.where("party"), page.entry.party)]


def _scan(phrases: Phrases[_Secret | None], text: Words, problems: Problems) -> None:
    for secret, typed, span in phrases.find(text):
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
                "Reword this, or add it to an entry's `found`. If they have only heard of "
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
    if campaign.names.images(link.target, link.span.file):
        problems.error(
            "link-spoils",
            f'this link would show the players the file name "{typed}", and no picture',
            link.span,
            f"To show the picture, write ![[{typed}]].",
        )
        return ""
    pages = campaign.names.pages(link.target, source=link.span.file)
    if any(page.broken for page in pages):
        return ""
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
