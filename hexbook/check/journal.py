"""Checks each entry's hexes against the map. `edition.discover` checks the names in it."""

from collections.abc import Container
from itertools import pairwise

from hexbook.campaign import Campaign
from hexbook.campaign.knowledge import is_played, placed
from hexbook.campaign.pages import Entry, HexRef
from hexbook.diagnostics import Problems
from hexbook.grid import Hex
from hexbook.rules.rulebook import Rulebook

_LONGEST_GAP_SHOWN = 6


def check_journal(campaign: Campaign, problems: Problems) -> None:
    rulebook = Rulebook(campaign)
    start = campaign.settings.start
    reached = set() if start is None else {start}
    planned = set(reached)  # A plan may count on earlier plans; a played entry may not.
    for page in campaign.of_kind("entry"):
        entry = page.entry or Entry()
        planned.update(placed(entry))
        if is_played(page):
            reached.update(placed(entry))
        _check_on_map(campaign, entry, problems)
        _check_jumps(campaign, entry, problems)
        _check_lost(campaign, entry, problems)
        for step in entry.charted:
            if step.hex in campaign.ground:
                been = reached if is_played(page) else planned
                _check_charting(campaign, rulebook, step, been, problems)


def _check_on_map(campaign: Campaign, entry: Entry, problems: Problems) -> None:
    for step in (*entry.travel, *entry.lost, *entry.charted, *entry.seen):
        if step.hex not in campaign.ground:
            problems.warning(
                "journal-off-map",
                f"hex {step.hex} is not on the map, so it shows the players nothing",
                step.span,
                "Check the number: it is the column, then the row.",
            )


def _check_jumps(campaign: Campaign, entry: Entry, problems: Problems) -> None:
    for here, there in pairwise(entry.travel):
        on_map = here.hex in campaign.ground and there.hex in campaign.ground
        if on_map and campaign.grid.distance(here.hex, there.hex) > 1:
            between = campaign.grid.path([here.hex, there.hex], campaign.ground)[1:-1]
            listed = ", ".join(map(str, between))
            hint = f" (a straight line passes {listed})" * (len(between) <= _LONGEST_GAP_SHOWN)
            problems.warning(
                "journal-jump",
                f"the trail jumps from {here.hex} to {there.hex}, which do not touch",
                there.span,
                f"Check the number, since the players will see this hex. List every hex that they "
                f"entered{hint}. If magic or a ship took them, start a new entry where they land.",
            )


def _check_lost(campaign: Campaign, entry: Entry, problems: Problems) -> None:
    entered = {step.hex for step in entry.travel}
    for step in entry.lost:
        if step.hex not in entered and step.hex in campaign.ground:
            problems.warning(
                "journal-lost-elsewhere",
                f"they were lost in {step.hex}, but it is not in this entry's travel",
                step.span,
                "List it under `travel` too. If the number is a slip, the hex that you meant "
                "is on the players' map until you mend it.",
            )


def _check_charting(
    campaign: Campaign,
    rulebook: Rulebook,
    step: HexRef,
    reached: Container[Hex],
    problems: Problems,
) -> None:
    if step.hex not in reached:
        problems.warning(
            "charted-unreached",
            f"they chart from {step.hex}, which they have not knowingly reached; nothing is shown",
            step.span,
            "Add it to `travel` (and not to `lost`), or list what they saw under `seen`.",
        )
    elif rulebook.charts(step.hex) is None:
        ground = "/".join(campaign.ground[step.hex]) or "no terrain"
        problems.warning(
            "charted-impossible",
            f"the rules in use allow no charting from {step.hex} ({ground}); nothing is shown",
            step.span,
            "List what they saw under `seen`. Charting needs an add-on for it in the `rules` of "
            "campaign.yaml, and ground with a view: there is none from a depression.",
        )
