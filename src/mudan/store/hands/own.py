"""A player's own hands, whether played here or imported, each known by one key.

A played hand's key is its id in decimal, and an imported hand's begins with `i`.
"""

import datetime
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import sqlalchemy as sa

from mudan.errors import MudanError
from mudan.history import History, loads
from mudan.history.record import counted_moves
from mudan.room import FinishedHand
from mudan.store.damage import blob
from mudan.store.hands import review
from mudan.store.hands.review import Stored
from mudan.store.schema import hand_players, hands, imported_hands
from mudan.text import word

_KEY = re.compile(r"[1-9][0-9]{0,18}|i[0-9a-f]{16}")


class OwnHand(NamedTuple):
    """A hand as it is stored. It is small enough to send to another process, and opened there."""

    player: str
    key: str
    record: bytes

    def history(self, lang: str = "en") -> History:
        """With only the cards that the player saw. It has no hero if they were not dealt in."""
        if not is_imported(self.key):
            return seen(Stored(int(self.key), self.record), self.player, lang)[0]
        try:
            (history,) = loads(self.record.decode())
        except (MudanError, ValueError):
            raise MudanError("hand_damaged") from None
        return history

    def timed_out(self) -> set[int]:
        """The moves that a clock made, numbered as in `history.decisions`."""
        if is_imported(self.key):
            return set()
        hand = FinishedHand.from_bytes(self.record)
        moves = enumerate(counted_moves(hand.events))
        return {move for move, (at, _, _) in moves if at in hand.timed_out}


def is_imported(key: str) -> bool:
    return key.startswith("i")


def find(connection: sa.Connection, player: str, key: str) -> OwnHand:
    """One that the player imported or was dealt into, or one from a friend room of theirs."""
    if not _KEY.fullmatch(key):
        raise MudanError("hand_not_found")
    if not is_imported(key):
        return OwnHand(player, key, review.find(connection, player, int(key)).record)
    query = sa.select(blob(imported_hands.c.record)).where(*_imported(player, key))
    if (record := connection.scalar(query)) is None:
        raise MudanError("hand_not_found")
    return OwnHand(player, key, record)


def find_at_table(connection: sa.Connection, player: str, table: str, number: int) -> OwnHand:
    """By the number that the table gave it."""
    query = sa.select(hands.c.id).where(hands.c.table_id == table, hands.c.number == number)
    return find(connection, player, str(connection.scalar(query)))


def find_all(connection: sa.Connection, player: str, keys: Sequence[str]) -> list[OwnHand]:
    """Leaves out those that have gone, or have been set aside."""
    found = []
    for key in keys:
        with suppress(MudanError):
            found.append(find(connection, player, key))
    return found


def ended_at(connection: sa.Connection, player: str, key: str) -> float | None:
    """None unless the player has the hand and was dealt into it."""
    if is_imported(key):
        query = sa.select(imported_hands.c.ended_at).where(*_imported(player, key))
    else:
        dealt_in = hand_players.c.player_id == player, hand_players.c.hand_id == int(key)
        query = sa.select(hand_players.c.ended_at).where(*dealt_in)
    found: float | None = connection.scalar(query)
    return found


def _imported(player: str, key: str) -> tuple[sa.ColumnElement[bool], ...]:
    return imported_hands.c.player_id == player, imported_hands.c.key == key


def seen(stored: Stored, player: str, lang: str) -> tuple[History, FinishedHand]:
    """A stored hand as `player` saw it. The table's id is a way in, so it is left out."""
    hand = FinishedHand.from_bytes(stored.record)
    ended = datetime.datetime.fromtimestamp(int(hand.ended_at), datetime.UTC)
    whole = History(
        game=hand.game,
        players=tuple(word(seat.name, lang) for seat in hand.seats),
        events=hand.events,
        fields={
            "venue": "Mudan",
            "hand": stored.id,
            "year": ended.year,
            "month": ended.month,
            "day": ended.day,
            "time": ended.time(),
            "time_zone": "UTC",
            "seats": [seat.chair + 1 for seat in hand.seats],
            "seat_count": hand.chairs,
        },
    )
    own = next((n for n, seat in enumerate(hand.seats) if seat.player == player), None)
    return whole.seen_by(own), hand
