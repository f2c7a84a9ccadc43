"""Chooses public tables for newcomers, so that a rush of them fills tables and overfills none."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass

from mudan.store import directory
from mudan.store.access import Store
from mudan.store.directory import Address


@dataclass(slots=True)
class _Promised:
    address: Address
    free: int
    arriving: int = 0


class Vacancies:
    """The database does not know of people on their way to a chair, so they are counted here."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._promised: defaultdict[tuple[str, int], dict[str, _Promised]] = defaultdict(dict)
        self._choosing: defaultdict[tuple[str, int], asyncio.Lock] = defaultdict(asyncio.Lock)

    @asynccontextmanager
    async def promise(
        self, room: str, chairs: int, open_table: Callable[[], Address]
    ) -> AsyncIterator[Address]:
        """Holds a chair at the fullest table that has one, or else at a new one."""
        promised = self._promised[room, chairs]
        async with self._choosing[room, chairs]:
            table = next((table for table in promised.values() if table.free), None)
            if table is None:
                query = directory.fullest_with_room
                found = await self._store.read(query, room, chairs, list(promised))
                table = _Promised(*found) if found else _Promised(open_table(), chairs)
                promised[table.address.id] = table
            table.free -= 1
            table.arriving += 1
        try:
            yield table.address
        finally:
            table.arriving -= 1
            if not table.arriving:
                del promised[table.address.id]
