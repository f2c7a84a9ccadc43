"""How quickly a hand goes. Only a person who is alone with AI players can hasten it.

The tempo follows from what is stored and is not stored itself, so it needs no care in a restart.
It changes when things happen, and never what happens.
"""

from collections.abc import Iterable
from typing import NamedTuple

from mudan.games import Fold, Hand
from mudan.room.hand.deal import Deal
from mudan.room.people.member import Member
from mudan.room.protocol.commands import Speed

LEAST_PAUSE = 0.3
"""Seconds. The slowest decision fits in it, so that no pause shows how long one took."""


class Tempo(NamedTuple):
    showing: float
    """The share that is allowed of the usual time for showing events."""
    thinking: float
    """The share of an AI player's usual pause."""
    skips: bool = False
    """No person holds cards, so an AI player's answer is played as soon as it comes."""

    def pause(self, usual: float) -> float:
        return 0.0 if self.skips else max(LEAST_PAUSE, usual * self.thinking)


USUAL = Tempo(1, 1)
_SPEEDS: dict[Speed, Tempo] = {"normal": USUAL, "fast": Tempo(0.75, 0.5), "fastest": Tempo(0.5, 0)}
# A fold chosen ahead may be taken back or turn out a check, so the pauses still hide the cards.
_FOLDING_AHEAD = Tempo(0, 0)
_SKIPPING = Tempo(0, 0, skips=True)


def lone_person(members: Iterable[Member]) -> Member | None:
    """The one person who is seated or watching, if they are connected."""
    people = [m for m in members if not m.ai and (m.seated or m.connected)]
    return people[0] if len(people) == 1 and people[0].connected else None


def tempo_for(person: Member | None, deal: Deal, hand: Hand, before: Tempo) -> Tempo:
    """A table that plays for an absent person, or for nobody, gains nothing by haste."""
    if deal.skipped:
        return _SKIPPING
    if person is None or person.status == "away":
        return USUAL
    if person.auto_skip and person.seated:
        seat = next((n for n, who in enumerate(deal.seats) if who.player == person.id), None)
        if seat is None:
            if person.place is None:  # One who is out of a tournament has no deal to wait for.
                return _SKIPPING
        elif _has_dropped_out(seat, deal, hand, before):
            return _SKIPPING
        elif seat in deal.ahead and deal.ahead[seat][0] == "check_fold":
            return _FOLDING_AHEAD
    return _SPEEDS[person.speed]


def _has_dropped_out(seat: int, deal: Deal, hand: Hand, before: Tempo) -> bool:
    """Someone who loses at the showdown, or in the last compare, wants to see it."""
    if seat in hand.in_hand:
        return False
    if before.skips or (hand.to_act is not None and not hand.legal.can_show):
        return True
    return any(who == seat and type(action) is Fold for who, action, _ in deal.moves)
