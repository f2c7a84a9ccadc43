"""Keeps this process in the room: it takes a lease, and a new one whenever that is lost."""

import asyncio
import contextlib
import logging
from collections.abc import Callable

from mudan.errors import MudanError
from mudan.server.cluster import bus
from mudan.server.cluster.node import Node
from mudan.store.access import StorageError, Store
from mudan.store.database import describe
from mudan.store.tables import leases

log = logging.getLogger(__name__)

_RETRY_SECONDS = 0.5


class Membership:
    node: Node

    def __init__(self, store: Store, redis: str | None, make_node: Callable[[str], Node]) -> None:
        self._store = store
        self._redis = redis
        self._make_node = make_node

    async def start(self) -> None:
        if self._redis:
            await bus.check(self._redis)
        if not await self._join():
            raise MudanError("room_needs_redis", database=describe(self._store.engine.url))

    async def _join(self) -> bool:
        """A node that was killed still holds a lease, so this waits to see whether it renews."""
        watch = leases.Watch()
        for _ in range(leases.MISSED_BEATS + 2):
            await self._store.write_first(watch.evict_silent)
            if lease := await self._store.write_first(leases.join, bool(self._redis)):
                self.node = self._make_node(lease)
                log.info("node_joined", extra={"node": lease})
                return True
            await asyncio.sleep(leases.BEAT_SECONDS)
        return False

    async def serve(self) -> None:
        while True:
            try:
                await self.node.serve()
            except leases.Evicted:
                log.warning("node_evicted", extra={"node": self.node.id})
            except Exception:
                log.exception("node_failed")
            await self.leave()
            while True:
                await asyncio.sleep(_RETRY_SECONDS)
                with contextlib.suppress(StorageError):
                    if await self._join():
                        break

    async def leave(self) -> None:
        """Gives up the lease, so that other nodes need not wait for it to run out."""
        await self.node.stop()
        with contextlib.suppress(StorageError):
            await self._store.write_first(leases.leave, self.node.id)
