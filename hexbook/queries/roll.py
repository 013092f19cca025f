"""Rolls dice, a table, or a hex's encounter tables, following the rolls that a result asks for."""

from dataclasses import dataclass
from random import Random

from hexbook.campaign import Campaign
from hexbook.campaign.pages import Encounters, Ref
from hexbook.campaign.rolls import Table, all_tables, further_rolls, rolled_on, tables_meant
from hexbook.campaign.spelling import fold
from hexbook.diagnostics import Refusal, Span, closest
from hexbook.dice import Dice, odds, throw, totals_in
from hexbook.grid import Hex, parse_hex
from hexbook.prose import plain
from hexbook.prose.model import Prose, Roll, Row
from hexbook.rules import wording
from hexbook.rules.rulebook import Rulebook

_MOST_ROLLS = 100  # that follow from one roll
_DEEPEST = 20
_MOST_SUGGESTED = 3


@dataclass(frozen=True, slots=True)
class Outcome:
    """One roll on a table. `cells` pairs each column's head with its text, and is empty in a gap.

    `cut_short` marks the first row that asked for more rolls than were made.
    """

    table: str
    dice: Dice
    total: int
    cells: tuple[tuple[str, str], ...] = ()
    detail: str = ""
    then: tuple[Outcome, ...] = ()
    cut_short: bool = False


def tables_for(campaign: Campaign, subject: str) -> list[tuple[str, Table]]:
    """The tables that a table's name, a hex or a region stands for, each with when it applies."""
    target, _, heading = (part.strip() for part in subject.strip("[] ").partition("#"))
    found = tables_meant(campaign, Ref(target, heading, Span("")))
    hex = campaign.names.hex(target)
    if hex is not None and not heading and (campaign.encounters_at(hex) or not found):
        return _encounters(campaign, hex)
    if len(found) > 1:
        files = " and ".join(each.page.span.file for each in found)
        path = found[0].page.address
        raise Refusal(
            "ambiguous-table", f'"{subject}" could mean {files}', f'Add its folder: "{path}".'
        )
    if found:
        return [("", found[0])]
    pages = [] if heading else campaign.names.pages(target)
    for page in pages:
        if page.kind == "hex" and page.hex is not None:
            return _encounters(campaign, page.hex)
        if page.kind == "region" and page.encounters:
            return _named_in(campaign, page.encounters)
    if (hex := parse_hex(subject, as_value=True)) and hex in campaign.ground:
        return _encounters(campaign, hex)
    partly = [table for table in all_tables(campaign) if _words(subject) in _words(table.name)]
    if len(partly) == 1:
        return [("", partly[0])]
    raise _no_such_table(campaign, subject)


def _words(name: str) -> str:
    """Padded, so that one name is in another only as whole words."""
    return f" {fold(name.replace('#', ' '))} "


def _encounters(campaign: Campaign, hex: Hex) -> list[tuple[str, Table]]:
    if hex not in campaign.ground:
        raise Refusal(
            "nothing-to-roll",
            f"hex {hex} is not on the map",
            "Check the number: it is the column, then the row.",
        )
    if not (tables := _named_in(campaign, campaign.encounters_at(hex))):
        raise Refusal(
            "nothing-to-roll",
            f"hex {hex} has no encounter table",
            "Add `encounters:` and a table's name to the hex, its region, its terrain, "
            "or campaign.yaml.",
        )
    return tables


def _named_in(campaign: Campaign, encounters: Encounters) -> list[tuple[str, Table]]:
    tables = []
    for when, ref in encounters:
        if not (found := tables_meant(campaign, ref)):
            raise _no_such_table(campaign, ref.target, ref.span)
        tables.append((when, found[0]))
    return tables


def _no_such_table(campaign: Campaign, name: str, span: Span | None = None) -> Refusal:
    names = [table.name for table in all_tables(campaign)]
    longer = [each for each in names if name.casefold() in each.casefold()][:_MOST_SUGGESTED]
    meant = closest(name, names) or '" or "'.join(longer) or closest(name, names, cutoff=0.5)
    return Refusal(
        "nothing-to-roll",
        f'there is no dice table called "{name}"',
        f'Did you mean "{meant}"?'
        if meant
        else 'Give a table\'s name, "Page#Heading", a hex number, or dice such as 2d6+1.',
        span,
    )


class Roller:
    def __init__(self, campaign: Campaign, rng: Random) -> None:
        self._campaign = campaign
        self._rng = rng
        self._rulebook = Rulebook(campaign)
        self._rolls_left = 0
        self._cut_short = False
        self._rows: dict[int, dict[int, Row]] = {}

    def roll(self, table: Table) -> Outcome:
        self._rolls_left, self._cut_short = _MOST_ROLLS, False
        return self._roll(table, depth=0, again=False)

    def _roll(self, source: Table, depth: int, again: bool) -> Outcome:
        self._rolls_left -= 1
        dice, rows = source.table.dice, self._rows_by_total(source)
        total = self._throw_again(dice, rows) if again else throw(dice, self._rng)
        if (row := rows.get(total)) is None:
            return Outcome(source.name, dice, total)
        heads = [plain(column) for column in source.table.columns]
        heads += [""] * (len(row.cells) - len(heads))
        cells = tuple((heads[index], self._rolled(cell)) for index, cell in enumerate(row.cells))
        cells = tuple(cell for cell in cells if cell[1])
        then, cut_short = self._follow(source, row, depth)
        detail = wording.plain(self._rulebook.row_detail(row)) if row.keys else ""
        return Outcome(source.name, dice, total, cells, detail, then, cut_short)

    def _rows_by_total(self, source: Table) -> dict[int, Row]:
        if source.key not in self._rows:
            self._rows[source.key] = {
                total: row
                for row in reversed(source.table.rows)
                for total in totals_in(row.ranges, source.table.dice)
            }
        return self._rows[source.key]

    def _throw_again(self, dice: Dice, rows: dict[int, Row]) -> int:
        """After "roll twice", a GM ignores any further "roll twice"."""
        distinct = {id(row): row for row in rows.values()}
        ignored = {key for key, row in distinct.items() if _rolls_again(row)}
        totals = [total for total in odds(dice) if id(rows.get(total)) not in ignored]
        weights = [float(odds(dice)[total]) for total in totals]
        return self._rng.choices(totals, weights)[0] if any(weights) else throw(dice, self._rng)

    def _rolled(self, cell: Prose) -> str:
        """A cell's words, with each die followed by what it gave."""
        return plain(
            tuple(
                f"{part.text} [{throw(part.dice, self._rng)}]" if isinstance(part, Roll) else part
                for part in cell
            )
        )

    def _follow(self, source: Table, row: Row, depth: int) -> tuple[tuple[Outcome, ...], bool]:
        outcomes: list[Outcome] = []
        for link, times in further_rolls(row):
            onward = rolled_on(self._campaign, link, source)
            count = times if isinstance(times, int) else throw(times, self._rng)
            for table in onward * min(count, _MOST_ROLLS):
                if self._rolls_left <= 0 or depth >= _DEEPEST:
                    first_time, self._cut_short = not self._cut_short, True
                    return tuple(outcomes), first_time
                outcomes.append(self._roll(table, depth + 1, again=link is None))
        return tuple(outcomes), False


def _rolls_again(row: Row) -> bool:
    return any(link is None for link, _ in further_rolls(row))
