"""Shares a match's batches, or other work, among processes."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import TypeVar

from mudan._futures import ctrl_c_held, results_of
from mudan.bots.arena.match import Batch, Match, play_batch
from mudan.errors import MudanError

Task = TypeVar("Task")
Done = TypeVar("Done")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play(match: Match, jobs: int, record: bool = False) -> Generator[Batch]:
    """The match's batches, in order, and the same for any number of jobs."""
    try:
        yield from in_order(partial(play_batch, match, record=record), match.batches, jobs)
    except BrokenProcessPool as error:
        raise MudanError("arena_worker_died") from error


def in_order(work: Callable[[Task], Done], tasks: Sequence[Task], jobs: int) -> Generator[Done]:
    """Like `map`, in that many processes. Closing it, as Ctrl-C does, ends them at once."""
    jobs = min(jobs, len(tasks))
    if jobs <= 1:
        yield from map(work, tasks)
        return
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _leave_ctrl_c_to_parent)
    pending: deque[Future[Done]] = deque()
    try:
        for task in tasks:
            with ctrl_c_held():
                pending.append(pool.submit(work, task))
            if len(pending) > 4 * jobs:
                yield from results_of([pending.popleft()])
        while pending:
            yield from results_of([pending.popleft()])
    except BaseException:
        # Waiting would be for ever if a user's bot hangs.
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        raise
    finally:
        pool.shutdown()


def _leave_ctrl_c_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
