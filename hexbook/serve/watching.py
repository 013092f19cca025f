"""Saves under `content/`, one burst at a time."""

import threading
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from watchfiles import Change, watch

_QUIET_MS = 10  # a burst has ended when nothing more happens for this long
_LONGEST_BURST_MS = 1000
_IDLE_MS = 50


def changes(content: Path, stop: threading.Event) -> Iterator[set[Path]]:
    """The paths that each burst touched. The watch is on by the time this returns."""
    content = content.resolve()

    def matters(_: Change, path: str) -> bool:
        """Obsidian and editors keep rewriting hidden files of their own."""
        inside = Path(path).parts[len(content.parts) :]
        return not any(part.startswith((".", "_")) for part in inside)

    bursts = watch(
        content,
        watch_filter=matters,
        debounce=_LONGEST_BURST_MS,
        step=_QUIET_MS,
        stop_event=stop,
        rust_timeout=_IDLE_MS,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    started = chain([next(bursts)], bursts)
    return ({Path(path) for _, path in burst} for burst in started if burst)
