"""A campaign that is being edited, as the live preview follows it."""

from collections.abc import Collection
from pathlib import Path

from hexbook.book import Book, Edition
from hexbook.build.darkroom import Darkroom
from hexbook.build.sources import Reader, Sources
from hexbook.build.stages import Prepared, checked, count_played
from hexbook.diagnostics import Problems


class Snapshot:
    """The campaign at one moment. `book` and `problems` may run in two threads at once."""

    def __init__(self, sources: Sources, darkroom: Darkroom) -> None:
        self._sources = sources
        self._darkroom = darkroom
        self._of_loading = Problems()
        self._campaign = sources.campaign(self._of_loading)
        self._books: dict[tuple[Edition, int | None], Book | None] = {}
        self._problems: dict[int | None, Problems] = {}
        self.played = count_played(self._campaign) if self._campaign else 0

    def book(self, edition: Edition, as_of: int | None = None) -> Book | None:
        """Quick, since it checks only for secrets at risk. None if it cannot be shown safely."""
        if (edition, as_of) not in self._books:
            self._books[edition, as_of] = self._book(edition, as_of)
        return self._books[edition, as_of]

    def problems(self, as_of: int | None = None) -> Problems:
        """All that `hexbook check` would report."""
        if as_of not in self._problems:
            checked(self._sources, self._darkroom, problems := Problems(), as_of)
            self._problems[as_of] = problems
        return self._problems[as_of]

    def _book(self, edition: Edition, as_of: int | None) -> Book | None:
        if self._campaign is None:
            return None
        problems = Problems(self._of_loading)
        prepared = Prepared(self._sources, self._campaign, self._darkroom, problems, as_of)
        if edition == "gm":
            return prepared.gm
        book = prepared.players
        return None if problems.fail() else book


class Workspace:
    def __init__(self, root: Path) -> None:
        self._reader = Reader(root)
        self._darkroom = Darkroom(root)
        self._sources: Sources | None = None

    def refresh(self, changed: Collection[Path] | None = None) -> Snapshot:
        """Take in the `changed` files and folders, or with None look at everything."""
        with self._reader as reader:
            if self._sources is None or changed is None:
                self._sources = reader.read()
            else:
                self._sources = reader.reread(self._sources, changed)
        return Snapshot(self._sources, self._darkroom)
