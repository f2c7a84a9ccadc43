"""This process under one lease: the tables that it owns, and the way to all the others."""

import asyncio
import logging

from mudan.errors import MudanError
from mudan.room import Table
from mudan.server import metrics
from mudan.server.ai import AiPlayers
from mudan.server.config import Staging
from mudan.server.keeper import Keeper
from mudan.server.relay import Relay
from mudan.server.runner import Runner
from mudan.server.tasks import cancel_all
from mudan.server.viewers import TableHandle
from mudan.store import leases
from mudan.store.access import ConflictError, StorageError, Store
from mudan.store.directory import Address
from mudan.store.grouping import Clerk

log = logging.getLogger(__name__)

_BEAT_SECONDS = 1.0
_ADOPT_AT_ONCE = 100


class Node:
    def __init__(
        self, lease: str, store: Store, ai: AiPlayers, staging: Staging, redis: str | None
    ) -> None:
        self.id = lease
        self.runners: dict[str, Runner] = {}
        self._store = store
        self._ai = ai
        self._staging = staging
        self._clerk = Clerk(store, lease, metrics.committed)
        self._relay = Relay(lease, redis, self._local) if redis else None
        self._tasks: set[asyncio.Task[None]] = set()
        self._stopped = False

    @property
    def seated(self) -> int:
        return sum(len(runner.keeper.people) for runner in list(self.runners.values()))

    def open(self, address: Address, table: Table) -> TableHandle:
        """Starts a new table. Unless its first command is accepted it leaves no trace."""
        keeper = self._keeper(address.id)
        keeper.begin(address, table)
        return self._start(keeper)

    async def find(self, table: str) -> TableHandle:
        """A table wherever it runs. One that nobody runs is woken here."""
        if runner := self.runners.get(table):
            return runner
        try:
            owner = await self._store.write(leases.claim, self.id, table)
        except leases.Evicted:
            raise MudanError("try_again") from None
        if owner is None:
            raise MudanError("table_not_found")
        if owner == self.id:
            return self._local(table)
        if self._relay is None:
            raise MudanError("try_again")
        return self._relay.table(owner, table)

    def _keeper(self, table: str) -> Keeper:
        return Keeper(table, self._clerk, self._staging)

    def _local(self, table: str) -> Runner:
        # Safe for any id: a runner begins by checking that the table is this node's.
        return self.runners.get(table) or self._start(self._keeper(table))

    def _start(self, keeper: Keeper) -> Runner:
        if self._stopped:
            raise MudanError("try_again")
        runner = self.runners[keeper.id] = Runner(keeper, self._ai, self._staging.linger)
        task = asyncio.create_task(self._run(runner))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return runner

    async def _run(self, runner: Runner) -> None:
        try:
            await runner.run()
        except (leases.Evicted, StorageError):
            pass  # The next beat finds out. A table that could not be put away wakes on demand.
        finally:
            del self.runners[runner.keeper.id]

    async def serve(self) -> None:
        """Keeps the lease and takes over the tables of dead nodes, until it raises `Evicted`."""
        if self._relay is not None:
            self._relay.start()
        good_beats = 0
        while True:
            try:
                await self._beat(good_beats)
                good_beats += 1
            except (StorageError, ConflictError):
                good_beats = 0
            if good_beats and not self._store.shared:
                await asyncio.Event().wait()  # On SQLite there is no other node to watch.
            await asyncio.sleep(_BEAT_SECONDS)

    async def _beat(self, good_beats: int) -> None:
        store = self._store
        await store.write_first(leases.renew, self.id)
        # After the database was away every lease has run out. Give the others time to renew.
        if good_beats * _BEAT_SECONDS >= 3:
            for node in await store.write_first(leases.evict_expired):
                log.warning("node_lost", extra={"node": node})
        if good_beats == 0:  # The answer to a claim may have been lost.
            for table in await store.read(leases.owned, self.id):
                self._local(table)
        while adopted := await store.write_first(leases.adopt, self.id, _ADOPT_AT_ONCE):
            log.info("tables_resumed", extra={"node": self.id, "tables": len(adopted)})
            for table in adopted:
                self._local(table)
        if self._relay is not None:
            self._relay.keep_up_with(await store.read(leases.members))

    async def stop(self) -> None:
        """Closes every socket. A step in hand is either stored whole or was never told."""
        self._stopped = True
        await asyncio.sleep(0)  # A task cancelled before its first step would not clean up.
        await cancel_all(self._tasks)
        if self._relay is not None:
            await self._relay.stop()
