"""Deleting a player's data.

`begin` ends the player at once and leaves a note in `deletions`. The rest may be long, or wait for
a hand to end, so it is done in short steps, each of which is safe to repeat after a crash.
"""

import time

import sqlalchemy as sa
from msgspec.structs import replace

from mudan.room import FinishedHand
from mudan.room.kinds import POLICIES
from mudan.room.people.names import NOBODY
from mudan.room.steps import HOUSE, wallet_account
from mudan.store import daily, in_person, ledger, players, schema
from mudan.store.clubs import own_data
from mudan.store.hands import analyses, career, imported, records
from mudan.store.schema import deletions, hand_players, hands, results, seats, sittings, tables
from mudan.store.tables import digits
from mudan.store.tables.scores import stored_name

_HANDS_AT_ONCE = 25
_WATCHED_SECONDS = 900


def begin(connection: sa.Connection, player: str) -> list[str]:
    """Returns the devices that are now signed out."""
    devices = players.sign_out(connection, player)
    in_person.delete_hosted(connection, player)
    digits.forget(connection, player)
    connection.execute(schema.shares.delete().where(schema.shares.c.player_id == player))
    if connection.execute(schema.players.delete().where(schema.players.c.id == player)).rowcount:
        connection.execute(deletions.insert(), {"player_id": player, "asked_at": time.time()})
    own_data.forget(connection, player)  # After the player's row, as joining locks them.
    daily.forget(connection, player)
    return devices


def pending(connection: sa.Connection) -> list[str]:
    """The newest come first, as they have the most left to do."""
    query = sa.select(deletions.c.player_id).order_by(deletions.c.asked_at.desc())
    return list(connection.scalars(query))


def tables_to_tell(connection: sa.Connection, player: str) -> list[str]:
    """The tournaments and tables that still know the player by name."""
    return [*connection.scalars(_entered(player)), *connection.scalars(_tables_to_tell(player))]


def _entered(player: str) -> sa.Select[str]:
    people = schema.tournament_people
    return sa.select(people.c.tournament_id).where(people.c.player_id == player)


def _tables_to_tell(player: str) -> sa.Select[str]:
    named = sittings.c.player_id == player, sittings.c.name != stored_name(NOBODY)
    return sa.select(tables.c.id).join(sittings, sittings.c.table_id == tables.c.id).where(*named)


def clear_hands(connection: sa.Connection, player: str) -> bool:
    """Takes the name out of some of the player's hands. False if there were none left."""
    own = hand_players.c.player_id == player
    some = sa.select(hand_players.c.hand_id).where(own).order_by(hand_players.c.hand_id)
    ids = connection.scalars(some.limit(_HANDS_AT_ONCE)).all()
    # Another node may be taking another name out of the same record.
    found = sa.select(hands.c.id, records.RECORD).where(hands.c.id.in_(ids)).order_by(hands.c.id)
    for hand_id, record in connection.execute(found.with_for_update()).all():
        if hand := records.sound_hand(hand_id, record):
            _clear_hand(connection, hand_id, hand, player)
    connection.execute(hand_players.delete().where(own, hand_players.c.hand_id.in_(ids)))
    return bool(ids)


def _clear_hand(connection: sa.Connection, hand_id: int, hand: FinishedHand, player: str) -> None:
    """A hand is kept for the other people who may see it, and otherwise goes."""
    dealt = tuple(replace(s, name=NOBODY) if s.player == player else s for s in hand.seats)
    this = hands.c.id == hand_id
    has_others = any(not seat.ai and seat.name != NOBODY for seat in dealt)
    if has_others or POLICIES[hand.kind].is_hosted:
        record = replace(hand, seats=dealt).to_bytes()
        connection.execute(hands.update().where(this).values(record=record))
    else:
        connection.execute(hands.delete().where(this))


def clear_studies(connection: sa.Connection, player: str) -> bool:
    """Drops some of the player's imported hands and grades. False if there were none left."""
    dropped = imported.delete_some(connection, player)
    return bool(dropped) or analyses.forget_some(connection, player)


def finish(connection: sa.Connection, player: str) -> None:
    """Clears the name from scores, and empties the wallet into the house.

    The note stays while a table has the player's seat or name. It also stays a while in any case,
    since a hand that they were dealt into may yet end, and send coins home.
    """
    nameless = {"name": stored_name(NOBODY)}
    connection.execute(results.update().where(results.c.player_id == player).values(nameless))
    # A table that is still there rewrites its own sittings, once it is told.
    gone = ~sa.exists().where(tables.c.id == sittings.c.table_id)
    connection.execute(
        sittings.update().where(sittings.c.player_id == player, gone).values(nameless)
    )
    career.forget(connection, player)
    if coins := ledger.wallet(connection, player, lock=True):
        ledger.post(connection, [ledger.Payment(wallet_account(player), HOUSE, coins, "deleted")])
    connection.execute(
        deletions.delete().where(
            deletions.c.player_id == player,
            deletions.c.asked_at < time.time() - _WATCHED_SECONDS,
            ~sa.exists().where(seats.c.player_id == player),
            ~_tables_to_tell(player).exists(),
            ~_entered(player).exists(),
        )
    )
