"""Plays practice hands without cards.

A hand follows one line of public actions, and all 32 buckets of every player travel along it
together. Whatever would end the hand is not sampled but counted at its exact value. So the luck
of the cards, which would drown the lesson of a dealt hand, plays hardly any part.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mudan.bots.zhajinhua.ranges.buckets import BUCKETS, Floats
from mudan.bots.zhajinhua.ranges.choices import CHOICES, TURN, Turn
from mudan.bots.zhajinhua.ranges.network import showdown_value, think
from mudan.bots.zhajinhua.ranges.table import (
    CALL,
    COMPARE,
    FOLD,
    SEATS,
    Records,
    Table,
    Units,
    beats_the_rest,
    chance_to_beat,
    is_over,
    narrow,
    play,
    price,
    read_bet,
    survives_all_in,
)
from mudan.bots.zhajinhua.training.strangers import STRANGER_WEIGHT, play_as
from mudan.bots.zhajinhua.training.updates import LINK, Link, Samples, Softness, learn_from
from mudan.jit.cache import kernel
from mudan.jit.simd import Vector, larger, load, spread, store, total

LONGEST_HAND = 160
EVERYONE = -1


class Hands(NamedTuple):
    """The hands of one batch."""

    tables: Records
    units: Units
    learner: NDArray[np.int64]
    """The one seat that learns, or EVERYONE."""
    whims: Floats
    """By hand, seat and choice: weight that is added to the strategy's own, to explore."""
    strangers: Records


@kernel
def practise(
    hands: Hands,
    wins: Floats,
    public: Floats,
    own: Floats,
    softness: Softness,
    rng: np.random.Generator,
    samples: Samples,
) -> int:
    """Plays until the hands or the rows run out, and returns the number of rows written.

    Learners play by the weights `own`. All ranges are read by `public`, by which the other seats
    play too, unless a stranger sits there.
    """
    turns, links = np.zeros(LONGEST_HAND + 1, TURN), np.zeros(LONGEST_HAND, LINK)
    gains, odds, weights = (
        np.zeros((SEATS, BUCKETS), np.float32),
        np.zeros(CHOICES),
        np.zeros(SEATS),
    )
    # `now` has the ranges as they are read, and `real` as they are.
    reals, rows = hands.tables.copy(), 0
    for hand in range(len(hands.tables)):
        if rows + LONGEST_HAND > samples.signals.shape[1]:
            break
        now, real = hands.tables[hand], reals[hand]
        units, learner, stranger = hands.units[hand], hands.learner[hand], hands.strangers[hand]
        length, goes_on = 0, True
        while goes_on and length < LONGEST_HAND and not is_over(now):
            seat, turn, link = now.seat, turns[length], links[length]
            read = turn if learner == EVERYONE else turns[LONGEST_HAND]
            think(now, units, public, read)
            if seat == learner:
                think(now, units, own, turn)
                _value_exactly(real, turn)
            elif learner != EVERYONE:
                turns[length] = read
                if stranger.sits[seat]:
                    play_as(stranger, now, turn)
            link.row = -1
            store(link.range, 0, load(real.ranges, seat))
            if learner in (EVERYONE, seat):
                link.row = rows
                rows += 1
            goes_on = _sample(real, units, wins, turn, link, hands.whims[hand, seat], odds, rng)
            if goes_on:
                move, detail = turn.move[link.choice], turn.detail[link.choice]
                if turn.seen and move != FOLD:
                    read_bet(now, wins, load(read.chances, link.choice))
                    narrow(real, wins, seat, load(turn.chances, link.choice))
                won = _draw_outcome(real, wins, turn, link, rng)
                play(now, units, wins, move, detail, won)
                play(real, units, wins, move, detail, won)
            length += 1
        weights[:] = length < LONGEST_HAND
        for seat in range(now.seats):
            store(gains, seat, beats_the_rest(real, seat, seat) * spread(now.pot * is_over(now)))
        learn_from(now, turns[:length], links, gains, weights, softness, samples)
        if stranger.sits.any():
            for n in range(length):
                if links[n].row >= 0:
                    samples.pushes[:, links[n].row] *= STRANGER_WEIGHT * turns[n].strangeness
    return rows


