"""Zhajinhua played by rote: a plan of a few numbers, such as a person could keep to all evening."""

from __future__ import annotations

from typing import NamedTuple

from mudan.bots.zhajinhua.strengths import percentile
from mudan.games import Action, Call, Compare, Fold, Legal, Look, Raise, View, Zhajinhua
from mudan.games.events import Called, Compared, Looked, Raised

NEVER = 99
# What a rote wants. A number above CALLS is a raise to that step of the unit.
FOLDS, LOOKS, COMPARES, CALLS = -3, -2, -1, 0


class Cues(NamedTuple):
    """All that a rote notices of a turn."""

    hand: float | None
    """Its percentile, or None while blind."""
    round: int
    step: int
    """The unit's, from 0."""
    pressure: int
    """How many bets the rivals still in have made after looking."""
    own_bets: int
    paid_by_rival: dict[int, int]
    legal: Legal


class Rote(NamedTuple):
    # While blind, it does the first of these whose time has come, and otherwise calls.
    looks_in_round: int = 1
    looks_at_pressure: int = NEVER
    looks_at_step: int = NEVER
    compares_in_round: int = NEVER
    raises_in_round: int = NEVER
    blind_step: int = 1

    # Once seen, it rates its hand as its percentile to a power. The power starts at one, and grows
    # by these for each point of pressure, each rival beyond the first, and each bet of its own.
    caution: float = 0.0
    crowding: float = 0.0
    doubt: float = 0.0
    raises_above: float = 0.95
    value_step: int = 4
    calls_above: float = 0.9
    compares_above: float = 0.7
    picks_biggest_spender: bool = True

    # A worse hand folds, unless all of these allow a bluff. A bluff starts with a raise, or with a
    # call if its step is 0, and goes on with calls.
    bluffs_below: float = 0.0
    bluffs_from_round: int = 1
    bluffs_up_to_pressure: int = NEVER
    bluffs_up_to_rivals: int = NEVER
    bluffs_in_a_row: int = 1
    bluff_step: int = 4

    def choose(self, view: View) -> Action:
        return self.answer(notice(view))

    def answer(self, cues: Cues) -> Action:
        legal, step, rivals = cues.legal, cues.step, list(cues.paid_by_rival)
        if cues.hand is None:
            wish = blind_wish(self, cues.round, step, cues.pressure)
        else:
            wish = seen_wish(
                self, cues.hand, cues.round, step, cues.pressure, len(rivals), cues.own_bets
            )

        if wish == FOLDS:
            return Fold()
        if wish == LOOKS and legal.can_look:
            return Look()
        if wish == COMPARES and legal.compare_with:
            pick = max if self.picks_biggest_spender else min
            return Compare(pick(rivals, key=cues.paid_by_rival.__getitem__))
        if wish > CALLS and legal.raise_to:
            return Raise(legal.raise_to[min(wish - step, len(legal.raise_to)) - 1])
        return Call()


def blind_wish(rote: Rote, round_now: int, step: int, pressure: int) -> int:
    is_pressed = pressure >= rote.looks_at_pressure or step >= rote.looks_at_step
    if round_now >= rote.looks_in_round or is_pressed:
        return LOOKS
    if round_now >= rote.compares_in_round:
        return COMPARES
    if round_now >= rote.raises_in_round and step < rote.blind_step:
        return rote.blind_step
    return CALLS


def seen_wish(
    rote: Rote, hand: float, round_now: int, step: int, pressure: int, rivals: int, bets: int
) -> int:
    power = 1 + rote.caution * pressure + rote.crowding * (rivals - 1) + rote.doubt * bets
    rating = hand**power
    if rating >= rote.raises_above:
        return rote.value_step if step < rote.value_step else CALLS
    if rating >= rote.calls_above:
        return CALLS
    if rating >= rote.compares_above:
        return COMPARES
    is_quiet = pressure <= rote.bluffs_up_to_pressure and rivals <= rote.bluffs_up_to_rivals
    is_time = round_now >= rote.bluffs_from_round and bets < rote.bluffs_in_a_row
    if hand < rote.bluffs_below and is_quiet and is_time:
        if step < rote.bluff_step:
            return rote.bluff_step
        return CALLS if bets or not rote.bluff_step else FOLDS
    return FOLDS


def notice(view: View) -> Cues:
    assert isinstance(view.game, Zhajinhua)
    assert view.seat is not None
    bets, looked = [0] * len(view.stacks), set()
    for event in view.events:
        if isinstance(event, Looked):
            looked.add(event.seat)
        elif isinstance(event, Called | Raised | Compared):
            bets[event.seat] += event.seat in looked
    paid = {seat: view.paid[seat] for seat in view.in_hand if seat != view.seat}
    step = view.game.units.index(view.unit // view.game.ante)
    hand = percentile(view) if view.hand else None
    pressure = sum(bets[seat] for seat in paid)
    return Cues(hand, view.round, step, pressure, bets[view.seat], paid, view.legal)


# Builds a pot blind, and then takes it with the top raise: call, raise to 6 in round 4, look, and
# raise to 10 with a bad hand. It beats a player who cannot believe in a bluff.
BUILD_AND_BLUFF = Rote(
    looks_in_round=5,
    looks_at_step=1,
    raises_in_round=4,
    blind_step=3,
    caution=1,
    calls_above=0.95,
    compares_above=0.75,
    bluffs_below=1,
    bluffs_from_round=5,
)
