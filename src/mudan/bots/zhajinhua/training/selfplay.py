"""Learns the policy for every table that the heads-up solution does not cover.

At each decision of a self-played hand, every open choice is tried and played out with the same
cards and the same dice. The network then moves toward the choices that did best, held back by a
reward for staying unpredictable.

Plain self-play goes round in circles: it bluffs too little, so learns to fold too much, and so on.
A second network, the probe, therefore takes one seat at many tables. It learns faster, so it is
always leaning on the policy's worst habit, and the policy has to mend that habit.
"""

from __future__ import annotations

from math import log, sqrt
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mudan.bots.zhajinhua import features, situation  # noqa: F401 - they key the compiled cache
from mudan.bots.zhajinhua.features import (
    CALLS,
    CHOICES,
    COMPARES_STRONGEST,
    FOLDS,
    LOOKS,
    RAISES_ONE,
    WIDTH,
    describe,
    open_choices,
)
from mudan.bots.zhajinhua.training import tables
from mudan.bots.zhajinhua.training.network import LAYERS, Floats, backward, forward, initial_weights
from mudan.bots.zhajinhua.training.table import SEATS, Table, play
from mudan.bots.zhajinhua.training.tables import POLICY, STRANGER, Records
from mudan.odds.cache import kernel

HANDS_PER_BATCH = 256
DICE_ROUNDS = 8
# The chance of a wild choice. A blind one says nothing false about the cards, so it is cheap.
WILD_SEEN, WILD_BLIND = 0.02, 0.1


class Learner:
    """Adam on two networks, POLICY and PROBE. What ships is the policy's running average."""

    # For each network, at the start of a run and at its end.
    learning_rates = (3e-3, 1e-4), (3e-3, 1.5e-3)
    mixing_rewards = (0.06, 0.012), (0.06, 0.012)

    def __init__(self, seed: int, percentiles: NDArray[np.float64], planned: int) -> None:
        self.seed, self.percentiles, self.planned, self.iterations = seed, percentiles, planned, 0
        self.weights = np.array([initial_weights(np.random.default_rng(seed))] * 2)
        self.average = self.weights.copy()
        self.momentum, self.variance = np.zeros_like(self.weights), np.zeros_like(self.weights)

    @property
    def policy(self) -> Floats:
        return np.asarray(self.average[POLICY])

    def tables(self) -> dict[str, Floats]:
        names = "weights", "average", "momentum", "variance"
        return {name: getattr(self, name) for name in names}

    def deal(self, rng: np.random.Generator) -> tuple[Records, Records]:
        return tables.deal(rng, self.percentiles, HANDS_PER_BATCH)

    def iterate(self) -> None:
        rates, mixing = self._now(self.learning_rates), self._now(self.mixing_rewards)
        self.iterations += 1
        # A generator for each batch lets a run resume from a checkpoint and end the same.
        rng = np.random.default_rng([self.seed, self.iterations])
        hands, companies = self.deal(rng)
        dice = rng.random((len(hands), DICE_ROUNDS, SEATS, 2), np.float32)
        gradient = np.zeros_like(self.weights)
        _practise(hands, companies, dice, rng, self.weights, rates > 0, mixing, gradient)

        self.momentum += 0.3 * (gradient - self.momentum)
        self.variance += max(0.01, 1 / self.iterations) * (gradient * gradient - self.variance)
        self.weights += rates[:, None, None, None] * self.momentum / (np.sqrt(self.variance) + 1e-6)
        self.average += min(1, 20 / self.planned) * (self.weights - self.average)

    def _now(self, schedules: tuple[tuple[float, float], ...]) -> Floats:
        done = self.iterations / self.planned
        return np.array([first ** (1 - done) * last**done for first, last in schedules], np.float32)


@kernel
def _practise(
    hands: Records,
    companies: Records,
    dice: Floats,
    rng: np.random.Generator,
    weights: Floats,
    learning: NDArray[np.bool_],
    mixing: Floats,
    gradient: Floats,
) -> None:
    signals = np.zeros((LAYERS + 1, WIDTH), np.float32)
    scratch = np.zeros_like(signals)
    push = np.zeros(WIDTH, np.float32)
    trials = hands[:1].copy()
    for n in range(len(hands)):
        now, company = hands[n], companies[n]
        while not now.over:
            role, bits = company.roles[now.seat], open_choices(now)
            choice = choose(now, company, dice[n], weights, signals)
            if role != STRANGER and learning[role]:
                mean = 0.0
                push[:] = 0
                for tried in range(CHOICES):
                    if bits >> tried & 1:
                        trials[0] = now
                        gain = _play_out(trials[0], tried, company, dice[n], weights, scratch)
                        share = signals[LAYERS, tried]
                        push[tried] = gain - mixing[role] * now.pot * log(share + 1e-6)
                        mean += share * push[tried]
                # Big pots matter more, but in full their noise would drown the opening rounds.
                for tried in range(CHOICES):
                    push[tried] = signals[LAYERS, tried] * (push[tried] - mean) / sqrt(now.pot)
                backward(weights[role], signals, push, gradient[role])
            if rng.random() < (WILD_SEEN if now.seen[now.seat] else WILD_BLIND):
                wild = int(rng.random() * CHOICES)
                choice = wild if bits >> wild & 1 else choice
            play(now, choice)


@kernel(_nrt=False)
def _play_out(
    now: Table, choice: int, company: Any, dice: Floats, weights: Floats, signals: Floats
) -> float:
    """What the seat to act gains from here on, if it starts with `choice`."""
    seat, paid = now.seat, now.paid[now.seat]
    play(now, choice)
    while now.live[seat] and not now.over:
        play(now, choose(now, company, dice, weights, signals))
    return float(now.won[seat] + paid - now.paid[seat])


@kernel(_nrt=False)
def choose(now: Table, company: Any, dice: Floats, weights: Floats, signals: Floats) -> int:
    seat, bits = now.seat, open_choices(now)
    die = dice[now.round % DICE_ROUNDS, seat, int(now.seen[seat])]
    if company.roles[seat] == STRANGER:
        return _by_rote(now, company, bits, die)
    describe(now, now.hand[seat], signals[0])
    forward(weights[company.roles[seat]], signals, bits)
    for choice in range(CHOICES):
        die -= signals[LAYERS, choice]
        if die < 0:
            return choice
    return CALLS


@kernel(_nrt=False)
def _by_rote(now: Table, company: Any, bits: int, die: float) -> int:
    if bits >> LOOKS & 1 and now.round >= company.looks:
        return LOOKS
    if now.seen[now.seat] and now.hand[now.seat] < company.folds:
        return FOLDS
    if bits >> RAISES_ONE & 1 and die < company.raises:
        return RAISES_ONE
    if bits >> COMPARES_STRONGEST & 1 and 1 - die < company.compares:
        return COMPARES_STRONGEST
    return CALLS
