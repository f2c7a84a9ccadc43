"""Whether a player is in a hand now. A step is stored before it is told, so any node can say."""

from contextlib import suppress

import sqlalchemy as sa

from mudan.errors import MudanError
from mudan.games import View
from mudan.room import Table
from mudan.room.kinds import POLICIES
from mudan.store.damage import Damaged, opening
from mudan.store.schema import seats, tables, tournaments
from mudan.store.tables import directory, journal


def is_in_one(connection: sa.Connection, player: str) -> bool:
    """Leaves out practice, and a table that was put away in mid-hand when everyone left."""
    kinds = [kind for kind, policy in POLICIES.items() if not policy.allows_advice]
    query = sa.select(tables.c.id).join(seats, seats.c.table_id == tables.c.id)
    awake = tables.c.awake | sa.exists().where(
        tournaments.c.id == tables.c.room, tournaments.c.awake
    )
    query = query.where(seats.c.player_id == player, awake, tables.c.kind.in_(kinds))
    for table in connection.scalars(query).all():
        with suppress(Damaged), opening("table", table):
            if Table.restore(journal.entries(connection, table)).is_in_hand(player):
                return True
    return False


def turn_to_advise(connection: sa.Connection, player: str, table: str) -> tuple[int, View]:
    """The number of the player's turn at a practice table, and what they know in it."""
    address = directory.find(connection, table)
    if address is None or not directory.sits_at(connection, player, table):
        raise MudanError("table_not_found")
    if not address.policy.allows_advice:
        raise MudanError("advice_during_hand")
    with opening("table", table):
        turn = Table.restore(journal.entries(connection, table)).decision_of(player)
    if turn is None:
        raise MudanError("no_turn_to_hint")
    return turn
