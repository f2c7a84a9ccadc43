"""The task of one tournament: take the inputs that wait, commit their steps, then tell."""

import logging
import time
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from mudan.errors import MudanError
from mudan.room.protocol.commands import Act, Command
from mudan.room.protocol.messages import Ack, Stalled
from mudan.room.steps import Close, Connected, Disconnected, Input, ReadWallets, Request, Tick
from mudan.server import limits
from mudan.server.ops import metrics
from mudan.server.tables.housekeeping import WAKING_SECONDS
from mudan.server.tables.inbox import Inbox
from mudan.server.tables.persistence import TableGone
from mudan.server.tables.runner import OVERSLEPT_SECONDS, RETRY_SECONDS
from mudan.server.tables.viewers import Closing, TableHandle, Viewer, encode, refusal
from mudan.server.tournaments.audiences import Audiences, send_on
from mudan.server.tournaments.persistence import StoredTournament
from mudan.server.workers.ai import AiPlayers
from mudan.store.access import StorageError
from mudan.store.tables.leases import Evicted
from mudan.tournaments.online.director import Refusal
from mudan.tournaments.online.tables import Progress

log = logging.getLogger(__name__)

_STEPS_A_COMMIT = 32


class Job(NamedTuple):
    id: str
    """Of a table, or of the tournament itself."""
    given: Input
    viewer: Viewer | None = None
    since: int | None = None


