"""Turns a practice hand into the way in which the network's outputs should move.

The value head learns by temporal differences. The policy head follows the policy gradient, with
the value head's estimates corrected by what the sampled choice really brought. That correction
matters: opponents read ranges, so they answer a change in bluffing at once, while the estimates
lag. A policy that follows the estimates alone swings between bluffing too much and too little.
"""

from __future__ import annotations

from typing import Any, NamedTuple, TypeAlias

import numpy as np

from mudan.bots.zhajinhua.ranges.buckets import BUCKETS, Floats
from mudan.bots.zhajinhua.ranges.choices import (
    CALLS,
    CHOICES,
    CURVES,
    DECLINES,
    HIDDEN_LAYERS,
    WIDTH,
    Turn,
)
from mudan.bots.zhajinhua.ranges.network import stakes
from mudan.bots.zhajinhua.ranges.table import SEATS, Records, Table, Units
from mudan.jit.cache import kernel
from mudan.jit.simd import LANES, Vector, if_positive, larger, load, spread, store, total

# How much of a later turn's surprise is passed back to an earlier one.
TRACE = 0.7
# The most that one lucky sample may count.
HEAVIEST = 6.0
# A blind bet says nothing about the cards, so it needs little of the barrier.
BLIND_BARRIER = 0.2

# What a turn's sampled choice means for each seat: its value before the turn is `ended` plus
# `kept` times its value after, and the sample counts `weight` times.
LINK = np.dtype(
    [
        *[(name, "f4", (SEATS, BUCKETS)) for name in ("ended", "kept")],
        ("weight", "f4", SEATS),
        # The mover's true range, its choice (or -1), and the chance of drawing that choice.
        ("range", "f4", BUCKETS),
        ("choice", "i8"),
        ("drawn", "f8"),
        # The turn's row in the samples, or -1 if the mover does not learn.
        ("row", "i8"),
    ],
    align=True,
)
Link: TypeAlias = Any  # One record of type LINK.


class Softness(NamedTuple):
    """Rewards for mixing, as shares of the pot."""

    temperature: float
    """For entropy, which makes close choices mix."""
    barrier: float
    """For the logarithm of each bet's chance. Every hand then makes every bet now and then, until
    a bluff is clearly a small loss. Bluffing a little too much is cheap. Bluffing a little too
    seldom teaches the table to fold, and an opponent who then bluffs with everything wins a lot.
    """


class Samples(NamedTuple):
    """A row for each turn that a learner took."""

    signals: Floats
    """By layer and row, that layer's inputs."""
    pushes: Floats
    """By head and row, the way in which that head's outputs should move."""


@kernel(_nrt=False)
def learn_from(
    now: Table,
    turns: Records,
    links: Records,
    gains: Floats,
    weights: Units,
    softness: Softness,
    samples: Samples,
) -> None:
    """Walks a finished hand backwards, and writes its rows.

    `gains` and `weights` start as each seat's value after the last turn, and how much it counts.
    """
    heaviest = spread(HEAVIEST)
    for n in range(len(turns) - 1, -1, -1):
        turn, link = turns[n], links[n]
        for seat in range(now.seats):
            store(gains, seat, load(link.ended, seat) + load(link.kept, seat) * load(gains, seat))
            weights[seat] = min(weights[seat] * link.weight[seat], HEAVIEST)
        if link.row < 0:
            continue
        for layer in range(HIDDEN_LAYERS + 1):
            for part in range(WIDTH // LANES):
                store(samples.signals[layer, link.row], part, load(turn.signals[layer], part))
        for head in range(2):
            samples.pushes[head, link.row] = 0

        # A hand that the player would not have here must be played well too: an opponent may.
        emphasis = load(link.range, 0)
        if turn.seen:
            emphasis = emphasis * spread(0.6) + load(now.random_range, 0) * spread(0.3)
            emphasis += spread(0.1 / BUCKETS)

        seat, taken = turn.seat, link.choice
        value = correction = spread(0)
        if taken >= 0 and not turn.exact[taken]:
            surprise = load(gains, seat) - spread(turn.cost[taken]) - load(turn.values, taken)
            if not turn.seen:
                surprise = spread(total(surprise * emphasis))
            push = surprise * emphasis * spread(weights[seat] / stakes(turn, taken))
            _push(turn, taken, push, samples.pushes[1, link.row])
            counted = load(turn.chances, taken) * spread(weights[seat])
            value = surprise * counted * spread(TRACE)
            counted *= spread(1 / link.drawn)
            correction = surprise * if_positive(counted - heaviest, heaviest, counted)
        for choice in range(CHOICES):
            if turn.open[choice]:
                value += load(turn.chances, choice) * load(turn.values, choice)
        store(gains, seat, value)
        weights[seat] = 1
        _push_policy(turn, link, correction, emphasis, softness, samples.pushes[0, link.row])


@kernel(_nrt=False)
def _push_policy(
    turn: Turn, link: Link, correction: Vector, emphasis: Vector, softness: Softness, into: Floats
) -> None:
    """Works in the turn's scores, which are not needed again."""
    barrier, mean = softness.barrier * (1 if turn.seen else BLIND_BARRIER), spread(0)
    scale = spread(1 / stakes(turn, CALLS))
    for choice in range(CHOICES):
        if turn.open[choice]:
            reward = load(turn.values, choice) * scale
            reward -= larger(load(turn.scores, choice), spread(-20)) * spread(softness.temperature)
            reward = reward * load(turn.chances, choice) + spread(barrier * (choice != DECLINES))
            if choice == link.choice:
                reward += correction * scale
            store(turn.scores, choice, reward)
            mean += reward

    # A rare choice has a faint gradient, yet its range must be balanced just as well.
    drift = spread(0)
    for choice in range(CHOICES):
        if turn.open[choice]:
            chances = load(turn.chances, choice)
            boost = (total(chances * load(link.range, 0)) + 0.02) ** -0.5
            slope = (load(turn.scores, choice) - mean * chances) * spread(boost)
            store(turn.scores, choice, slope)
            drift += slope
    # Raising every score alike changes no chance, so nothing would ever stop such a drift.
    for choice in range(CHOICES):
        if turn.open[choice]:
            slope = load(turn.scores, choice) - drift * load(turn.chances, choice)
            _push(turn, choice, slope * emphasis, into)


@kernel(_nrt=False)
def _push(turn: Turn, choice: int, by_bucket: Vector, into: Floats) -> None:
    if not turn.seen:
        into[choice * CURVES] = total(by_bucket)
        return
    for curve in range(1, CURVES):
        into[choice * CURVES + curve] = total(by_bucket * load(turn.curves, curve))
