"""The server's parts, put together. Every route can reach them."""

import asyncio
import logging

from mudan.errors import MudanError
from mudan.server import limits
from mudan.server.cluster.membership import Membership
from mudan.server.cluster.node import Node
from mudan.server.cluster.tasks import cancel_all
from mudan.server.config import Config, Staging
from mudan.server.ops import memory, metrics
from mudan.server.tables.housekeeping import Housekeeping
from mudan.server.tables.seating import Seating
from mudan.server.throttles import Bucket, Throttles
from mudan.server.transport.open_sockets import OpenSockets
from mudan.server.workers.ai import AiPlayers
from mudan.server.workers.analysis import Analysis
from mudan.server.workers.process import Worker
from mudan.store.access import Store

log = logging.getLogger(__name__)


class Services:
    def __init__(self, config: Config, staging: Staging, store: Store, lan_url: str | None) -> None:
        self.config = config
        self.staging = staging
        self.store = store
        self.lan_url = lan_url
        self.ai = AiPlayers(staging)
        self.calculator = self._worker("calculator", niceness=10)
        self.converter = self._worker("converter", niceness=15)
        self.analysis = Analysis(store, staging, lambda: self.node.id)
        self.throttles = Throttles(enabled=staging.throttles)
        self.seating = Seating(store, staging, self)
        self.housekeeping = Housekeeping(store, lambda id: self.node.reach(id))
        self.sockets = OpenSockets(limited=staging.throttles)
        self._membership = Membership(store, config.redis, self._make_node)
        self._complaints = Bucket(limits.FULL_WARNINGS)
        self._tasks: list[asyncio.Task[None]] = []

    def _worker(self, name: str, niceness: int) -> Worker:
        niceness = niceness if self.staging.nice else 0
        return Worker(name, niceness=niceness, patience=120, most_waiting=limits.QUEUED_A_WORKER)

    def _make_node(self, lease: str) -> Node:
        redis, sign_out = self.config.redis, self.sockets.sign_out
        return Node(lease, self.store, self.ai, self.staging, redis, sign_out)

    @property
    def node(self) -> Node:
        return self._membership.node

    def admit(self, *, new_table: bool = False) -> None:
        """Turns a newcomer away if taking them would harm those who are here."""
        full = max(len(self.sockets), self.node.seated) >= self.config.max_players
        if new_table:
            full = full or self.node.tables >= self.config.max_tables or self.ai.behind
        if full:
            metrics.turned_away.inc()
            if self._complaints.take():
                log.warning("server_full", extra={"tables": self.node.tables})
            raise MudanError("server_full")

    def sign_out(self, devices: list[str]) -> None:
        """Closes those devices' sockets, on every node."""
        self.sockets.sign_out(devices)
        self.node.announce_sign_out(devices)

    async def start(self) -> None:
        if self.staging.perform:
            await self.ai.start()  # Or a stand-in could miss its first turn, and leave the script.
        await self._membership.start()
        metrics.sockets.set_function(lambda: len(self.sockets))
        metrics.tables.set_function(lambda: self.node.tables)
        metrics.seated.set_function(lambda: self.node.seated)
        metrics.storage_failing.set_function(lambda: self.store.failing)
        metrics.set_aside.set_function(lambda: self.store.set_aside)
        background = [self._membership.serve(), self.housekeeping.run(), memory.collect_garbage()]
        background.append(self.analysis.run())
        if self.staging.warm_at_start:
            background.append(self.ai.warm_up())
        self._tasks = [asyncio.create_task(work) for work in background]

    async def stop(self) -> None:
        await cancel_all(self._tasks)
        await self._membership.leave()
        for worker in (self.ai, self.calculator, self.converter, self.analysis):
            worker.close()
        log.info("node_left", extra={"node": self.node.id})
