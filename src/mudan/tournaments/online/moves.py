"""Seating players, and moving them between tables (rules 1 to 3 of docs/rules.md).

A player leaves one table and joins the next in a single step, so nobody is ever between two.
"""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from mudan.room.steps import Direct, Disconnected, Occupant
from mudan.text import Phrase
from mudan.tournaments import seating
from mudan.tournaments.online.state import Entrant, TournamentState
from mudan.tournaments.online.tables import Tables

FOLLOWING_SECONDS = 30.0
# By the TDA's rules, play halts at a table that is so many players short.
_TOO_SHORT = 3


class Mover:
    def __init__(self, state: TournamentState, tables: Tables, rng: Random) -> None:
        self._state = state
        self._tables = tables
        self._rng = rng

    @property
    def _size(self) -> int:
        return self._state.plan.chairs

    def seat_newcomers(self) -> None:
        """The first draw, late entries, and the players of a table whose log was lost."""
        tables = self._tables
        waiting = {e.player: e for e in self._state.still_in if e.table is None}
        if not tables:
            for layout in seating.draw(waiting, self._size, self._rng):
                drawn = [self._occupant(waiting[p], chair) for chair, p in layout.chairs.items()]
                self._arrive(tables.open(), drawn)
            return
        for entrant in waiting.values():
            found = seating.free_chair(tables.layouts, self._size)
            number, chair = found or (tables.open(), self._rng.randrange(self._size))
            notice = Phrase("room.sat", {"name": entrant.name})
            self._arrive(number, [self._occupant(entrant, chair)], notice)

    def balance(self) -> None:
        """Makes every move that the tables between hands owe."""
        tables = self._tables
        while any(self._give_players(number) for number in tables if tables.is_ready(number)):
            pass
        if self._is_final_table_due() and all(map(tables.is_ready, tables)):
            self._draw_final_table()

    def must_wait(self, number: int) -> bool:
        """Whether a table should not deal until players have been moved."""
        counts = {n: len(report.occupants) for n, report in self._tables.reports.items()}
        is_short = counts[number] < 2 or counts[number] + _TOO_SHORT <= max(counts.values())
        return is_short or self._is_final_table_due()

    def _is_final_table_due(self) -> bool:
        return seating.is_final_table_due(self._tables.layouts, self._size)

    def _give_players(self, number: int) -> bool:
        tables = self._tables
        moves = seating.moves_from(tables.layouts, number, self._size, self._rng)
        for move in moves:
            who = replace(tables.reports[number].occupants[move.player], chair=move.chair)
            left = Phrase("tournament.moved_to", {"name": who.name, "table": move.table})
            came = Phrase("tournament.moved_from", {"name": who.name, "table": number})
            tables.give(number, Direct(departures=(who.player,), notices=(left,)))
            self._arrive(move.table, [who], came)
        if len(tables) > 1 and not tables.reports[number].occupants:
            tables.close(number)
            return True
        return bool(moves)

    def _draw_final_table(self) -> None:
        tables, everyone = self._tables, dict[str, Occupant]()
        final, *others = sorted(tables)
        for number in tables:
            everyone |= (occupants := tables.reports[number].occupants)
            tables.give(number, Direct(departures=tuple(occupants), is_redraw=True))
        (layout,) = seating.draw(everyone, self._size, self._rng)
        drawn = [replace(everyone[player], chair=chair) for chair, player in layout.chairs.items()]
        self._arrive(final, drawn, Phrase("tournament.final_table_drawn"))
        for number in others:
            tables.close(number)

    def _occupant(self, entrant: Entrant, chair: int) -> Occupant:
        given = self._state.plan.chips * entrant.entries
        who = Occupant(entrant.player, entrant.name, entrant.ai, chair, entrant.chips, given)
        return replace(who, speed="fast") if self._state.plan.quick else who

    def _arrive(self, number: int, arrivals: Sequence[Occupant], *notices: Phrase) -> None:
        self._tables.give(number, Direct(arrivals=tuple(arrivals), notices=notices))
        for who in arrivals:
            entrant = self._state.entrants[who.player]
            entrant.table = number
            self.usher(entrant)

    def usher(self, entrant: Entrant) -> None:
        """Sends a player who has a new chair on to it, from any other table that they are at."""
        tables, player = self._tables, entrant.player
        for number in tables:
            if number != entrant.table and player in tables.reports[number].connected:
                tables.give(number, Disconnected(player))
                tables.progress.ushered.append((tables.id_of(number), player))
                entrant.expected_until = tables.progress.now + FOLLOWING_SECONDS
