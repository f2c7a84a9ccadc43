"""What many tables ask of the database at about the same moment, it is asked once."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

from mudan.store import ledger
from mudan.store.access import StorageError, Store
from mudan.store.tables import journal
from mudan.store.tables.leases import Evicted

Item = TypeVar("Item")
Result = TypeVar("Result")

# Bounds how long a transaction holds its locks, and how much a refused item makes others repeat.
_LARGEST_GROUP = 500
# A transaction costs far more than one more item in it, so on a fast disk they are spaced out:
# by a little for each item, so that groups grow large only when many are waiting.
_SPACING_AN_ITEM = 0.002
_MOST_SPACING = 0.02


class Batcher(Generic[Item, Result]):
    """Items that arrive while one group is with the database make up the next."""

    def __init__(self, perform: Callable[[list[Item]], Awaitable[Result]]) -> None:
        self._perform = perform
        self._waiting: list[tuple[Item, asyncio.Future[Result]]] = []
        self._task: asyncio.Task[None] | None = None

    def submit(self, item: Item) -> asyncio.Future[Result]:
        """The result of the item's whole group."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((item, done))
        if self._task is None:
            self._task = asyncio.create_task(self._drain())
        return done

    async def _drain(self) -> None:
        while self._waiting:
            group, self._waiting = self._waiting[:_LARGEST_GROUP], self._waiting[_LARGEST_GROUP:]
            next_at = time.monotonic() + min(len(group) * _SPACING_AN_ITEM, _MOST_SPACING)
            await self._attempt(group)
            if (early := next_at - time.monotonic()) > 0:
                await asyncio.sleep(early)
        self._task = None

    async def _attempt(self, group: list[tuple[Item, asyncio.Future[Result]]]) -> None:
        try:
            result = await self._perform([item for item, _ in group])
        except Exception as error:
            if len(group) > 1 and not isinstance(error, StorageError | Evicted):
                # One item was refused and all were rolled back. Halve until it is alone.
                await self._attempt(group[: len(group) // 2])
                await self._attempt(group[len(group) // 2 :])
            else:
                _fail(group, error)
        else:
            for _, done in group:
                if not done.cancelled():
                    done.set_result(result)
        finally:
            group.clear()  # An error's traceback holds this frame, and its futures hold the error.


def _fail(group: list[tuple[Item, asyncio.Future[Result]]], error: Exception) -> None:
    for _, done in group:
        if not done.cancelled():
            done.set_exception(error)


class Clerk:
    """The store as tables use it under one lease. Nothing queued here can land under another."""

    def __init__(self, store: Store, node: str, measure: Callable[[int, float], None]) -> None:
        self.store = store
        self.node = node
        self._measure = measure
        self._commits = Batcher(self._write)
        self._wallets = Batcher(self._read_wallets)

    def commit(self, step: journal.Change) -> Awaitable[None]:
        """Done once the step is on disk. A table waits for each step before its next."""
        return self._commits.submit(step)

    async def wallets(self, players: Sequence[str]) -> dict[str, int]:
        found = await self._wallets.submit(players)
        return {player: found.get(player, 0) for player in players}

    async def _write(self, steps: list[journal.Change]) -> None:
        began = time.perf_counter()
        await self.store.write_first(journal.write, self.node, steps)
        self._measure(len(steps), time.perf_counter() - began)

    async def _read_wallets(self, tables: list[Sequence[str]]) -> dict[str, int]:
        everyone = [player for players in tables for player in players]
        return await self.store.look_up(ledger.wallets, everyone)
