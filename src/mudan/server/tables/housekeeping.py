"""Work that nobody waits for: clearing away deleted players, and whatever has expired."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from mudan.errors import MudanError
from mudan.room.steps import Expel, Forget
from mudan.server.tables.viewers import TableHandle
from mudan.store import deletion
from mudan.store.access import Store
from mudan.store.clubs import rooms
from mudan.store.tables import digits, journal, tournaments

log = logging.getLogger(__name__)

ROUND_SECONDS = 60
WAKING_SECONDS = 3 * ROUND_SECONDS
"""A tournament is woken so long before the time at which it starts."""
PRACTICE_KEPT_SECONDS = 86_400
_TABLES_AT_ONCE = 50


class Housekeeping:
    """It is safe to repeat, so every node does it, and a failure waits for the next round."""

    def __init__(self, store: Store, find: Callable[[str], Awaitable[TableHandle]]) -> None:
        self._store = store
        self._find = find
        self._deleted: asyncio.Queue[str] = asyncio.Queue()

    def hurry(self, player: str) -> None:
        """Clears a player who has just been deleted, without waiting for the round."""
        self._deleted.put_nowait(player)

    async def run(self) -> None:
        await asyncio.gather(self._rounds(), self._hurried())

    async def _rounds(self) -> None:
        while True:
            await _attempt(self.do_round())
            await asyncio.sleep(ROUND_SECONDS)

    async def _hurried(self) -> None:
        while True:
            await _attempt(self._clear(await self._deleted.get()))

    async def do_round(self) -> None:
        store, before = self._store, time.time() - PRACTICE_KEPT_SECONDS
        for tournament in await store.read(tournaments.due, time.time() + WAKING_SECONDS):
            with suppress(MudanError):
                await self._find(tournament)
        while found := await store.read(journal.abandoned, before, _TABLES_AT_ONCE):
            if not await store.write(journal.drop_abandoned, before, found):
                break
        if await store.read(digits.any_expired, time.time()):
            await store.write(digits.drop_expired, time.time())
        for table, player in await store.read(rooms.seats_to_clear):
            with suppress(MudanError):
                (await self._find(table)).tell(Expel(player))
        for player in await store.read(deletion.pending):
            await _attempt(self._clear(player))

    async def _clear(self, player: str) -> None:
        for table in await self._store.read(deletion.tables_to_tell, player):
            with suppress(MudanError):
                (await self._find(table)).tell(Forget(player))
        while await self._store.write(deletion.clear_hands, player):
            pass
        while await self._store.write(deletion.clear_studies, player):
            pass
        await self._store.write(deletion.finish, player)


async def _attempt(work: Awaitable[None]) -> None:
    try:
        await work
    except MudanError:
        pass  # The store has logged its own failure.
    except Exception:
        log.exception("housekeeping_failed")
