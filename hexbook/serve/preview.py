"""The campaign as last saved, shared by the watcher and the threads that answer the browser."""

import gc
import threading
import time
from collections.abc import Callable, Collection, Iterable
from pathlib import Path

from hexbook.build import Workspace
from hexbook.diagnostics import Problems
from hexbook.render.html import Website
from hexbook.serve.views import View, counterpart

_CALM_SECONDS = 0.3  # whole-campaign checks wait this long, so that the page comes first
_LONGEST_WAIT_SECONDS = 25


class Preview:
    """`version` changes with each save, and differs between runs. Call `refresh` first."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.version = time.time_ns() // 1_000_000
        self._workspace = Workspace(root)
        self._websites: dict[View, Website | None] = {}
        self._last_good: dict[View, Website] = {}
        self._closed = False
        self._current = threading.Condition()
        self._checking = threading.Lock()

    def refresh(self, changed: Collection[Path] | None) -> None:
        """Requests wait while this runs, so none sees half of a save."""
        with self._current:
            self._snapshot = self._workspace.refresh(changed)
            self._websites = {}
            self.version += 1
            self._current.notify_all()

    def follow(self, saves: Iterable[Collection[Path]]) -> None:
        for changed in saves:
            self.refresh(changed)

    def close(self) -> None:
        with self._current:
            self._closed = True
            self._current.notify_all()

    def wait_for_save(self, seen: int) -> int:
        """The version, as soon as it is no longer `seen`, or after a while."""
        with self._current:
            self._current.wait_for(
                lambda: self._closed or self.version != seen, _LONGEST_WAIT_SECONDS
            )
            return self.version

    def keep_checking(self, tell: Callable[[Problems], None]) -> None:
        checked, told = 0, None
        while (version := self.wait_for_save(checked)) and not self._closed:
            time.sleep(_CALM_SECONDS)
            if version == self.version != checked:
                checked, problems = version, self.problems(None)
                if list(problems) != told:
                    told = list(problems)
                    tell(problems)
                gc.collect()  # now, rather than while the next save is waiting for its page

    @property
    def played(self) -> int:
        return self._snapshot.played

    def problems(self, as_of: int | None) -> Problems:
        """Slow on a large campaign, so pages are served meanwhile."""
        with self._checking:
            return self._snapshot.problems(self._within_journal(as_of))

    def render(self, view: View, path: str) -> tuple[int, bytes | None]:
        """The version and the file; None while errors keep the view from being shown.

        A file that the view does not have is a `KeyError`.
        """
        with self._current:
            website = self._website(view)
            return self.version, website.render(path) if website else None

    def counterpart(self, path: str, here: View, there: View) -> str | None:
        with self._current:
            books = [
                self._snapshot.book(v.edition, self._within_journal(v.as_of)) for v in (here, there)
            ]
        return counterpart(path, books[0], books[1]) if books[0] and books[1] else path

    def _website(self, view: View) -> Website | None:
        if view not in self._websites:
            book = self._snapshot.book(view.edition, self._within_journal(view.as_of))
            website = self._websites[view] = Website(book) if book else None
            # The GM keeps reading through a bad edit. Old pages might spoil the players.
            if website and view.edition == "gm":
                self._last_good = {view: website}
        return self._websites[view] or self._last_good.get(view)

    def _within_journal(self, as_of: int | None) -> int | None:
        return as_of if as_of is not None and as_of < self.played else None
