"""Finished hands: the whole record, and one small row for each person who was dealt in."""

from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sa
from msgspec.structs import astuple

from mudan.history.figures import Figures, figures, final_pot
from mudan.room.record import FinishedHand
from mudan.store.bulk import Inserter
from mudan.store.hands import career
from mudan.store.schema import hand_players, hands


class _Labels(NamedTuple):
    """The columns that both tables have."""

    table_id: str
    kind: str
    game: str
    ended_at: float
    pot: int


_PEOPLE = Inserter(
    hand_players,
    "player_id",
    "hand_id",
    "stake",
    "strength",
    *_Labels._fields,
    *Figures.__struct_fields__,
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
        label._asdict()
        | {"number": hand.number, "format": hand.format or "ring", "event": hand.event}
        | {"record": hand.to_bytes()}
        for hand, label in zip(finished, labels, strict=True)
    ]
    ids = {(table, number): key for table, number, key in connection.execute(_ADD_HANDS, rows)}
    people = [
        (
            seat.player,
            ids[hand.table, hand.number],
            hand.game.stake,
            career.strength(hand, n),
            *label,
            *astuple(own),
        )
        for hand, label in zip(finished, labels, strict=True)
        for n, (seat, own) in enumerate(zip(hand.seats, figures(hand.events), strict=True))
        if seat.ai is None
    ]
    _PEOPLE.add(connection, people)
    seated = ((hand, n) for hand in finished for n, seat in enumerate(hand.seats) if not seat.ai)
    career.add_rivalries(connection, seated)


def _labels(hand: FinishedHand) -> _Labels:
    return _Labels(hand.table, hand.kind, hand.game.name, hand.ended_at, final_pot(hand.events))
