"""The charts for before the flop, for any seats, stacks, forced bets and sizes.

Hundreds of tables were solved, and a small network was fitted to their solutions. It takes a
description of the betting, and gives every kind of hand its chance of each of four moves.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from mudan.bots.poker.holdings import DATA, Weights
from mudan.bots.poker.solving.betting import CALL, FOLD, State, called_pot, price, raise_limits
from mudan.jit.cache import kernel
from mudan.odds.evaluation.masks import Floats, count_bits
from mudan.ranking import PokerRanking

FOLDS, CALLS, RAISES, SHOVES = range(4)
SLOTS = 4
NOT_OFFERED = -2.0
FEATURES = 46
IS_ROUGH, TRIPS_BEAT_STRAIGHT = FEATURES - 2, FEATURES - 1
"""The features that `describe` leaves at 0. A rough solution came from a smaller tree, so the
network learns from it how play changes, but is never asked to copy it."""


class Network(NamedTuple):
    """Each layer's last row is its bias. The last layer gives a logit by slot and kind."""

    first: Weights
    second: Weights
    last: Weights


def file_name(ranking: PokerRanking) -> str:
    return f"{'short-deck' if ranking.short_deck else 'holdem'}-charts.npz"


@cache
def _network(name: str) -> Network:
    with np.load(DATA / name) as saved:
        return Network(*(saved[layer].astype(np.float32) for layer in Network._fields))


def chart(ranking: PokerRanking, state: State, slots: Floats) -> Weights:
    """By slot and kind of hand, the chance of each move in `slots`."""
    features = np.zeros(FEATURES, np.float32)
    describe(state, slots, features)
    features[TRIPS_BEAT_STRAIGHT] = ranking.trips_beat_straight
    for layer in (network := _network(file_name(ranking))):
        features = _through(layer, features, layer is not network.last)
    return softmax(features.reshape(SLOTS, -1), slots != NOT_OFFERED)


def softmax(logits: Weights, offered: np.ndarray) -> Weights:
    """Over the slots, which are the axis before the last."""
    chances: Weights = logits + np.where(offered, np.float32(0), np.float32(-1e4))[..., None]
    chances -= chances.max(axis=-2, keepdims=True)
    np.exp(np.maximum(chances, -30, out=chances), out=chances)
    chances /= chances.sum(axis=-2, keepdims=True)
    return chances


@kernel
def _through(layer: Weights, inputs: Weights, is_hidden: bool) -> Weights:
    """NumPy's product would start threads for this, which a busy server cannot spare."""
    outputs = np.empty(layer.shape[1], np.float32)
    for column in range(len(outputs)):
        outputs[column] = layer[-1, column]
    for row, signal in enumerate(inputs):
        for column in range(len(outputs) if signal else 0):
            outputs[column] += signal * layer[row, column]
    for column in range(len(outputs) if is_hidden else 0):
        outputs[column] = max(outputs[column], 0)
    return outputs


@kernel
def slot_of(state: State, move: float) -> int:
    if move in (FOLD, CALL):
        return FOLDS if move == FOLD else CALLS
    return SHOVES if move >= raise_limits(state)[1] else RAISES


@kernel
def _log(ratio: float) -> float:
    """Flat beyond the sizes that training meets."""
    scaled: float = np.log(min(max(ratio, 0.03), 300.0)) / 2
    return scaled


@kernel
def describe(state: State, slots: Floats, features: Weights) -> None:
    """What the seat to act knows, apart from its cards, in numbers of about one."""
    seat, seats, pot, owed = state.to_act, state.seats, called_pot(state), price(state)
    own, raiser = state.most[seat], state.raiser if state.raises else seat
    fresh = state.waiting & ~state.entered & ~(1 << seat)
    answering = state.waiting & state.entered & ~(1 << seat)
    rivals = state.entered & state.live & ~(1 << seat)
    later = ~((2 << seat) - 1)  # the seats that act after this one on the flop
    deepest = posted = fresh_depth = beyond_reach = all_in = 0.0
    shortest, matched = own, 0
    for other in range(seats):
        beyond_reach += max(state.bets[other] - own, 0.0)
        if other != seat and state.live >> other & 1:
            deepest = max(deepest, min(state.most[other], own))
            matched += state.entered >> other & 1 and state.bets[other] >= state.bet
            if not state.active >> other & 1:
                all_in = max(all_in, min(state.bets[other], own))
            elif fresh >> other & 1:
                shortest = min(shortest, state.most[other])
                fresh_depth += _log(min(state.most[other], own) / pot) / count_bits(fresh)
                posted += state.bets[other]
    bet, pot = max(min(state.bet, own), 1.0), max(pot - beyond_reach, 1.0)
    effective = min(state.most[raiser], deepest)
    first = state.first_raiser if state.raises else seat
    has_raise = slots[RAISES] != NOT_OFFERED
    chips = (
        3 * owed / pot,
        _log(owed / pot) + 1,
        _log(pot / state.blind),
        _log(bet / state.blind),
        _log(pot / bet) * 2,
        state.bets[seat] / bet,
        _log(deepest / pot),
        _log(deepest / state.blind) - 1,
        _log(effective / pot),
        bet / max(deepest, bet) * 2,
        bet / max(effective, bet) * 2,
        all_in / bet,
        _log(shortest / pot),
        fresh_depth,
        min(posted / pot, 1.0) * 2,
    )
    players = (
        count_bits(fresh) / 3,
        2 / (1 + count_bits(fresh)),
        min(count_bits(answering), 4) / 1.5,
        min(count_bits(rivals), 5) / 1.5,
        min(matched, 5) / 1.5,
        min(count_bits(state.live & ~state.active), 3) * 1.0,
        min(count_bits(state.called & ~(1 << seat)), 5) / 2,
        min(count_bits(state.raised & ~(1 << seat)), 3) * 1.0,
        min(count_bits(rivals & state.active & later), 2) * 1.0,
        min(count_bits(fresh & later), 4) / 2,
        1.0 * (not state.active & later),
        1.0 * (raiser > seat),
        1.0 * (state.raises == 0),
        1.0 * (state.raises == 1),
        1.0 * (state.raises == 2),
        1.0 * (state.raises == 3),
        1.0 * (state.called >> seat & 1),
        1.0 * (state.raised >> seat & 1),
        1.0 * (state.raises > 0 and state.called >> raiser & 1),
        _log(state.raised_by) if state.raises else 0.0,
        # How many sat behind each of these players when they first acted.
        np.sqrt((state.opener - 1 - raiser) % seats) / 1.5,
        np.sqrt((state.opener - 1 - first) % seats) / 1.5,
        np.sqrt((state.opener - 1 - seat) % seats) / 1.5,
    )
    moves = (
        1.0 * (slots[FOLDS] != NOT_OFFERED),
        1.0 * (slots[CALLS] != NOT_OFFERED),
        1.0 * has_raise,
        1.0 * (slots[SHOVES] != NOT_OFFERED),
        _log((slots[RAISES] - state.bet) / pot) if has_raise else 0.0,
        1.0 * state.fixed_entry,
    )
    for at, feature in enumerate(chips + players + moves):
        features[at] = feature
