"""Published text, with every link, embed and image settled so that it can say no more."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from html import escape
from pathlib import Path, PurePosixPath

from hexbook.campaign import Campaign
from hexbook.campaign.knowledge import Knowledge, chosen_label, plain_target
from hexbook.campaign.names import Names, section
from hexbook.campaign.pages import Page
from hexbook.campaign.spelling import fold
from hexbook.diagnostics import Problems
from hexbook.edition.public import NOWHERE
from hexbook.edition.references import Section, sections
from hexbook.prose import plain
from hexbook.prose.model import (
    DiceTable,
    Embed,
    Heading,
    Image,
    Link,
    Part,
    Passage,
    PlayersBlock,
    Prose,
    Roll,
    Row,
)


class Publisher:
    """Rewrites passages for the players. `shells` maps each page that they know to their own."""

    def __init__(
        self,
        campaign: Campaign,
        knowledge: Knowledge,
        shells: Mapping[Page, Page],
        problems: Problems,
    ) -> None:
        self._campaign = campaign
        self._knowledge = knowledge
        self._shells = shells
        self._problems = problems
        self._image_names: dict[str, str] = {}
        self._embedding = False

    @property
    def images(self) -> dict[str, Path]:
        """The images used so far, under names that say nothing."""
        return {name: self._campaign.images[path] for path, name in self._image_names.items()}

    def prose(self, page: Page) -> Prose:
        """All that is published of a page."""
        return self._passages(page, self._knowledge.passages(page))

    def _passages(self, page: Page, passages: Iterable[Passage]) -> Prose:
        prose: list[Part] = []
        for number, passage in enumerate(passages):
            title, parts = self._parts(passage.title, page), self._parts(passage.parts, page)
            if title or page.kind not in ("handout", "entry"):
                prose.append(PlayersBlock(number, title, parts))
            else:
                prose += parts
        return tuple(prose)

    def _parts(self, prose: Prose, page: Page) -> Prose:
        return tuple(public for part in prose for public in self._part(part, page))

    def _part(self, part: Part, page: Page) -> Iterator[Part]:
        match part:
            case str() | Roll():
                yield part
            case Link():
                yield self._link(part, page)
            case Image():
                yield from self._image(part)
            case Embed():
                yield from self._embed(part, page)
            case Heading():
                parts = self._parts(part.parts, page)
                yield Heading(part.level, plain(parts), parts, NOWHERE)
            case PlayersBlock():
                yield PlayersBlock(0, self._parts(part.title, page), self._parts(part.parts, page))
            case DiceTable():
                yield self._table(part, page)

    def _table(self, table: DiceTable, page: Page) -> DiceTable:
        def cells(cells: Iterable[Prose]) -> tuple[Prose, ...]:
            return tuple(self._parts(cell, page) for cell in cells)

        rows = tuple(Row(row.ranges, row.label, cells(row.cells), NOWHERE) for row in table.rows)
        heading = self._public_heading(page, table.heading)
        return DiceTable(table.dice, cells(table.columns), rows, heading, NOWHERE)

    def _public_heading(self, page: Page, heading: str) -> str:
        """A heading is public only if it stands inside the published text, as a handout's do.

        One with a link or picture in it is worded otherwise there, so nothing may refer to it.
        """
        for passage in self._knowledge.passages(page) if heading else ():
            match section(passage.parts, heading):
                case (Heading() as found, *_) if all(
                    isinstance(p, str | Roll) for p in found.parts
                ):
                    return plain(found.parts)
        return ""

    def _link(self, link: Link, source: Page) -> Part:
        hex = self._names.hex(link.target)
        if hex is not None:
            own = self._campaign.hex_pages.get(hex)
            shell = self._shells.get(own) if own else None
            label = chosen_label(link) or (shell.name if shell else "") or str(hex)
            if shell or hex in self._knowledge.visited:
                return Link(str(hex), "", label, NOWHERE)
            return escape(label)
        page = self._page(link, source)
        if page is None:
            return escape(link.label or plain_target(link.target))
        shell = self._shells[page]
        typed = plain_target(link.target)
        heading = self._public_heading(page, link.heading)
        as_typed = typed and fold(typed) in (fold(shell.name), fold(page.known_as))
        fallback = (heading if not link.target else "") or shell.name or str(shell.hex)
        label = chosen_label(link) or (typed if as_typed else fallback)
        return Link(shell.file_name, heading, label, NOWHERE, link.rolls)

    def _page(self, link: Link | Embed, source: Page) -> Page | None:
        """The known page that a link leads to. No undiscovered page has a say in it."""
        if not link.target:
            return source if source in self._shells else None
        options = self._names.pages(link.target, source=link.span.file)
        return self._originals[options[0]] if options else None

    @cached_property
    def _originals(self) -> dict[Page, Page]:
        """The known pages, each under just those names that a published link may use."""
        return {self._linkable(page): page for page in self._shells}

    def _linkable(self, page: Page) -> Page:
        # A link by a disguised page's file name would say who is behind the disguise.
        nameless = page.kind in ("hex", "region") and page not in self._knowledge.named
        candid = not (nameless or self._knowledge.disguised(page))
        return Page(
            page.kind,
            self._knowledge.public_name(page),
            page.span,
            file_name=page.file_name if candid else "",
            known_as=page.known_as,
            hex=page.hex,
        )

    @cached_property
    def _names(self) -> Names:
        # An entry is often named after the place that it tells of; the link means the place.
        pages = sorted(self._originals, key=lambda page: page.kind == "entry")
        return Names(
            pages, {page.hex: page for page in pages if page.kind == "hex" and page.hex}, ()
        )

    def _embed(self, embed: Embed, source: Page) -> Prose:
        page = self._page(embed, source)
        if page is not None and self._knowledge.passages(page):
            if not embed.heading or self._public_heading(page, embed.heading):
                return (Embed(self._shells[page].file_name, embed.heading, NOWHERE),)
            if passages := self._published_under(page, embed.heading):
                return self._inlined(page, passages)
        address = f"{embed.target}#{embed.heading}" if embed.heading else embed.target
        self._problems.warning(
            "embed-not-published",
            f'the players cannot see "{address}", so nothing is embedded here for them',
            embed.span,
            "Only found players' text can be embedded, under the name that the players know. "
            "Copy what they may read into this block, or move the embed out of it.",
        )
        return ()

    def _published_under(self, page: Page, heading: str) -> list[Passage]:
        return [
            page.passages[index]
            for under, _ in sections(page, heading)[:1]
            for index in Section(page, under, deep=True).passages()
            if (page, index) in self._knowledge.published and page.passages[index].under
        ]

    def _inlined(self, page: Page, passages: list[Passage]) -> Prose:
        """A section's text in place, since its heading is secret. One level deep: it may loop."""
        if self._embedding:
            return ()
        self._embedding = True
        prose = self._passages(page, passages)
        self._embedding = False
        return prose

    def _image(self, image: Image) -> Prose:
        paths = self._campaign.names.images(image.target, image.span.file)
        if len(paths) > 1:
            self._problems.error(
                "published-image-ambiguous",
                f'"{image.target}" could be {" or ".join(paths[:3])}, and the players would see it',
                image.span,
                f'Say which, by typing its folder too: "{paths[0]}". Or rename one of them.',
            )
        if len(paths) != 1:
            return ()
        unused = f"{len(self._image_names)}{PurePosixPath(paths[0]).suffix.lower()}"
        name = self._image_names.setdefault(paths[0], unused)
        return (Image(name, _public_alt(image), image.width, NOWHERE),)


def _public_alt(image: Image) -> str:
    """Editors fill in the alt text with the file's name, which is a secret."""
    file = PurePosixPath(image.target)
    names = map(_letters, (image.target, file.name, file.stem))
    is_file_name = _letters(image.alt) in names or fold(image.alt).endswith(file.suffix.lower())
    return "" if is_file_name else image.alt


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, fold(name)))