class TournamentRunner:
    def __init__(self, stored: StoredTournament, ai: AiPlayers, linger: float) -> None:
        self.stored = stored
        self.tables = self.seated = 0
        self._ai = ai
        self._linger = linger
        self._inbox: Inbox[Job] = Inbox()
        self._audiences = Audiences()
        self._jobs: list[Job] = []
        self._ended = False
        self._life = 0
        """Counts reloads, so that an answer meant for a discarded table is not given to this."""

    def handle(self, id: str) -> TableHandle:
        """One of its tables, or with its own id its desk."""
        return _Handle(self, id)

    def put(self, job: Job) -> None:
        if not self._ended:
            self._inbox.put(job)
        elif job.viewer is not None:
            job.viewer.close(Closing.RECONNECT)

    def is_crowded_by(self, player: str) -> bool:
        queue = self._inbox.items
        theirs = sum(isinstance(j.given, Request) and j.given.player == player for j in queue)
        return theirs >= limits.QUEUED_A_PLAYER or len(queue) >= limits.QUEUED_A_TOURNAMENT

    async def run(self) -> None:
        """Runs until the tournament is put away. Raises `Evicted` if the lease is lost."""
        try:
            try:
                await self._recover()
                while await self._next():
                    pass
            except TableGone:
                pass
            await self.stored.put_away()
        finally:
            self._end()

    def _end(self) -> None:
        self._ended = True
        self._inbox.close()
        self._audiences.discard()
        waiting = [job.viewer for job in (*self._jobs, *self._inbox.items) if job.viewer]
        for viewer in (*(viewer for _, viewer in self._audiences.viewers), *waiting):
            viewer.close(Closing.RECONNECT)
        # A viewer on another node refers back to its table, which would be a cycle.
        self._jobs, self._audiences = [], Audiences()
        self._inbox.items.clear()

    async def _next(self) -> bool:
        director = self.stored.director
        starts_at, deadline = director.state.starts_at, director.deadline
        if starts_at is not None and starts_at > time.time() + WAKING_SECONDS:
            deadline = None  # Housekeeping will wake it.
        job = await self._inbox.get(
            time.monotonic() + self._linger if deadline is None else deadline
        )
        if job is None and deadline is None:
            if self._audiences.viewers:
                return True
            if not (director.state.ending and director.tables):
                return False
            job = Job(self.stored.id, Close())
        self._jobs = [job or Job(self.stored.id, Tick())]
        if deadline is not None and time.monotonic() > deadline + OVERSLEPT_SECONDS:
            await self._recover()  # We were frozen. As after a restart, no clock counts that.
        while self._inbox.items and len(self._jobs) < _STEPS_A_COMMIT:
            self._jobs.append(self._inbox.items.popleft())
        try:
            await self._commit([made for job in self._jobs if (made := self._do(job))])
        except Evicted:
            raise
        except Exception as error:
            self._audiences.discard()
            failure = self._explain(error)
            for job in self._jobs:
                self._turn_down(job, failure)
            await self._stall()
            await self._recover(stalled=True)
        self._jobs = []
        return True

    def _do(self, job: Job) -> Progress | None:
        director, audiences = self.stored.director, self._audiences
        id, given, viewer, since = job
        if isinstance(given, Disconnected) and not (viewer and audiences.leave(viewer)):
            return None
        try:
            progress = director.handle(id, given, time.monotonic(), time.time())
        except Refusal as refused:
            if viewer is not None:
                self._refuse(audiences.held(viewer), given, refused.error)
            return None
        audiences.tell(progress, director)
        if viewer is not None and isinstance(given, Request):
            audiences.held(viewer).send(encode(Ack(given.command.id)))
            metrics.actions.inc(isinstance(given.command, Act))
        elif viewer is not None and isinstance(given, Connected):
            if (id, viewer.player) in progress.ushered:
                send_on(audiences.held(viewer), director)
            else:
                audiences.join(id, viewer)
                self._welcome(id, viewer, since)
        return progress

    def _welcome(self, id: str, viewer: Viewer, since: int | None) -> None:
        director, held = self.stored.director, self._audiences.held(viewer)
        number = director.tables.number_of(id)
        if number is None:
            self._audiences.leave(viewer)
            send_on(held, director)
            return
        for message in director.tables[number].welcome(viewer.player, since):
            held.send(message)
        # Their move may have been stored just before a crash, and never told.
        if (way := director.way_for(viewer.player)) and way.seated and way.table != id:
            held.send(encode(way))

    def _refuse(self, viewer: Viewer, given: Input, error: MudanError) -> None:
        if isinstance(given, Request):
            metrics.refusals.inc()
            viewer.send(refusal(error, given.command.id))
        elif isinstance(given, Connected) and error.code == "table_not_found":
            send_on(viewer, self.stored.director)
        elif isinstance(given, Connected):
            viewer.send(refusal(error))
            viewer.close(Closing.FORBIDDEN)

    async def _commit(self, made: list[Progress]) -> None:
        await self.stored.commit(made)
        self._audiences.release()
        for id, _, outcome in (step for progress in made for step in progress.steps):
            metrics.hands.inc(len(outcome.hands))
            for work in outcome.work:
                assert not isinstance(work, ReadWallets)
                self._ai.ask(work, partial(self._answered, self._life, id))
        if any(progress.changed for progress in made):
            state = self.stored.director.state
            self.tables = len(state.tables)
            self.seated = sum(bool(e.table and not e.ai) for e in state.entrants.values())

    def _answered(self, life: int, id: str, answer: Input) -> None:
        if life == self._life:
            self.put(Job(id, answer))

    def _explain(self, error: Exception) -> MudanError:
        if isinstance(error, StorageError):
            return error
        log.error("tournament_failed", extra={"tournament": self.stored.id}, exc_info=error)
        return MudanError("internal")

    async def _recover(self, stalled: bool = False) -> None:
        """Goes back to what is stored, which is the truth even if a commit's answer was lost."""
        self._life += 1
        while True:
            try:
                await self.stored.load()
                connected = self._audiences.players
                progress = self.stored.director.resume(connected, time.monotonic(), time.time())
                await self._commit([progress])
                break
            except (Evicted, TableGone):
                raise
            except Exception as error:
                self._explain(error)
                await self._stall(announce=not stalled)
                stalled = True
        for id, viewer in self._audiences.viewers:
            if stalled:
                viewer.send(encode(Stalled(False)))
            if viewer.player in self.stored.director.connected_at(id):
                self._welcome(id, viewer, None)
            else:  # The stored table does not know of this socket.
                self._audiences.leave(viewer)
                viewer.close(Closing.RECONNECT)
        self._audiences.release()

    async def _stall(self, announce: bool = True) -> None:
        """Waits a while, with no clock running, and turns down whatever comes."""
        for _, viewer in self._audiences.viewers if announce else ():
            viewer.send(encode(Stalled(True)))
        until = time.monotonic() + RETRY_SECONDS
        while time.monotonic() < until and (job := await self._inbox.get(until)):
            self._turn_down(job, MudanError("storage_failed"))

    def _turn_down(self, job: Job, error: MudanError) -> None:
        _, given, viewer, _ = job
        if viewer is not None and isinstance(given, Request):
            viewer.send(refusal(error, given.command.id))
        elif viewer is not None:
            self._audiences.leave(viewer)
            if isinstance(given, Connected):
                viewer.send(encode(Stalled(True)))
                viewer.close(Closing.TRY_LATER)


@dataclass(slots=True)
class _Handle:
    runner: TournamentRunner
    id: str

    def attach(self, viewer: Viewer, since: int | None) -> None:
        self.runner.put(Job(self.id, Connected(viewer.player, viewer.name), viewer, since))

    def detach(self, viewer: Viewer) -> None:
        self.runner.put(Job(self.id, Disconnected(viewer.player), viewer))

    def request(self, viewer: Viewer, command: Command) -> None:
        if self.runner.is_crowded_by(viewer.player):
            viewer.send(refusal(MudanError("busy"), command.id))
        else:
            self.runner.put(Job(self.id, Request(viewer.player, viewer.name, command), viewer))

    def tell(self, given: Input) -> None:
        self.runner.put(Job(self.id, given))
