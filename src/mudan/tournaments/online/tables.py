"""A tournament's tables: giving each its inputs, and gathering what one step does to them all."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct

from mudan.room import Table
from mudan.room.context import Shuffle
from mudan.room.steps import Close, Direct, Input, Outcome, Result, TableReport
from mudan.tournaments.online.ids import table_id
from mudan.tournaments.online.state import TournamentState
from mudan.tournaments.seating import Layout


class TableStep(NamedTuple):
    id: str
    table: Table
    outcome: Outcome


class Progress(Struct):
    """One step of a tournament. Commit all of it together; then tell."""

    now: float
    wall: float
    steps: list[TableStep] = []
    changed: bool = False
    """Whether the tournament's own state is to be stored."""
    results: list[Result] = []
    ushered: list[tuple[str, str]] = []
    """Each a table and a player, whose sockets there are told where to go and then closed."""


class Tables:
    def __init__(
        self,
        state: TournamentState,
        logs: Mapping[str, Sequence[bytes]],
        pace: float,
        shuffle: Shuffle | None,
    ) -> None:
        self.pace = pace
        self.progress = Progress(state.at, state.wall)
        self.reports: dict[int, TableReport] = {}
        self.deadlines: dict[int, float | None] = {}
        self._state = state
        self._shuffle = shuffle
        self._tables = {
            number: Table.restore(log, pace=pace, shuffle=shuffle)
            for number in state.tables
            if (log := logs.get(self.id_of(number)))
        }

    def __iter__(self) -> Iterator[int]:
        return iter(list(self._tables))

    def __len__(self) -> int:
        return len(self._tables)

    def __getitem__(self, number: int) -> Table:
        return self._tables[number]

    def id_of(self, number: int) -> str:
        return table_id(self._state.id, number)

    def number_of(self, id: str) -> int | None:
        number = id.rpartition("-")[2]
        return next((each for each in self._tables if str(each) == number), None)

    @property
    def layouts(self) -> dict[int, Layout]:
        return {
            number: Layout({o.chair: o.player for o in report.occupants.values()}, report.blind)
            for number, report in self.reports.items()
        }

    @property
    def in_hand(self) -> bool:
        return any(report.ready_at is None for report in self.reports.values())

    def is_ready(self, number: int) -> bool:
        """Whether its hand is over, and its players have had time to see how it ended."""
        ready_at = self.reports[number].ready_at
        return ready_at is not None and ready_at <= self.progress.now

    def give(self, number: int, given: Input) -> Outcome:
        table, progress = self._tables[number], self.progress
        outcome = table.handle(given, progress.now, progress.wall)
        progress.steps.append(TableStep(self.id_of(number), table, outcome))
        self.deadlines[number] = table.deadline
        if outcome.entry and outcome.entry.checkpoint:
            self.reports[number], progress.changed = table.report, True
        return outcome

    def open(self) -> int:
        state = self._state
        number = state.tables_made = state.tables_made + 1
        self._tables[number] = Table.open(
            self.id_of(number),
            "tournament",
            state.plan.settings,
            pace=self.pace,
            shuffle=self._shuffle,
        )
        state.tables = list(self._tables)
        self.give(number, Direct())
        return number

    def close(self, number: int) -> None:
        here = self.reports[number].connected
        self.progress.ushered += [(self.id_of(number), player) for player in here]
        self.give(number, Close())
        del self._tables[number], self.reports[number], self.deadlines[number]
        self._state.tables = list(self._tables)
