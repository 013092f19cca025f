"""Gets parts set: from the cache, in this process if there is little to do, or by two workers."""

import gc
import os
import platform
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import as_completed
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, redirect_stdout
from importlib import import_module
from io import StringIO

from hexbook.diagnostics import Refusal
from hexbook.render.pdf.cache import Shelf, galley_bytes, galley_from, key_of
from hexbook.render.pdf.paper import Paper
from hexbook.render.pdf.parts import Galley, Part, Volume
from hexbook.workers import Workers

WORKERS = 2
LITTLE_WORK = 60_000  # characters of HTML: about as long to set as workers take to start
_LONG_BOOK = 30  # parts: binding so many needs the memory that the workers hold

_INSTALL = {
    "Darwin": "Install it with: brew install pango",
    "Windows": "Install it with Miniforge: in its prompt, run conda install -c conda-forge "
    "pango, and then install Hexbook again from that prompt.",
    "Linux": "Install it with: sudo apt install libpango-1.0-0 libpangoft2-1.0-0 "
    "libharfbuzz-subset0 (on Fedora: sudo dnf install pango; on Arch: sudo pacman -S pango)",
}


class Workshop:
    def __init__(self) -> None:
        self._pool: Workers | None = None

    def dismiss_workers(self) -> None:
        if self._pool:
            self._pool.dismiss()
            self._pool = None

    def galleys(
        self, volume: Volume, shelf: Shelf, report: Callable[[int, int], None]
    ) -> list[Galley]:
        """A galley for each of the volume's parts, and then for each of its cases."""
        keyed = [(key_of(part, volume), part) for part in (*volume.parts, *volume.cases)]
        ready = {key: galley_from(entry) for key, _ in keyed if (entry := shelf.get(key))}
        wanted = {key: part for key, part in keyed if key not in ready}
        for done, (key, galley) in enumerate(self._set(wanted, volume), 1):
            ready[key] = galley
            shelf.put(key, galley_bytes(galley))
            report(done, len(wanted))
        if len(wanted) > _LONG_BOOK:
            self.dismiss_workers()
        return [ready[key] for key, _ in keyed]

    def _set(self, parts: Mapping[str, Part], volume: Volume) -> Iterator[tuple[str, Galley]]:
        work = sum(map(_work, parts.values()))
        if self._pool is None and (work < LITTLE_WORK or len(parts) == 1):
            for key, part in parts.items():
                yield key, _typeset(part.html, volume.css, part.files, volume.paper)
            return
        self._pool = self._pool or Workers(WORKERS)
        try:
            running = {
                self._pool.submit(_typeset, part.html, volume.css, part.files, volume.paper): key
                for key, part in sorted(parts.items(), key=lambda item: -_work(item[1]))
            }
            for future in as_completed(running):
                yield running[future], future.result()
        except BrokenProcessPool as error:
            raise Refusal(
                "pdf-stopped",
                "the process that lays out the PDF was stopped, perhaps for lack of memory",
                "Build again: the pages that were finished are kept.",
            ) from error


def _work(part: Part) -> int:
    drawings = (file for name, file in part.files.items() if name.endswith(".svg"))
    return len(part.html) + sum(map(len, drawings)) // 10


def _typeset(html: str, css: str, files: Mapping[str, bytes], paper: Paper) -> Galley:
    if platform.system() == "Darwin":  # Python does not look where Homebrew puts Pango.
        os.environ.setdefault("DYLD_FALLBACK_LIBRARY_PATH", "/opt/homebrew/lib:/usr/local/lib")
    try:
        with redirect_stdout(StringIO()):  # WeasyPrint prints advice of its own.
            typesetting = import_module("hexbook.render.pdf.typesetting")
    except OSError as error:
        raise Refusal(
            "pango-missing",
            "PDFs need the Pango text library, which is not installed",
            _INSTALL.get(platform.system(), _INSTALL["Linux"]),
        ) from error
    with collector_paused():
        galley: Galley = typesetting.typeset(html, css, files, paper)
    return galley


@contextmanager
def collector_paused() -> Iterator[None]:
    """For work that makes many objects and frees few until it ends, when one sweep takes them."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        gc.collect(0)
        if was_on:
            gc.enable()