@kernel(_nrt=False)
def _value_exactly(real: Table, turn: Turn) -> None:
    """Works out the exact values again, against the ranges that the rivals really have."""
    equity = beats_the_rest(real, turn.seat, turn.seat)
    if not turn.seen:
        equity = spread(total(equity * load(real.ranges, turn.seat)))
    for choice in range(CHOICES):
        if turn.exact[choice] and turn.move[choice] != FOLD:
            store(turn.values, choice, showdown_value(turn, choice, equity))


@kernel(_nrt=False)
def value_of_endings(now: Table, wins: Floats, turn: Turn, seat: int) -> Vector:
    """What a waiting seat gains from the choices that end the hand, each times its chance."""
    unopposed, contested = 0.0, spread(0)
    for choice in range(CHOICES):
        if turn.open[choice] and turn.ends[choice]:
            played = load(now.ranges, turn.seat) * load(turn.chances, choice)
            if turn.move[choice] == FOLD:
                unopposed += total(played) * now.pot
            else:
                contested += played * spread(now.pot + turn.cost[choice])
    gain = chance_to_beat(contested, wins) + spread(unopposed)
    return gain * beats_the_rest(now, seat, turn.seat)


@kernel
def _sample(
    now: Table,
    units: Units,
    wins: Floats,
    turn: Turn,
    link: Link,
    whims: Floats,
    odds: Units,
    rng: np.random.Generator,
) -> bool:
    """Draws a choice that continues the hand, or stops. Stopping early biases no value."""
    onward = mass = 0.0
    can_end = False
    for choice in range(CHOICES):
        odds[choice] = 0
        if turn.open[choice] and turn.ends[choice]:
            can_end = True
        elif turn.open[choice]:
            odds[choice] = 1e-9 + total(load(link.range, 0) * load(turn.chances, choice))
            onward += odds[choice]
            mass += whims[choice]
    follows = (1 + onward) / 2 if onward else 0.0
    goes_on = rng.random() < follows

    link.choice, weight = -1, 1.0
    if goes_on:
        die = rng.random() * (1 + mass)
        for choice in range(CHOICES):
            if odds[choice] and (die >= 0 or link.choice < 0):
                drawn = odds[choice] / onward + whims[choice]
                link.choice, weight = choice, odds[choice] / onward * (1 + mass) / drawn
                link.drawn = follows * drawn / (1 + mass)
                die -= drawn

    kept = onward / follows if goes_on else 0.0
    for seat in range(now.seats):
        ended = spread(0)
        if can_end and now.live[seat] and seat != turn.seat:
            # A rough guess at the rest of the hand takes most of the noise out of stopping.
            call = price(now, seat, units[now.step])
            guess = beats_the_rest(now, seat, seat) * spread(now.pot + 2 * call) - spread(call)
            ended = larger(guess, spread(0)) * spread(onward - kept)
            ended += value_of_endings(now, wins, turn, seat)
        store(link.ended, seat, ended)
        store(link.kept, seat, spread(1 if seat == turn.seat else kept))
        link.weight[seat] = 1 if seat == turn.seat else weight
    return goes_on


@kernel
def _draw_outcome(
    now: Table, wins: Floats, turn: Turn, link: Link, rng: np.random.Generator
) -> bool:
    """Whether the mover wins a compare. An all-in that the hand outlasts is always lost."""
    seat, move, other = turn.seat, turn.move[link.choice], turn.detail[link.choice]
    if move == CALL and turn.exact[link.choice]:
        for each in range(now.seats):
            if now.live[each] and each != seat:
                store(link.kept, each, load(link.kept, each) * survives_all_in(now, wins, each))
    if move != COMPARE:
        return False

    chance = total(load(now.ranges, seat) * load(now.beats, other))
    # A loser gains nothing, so each side learns only from its wins. Both need some.
    drawn = 0.25 + chance / 2
    won = rng.random() < drawn
    winner, loser = (seat, other) if won else (other, seat)
    chance, drawn = (chance, drawn) if won else (1 - chance, 1 - drawn)
    for each in range(now.seats):
        link.weight[each] *= (1 if each == winner else chance) / drawn
    link.weight[loser] = 0
    store(link.kept, winner, load(link.kept, winner) * load(now.beats, loser))
    return bool(won)
