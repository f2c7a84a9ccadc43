"""Keeps one tournament and its stored copy in step."""

import sqlalchemy as sa
from msgspec.structs import replace

from mudan.room.steps import Result
from mudan.server.config import Staging
from mudan.server.tables.persistence import TableGone
from mudan.store.tables import journal, leases, tournaments
from mudan.store.tables.commits import Clerk
from mudan.store.tables.directory import Address
from mudan.tournaments.online.director import Director
from mudan.tournaments.online.state import TournamentState
from mudan.tournaments.online.tables import Progress, TableStep


class StoredTournament:
    """After any error but a refusal, `director` may be ahead of the database: `load` it again."""

    director: Director

    def __init__(self, id: str, clerk: Clerk, staging: Staging) -> None:
        self.id = id
        self._clerk = clerk
        self._staging = staging
        self._people: frozenset[str] = frozenset()
        self._seated: dict[str, frozenset[str] | None] = {}
        """By each stored table, who is listed as sitting there, if that is known."""

    async def load(self) -> None:
        state, logs = await self._clerk.store.read(self._read)
        self.director = Director(
            state, logs, pace=self._staging.pace, shuffle=self._staging.shuffle
        )
        self._people, self._seated = tournaments.people_in(state), dict.fromkeys(logs)

    def _read(self, connection: sa.Connection) -> tuple[TournamentState, dict[str, list[bytes]]]:
        """A table that is damaged is set aside, and the director finds its players new chairs."""
        state = tournaments.find(connection, self.id, self._clerk.node)
        if state is None:
            raise TableGone
        ids = tournaments.table_ids(connection, self.id)
        return state, {table: journal.sound_entries(connection, table) for table in ids}

    async def commit(self, made: list[Progress]) -> None:
        """One transaction. `made` must be every step since the last."""
        by_table: dict[str, list[TableStep]] = {}
        results: list[Result] = []
        for progress in made:
            results += progress.results
            for step in progress.steps:
                if step.outcome.entry:
                    by_table.setdefault(step.id, []).append(step)
        changes = [change for steps in by_table.values() for change in self._changes(steps)]
        state = self.director.state if any(progress.changed for progress in made) else None
        people = None
        if state and self._people != (now := tournaments.people_in(state)):
            people = self._people = now
        if changes or state:
            change = tournaments.Change(changes, state, people, results)
            await self._clerk.store.write_first(
                tournaments.write, self._clerk.node, self.id, change
            )

    def _changes(self, steps: list[TableStep]) -> list[journal.Change]:
        """The last of a table's changes carries its latest seats and score."""
        id, table, _ = steps[0]
        address = Address(id, table.kind, table.settings.game.name, self.id)
        changes = [journal.Change(address, step.outcome) for step in steps]
        changes[0].opens, last = id not in self._seated, changes[-1]
        scores = [step.outcome.sittings for step in steps if step.outcome.sittings is not None]
        last.outcome = replace(last.outcome, sittings=scores[-1] if scores else None)
        if self._seated.get(id) != (people := frozenset((listing := table.listing).people)):
            last.listing, self._seated[id] = listing, people
        if table.closed:
            last.closes = True
            del self._seated[id]
        return changes

    async def put_away(self) -> None:
        await self._clerk.store.write(leases.put_away, self._clerk.node, self.id)
