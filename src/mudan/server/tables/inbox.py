"""A table's queue, which also wakes its reader when a deadline comes."""

import asyncio
import time
from collections import deque
from typing import Generic, TypeVar

T = TypeVar("T")


class Inbox(Generic[T]):
    def __init__(self) -> None:
        self.items: deque[T] = deque()
        self._loop = asyncio.get_running_loop()
        self._reader: asyncio.Future[None] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._timer_due = 0.0
        self._was_due = False

    def put(self, item: T) -> None:
        self.items.append(item)
        self._wake()

    async def get(self, deadline: float) -> T | None:
        """The next item, or None once `deadline`, a `time.monotonic()`, has come.

        When both are there they take turns, so a stream of either cannot hold up the other.
        """
        while True:
            wait = deadline - time.monotonic()
            if self.items and (wait > 0 or self._was_due):
                self._was_due = False
                return self.items.popleft()
            if wait <= 0:
                self._was_due = True
                await asyncio.sleep(0)  # A table that is always due must still let others run.
                return None
            # Most steps only push the deadline back. The timer is then left to ring early,
            # which is cheaper than a new one for every action.
            if self._timer is None or deadline < self._timer_due:
                self.close()
                self._timer = self._loop.call_later(wait + 0.001, self._ring)
                self._timer_due = deadline
            self._reader = self._loop.create_future()
            await self._reader

    def close(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None

    def _ring(self) -> None:
        self._timer = None
        self._wake()

    def _wake(self) -> None:
        if self._reader is not None and not self._reader.done():
            self._reader.set_result(None)
