"""What the routes share: the settings, the store, the workers and the current node."""

import asyncio
import contextlib
import logging
import time
from collections import Counter

from mudan.errors import MudanError
from mudan.server import bus, garbage, metrics
from mudan.server.ai import AiPlayers
from mudan.server.config import Config, Staging
from mudan.server.line import Outbox
from mudan.server.node import Node
from mudan.server.tasks import cancel_all
from mudan.server.throttles import Bucket, Throttles
from mudan.server.vacancies import Vacancies
from mudan.server.worker import Worker
from mudan.store import leases
from mudan.store.access import StorageError, Store
from mudan.store.database import describe

log = logging.getLogger(__name__)


class Site:
    node: Node

    def __init__(self, config: Config, staging: Staging, store: Store, lan_url: str | None) -> None:
        self.config = config
        self.staging = staging
        self.store = store
        self.lan_url = lan_url
        self.ai = AiPlayers(staging)
        niceness = 10 if staging.nice else 0
        self.calculator = Worker(
            "mudan-calculator", niceness=niceness, patience=120, most_waiting=16
        )
        self.throttles = Throttles(enabled=staging.throttles)
        self.vacancies = Vacancies(store)
        self.outbox = Outbox()
        self.sockets = 0
        self.sockets_by: Counter[str] = Counter()
        """Open sockets by player and by address."""
        self._complaints = Bucket(per_minute=1, burst=1)
        self._tasks: list[asyncio.Task[None]] = []

    def admit(self, *, new_table: bool = False) -> None:
        """Turns a newcomer away if taking them would harm those who are here."""
        full = max(self.sockets, self.node.seated) >= self.config.max_players
        if new_table:
            full = full or len(self.node.runners) >= self.config.max_tables or self.ai.behind
        if full:
            metrics.turned_away.inc()
            if self._complaints.take():
                log.warning("server_full", extra={"tables": len(self.node.runners)})
            raise MudanError("server_full")

    async def start(self) -> None:
        if self.config.redis:
            await bus.check(self.config.redis)
        if self.staging.perform:
            await self.ai.start()  # Or a stand-in could miss its first turn, and leave the script.
        # A server that was killed holds its lease a little longer.
        give_up = time.monotonic() + leases.LEASE_SECONDS + 2
        while not await self._join():
            if time.monotonic() > give_up:
                raise MudanError("room_needs_redis", database=describe(self.store.engine.url))
            await asyncio.sleep(0.5)
        metrics.sockets.set_function(lambda: self.sockets)
        metrics.tables.set_function(lambda: len(self.node.runners))
        metrics.seated.set_function(lambda: self.node.seated)
        metrics.storage_failing.set_function(lambda: self.store.failing)
        self._tasks.append(asyncio.create_task(self._serve()))
        heap = garbage.Heap(lambda: (self.sockets, len(self.node.runners)))
        self._tasks.append(asyncio.create_task(garbage.collect(heap)))
        if self.staging.warm_at_start:
            self._tasks.append(asyncio.create_task(self.ai.warm_up()))

    async def _join(self) -> bool:
        lease = await self.store.write_first(leases.join, bool(self.config.redis))
        if lease is not None:
            self.node = Node(lease, self.store, self.ai, self.staging, self.config.redis)
            log.info("node_joined", extra={"node": lease})
        return lease is not None

    async def _serve(self) -> None:
        while True:
            try:
                await self.node.serve()
            except leases.Evicted:
                log.warning("node_evicted", extra={"node": self.node.id})
            except Exception:
                log.exception("node_failed")
            await self._leave()
            while True:
                await asyncio.sleep(0.5)
                with contextlib.suppress(StorageError):
                    if await self._join():
                        break

    async def _leave(self) -> None:
        """Gives up the lease, so that other nodes need not wait for it to run out."""
        await self.node.stop()
        with contextlib.suppress(StorageError):
            await self.store.write_first(leases.leave, self.node.id)

    async def stop(self) -> None:
        await cancel_all(self._tasks)
        await self._leave()
        self.ai.close()
        self.calculator.close()
        log.info("node_left", extra={"node": self.node.id})
