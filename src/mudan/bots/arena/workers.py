"""Shares a match's batches among processes."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Generator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

from mudan._futures import ctrl_c_held, results_of
from mudan.bots.arena.match import Batch, Match, play_batch
from mudan.errors import MudanError


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play(match: Match, jobs: int, record: bool = False) -> Generator[Batch]:
    """The match's batches, in order, and the same for any number of jobs."""
    jobs = min(jobs, len(match.batches))
    if jobs == 1:
        yield from (play_batch(match, first, record) for first in match.batches)
        return
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _leave_ctrl_c_to_parent)
    pending: deque[Future[Batch]] = deque()
    try:
        for first in match.batches:
            with ctrl_c_held():
                pending.append(pool.submit(play_batch, match, first, record))
            if len(pending) > 4 * jobs:
                yield from results_of([pending.popleft()])
        while pending:
            yield from results_of([pending.popleft()])
    except BrokenProcessPool as error:
        raise MudanError("arena_worker_died") from error
    except BaseException:
        # Waiting would be for ever if a user's bot hangs.
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        raise
    finally:
        pool.shutdown()


def _leave_ctrl_c_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
