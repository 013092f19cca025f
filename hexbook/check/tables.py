"""Checks dice tables: their rows, what they roll on, and what uses them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from hexbook.campaign import Campaign
from hexbook.campaign.names import section
from hexbook.campaign.pages import Page, Ref
from hexbook.campaign.rolls import Table, all_tables, further_rolls, rolled_on, tables_meant
from hexbook.check.table_rows import check_rows
from hexbook.diagnostics import Problems
from hexbook.dice import odds, totals_in
from hexbook.prose.model import DiceTable, Link, Row

_MOST_SUGGESTIONS = 50  # Each one searches every name.
_LONGEST_RING_SHOWN = 6
_HOW_TO_MAKE_ONE = (
    "A dice table is a Markdown table whose first column is headed by a die, as `d6`."
)


def check_tables(campaign: Campaign, problems: Problems) -> None:
    tables = all_tables(campaign)
    for each in tables:
        check_rows(each.table, problems)
        _check_rolls_on(campaign, each, problems)
    _check_loops(campaign, tables, problems)
    used = _check_encounters(campaign, problems)
    _check_unused(campaign, used, problems)


def _check_rolls_on(campaign: Campaign, source: Table, problems: Problems) -> None:
    """Dead links and dead headings are left to be reported as such."""
    for link in (roll.link for row in source.table.rows for roll in further_rolls(row)):
        if link is None or tables_meant(campaign, link, source.page):
            continue
        pages = campaign.names.pages(link.target) if link.target else [source.page]
        pages = [page for page in pages if not page.broken]
        if any(not link.heading or section(page.prose, link.heading) for page in pages):
            problems.warning(
                "not-a-table",
                f'there is no dice table in "{_typed(link)}" to roll on',
                link.span,
                f'{_HOW_TO_MAKE_ONE} For an ordinary link, use other words than "roll on".',
            )


def _typed(ref: Ref | Link) -> str:
    return f"{ref.target}#{ref.heading}" if ref.heading else ref.target


def _check_encounters(campaign: Campaign, problems: Problems) -> set[Page]:
    """Report `encounters` that name no table, and return the pages of those that do."""
    given = [campaign.settings.encounters]
    given += [terrain.encounters for terrain in campaign.terrains.values()]
    given += [page.encounters for page in campaign.pages]
    used: set[Page] = set()
    suggestions: dict[str, str | None] = {}
    for ref in (ref for encounters in given for _, ref in encounters):
        if found := tables_meant(campaign, ref):
            used.add(found[0].page)
            continue
        named = campaign.names.pages(ref.target)
        if any(page.broken for page in named):
            continue
        if not named and ref.target not in suggestions and len(suggestions) < _MOST_SUGGESTIONS:
            suggestions[ref.target] = campaign.names.suggestion(ref.target, "table")
        meant = suggestions.get(ref.target)
        used.update(campaign.names.pages(meant) if meant else named)
        help = _HOW_TO_MAKE_ONE if named else "Add a table of that name to `tables/`."
        problems.warning(
            "missing-table",
            f'there is no dice table called "{_typed(ref)}"',
            ref.span,
            f'Did you mean "{meant}"?' if meant else help,
        )
    return used


def _check_unused(campaign: Campaign, used: set[Page], problems: Problems) -> None:
    idle = [page for page in campaign.of_kind("table") if page not in used and not page.screen]
    if not idle:
        return
    users: dict[str, set[Page]] = defaultdict(set)
    for page in campaign.pages:
        for target in _targets(page):
            users[target].add(page)
    for target, pages in users.items():
        if campaign.names.hex(target) is None:
            used.update(named for named in campaign.names.pages(target) if pages != {named})
    for page in idle:
        if page not in used and not page.broken:
            problems.note(
                "unused-table",
                f'nothing uses the table "{page.name}"',
                page.span,
                f"Name it under `encounters`, or link to it with [[{page.name}]].",
            )


def _targets(page: Page) -> Iterator[str]:
    yield from (part.target for part in page.references if not isinstance(part, Ref))
    yield from (ref.target for ref in (page.entry.found if page.entry else ()))


def _check_loops(campaign: Campaign, tables: Sequence[Table], problems: Problems) -> None:
    """Report each ring of tables on which a roll could never end, once."""
    endless = _endless(campaign, tables)
    visited: set[int] = set()
    for start in tables:
        path: dict[int, tuple[Table, Row]] = {}
        at = start
        while at.key in endless and at.key not in visited:
            visited.add(at.key)
            row, onward = endless[at.key]
            path[at.key], at = (at, row), onward
        if at.key in path:
            ring = list(path.values())[list(path).index(at.key) :]
            names = [table.name for table, _ in ring[:_LONGEST_RING_SHOWN]]
            names += ["…", at.name] if len(ring) > len(names) else [at.name]
            problems.error(
                "table-loop",
                f'a roll on "{at.name}" never ends: {" → ".join(names)}',
                ring[0][1].span,
                "Give one of these tables a row that does not roll on another.",
                [row.span for _, row in ring[1:_LONGEST_RING_SHOWN]],
            )


def _endless(campaign: Campaign, tables: Sequence[Table]) -> dict[int, tuple[Row, Table]]:
    """Each table with no way out, with a row of it and the endless table which that leads to.

    A table can end if one of its rows leads only to tables that can, which spreads backwards.
    """
    leads: dict[int, list[tuple[Row, dict[int, Table]]]] = {}
    waiting: dict[int, list[tuple[int, dict[int, Table]]]] = defaultdict(list)
    can_end = []
    for each in tables:
        leads[each.key] = list(_leads(campaign, each))
        for _, onward in leads[each.key]:
            for key in onward:
                waiting[key].append((each.key, onward))
        if not all(onward for _, onward in leads[each.key]) or _has_gap(each.table):
            can_end.append(each.key)
    while can_end:
        key = can_end.pop()
        if leads.pop(key, None) is None:
            continue
        for waiter, onward in waiting[key]:
            del onward[key]
            if not onward:
                can_end.append(waiter)
    return {key: (rows[0][0], next(iter(rows[0][1].values()))) for key, rows in leads.items()}


def _leads(campaign: Campaign, source: Table) -> Iterator[tuple[Row, dict[int, Table]]]:
    """Each row that can come up, with the tables that it rolls on."""
    for row in source.table.rows:
        if totals_in(row.ranges, source.table.dice):
            onward = []
            for link, _ in further_rolls(row):
                onward += rolled_on(campaign, link, source)
            yield row, {table.key: table for table in onward}


def _has_gap(table: DiceTable) -> bool:
    covered = totals_in((*row.ranges for row in table.rows), table.dice)
    return len(covered) < len(odds(table.dice))
