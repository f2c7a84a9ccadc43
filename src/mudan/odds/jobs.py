"""Runs short jobs on threads. Python gets control back between them, so Ctrl-C is heard."""

import os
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
    pool = ThreadPoolExecutor(threads, "mudan-odds")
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
