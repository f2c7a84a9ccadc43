"""The task of one table: take an input, commit the step, then tell the viewers."""

import logging
import time
from functools import partial
from typing import NamedTuple

from mudan.errors import MudanError
from mudan.room.protocol.commands import Act, Command
from mudan.room.protocol.messages import Stalled
from mudan.room.steps import (
    Close,
    Connected,
    Disconnected,
    Input,
    Outcome,
    ReadWallets,
    Renamed,
    Request,
    Resume,
    Tick,
)
from mudan.server import limits
from mudan.server.ops import metrics
from mudan.server.tables.inbox import Inbox
from mudan.server.tables.persistence import InputRefused, StoredTable, TableGone
from mudan.server.tables.viewers import Audience, Closing, Viewer, encode, refusal
from mudan.server.workers.ai import AiPlayers
from mudan.store.access import ConflictError, StorageError
from mudan.store.tables.leases import Evicted

log = logging.getLogger(__name__)

OVERSLEPT_SECONDS = 15.0
RETRY_SECONDS = 1.0


class Job(NamedTuple):
    given: Input | ReadWallets
    viewer: Viewer | None = None
    since: int | None = None


class Runner:
    def __init__(self, stored_table: StoredTable, ai: AiPlayers, linger: float) -> None:
        self.stored_table = stored_table
        self._linger = linger
        self._ai = ai
        self._inbox: Inbox[Job] = Inbox()
        self._audience = Audience()
        self._job: Job | None = None
        self._ended = False
        self._life = 0
        """Counts reloads, so that an answer meant for a discarded table is not given to this."""

    def attach(self, viewer: Viewer, since: int | None) -> None:
        self._put(Job(Connected(viewer.player, viewer.name), viewer, since))

    def detach(self, viewer: Viewer) -> None:
        self._put(Job(Disconnected(viewer.player), viewer))

    def request(self, viewer: Viewer, command: Command) -> None:
        if len(self._inbox.items) >= limits.QUEUED_A_PLAYER and self._is_crowded_by(viewer.player):
            viewer.send(refusal(MudanError("busy"), command.id))
        else:
            self._put(Job(Request(viewer.player, viewer.name, command), viewer))

    def _is_crowded_by(self, player: str) -> bool:
        queue = self._inbox.items
        theirs = sum(isinstance(given, Request) and given.player == player for given, _, _ in queue)
        return theirs >= limits.QUEUED_A_PLAYER or len(queue) >= limits.QUEUED_A_TABLE

    def tell(self, given: Input) -> None:
        self._put(Job(given))

    def _put(self, job: Job) -> None:
        if not self._ended:
            self._inbox.put(job)
        elif job.viewer is not None:
            job.viewer.close(Closing.RECONNECT)

    async def run(self) -> None:
        """Runs until the table closes or is put away. Raises `Evicted` if the lease is lost."""
        try:
            if self.stored_table.stored:
                await self._recover()
            while await self._next():
                pass
        except TableGone:
            pass
        finally:
            self._end()

    def _end(self) -> None:
        self._ended = True
        self._inbox.close()
        waiting = [job.viewer for job in (self._job, *self._inbox.items) if job and job.viewer]
        for viewer in (*self._audience.viewers, *waiting):
            viewer.close(Closing.RECONNECT)
        # A viewer on another node refers back to its table, which would be a cycle.
        self._job = None
        self._inbox.items.clear()
        self._audience.viewers.clear()

    async def _next(self) -> bool:
        table, policy = self.stored_table.table, self.stored_table.address.policy
        deadline = None if policy.is_disposable and not self._audience.viewers else table.deadline
        job = await self._inbox.get(
            time.monotonic() + self._linger if deadline is None else deadline
        )
        if job is None and deadline is None:
            if self._audience.viewers:
                return True
            if policy.is_hosted or not table.idle:
                await self.stored_table.put_away()
                return False
            job = Job(Close())
        self._job = job = job or Job(Tick())
        if deadline is not None and time.monotonic() > deadline + OVERSLEPT_SECONDS:
            await self._recover()  # We were frozen. As after a restart, no clock counts that.
        try:
            await self._do(job)
        except InputRefused as refused:
            self._refuse(job, refused.error)
        except Evicted:
            raise
        except ConflictError as error:
            self._refuse(job, error)
            await self._recover()
        except Exception as error:
            self._refuse(job, self._explain(error))
            await self._stall()
            await self._recover(stalled=True)
        self._job = None
        return self.stored_table.stored and not self.stored_table.table.closed

    async def _do(self, job: Job) -> None:
        given, viewer, since = job
        if isinstance(given, Request):
            if self.stored_table.table.needs_wallet(given.command):
                given = await self.stored_table.with_wallet(given)
        elif isinstance(given, ReadWallets):
            given = await self.stored_table.funds(given.players)
        elif isinstance(given, Disconnected):
            if viewer is None or not self._leave(viewer):
                return
        elif isinstance(given, Renamed):
            for renamed in self._audience.of(given.player):
                renamed.name = str(given.name)
        outcome = await self.stored_table.step(given)
        self._audience.tell(outcome)
        if viewer is not None:
            if isinstance(given, Connected):
                self._welcome(viewer, since)
            elif outcome.reply is not None:
                viewer.send(outcome.reply)
                if isinstance(given, Request) and isinstance(given.command, Act):
                    metrics.actions.inc()
        self._follow_up(outcome)

    def _welcome(self, viewer: Viewer, since: int | None) -> None:
        self._audience.viewers[viewer] = None
        for message in self.stored_table.table.welcome(viewer.player, since):
            viewer.send(message)

    def _leave(self, viewer: Viewer) -> bool:
        """Forgets a socket, and says whether it was its player's last."""
        if viewer not in self._audience.viewers:
            return False
        del self._audience.viewers[viewer]
        return not self._audience.of(viewer.player)

    def _follow_up(self, outcome: Outcome) -> None:
        for player in outcome.expelled:
            self._audience.expel(player)
        if outcome.hands:
            metrics.hands.inc(len(outcome.hands))
        for work in outcome.work:
            if isinstance(work, ReadWallets):
                self._inbox.put(Job(work))
            else:
                self._ai.ask(work, partial(self._answered, self._life))

    def _answered(self, life: int, answer: Input) -> None:
        if life == self._life:
            self._put(Job(answer))

    def _refuse(self, job: Job, error: MudanError) -> None:
        if job.viewer is None:
            return
        metrics.refusals.inc()
        if isinstance(job.given, Request):
            job.viewer.send(refusal(error, job.given.command.id))
        elif isinstance(job.given, Connected):
            job.viewer.send(refusal(error))
            passing = error.code in ("try_again", "storage_failed", "internal")
            job.viewer.close(Closing.TRY_LATER if passing else Closing.FORBIDDEN)

    def _explain(self, error: Exception) -> MudanError:
        if isinstance(error, StorageError):
            return error
        log.error("table_failed", extra={"table": self.stored_table.id}, exc_info=error)
        return MudanError("internal")

    async def _recover(self, stalled: bool = False) -> None:
        """Goes back to what is stored, which is the truth even if a commit's answer was lost."""
        self._life += 1
        while True:
            try:
                await self.stored_table.load()
                outcome = await self.stored_table.step(Resume(self._audience.players))
                break
            except (Evicted, TableGone):
                raise
            except Exception as error:
                self._explain(error)
                await self._stall(announce=not stalled)
                stalled = True
        for viewer in list(self._audience.viewers):
            if stalled:
                viewer.send(encode(Stalled(False)))
            self._welcome(viewer, None)
        self._follow_up(outcome)

    async def _stall(self, announce: bool = True) -> None:
        """Waits a while, with no clock running, and turns down whatever comes."""
        if announce:
            self._audience.send(encode(Stalled(True)))
        until = time.monotonic() + RETRY_SECONDS
        while time.monotonic() < until and (job := await self._inbox.get(until)):
            if job.viewer is not None and isinstance(job.given, Disconnected):
                self._leave(job.viewer)
            elif job.viewer is not None and isinstance(job.given, Connected):
                job.viewer.send(encode(Stalled(True)))
                job.viewer.close(Closing.TRY_LATER)
            else:
                self._refuse(job, MudanError("storage_failed"))
