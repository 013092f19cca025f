"""Checks that each result of a table's dice selects exactly one row, and not an empty one."""

from collections.abc import Sequence

from hexbook.diagnostics import Problems
from hexbook.dice import Dice, RollRange, chance, odds, percent, totals_in
from hexbook.prose.model import DiceTable, Row

_MOST_RUNS_LISTED = 8


def check_rows(table: DiceTable, problems: Problems) -> None:
    empty = [row for row in table.rows if not any(row.cells) and not row.keys]
    unreadable = [row for row in table.rows if not row.ranges and any(row.cells)]
    if empty:
        _report_empty(table.dice, empty, problems)
    if unreadable:
        _report_unreadable(table.dice, unreadable, problems)
    _check_range(table, problems)
    claimed = _claim_totals(table, problems)
    # A row that cannot be read probably fills the gap.
    if all(row.ranges for row in table.rows):
        _check_gaps(table, claimed, problems)


def _runs(totals: Sequence[int], dice: Dice) -> list[str]:
    """Totals as a GM would label rows for them: `2-4` and `8`. On d66, 16 runs on to 21."""
    place = {total: index for index, total in enumerate(odds(dice))}
    runs: list[list[int]] = []
    for total in totals:
        if runs and place[total] == place[runs[-1][1]] + 1:
            runs[-1][1] = total
        else:
            runs.append([total, total])
    return [str(low) if low == high else f"{low}-{high}" for low, high in runs]


def _results(totals: Sequence[int], dice: Dice) -> str:
    """Such as "8 (13.9%)"."""
    runs = _runs(totals, dice)
    more = ", …" if len(runs) > _MOST_RUNS_LISTED else ""
    return f"{', '.join(runs[:_MOST_RUNS_LISTED])}{more} ({percent(chance(totals, dice))})"


def _named(rows: Sequence[Row]) -> str:
    others = len(rows) - 1
    return f'the row "{rows[0].label}"' + (f" and {others} more" if others else "")


def _report_empty(dice: Dice, rows: Sequence[Row], problems: Problems) -> None:
    totals = totals_in((*row.ranges for row in rows), dice)
    rolled = f", so a roll of {_results(totals, dice)} gives nothing" if totals else ""
    problems.warning(
        "empty-row",
        f"{_named(rows)} {'have' if len(rows) > 1 else 'has'} no result{rolled}",
        rows[0].span,
        'Write a result, even if it is "Nothing".',
    )


def _report_unreadable(dice: Dice, rows: Sequence[Row], problems: Problems) -> None:
    problems.warning(
        "unreadable-row",
        f"{_named(rows)} cannot be read as a roll of {dice}",
        rows[0].span,
        "Start each row with a total or a range, lowest first, such as `4`, `3-5` or `9+`.",
    )


def _check_range(table: DiceTable, problems: Problems) -> None:
    dice = table.dice
    lowest, highest = min(odds(dice)), max(odds(dice))

    def strays(rolls: RollRange) -> bool:
        low, high = rolls.low, rolls.high
        overshoots = low is not None and high is not None and (low < lowest or high > highest)
        return overshoots or not totals_in([rolls], dice)

    if rows := [row for row in table.rows if any(map(strays, row.ranges))]:
        digits = ", with no digit above 6" if dice.digits else ""
        problems.warning(
            "row-out-of-range",
            f"{_named(rows)} {'name' if len(rows) > 1 else 'names'} a total that {dice} "
            "never gives (0%)",
            rows[0].span,
            f"{dice} gives {lowest} to {highest}{digits}. Change the row, or the table's dice.",
        )


def _claim_totals(table: DiceTable, problems: Problems) -> dict[int, int]:
    """The index of the first row for each total. A later row that wants it too is reported."""
    claimed: dict[int, int] = {}
    for index, row in enumerate(table.rows):
        totals = totals_in(row.ranges, table.dice)
        if shared := [total for total in totals if claimed.setdefault(total, index) != index]:
            earlier = table.rows[claimed[shared[0]]]
            problems.warning(
                "table-overlap",
                f'the rows "{earlier.label}" and "{row.label}" both cover a roll of '
                f"{_results(shared, table.dice)}",
                row.span,
                "Change one of the two. Until then, a roll takes the earlier row.",
                [earlier.span],
            )
    return claimed


def _check_gaps(table: DiceTable, claimed: dict[int, int], problems: Problems) -> None:
    missing = [total for total in odds(table.dice) if total not in claimed]
    if not missing:
        return
    following = min((total for total in claimed if total > missing[0]), default=None)
    beside = following if following is not None else max(claimed, default=None)
    problems.warning(
        "table-gap",
        f"no row of this {table.dice} table covers a roll of {_results(missing, table.dice)}",
        table.span if beside is None else table.rows[claimed[beside]].span,
        f"Add a row for {_runs(missing, table.dice)[0]}, or widen the row next to it.",
    )
