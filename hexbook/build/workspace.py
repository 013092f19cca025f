"""A campaign that is being edited, as the live preview follows it."""

from collections.abc import Collection
from pathlib import Path

from hexbook.book import Book, Edition
from hexbook.build.stages import Prepared, prepare
from hexbook.campaign.knowledge import is_played
from hexbook.diagnostics import Problems


class Snapshot:
    """The campaign at one moment. Later edits leave it as it is."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._prepared: dict[int | None, tuple[Prepared | None, Problems]] = {}

    @property
    def played(self) -> int:
        """How many journal entries have been played: the highest `as_of`."""
        prepared, _ = self._prepare(None)
        return sum(map(is_played, prepared.campaign.pages)) if prepared else 0

    def book(self, edition: Edition, as_of: int | None = None) -> Book | None:
        """None if it cannot be shown safely."""
        prepared, problems = self._prepare(as_of)
        if prepared is None or edition == "gm":
            return prepared and prepared.gm
        return None if problems.fail() else prepared.players

    def problems(self, as_of: int | None = None) -> Problems:
        return self._prepare(as_of)[1]

    def _prepare(self, as_of: int | None) -> tuple[Prepared | None, Problems]:
        if as_of not in self._prepared:
            problems = Problems()
            self._prepared[as_of] = prepare(self._root, problems, as_of), problems
        return self._prepared[as_of]


class Workspace:
    def __init__(self, root: Path) -> None:
        self._root = root

    def refresh(self, changed: Collection[Path] | None = None) -> Snapshot:
        """Take in the `changed` files and folders, or with None look at everything."""
        return Snapshot(self._root)
