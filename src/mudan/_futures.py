"""Waiting for threads and processes so that Ctrl-C is safe.

A KeyboardInterrupt raised inside `concurrent.futures` can leave a lock taken, and a worker stuck on
it for ever. So Ctrl-C is held back there, and raised just outside.
"""

import signal
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_EXCEPTION, Future, wait
from contextlib import contextmanager
from types import FrameType
from typing import TypeVar

T = TypeVar("T")

_LONGEST_HOLD = 0.05


@contextmanager
def ctrl_c_held() -> Iterator[None]:
    handler = signal.getsignal(signal.SIGINT)
    if threading.current_thread() is not threading.main_thread() or not callable(handler):
        yield
        return
    heard: list[FrameType | None] = []
    signal.signal(signal.SIGINT, lambda _, frame: heard.append(frame))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
        if heard:
            handler(signal.SIGINT, heard[0])


def results_of(futures: Sequence[Future[T]]) -> list[T]:
    """Waits for them all, or raises as soon as one fails."""
    while True:
        with ctrl_c_held():
            done, running = wait(futures, _LONGEST_HOLD, FIRST_EXCEPTION)
            results = [future.result() for future in futures if future in done]
        if not running:
            return results
