"""Opening a stored hand, which may be damaged."""

from collections.abc import Iterable
from contextlib import suppress

import sqlalchemy as sa

from mudan.games import events as ev
from mudan.room import FinishedHand
from mudan.store.damage import Damage, Damaged, blob, opening
from mudan.store.schema import hands
from mudan.text import word

RECORD: sa.Label[bytes] = blob(hands.c.record)


def open_hand(record: bytes) -> FinishedHand:
    """Raises if the record does not decode, or if what it decodes to is not a whole hand."""
    hand = FinishedHand.from_bytes(record)
    first, last = hand.events[0], next(e for e in reversed(hand.events) if type(e) is ev.Ended)
    dealt = next(event for event in hand.events if type(event) is ev.Dealt)
    seats = range(len(hand.seats))
    if not (
        type(first) is ev.Began
        and len(seats) == len(first.stacks) == len(last.stacks) == len(dealt.cards)
        and last.settled
        and sum(first.stacks) == sum(last.stacks)
        and all(getattr(event, "seat", 0) in seats for event in hand.events)
        and all(post.seat in seats for post in first.posts)
        and all(0 <= seat.chair < hand.chairs and word(seat.name) for seat in hand.seats)
        and 0 <= hand.ended_at < 2**35
    ):
        raise ValueError("the parts of a stored hand disagree")
    return hand


def sound_hand(hand_id: int, record: bytes) -> FinishedHand | None:
    """None if it is damaged."""
    with suppress(Damaged), opening("hand", str(hand_id)):
        return open_hand(record)
    return None


def damage_in(rows: Iterable[tuple[int, bytes]]) -> list[Damage]:
    """Takes hands' ids and records."""
    found: list[Damage] = []
    for hand_id, record in rows:
        try:
            with opening("hand", str(hand_id)):
                open_hand(record)
        except Damaged as error:
            found += error.found
    return found


def check(rows: Iterable[tuple[int, bytes]]) -> None:
    if found := damage_in(rows):
        raise Damaged(found)
