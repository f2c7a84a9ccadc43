"""Finished hands: the whole record, and one small row for each person who was dealt in."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa
from msgspec.structs import asdict

from mudan.history.figures import Figures, figures, final_pot
from mudan.room.record import FinishedHand
from mudan.store.schema import Serial, metadata

hands = sa.Table(
    "hands",
    metadata,
    sa.Column("id", Serial, primary_key=True),
    sa.Column("table_id", sa.Text, nullable=False),
    sa.Column("number", sa.Integer, nullable=False),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("ended_at", sa.Double, nullable=False),
    sa.Column("pot", sa.BigInteger, nullable=False),
    sa.Column("record", sa.LargeBinary, nullable=False),
    sa.UniqueConstraint("table_id", "number"),
)

# It repeats what the filters need, so that a player's hands are one run of the key and no
# filter or total has to visit `hands`.
hand_players = sa.Table(
    "hand_players",
    metadata,
    sa.Column("player_id", sa.Text, primary_key=True),
    sa.Column("hand_id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("table_id", sa.Text, nullable=False),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("ended_at", sa.Double, nullable=False),
    sa.Column("pot", sa.BigInteger, nullable=False),
    sa.Column("stake", sa.BigInteger, nullable=False),
    sa.Column("net", sa.BigInteger, nullable=False),
    sa.Column("vpip", sa.Integer, nullable=False),
    sa.Column("preflop_raise", sa.Integer, nullable=False),
    sa.Column("showdown", sa.Integer, nullable=False),
    sa.Column("showdown_won", sa.Integer, nullable=False),
    sa.Column("rounds", sa.Integer, nullable=False),
    sa.Column("blind_rounds", sa.Integer, nullable=False),
    sa.Column("compares", sa.Integer, nullable=False),
    sa.Column("compares_won", sa.Integer, nullable=False),
    sqlite_with_rowid=False,
)

# A link shows its hand as the player who made it saw it.
shares = sa.Table(
    "shares",
    metadata,
    sa.Column("token", sa.Text, primary_key=True),
    sa.Column("hand_id", sa.BigInteger, nullable=False),
    sa.Column("player_id", sa.Text, nullable=False),
    sa.UniqueConstraint("hand_id", "player_id"),
)

_ADD_HANDS = hands.insert().returning(hands.c.table_id, hands.c.number, hands.c.id)
_AMEND = hands.update().where(
    hands.c.table_id == sa.bindparam("at_table"), hands.c.number == sa.bindparam("at_number")
)


def save_hands(
    connection: sa.Connection,
    finished: Sequence[FinishedHand],
    amended: Sequence[FinishedHand] = (),
) -> None:
    """Add the `finished` hands, then replace the records of the `amended` ones."""
    if finished:
        _add(connection, finished)
    if amended:
        changes = [
            {"at_table": hand.table, "at_number": hand.number, "record": hand.to_bytes()}
            for hand in amended
        ]
        connection.execute(_AMEND, changes)


def _add(connection: sa.Connection, finished: Sequence[FinishedHand]) -> None:
    labels = [_labels(hand) for hand in finished]
    rows = [
        {**label, "number": hand.number, "record": hand.to_bytes()}
        for hand, label in zip(finished, labels, strict=True)
    ]
    ids = {(table, number): key for table, number, key in connection.execute(_ADD_HANDS, rows)}
    people = [
        _person_row(hand, seat.player, own) | label | {"hand_id": ids[hand.table, hand.number]}
        for hand, label in zip(finished, labels, strict=True)
        for seat, own in zip(hand.seats, figures(hand.events), strict=True)
        if seat.ai is None
    ]
    if people:
        connection.execute(hand_players.insert(), people)


def _labels(hand: FinishedHand) -> dict[str, Any]:
    return {
        "table_id": hand.table,
        "kind": hand.kind,
        "game": hand.game.name,
        "ended_at": hand.ended_at,
        "pot": final_pot(hand.events),
    }


def _person_row(hand: FinishedHand, player: str, own: Figures) -> dict[str, Any]:
    return {"player_id": player, "stake": hand.game.stake, **asdict(own)}
