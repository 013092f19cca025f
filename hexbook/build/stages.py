"""Everything that comes between reading and writing: check, cut and compile."""

import zlib
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from hexbook.book import Book
from hexbook.build.cache import CACHE
from hexbook.build.darkroom import Darkroom
from hexbook.build.sources import Reader, Sources
from hexbook.campaign import Campaign, Paper
from hexbook.campaign.knowledge import is_played
from hexbook.check.journal import check_journal
from hexbook.check.spoilers import check_spoilers
from hexbook.check.tables import check_tables
from hexbook.compile import Compiler, players_book
from hexbook.diagnostics import Misuse, Problems
from hexbook.edition import cut, discover
from hexbook.edition.news import News, news, remember
from hexbook.rules.rulebook import Rulebook


class Prepared:
    """Both editions, each made when it is asked for. They are sound only if no error is reported.

    Asking for `players` reports all that could put a secret at risk, and `check` the rest.
    """

    def __init__(
        self,
        sources: Sources,
        campaign: Campaign,
        darkroom: Darkroom,
        problems: Problems,
        as_of: int | None = None,
    ) -> None:
        self.root = sources.listing.root
        self.sources = sources
        self.campaign = campaign
        self.darkroom = darkroom
        self.as_of = as_of
        self.knowledge = discover(campaign, problems, as_of)
        self._problems = problems
        self._rulebook = Rulebook(campaign)
        self._of_gm_book = Problems()

    @cached_property
    def compiler(self) -> Compiler:
        develop = self.darkroom.develop
        return Compiler(self.campaign, self._rulebook, self.knowledge, develop, self._of_gm_book)

    @cached_property
    def gm(self) -> Book:
        return self.compiler.compile()

    @cached_property
    def players(self) -> Book:
        return players_book(self._players_campaign, self.darkroom.develop)

    @cached_property
    def _players_campaign(self) -> Campaign:
        players = cut(self.campaign, self.knowledge, self._problems, self.darkroom.develop)
        check_spoilers(self.campaign, self.knowledge, players, self._problems)
        return players

    def check(self) -> None:
        self._rulebook.check(self._problems)
        check_tables(self.campaign, self._problems)
        check_journal(self.campaign, self._problems)
        self.compiler.check()
        _ = self.gm, self._players_campaign  # making them finds bad images and spoilers
        self._problems.extend(self._of_gm_book)

    def news(self, out: Path) -> News:
        """What a build into `out` would change for the players."""
        return news(self.campaign, self.knowledge, self.kept(out, "public"))

    def remember(self, out: Path) -> None:
        remember(self.campaign, self.knowledge, self.kept(out, "public"))

    def kept(self, out: Path, name: str) -> Path:
        """Where something is kept about the last build into `out`."""
        place = b"" if out.resolve() == self.root.resolve() else bytes(out.resolve())
        return self.root / CACHE / f"{name}-{zlib.crc32(place):08x}"


def prepare(
    root: Path, problems: Problems, as_of: int | None = None, paper: Paper | None = None
) -> Prepared | None:
    """Report every problem that can be found. None if the campaign cannot be loaded at all."""
    with Reader(root) as reader:
        return checked(reader.read(), Darkroom(root), problems, as_of, paper)


def checked(
    sources: Sources,
    darkroom: Darkroom,
    problems: Problems,
    as_of: int | None = None,
    paper: Paper | None = None,
) -> Prepared | None:
    """`prepare`, for files that have been read already."""
    campaign = sources.campaign(problems)
    if campaign is None:
        return None
    if as_of is not None and as_of > (played := count_played(campaign)) and not problems.fail():
        raise Misuse(f"--as-of {as_of} is past the journal's end: entries played so far: {played}.")
    if paper:
        campaign = replace(campaign, settings=replace(campaign.settings, paper=paper))
    prepared = Prepared(sources, campaign, darkroom, problems, as_of)
    prepared.check()
    return prepared


def count_played(campaign: Campaign) -> int:
    return sum(map(is_played, campaign.of_kind("entry")))
