"""Runs short jobs on threads. Python gets control back between them, so Ctrl-C is heard."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import chain, islice
from numbers import Integral
from typing import TypeVar

from mudan._futures import ctrl_c_held
from mudan.errors import MudanError, quoted

Job = TypeVar("Job")
Result = TypeVar("Result")

_MOST_THREADS = 64


def whole_number(name: str, value: object) -> int:
    """`value`, if it is a whole number from 1."""
    if isinstance(value, bool) or not isinstance(value, Integral) or int(value) < 1:
        raise MudanError("not_a_count", name=name, value=quoted(value))
    return int(value)


def thread_count(threads: int | None) -> int:
    if threads is not None:
        return min(whole_number("threads", threads), _MOST_THREADS)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, _MOST_THREADS)


def in_order(work: Callable[[Job], Result], jobs: Iterable[Job], threads: int) -> Iterator[Result]:
    """Each job's result in turn, so that sums come out the same at any thread count."""
    waiting = iter(jobs)
    first = list(islice(waiting, 2))
    if threads == 1 or len(first) < 2:
        yield from map(work, chain(first, waiting))
        return
    pool = ThreadPoolExecutor(threads, "mudan")
    running: list[Future[Result]] = []
    waiting = chain(first, waiting)
    try:
        # Several at a time, because holding Ctrl-C costs a twentieth of the shortest job.
        while (more := list(islice(waiting, 2 * threads))) or running:
            with ctrl_c_held():
                earlier, running = running, [pool.submit(work, job) for job in more]
                results = [future.result() for future in earlier]
            yield from results
    finally:
        with ctrl_c_held():
            pool.shutdown(cancel_futures=True)


class Team:
    """Threads that stay ready for many short rounds of jobs. The caller's thread is one of them."""

    def __init__(self, threads: int) -> None:
        self._helpers = range(1, threads)
        self._pool = ThreadPoolExecutor(max(threads - 1, 1), "mudan")

    def share(self, work: Callable[[int, Job], object], jobs: Iterable[Job]) -> None:
        """Calls `work(member, job)` for every job, in no set order. Members count from 0."""
        waiting = deque(jobs)

        def serve(member: int) -> None:
            while True:
                try:
                    job = waiting.popleft()
                except IndexError:
                    return
                work(member, job)

        running: list[Future[None]] = []
        try:
            with ctrl_c_held():
                running += [self._pool.submit(serve, member) for member in self._helpers]
            serve(0)
        finally:
            with ctrl_c_held():
                waiting.clear()
                for future in running:
                    future.result()

    def close(self) -> None:
        with ctrl_c_held():
            self._pool.shutdown()
