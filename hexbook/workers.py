"""Worker processes that leave Ctrl-C to their parent, and do not outlive it."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from multiprocessing import get_context, parent_process

SPAWN = get_context("spawn")


class Workers(ProcessPoolExecutor):
    def __init__(self, count: int, first: Callable[[], object] | None = None) -> None:
        """Each worker calls `first` as it starts."""
        super().__init__(count, SPAWN, _settle_in, (first,))

    def submit[**Arguments, Result](
        self,
        work: Callable[Arguments, Result],
        /,
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Future[Result]:
        with _ctrl_c_held_back():
            return super().submit(work, *args, **kwargs)

    def dismiss(self) -> None:
        """Wait just for the work in hand. Ctrl-C during the wait ends every process at once."""
        with ExitStack() as stack:
            if threading.current_thread() is threading.main_thread():
                usual = signal.signal(signal.SIGINT, signal.SIG_DFL)
                stack.callback(signal.signal, signal.SIGINT, usual)
            self.shutdown(cancel_futures=True)


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A worker that starts now inherits this, which covers the time before it settles in."""
    with ExitStack() as stack:
        if sys.platform != "win32":
            usual = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            stack.callback(signal.pthread_sigmask, signal.SIG_SETMASK, usual)
        yield


def _settle_in(first: Callable[[], object] | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_follow_parent, daemon=True).start()
    if first:
        first()


def _follow_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)
