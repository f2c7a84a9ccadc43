"""Checks that each tournament's chips add up, and that each player is in exactly one place."""

from collections.abc import Iterator

import sqlalchemy as sa

from mudan.room import Table
from mudan.store import schema
from mudan.store.damage import Damage, Damaged, ids_set_aside, opening
from mudan.store.tables import journal, tournaments
from mudan.text import Phrase
from mudan.tournaments.online.ids import table_id
from mudan.tournaments.online.state import TournamentState


def _not_set_aside(connection: sa.Connection) -> list[str]:
    known = ids_set_aside(connection, "tournament")
    return [id for id in connection.scalars(sa.select(schema.tournaments.c.id)) if id not in known]


def damaged_tournaments(connection: sa.Connection) -> Iterator[Damage]:
    """Each with its tables, at which nobody can play without it."""
    for id in _not_set_aside(connection):
        if tournaments.find(connection, id) is None:
            yield Damage("tournament", id, "unreadable")
            for table in tournaments.table_ids(connection, id):
                yield Damage("table", table, "no_tournament")


def tournament_faults(connection: sa.Connection) -> Iterator[Phrase]:
    for id in _not_set_aside(connection):
        try:
            with opening("table", id):
                state = tournaments.find(connection, id)
                if state is None:
                    yield Phrase("cli.check.unreadable_tournament", {"id": id})
                elif not _agrees(connection, state):
                    yield Phrase("cli.check.wrong_tournament", {"id": id})
        except Damaged:
            yield Phrase("cli.check.unreadable_tournament", {"id": id})


def _agrees(connection: sa.Connection, state: TournamentState) -> bool:
    if sum(e.chips for e in state.entrants.values()) + state.forfeited != state.chips_issued:
        return False
    went_out = sorted(player for out in (*state.knockouts, state.pooled) for player in out)
    if went_out != sorted(e.player for e in state.entrants.values() if e.out):
        return False
    if state.ending or state.clock is None:
        return True
    in_chairs = sorted(
        (who.player, table, who.chips)
        for table in tournaments.table_ids(connection, state.id)
        for who in Table.restore(journal.entries(connection, table)).report.occupants.values()
    )
    expected = ((e.player, table_id(state.id, e.table or 0), e.chips) for e in state.still_in)
    return in_chairs == sorted(expected)
