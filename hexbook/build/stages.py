"""Everything that comes before writing: load, check, cut and compile."""

from dataclasses import dataclass, replace
from pathlib import Path

from hexbook.book import Book
from hexbook.campaign import Campaign, Paper
from hexbook.campaign.knowledge import Knowledge
from hexbook.check.journal import check_journal
from hexbook.check.spoilers import check_spoilers
from hexbook.check.tables import check_tables
from hexbook.compile import gm_book, players_book
from hexbook.diagnostics import Problems
from hexbook.edition import cut, discover
from hexbook.load import load_campaign
from hexbook.rules.rulebook import Rulebook


@dataclass(frozen=True, slots=True)
class Prepared:
    """Both editions, ready to render. They are sound only if no error was reported."""

    campaign: Campaign
    knowledge: Knowledge
    gm: Book
    players: Book


def prepare(
    root: Path, problems: Problems, as_of: int | None = None, paper: Paper | None = None
) -> Prepared | None:
    """Report every problem that can be found. None if the campaign cannot be loaded at all."""
    campaign = load_campaign(root, problems)
    if campaign is None:
        return None
    if paper:
        campaign = replace(campaign, settings=replace(campaign.settings, paper=paper))
    rulebook = Rulebook(campaign)
    rulebook.check(problems)
    check_tables(campaign, problems)
    check_journal(campaign, problems)
    knowledge = discover(campaign, problems, as_of)
    players = cut(campaign, knowledge, problems)
    check_spoilers(campaign, knowledge, players, problems)
    gm = gm_book(rulebook, campaign, knowledge, problems)
    return Prepared(campaign, knowledge, gm, players_book(players))
