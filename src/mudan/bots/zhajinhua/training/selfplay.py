"""Learns the network for every table that the heads-up solution does not cover.

The strategy starts soft and hardens as the run goes on. What ships is a running average of the
weights.
"""

from __future__ import annotations

import numpy as np

from mudan.bots.zhajinhua.ranges.buckets import Floats, buckets_of
from mudan.bots.zhajinhua.ranges.choices import HIDDEN_LAYERS, WIDTH
from mudan.bots.zhajinhua.ranges.network import LAYERS, POLICY_HEAD, VALUE_HEAD
from mudan.bots.zhajinhua.training import tables
from mudan.bots.zhajinhua.training.optimiser import Optimiser
from mudan.bots.zhajinhua.training.practice import Hands, practise
from mudan.bots.zhajinhua.training.updates import Samples, Softness
from mudan.games import Zhajinhua
from mudan.jit import simd

HANDS_PER_BATCH = 192
MOST_ROWS = 40 * HANDS_PER_BATCH
WARM_UP = 50
DECAY = 0.03
# The share of a run after which the strategy is as hard as it gets.
HARDENING = 0.8


class Learner:
    # At the start of a run, and at its end.
    learning_rates = 1.2e-3, 4e-5
    softness = Softness(0.015, 0.003), Softness(0.002, 0.0005)

    def __init__(self, seed: int, planned: int) -> None:
        self.seed, self.planned, self.iterations = seed, planned, 0
        self.weights = aligned(LAYERS, WIDTH)
        start = np.random.default_rng(seed).normal(size=(HIDDEN_LAYERS, WIDTH, WIDTH))
        self.weights[:HIDDEN_LAYERS] = start * (1.5 / WIDTH) ** 0.5
        self.average = self.weights.copy()
        # The weights by which seats that do not learn play, and by which all ranges are read.
        self.public = self.weights
        self._optimiser = Optimiser(self.weights.shape)
        self._samples = Samples(aligned(HIDDEN_LAYERS + 1, MOST_ROWS), aligned(2, MOST_ROWS))

    def tables(self) -> dict[str, Floats]:
        return {"weights": self.weights, "average": self.average, **self._optimiser.tables()}

    def deal(self, rng: np.random.Generator) -> Hands:
        return tables.deal(rng, HANDS_PER_BATCH)

    def iterate(self) -> None:
        done = self.iterations / self.planned
        self.iterations += 1
        first, last = self.learning_rates
        rate = (last + (first - last) * (1 - done) ** 2) * min(1, self.iterations / WARM_UP)
        soft, hard = np.array(self.softness)
        softness = Softness(*soft * (hard / soft) ** min(1, done / HARDENING))

        # A generator for each batch lets a run resume from a checkpoint and end the same.
        rng = np.random.default_rng([self.seed, self.iterations])
        wins = buckets_of(Zhajinhua().ranking).wins
        samples = self._samples
        rows = practise(self.deal(rng), wins, self.public, self.weights, softness, rng, samples)
        slope = gradient(self.weights, samples.signals[:, :rows], samples.pushes[:, :rows])
        slope /= rows
        direction = self._optimiser.direction(slope, self.iterations)
        self.weights += rate * (direction - DECAY * self.weights)
        self.average += min(1, 40 / self.planned) * (self.weights - self.average)


def gradient(weights: Floats, signals: Floats, pushes: Floats) -> Floats:
    """The change of weights that moves both heads' outputs along their pushes."""
    slope = np.empty_like(weights)
    slope[POLICY_HEAD:] = signals[HIDDEN_LAYERS].T @ pushes
    push = pushes[0] @ weights[POLICY_HEAD].T
    push += pushes[1] @ weights[VALUE_HEAD].T
    for layer in reversed(range(HIDDEN_LAYERS)):
        push *= signals[layer + 1] > 0
        push[:, -1] = 0  # That output is overwritten by the constant.
        slope[layer] = signals[layer].T @ push
        if layer:
            push = push @ weights[layer].T
    return slope


def aligned(layers: int, rows: int) -> Floats:
    """Zeros whose rows start on cache lines, which vectors load faster."""
    return simd.zeros(layers * rows, WIDTH).reshape(layers, rows, WIDTH)
