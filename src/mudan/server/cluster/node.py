"""This process under one lease: the tables that it owns, and the way to all the others."""

import asyncio
import logging
from collections.abc import Callable
from typing import TypeVar

from mudan.errors import MudanError
from mudan.room import Table
from mudan.server.cluster.relay import Relay
from mudan.server.cluster.tasks import cancel_all
from mudan.server.config import Staging
from mudan.server.ops import metrics
from mudan.server.tables.persistence import StoredTable
from mudan.server.tables.runner import Runner
from mudan.server.tables.viewers import TableHandle
from mudan.server.tournaments.persistence import StoredTournament
from mudan.server.tournaments.runner import TournamentRunner
from mudan.server.workers.ai import AiPlayers
from mudan.store.access import ConflictError, StorageError, Store
from mudan.store.tables import leases
from mudan.store.tables.commits import Clerk
from mudan.store.tables.directory import Address
from mudan.tournaments.online.ids import tournament_of

log = logging.getLogger(__name__)

_ADOPT_AT_ONCE = 100

R = TypeVar("R", Runner, TournamentRunner)


class Node:
    def __init__(
        self,
        lease: str,
        store: Store,
        ai: AiPlayers,
        staging: Staging,
        redis: str | None = None,
        sign_out: Callable[[list[str]], None] = lambda _: None,
    ) -> None:
        self.id = lease
        self.runners: dict[str, Runner] = {}
        self.tournaments: dict[str, TournamentRunner] = {}
        self._store = store
        self._ai = ai
        self._staging = staging
        self._clerk = Clerk(store, lease, metrics.committed)
        self._relay = Relay(lease, redis, self._local, sign_out) if redis else None
        self._tasks: set[asyncio.Task[None]] = set()
        self._stopped = False

    @property
    def seated(self) -> int:
        people = sum(len(runner.stored_table.people) for runner in list(self.runners.values()))
        return people + sum(runner.seated for runner in list(self.tournaments.values()))

    @property
    def tables(self) -> int:
        return len(self.runners) + sum(runner.tables for runner in list(self.tournaments.values()))

    def open(self, address: Address, table: Table) -> TableHandle:
        """Starts a new table. Unless its first command is accepted it leaves no trace."""
        stored_table = self._stored_table(address.id)
        stored_table.begin(address, table)
        return self._start(stored_table)

    async def find(self, table: str) -> TableHandle:
        """A table wherever it runs. One that nobody runs is woken here."""
        if tournament_of(table) == table:
            raise MudanError("table_not_found")
        return await self.reach(table)

    async def reach(self, table: str) -> TableHandle:
        """As `find`, but a tournament's id gives its desk, which does not ask who is a host."""
        leased = tournament_of(table) or table
        if leased in self.runners or leased in self.tournaments:
            return self._local(table)
        try:
            owner = await self._store.write(leases.claim, self.id, leased)
        except leases.Evicted:
            raise MudanError("try_again") from None
        if owner is None:
            raise MudanError("table_not_found")
        if owner == self.id:
            return self._local(table)
        if self._relay is None:
            raise MudanError("try_again")
        return self._relay.table(owner, table)

    def announce_sign_out(self, devices: list[str]) -> None:
        if self._relay is not None:
            self._relay.announce_sign_out(devices)

    def _stored_table(self, table: str) -> StoredTable:
        return StoredTable(table, self._clerk, self._staging)

    def _local(self, table: str) -> TableHandle:
        # Safe for any id: a runner begins by checking that what it runs is this node's.
        if id := tournament_of(table):
            return (self.tournaments.get(id) or self._start_tournament(id)).handle(table)
        return self.runners.get(table) or self._start(self._stored_table(table))

    def _start(self, stored_table: StoredTable) -> Runner:
        runner = Runner(stored_table, self._ai, self._staging.linger)
        return self._launch(self.runners, stored_table.id, runner)

    def _start_tournament(self, id: str) -> TournamentRunner:
        stored = StoredTournament(id, self._clerk, self._staging)
        runner = TournamentRunner(stored, self._ai, self._staging.linger)
        return self._launch(self.tournaments, id, runner)

    def _launch(self, running: dict[str, R], id: str, runner: R) -> R:
        if self._stopped:
            raise MudanError("try_again")
        running[id] = runner
        task = asyncio.create_task(self._run(running, id))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return runner

    async def _run(self, running: dict[str, R], id: str) -> None:
        try:
            await running[id].run()
        except (leases.Evicted, StorageError):
            pass  # The next beat finds out. A table that could not be put away wakes on demand.
        finally:
            del running[id]

    async def serve(self) -> None:
        """Keeps the lease and takes over the tables of dead nodes, until it raises `Evicted`."""
        if self._relay is not None:
            self._relay.start()
        watch = None
        while True:
            try:
                if watch is None:
                    await self._resume_owned()
                    watch = leases.Watch()
                await self._beat(watch)
            except (StorageError, ConflictError):
                watch = None  # No other node could renew its lease either.
            if watch and not self._store.shared:
                await asyncio.Event().wait()  # On SQLite there is no other node to watch.
            await asyncio.sleep(leases.BEAT_SECONDS)

    async def _resume_owned(self) -> None:
        """The answer to a claim may have been lost while the database was away."""
        for table in await self._store.read(leases.owned, self.id):
            self._local(table)

    async def _beat(self, watch: leases.Watch) -> None:
        store = self._store
        await store.write_first(leases.renew, self.id)
        for node in await store.write_first(watch.evict_silent):
            log.warning("node_lost", extra={"node": node})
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
