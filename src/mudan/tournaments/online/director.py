"""Runs a whole tournament. It does no I/O: an input and the time go in, and progress comes out."""

from collections.abc import Collection, Mapping, Sequence
from random import Random, SystemRandom

from msgspec.structs import replace

from mudan.errors import MudanError
from mudan.room import steps
from mudan.room.context import Shuffle
from mudan.room.protocol.commands import Act, Sit, Stand
from mudan.room.protocol.messages import Moved
from mudan.tournaments.online.desk import Desk
from mudan.tournaments.online.flow import Flow
from mudan.tournaments.online.moves import Mover
from mudan.tournaments.online.state import TournamentState
from mudan.tournaments.online.tables import Progress, Tables


class Refusal(Exception):
    """An input was refused, and nothing has changed. After any other error, restore again."""

    def __init__(self, error: MudanError) -> None:
        self.error = error


class Director:
    """Make one from what is stored, with each table's log by its id, and call `resume` first.

    `pace` and `shuffle` are as for a `Table`, and `rng` draws the seats.
    """

    def __init__(
        self,
        state: TournamentState,
        logs: Mapping[str, Sequence[bytes]],
        *,
        pace: float = 1.0,
        shuffle: Shuffle | None = None,
        rng: Random | None = None,
    ) -> None:
        self.state = state
        self.tables = Tables(state, logs, pace, shuffle)
        mover = Mover(state, self.tables, rng or SystemRandom())
        self._desk = Desk(state, self.tables, mover)
        self._flow = Flow(state, self.tables, mover, self._desk)

    def resume(self, connected: Mapping[str, tuple[str, ...]], now: float, wall: float) -> Progress:
        """No clock counts the time for which it was down. `connected` is by table."""
        state, tables = self.state, self.tables
        tables.progress = Progress(now, wall, changed=True)
        if state.clock:
            state.clock.stop(state.at)
        state.opened_at = None if state.opened_at is None else now
        state.alone_at = None if state.alone_at is None else now
        state.tables = list(tables)
        for entrant in state.entrants.values():
            entrant.expected_until = None
            if entrant.table not in state.tables:
                entrant.table = None
        for number in tables:
            tables.give(number, steps.Resume(connected.get(tables.id_of(number), ())))
        return self._settled()

    def handle(self, id: str, given: steps.Input, now: float, wall: float) -> Progress:
        """One step. `id` is that of the table for which the input is meant, or the tournament's."""
        progress = self.tables.progress = Progress(now, wall)
        try:
            if self._take(id, given):
                progress.changed = True
        except MudanError as error:
            if progress.steps:
                raise
            raise Refusal(error) from None
        return self._settled() if progress.changed else progress

    def _take(self, id: str, given: steps.Input) -> bool:
        """Returns whether it concerns the whole tournament."""
        state, tables = self.state, self.tables
        match given:
            case steps.Tick():
                now = tables.progress.now
                for number, when in list(tables.deadlines.items()):
                    if when is not None and when <= now:
                        tables.give(number, given)
                return self._flow.due_at is not None and self._flow.due_at <= now
            case steps.Request() if id == state.id:
                self._desk.serve(given)
            case steps.Renamed(player, name) if player in state.entrants:
                if state.club is None:  # A club's members play under the names that it knows.
                    self._desk.rename(player, name)
            case steps.Forget(player):
                self._desk.forget(player)
            case steps.Expel():
                self._desk.expel(given)
            case steps.Close() if state.ending:
                for number in tables:
                    tables.close(number)
            case _:
                self._pass_on(id, given)
                return False
        return True

    def _pass_on(self, id: str, given: steps.Input) -> None:
        number, entrants = self.tables.number_of(id), self.state.entrants
        if number is None:
            raise MudanError("table_not_found")
        if isinstance(given, steps.Connected | steps.Request) and given.player in entrants:
            given = replace(given, name=entrants[given.player].name)
        # A removed player keeps the chair until the hand ends, but may not play it or stay on.
        match given:
            case steps.Request(player, _, Sit() | Act()) if player in self.state.barred:
                raise MudanError("entry_barred")
        self.tables.give(number, given)
        # As at the desk, leaving is final at once, so the hand does not wait for them to come back.
        match given:
            case steps.Request(player, _, Stand()) if (
                player in self.tables.reports[number].occupants
            ):
                self._desk.bar(player)

    def _settled(self) -> Progress:
        progress = self.tables.progress
        self._flow.settle()
        self.state.at, self.state.wall = progress.now, progress.wall
        return progress

    @property
    def deadline(self) -> float | None:
        """When to send the next `Tick`, if nothing else comes first."""
        times = (self._flow.due_at, *self.tables.deadlines.values())
        return min((when for when in times if when is not None), default=None)

    def way_for(self, player: str) -> Moved | None:
        """The player's own table, or else one to watch. None if there are no tables."""
        entrant = self.state.entrants.get(player)
        own = entrant.table if entrant else None
        number = own or min(self.tables, default=None)
        return Moved(self.tables.id_of(number), number, own is not None) if number else None

    def connected_at(self, id: str) -> Collection[str]:
        number = self.tables.number_of(id)
        return self.tables.reports[number].connected if number else ()
