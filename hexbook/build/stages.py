"""Everything that comes before writing: load, check, cut and compile."""

import zlib
from dataclasses import dataclass, replace
from pathlib import Path

from hexbook.book import Book
from hexbook.build.darkroom import Darkroom
from hexbook.campaign import Campaign, Paper
from hexbook.campaign.knowledge import Knowledge, is_played
from hexbook.check.journal import check_journal
from hexbook.check.spoilers import check_spoilers
from hexbook.check.tables import check_tables
from hexbook.compile import gm_book, players_book
from hexbook.diagnostics import Misuse, Problems
from hexbook.edition import cut, discover
from hexbook.edition.news import News, news, remember
from hexbook.load import load_campaign
from hexbook.rules.rulebook import Rulebook

CACHE = ".hexbook"


@dataclass(frozen=True, slots=True)
class Prepared:
    """Both editions, ready to render. They are sound only if no error was reported."""

    root: Path
    campaign: Campaign
    knowledge: Knowledge
    gm: Book
    players: Book
    darkroom: Darkroom

    def news(self, out: Path) -> News:
        """What a build into `out` would change for the players."""
        return news(self.campaign, self.knowledge, self._record(out))

    def remember(self, out: Path) -> None:
        remember(self.campaign, self.knowledge, self._record(out))

    def _record(self, out: Path) -> Path:
        place = b"" if out.resolve() == self.root.resolve() else bytes(out.resolve())
        return self.root / CACHE / f"public-{zlib.crc32(place):08x}.json"


def prepare(
    root: Path, problems: Problems, as_of: int | None = None, paper: Paper | None = None
) -> Prepared | None:
    """Report every problem that can be found. None if the campaign cannot be loaded at all."""
    campaign = load_campaign(root, problems)
    if campaign is None:
        return None
    played = sum(map(is_played, campaign.of_kind("entry")))
    if as_of is not None and as_of > played and not problems.fail():
        raise Misuse(f"--as-of {as_of} is past the journal's end: entries played so far: {played}.")
    if paper:
        campaign = replace(campaign, settings=replace(campaign.settings, paper=paper))
    rulebook = Rulebook(campaign)
    rulebook.check(problems)
    check_tables(campaign, problems)
    check_journal(campaign, problems)
    knowledge = discover(campaign, problems, as_of)
    players = cut(campaign, knowledge, problems)
    check_spoilers(campaign, knowledge, players, problems)
    darkroom = Darkroom(root / CACHE / "images")
    gm = gm_book(rulebook, campaign, knowledge, darkroom.develop, problems)
    return Prepared(
        root, campaign, knowledge, gm, players_book(players, darkroom.develop), darkroom
    )
