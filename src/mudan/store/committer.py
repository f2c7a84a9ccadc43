"""Group commit: steps that arrive while one transaction is on its way to disk share the next."""

import asyncio
import time
from collections.abc import Callable

from mudan.store import journal
from mudan.store.access import StorageError, Store
from mudan.store.leases import Evicted

_Waiting = tuple[journal.Step, asyncio.Future[None]]

# Bounds how long a transaction holds its locks, and how much a refused step makes others repeat.
_MOST_STEPS = 1_000


class Committer:
    """Writes under one lease, so nothing queued before an eviction can land after it."""

    def __init__(self, store: Store, node: str, measure: Callable[[int, float], None]) -> None:
        self._store = store
        self._node = node
        self._measure = measure
        self._waiting: list[_Waiting] = []
        self._task: asyncio.Task[None] | None = None

    def commit(self, step: journal.Step) -> asyncio.Future[None]:
        """Done once the step is on disk. A table waits for each step before its next."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((step, done))
        if self._task is None:
            self._task = asyncio.create_task(self._drain())
        return done

    async def _drain(self) -> None:
        try:
            while self._waiting:
                group, self._waiting = self._waiting[:_MOST_STEPS], self._waiting[_MOST_STEPS:]
                await self._write(group)
        finally:
            self._task = None

    async def _write(self, group: list[_Waiting]) -> None:
        began = time.perf_counter()
        try:
            await self._store.write_first(journal.write, self._node, [step for step, _ in group])
        except Exception as error:
            if len(group) > 1 and not isinstance(error, StorageError | Evicted):
                # One table's step was refused and all were rolled back. Halve until it is alone.
                await self._write(group[: len(group) // 2])
                await self._write(group[len(group) // 2 :])
                return
            for _, done in group:
                if not done.cancelled():
                    done.set_exception(error)
        else:
            self._measure(len(group), time.perf_counter() - began)
            for _, done in group:
                if not done.cancelled():
                    done.set_result(None)
