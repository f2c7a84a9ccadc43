"""One betting round as a record that compiled code can play on.

This restates the betting rules of `games`, and a test plays the two side by side. A move is
`FOLD`, `CALL` (also a check), or the street total of a raise. Sets of seats are bits.
"""

from typing import Any, TypeAlias

import numpy as np

from mudan.games import Holdem, ShortDeck
from mudan.games.events import Began
from mudan.jit.cache import kernel
from mudan.odds.evaluation.masks import count_bits

FOLD, CALL = -1.0, 0.0
NOBODY = -1
RIVER = 3
MOST_SEATS = Holdem.most_players

State: TypeAlias = Any
STATE = np.dtype(
    [
        ("seats", "i8"),
        ("street", "i8"),
        ("opener", "i8"),
        ("to_act", "i8"),  # NOBODY once the round is over
        ("live", "i8"),  # not folded
        ("active", "i8"),  # live, and with chips
        ("waiting", "i8"),
        ("entered", "i8"),  # has called or raised in this round
        ("called", "i8"),  # has called in this round
        ("raised", "i8"),  # has raised in this round
        ("raises", "i8"),
        ("first_raiser", "i8"),
        ("raiser", "i8"),  # the latest, which may be from the round before
        ("fixed_entry", "i8"),
        ("full_calls", "i8"),  # the house rule `short_call="river"` is in force
        ("blind", "f8"),
        ("least_bet", "f8"),
        ("chip", "f8"),  # sizes are rounded to this
        ("bet", "f8"),  # the street total that a caller must reach
        ("step", "f8"),  # what a full raise adds
        ("raised_by", "f8"),  # what the latest raise added, in pots
        ("pot", "f8"),  # with this round's bets
        ("dead", "f8"),  # the part of the pot that nobody has to match
        ("bets", "f8", MOST_SEATS),
        ("most", "f8", MOST_SEATS),  # the street total that puts a seat all in
        ("paid", "f8", MOST_SEATS),  # in the whole hand, without dead money
        ("acted_at", "f8", MOST_SEATS),  # the bet as a seat last left it
    ]
)


def first_round(game: Holdem | ShortDeck, began: Began) -> State:
    """The state once the forced bets are in."""
    seats, stacks = len(began.stacks), list(began.stacks)
    bets, paid, antes = [0] * seats, [0] * seats, [0] * seats
    opener = price = dead = 0
    for post in began.posts:
        chips = min(post.amount, stacks[post.seat])
        stacks[post.seat] -= chips
        if post.kind == "dead":
            dead += chips
        elif post.kind in ("ante", "bomb_ante"):
            paid[post.seat] += chips
            antes[post.seat] += post.amount
        else:
            bets[post.seat] += chips
            full = game.full_blind if post.kind in ("big_blind", "button_blind") else 0
            price = max(price, bets[post.seat], post.amount, full)
            opener = opener if post.kind == "late_blind" else post.seat + 1
    matched = [min(chips, min(antes)) for chips in paid]
    state = np.zeros(1, STATE)[0]
    state["seats"], state["live"] = seats, (1 << seats) - 1
    state["opener"] = opener % seats if game.opener == "after_blinds" else 0
    state["fixed_entry"], state["full_calls"] = game.entry_price > 0, game.short_call == "river"
    state["blind"], state["least_bet"] = max(price, game.full_blind), game.least_bet
    state["chip"] = max(game.stake // 2, 1)
    state["bet"], state["step"] = max(price, game.entry_price), max(price, game.least_bet)
    state["pot"], state["dead"] = sum(began.stacks) - sum(stacks), dead + sum(paid) - sum(matched)
    state["bets"][:seats] = bets
    state["most"][:seats] = [bet + stack for bet, stack in zip(bets, stacks, strict=True)]
    state["paid"][:seats] = [bet + ante for bet, ante in zip(bets, matched, strict=True)]
    state["raiser"] = NOBODY
    _open(state)
    return state


def next_round(ended: State) -> State:
    state = ended.copy()
    state["street"] += 1
    state["most"] -= state["bets"]
    state["raiser"] = state["raiser"] if state["raises"] else NOBODY
    state["step"] = state["least_bet"]
    state["full_calls"] *= state["street"] < RIVER
    for field in ("bets", "bet", "opener", "entered", "called", "raised", "raises", "fixed_entry"):
        state[field] = 0
    _open(state)
    return state


def after(state: State, move: float) -> State:
    state = state.copy()
    play(state, move)
    return state


@kernel
def _open(state: State) -> None:
    state.active = 0
    for seat in range(state.seats):
        state.acted_at[seat] = state.bet - state.step
        if state.live >> seat & 1 and state.most[seat] > state.bets[seat]:
            state.active |= 1 << seat
    state.waiting, state.first_raiser = state.active, NOBODY
    _pass_turn(state, state.opener - 1)


@kernel
def play(state: State, move: float) -> None:
    """Makes a legal move for the seat to act."""
    seat = state.to_act
    bit = 1 << seat
    if move == FOLD:
        state.live &= ~bit
        state.active &= ~bit
    else:
        total = min(max(move, state.bet), state.most[seat])
        if total > state.bet:
            state.raised_by = (total - state.bet) / called_pot(state)
            state.step = max(state.step, total - state.bet)
            state.bet, state.raiser, state.waiting = total, seat, state.active
            state.first_raiser = state.first_raiser if state.raises else seat
            state.raises += 1
            state.raised |= bit
        elif total > state.bets[seat]:
            state.called |= bit
        state.entered = state.called | state.raised
        state.pot += total - state.bets[seat]
        state.paid[seat] += total - state.bets[seat]
        state.bets[seat], state.acted_at[seat] = total, state.bet
        if total == state.most[seat]:
            state.active &= ~bit
    state.waiting &= ~bit
    _pass_turn(state, seat)


@kernel
def _pass_turn(state: State, last: int) -> None:
    state.to_act = NOBODY
    if not state.waiting or count_bits(state.live) == 1:
        return
    seat = (last + 1) % state.seats
    while not state.waiting >> seat & 1:
        seat = (seat + 1) % state.seats
    is_needed = count_bits(state.active) > 1
    for other in range(state.seats):
        if state.live >> other & 1 and state.bets[other] > state.bets[seat]:
            is_needed = True
    if is_needed:
        state.to_act = seat


@kernel
def price(state: State) -> float:
    """What a call costs the seat to act."""
    chips: float = min(state.bet, state.most[state.to_act]) - state.bets[state.to_act]
    return chips


@kernel
def called_pot(state: State) -> float:
    chips: float = max(state.pot + price(state), 1.0)
    return chips


@kernel
def can_call(state: State) -> bool:
    return not state.full_calls or state.bet <= state.most[state.to_act]


@kernel
def raise_limits(state: State) -> tuple[float, float]:
    """The least raise, and the most that anyone could call. Zeros where there is no raise."""
    seat = state.to_act
    most = state.most[seat]
    is_open = state.bet - state.acted_at[seat] >= state.step and not state.fixed_entry
    if most <= state.bet or count_bits(state.active) == 1 or not is_open:
        return 0.0, 0.0
    least, deepest = min(state.bet + state.step, most), 0.0
    for other in range(state.seats):
        if other != seat and state.active >> other & 1:
            deepest = max(deepest, state.most[other])
            most = min(most, state.most[other]) if state.full_calls else most
    if most < least or deepest <= state.bet:
        return 0.0, 0.0
    return least, max(min(most, deepest), least)
