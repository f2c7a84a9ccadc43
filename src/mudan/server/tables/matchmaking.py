"""Chooses public tables for newcomers, so that a rush of them fills tables and overfills none."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass

from mudan.errors import MudanError
from mudan.store.access import Store
from mudan.store.tables import directory
from mudan.store.tables.directory import Address


@dataclass(slots=True)
class _Promised:
    address: Address
    free: int
    arriving: int = 0


class Matchmaker:
    """The database does not know of people on their way to a chair, so they are counted here."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._promised: defaultdict[tuple[str, int], dict[str, _Promised]] = defaultdict(dict)
        self._choosing: defaultdict[tuple[str, int], asyncio.Lock] = defaultdict(asyncio.Lock)

    @asynccontextmanager
    async def promise(
        self, room: str, chairs: int, open_table: Callable[[], Address], *, new: bool
    ) -> AsyncIterator[Address]:
        """Holds a chair at the fullest table that has one, or else, or if `new`, at a new one."""
        promised = self._promised[room, chairs]
        async with self._choosing[room, chairs]:
            found = None if new else await self._find(room, chairs)
            table = found or _Promised(open_table(), chairs)
            promised[table.address.id] = table
            table.free -= 1
            table.arriving += 1
        try:
            yield table.address
        except MudanError as error:
            if error.code == "table_full":  # Other nodes promise its chairs too.
                table.free = 0
            raise
        finally:
            table.arriving -= 1
            if not table.arriving:
                del promised[table.address.id]

    async def _find(self, room: str, chairs: int) -> _Promised | None:
        promised = self._promised[room, chairs]
        if table := next((table for table in promised.values() if table.free), None):
            return table
        found = await self._store.read(directory.fullest_with_room, room, chairs, list(promised))
        return _Promised(*found) if found else None
