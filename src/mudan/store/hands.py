"""Finished hands: the whole record, and one small row for each person who was dealt in."""

from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sa
from msgspec.structs import astuple

from mudan.history.figures import Figures, figures, final_pot
from mudan.room.record import FinishedHand
from mudan.store.bulk import Inserter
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


class _Labels(NamedTuple):
    """The columns that both tables have."""

    table_id: str
    kind: str
    game: str
    ended_at: float
    pot: int


_PEOPLE = Inserter(
    hand_players, "player_id", "hand_id", "stake", *_Labels._fields, *Figures.__struct_fields__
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
        {**label._asdict(), "number": hand.number, "record": hand.to_bytes()}
        for hand, label in zip(finished, labels, strict=True)
    ]
    ids = {(table, number): key for table, number, key in connection.execute(_ADD_HANDS, rows)}
    people = [
        (seat.player, ids[hand.table, hand.number], hand.game.stake, *label, *astuple(own))
        for hand, label in zip(finished, labels, strict=True)
        for seat, own in zip(hand.seats, figures(hand.events), strict=True)
        if seat.ai is None
    ]
    _PEOPLE.add(connection, people)


def _labels(hand: FinishedHand) -> _Labels:
    return _Labels(hand.table, hand.kind, hand.game.name, hand.ended_at, final_pot(hand.events))
