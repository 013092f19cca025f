"""Which table a reference means, and which further rolls a row asks for."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from hexbook.campaign import Campaign
from hexbook.campaign.names import dice_table
from hexbook.campaign.pages import Page, Ref
from hexbook.campaign.spelling import fold
from hexbook.dice import Dice, parse_dice
from hexbook.prose import plain
from hexbook.prose.model import DiceTable, Link, Row

_NUMBERS = {"twice": 2, "thrice": 3, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_TIMES = r"(twice|thrice|\S{1,12}(?= (?:more )?times))(?: more)?(?: times)?"
_TIMES_ON = re.compile(rf"roll {_TIMES} on(?: the)?(?: table)?:?$")
# Only as an order to the GM: "they roll twice for damage" is no roll on this table.
_AGAIN = re.compile(
    rf"(?:^|[.;:!(—–] ?|\b(?:and|then) )(?:(?:re-?)?roll {_TIMES}|roll again|re-?roll)"
    r"(?= ?$| ?[.,;:!()—–]| (?:and|ignoring|combining|re-?rolling)\b| on this table)"
)


class Table(NamedTuple):
    page: Page
    table: DiceTable

    @property
    def name(self) -> str:
        page = self.page.name or str(self.page.hex)
        return f"{page}#{self.table.heading}" if self.table.heading else page

    @property
    def key(self) -> int:
        """Tells tables apart without comparing their rows."""
        return id(self.table)


class FurtherRoll(NamedTuple):
    """A roll that a row asks for. With no `link` it is on the row's own table."""

    link: Link | None
    times: int | Dice


def all_tables(campaign: Campaign) -> list[Table]:
    return [
        Table(page, part)
        for page in campaign.pages
        for part in page.fixtures
        if isinstance(part, DiceTable)
    ]


def tables_meant(campaign: Campaign, ref: Ref | Link, here: Page | None = None) -> list[Table]:
    """Every table that a reference could mean. With no target, it means a part of `here`."""
    pages = campaign.names.pages(ref.target, source=ref.span.file) if ref.target else [here]
    found = []
    for page in filter(None, pages):
        table = dice_table(page, ref.heading)
        if table is None and fold(ref.heading) == fold(page.name):
            table = dice_table(page)
        if table:
            found.append(Table(page, table))
    return found


def rolled_on(campaign: Campaign, link: Link | None, own: Table) -> list[Table]:
    """The table, if there is one, that a further roll from a row of `own` is made on."""
    return tables_meant(campaign, link, own.page)[:1] if link else [own]


def further_rolls(row: Row) -> Iterator[FurtherRoll]:
    for cell in row.cells:
        start = 0
        for index, part in enumerate(cell):
            if isinstance(part, Link) and part.rolls:
                asked = _TIMES_ON.search(plain(cell[start:index]).lower()[-60:])
                yield FurtherRoll(part, _times(asked[1]) if asked else 1)
                start = index + 1
        if again := _AGAIN.search(plain(cell).lower()):
            yield FurtherRoll(None, _times(again[1]) if again[1] else 1)


def _times(word: str) -> int | Dice:
    return int(word) if word.isdecimal() else _NUMBERS.get(word) or parse_dice(word) or 1
