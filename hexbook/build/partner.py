"""A second process, which takes a long list of jobs from the far end."""

import gc
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Any
lazy from concurrent.futures import BrokenExecutor, Executor, Future

lazy from hexbook.workers import SPAWN, Workers

_claimed: Any = None  # in the partner: the count of jobs that either process has begun


class Partner:
    """Started when first needed. Where it cannot start, or dies, this process does all the work."""

    def __init__(self) -> None:
        self._pool: Executor | None = None
        self._claimed: Any = None

    def share[Job, Result](
        self, task: Callable[[Job], Result], jobs: Sequence[Job]
    ) -> Iterator[Result]:
        """`map(task, jobs)`. The task is pickled once, so it can keep what its jobs share."""
        theirs: list[Result] = []
        done = 0
        with suppress(OSError, ImportError, NotImplementedError, BrokenExecutor):
            future = self._hand_over(task, jobs)
            for result in _claiming(self._claimed, task, jobs):
                done += 1
                yield result
            theirs = future.result()
        yield from reversed(theirs) if theirs else map(task, jobs[done:])

    def dismiss(self) -> None:
        if self._pool:
            self._claimed.value = 2**30  # so that it begins no further job
            self._pool.shutdown(wait=False)
            self._pool = self._claimed = None

    def _hand_over[Job, Result](
        self, task: Callable[[Job], Result], jobs: Sequence[Job]
    ) -> Future[Any]:
        if (os.process_cpu_count() or 1) < 2:
            raise NotImplementedError("a second process would only take turns with the first")
        if self._pool is None:
            self._claimed = SPAWN.Value("i")
            self._pool = Workers(1, partial(_join, self._claimed))
        self._claimed.value = 0
        return self._pool.submit(_work, task, jobs[::-1])


def _claiming[Job, Result](
    claimed: Any, task: Callable[[Job], Result], jobs: Sequence[Job]
) -> Iterator[Result]:
    """Work from one end until the two processes meet."""
    for job in jobs:
        with claimed.get_lock():
            if claimed.value >= len(jobs):
                return
            claimed.value += 1
        yield task(job)


def _join(claimed: Any) -> None:
    global _claimed
    _claimed = claimed
    gc.disable()


def _work[Job, Result](task: Callable[[Job], Result], jobs: Sequence[Job]) -> list[Result]:
    return list(_claiming(_claimed, task, jobs))
