"""Parsed prose to compiled text: every hole is filled."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace

from markupsafe import Markup

from hexbook.book import text as book
from hexbook.campaign import Campaign
from hexbook.campaign.pages import Page
from hexbook.campaign.rolls import Table, further_rolls, rolled_on
from hexbook.compile.addresses import Addresses
from hexbook.compile.links import Linker
from hexbook.compile.pictures import Gallery
from hexbook.diagnostics import Problems
from hexbook.dice import chance, totals_in
from hexbook.prose import model as source

_DEEPEST_EMBED = 8
_MOST_EMBEDS = 500  # on one page, nested ones included

# Gives the box for a page's players' block, as this edition marks it.
Boxer = Callable[[Page, int, book.Text, book.Text], book.ReadAloud]


@dataclass(frozen=True, slots=True)
class _Place:
    """Whose text is being compiled, inside which embeds, and all embeds on the page so far."""

    page: Page
    top_level: int
    within: tuple[tuple[Page, str], ...] = ()
    embeds: list[source.Embed] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Writer:
    campaign: Campaign
    addresses: Addresses
    linker: Linker
    gallery: Gallery
    row_detail: Callable[[source.Row], book.Text]
    box: Boxer
    problems: Problems

    def text(self, prose: source.Prose, page: Page) -> book.Text:
        """Some of `page`'s prose, as its own page shows it."""
        return self._text(prose, _Place(page, _top_level(prose) if page.fixtures else 1))

    def table(self, table: source.DiceTable, page: Page) -> book.DiceTable:
        return self._table(table, _Place(page, 1))

    def _text(self, prose: source.Prose, place: _Place) -> book.Text:
        return tuple([piece for part in prose if (piece := self._piece(part, place))])

    def _piece(self, part: source.Part, place: _Place) -> book.Piece | None:
        match part:
            case str():
                return Markup(part)
            case source.Link():
                return self.linker.link(part, place.page)
            case source.Roll():
                return book.Roll(part.text, part.dice)
            case source.Image():
                return (
                    self.gallery.picture(part.target, part.span, part.alt, part.width) or part.alt
                )
            case source.Heading():
                anchor = "" if place.within else self.addresses.anchor(place.page, part)
                level = part.level - place.top_level + 1
                return book.Heading(level, anchor, self._text(part.parts, place))
            case source.PlayersBlock():
                title, body = self._text(part.title, place), self._text(part.parts, place)
                return self.box(place.page, part.passage, title, body)
            case source.DiceTable():
                return self._table(part, place)
            case source.Embed():
                return self._excerpt(part, place)

    def _table(self, table: source.DiceTable, place: _Place) -> book.DiceTable:
        rows = []
        for row in table.rows:
            totals = totals_in(row.ranges, table.dice)
            cells = tuple(self._text(cell, place) for cell in row.cells)
            then = tuple(self._rolled_on(row, Table(place.page, table)))
            odds = chance(totals, table.dice)
            rows.append(book.DiceRow(row.label, totals, odds, cells, self.row_detail(row), then))
        return book.DiceTable(
            url=self.addresses.of_part(place.page, table),
            name=table.heading or place.page.name or str(place.page.hex),
            dice=table.dice,
            columns=tuple(self._text(column, place) for column in table.columns),
            rows=tuple(rows),
        )

    def _rolled_on(self, row: source.Row, own: Table) -> Iterator[book.Onward]:
        for link, times in further_rolls(row):
            for page, table in rolled_on(self.campaign, link, own):
                if page in self.addresses.urls:
                    yield book.Onward(self.addresses.of_part(page, table), times, link is None)

    def _excerpt(self, embed: source.Embed, place: _Place) -> book.Excerpt | None:
        page = self.linker.page(embed.target, embed.span, place.page)
        if page is None:
            return None
        prose = self.linker.section(page, embed.heading, embed.span) if embed.heading else None
        link = self.linker.link(embed, place.page)
        assert isinstance(link, book.Link)
        if (embed.heading and prose is None) or not self._may_embed(embed, page, place):
            return book.Excerpt(link, ())
        prose = prose or page.prose
        # Embedded headings rank below the page's own.
        inner = replace(
            place,
            page=page,
            top_level=_top_level(prose) - 1,
            within=(*place.within, (page, embed.heading)),
        )
        return book.Excerpt(link, self._text(prose, inner))

    def _may_embed(self, embed: source.Embed, page: Page, place: _Place) -> bool:
        place.embeds.append(embed)
        if (page, embed.heading) in place.within or (page is place.page and not embed.heading):
            self.problems.warning(
                "embed-loop",
                f'"{embed.target or embed.heading}" ends up embedding itself',
                embed.span,
                "Remove the ! to make this an ordinary link.",
            )
        elif len(place.within) >= _DEEPEST_EMBED or len(place.embeds) > _MOST_EMBEDS:
            self.problems.error(
                "too-many-embeds",
                f"a page may hold {_MOST_EMBEDS} embeds, nested at most {_DEEPEST_EMBED} deep",
                place.embeds[0].span,
                "Remove the ! from some of them, to make them ordinary links.",
            )
        else:
            return True
        return False


def _top_level(prose: source.Prose) -> int:
    return min(
        [part.level for part in source.walk(prose) if isinstance(part, source.Heading)], default=1
    )
