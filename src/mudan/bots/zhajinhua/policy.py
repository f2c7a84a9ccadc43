"""Plays the network that `training/selfplay.py` learns."""

from __future__ import annotations

from random import Random

import numpy as np
from numpy.typing import NDArray

from mudan.bots.zhajinhua import features
from mudan.bots.zhajinhua.situation import Situation, rivals
from mudan.games import Action, Call, Compare, Fold, Legal, Look, Raise

# Training keeps a trace of every choice alive. Below this share of the favourite, it is noise.
TRACE = 0.02


def chances(weights: NDArray[np.float32], now: Situation, percentile: float) -> dict[int, float]:
    """How often to make each open choice."""
    described = [0.0] * features.WIDTH
    features.describe(now, percentile, described)
    signal = np.array(described, np.float32)
    for layer in weights[:-1]:
        signal = np.maximum(signal @ layer[:-1] + layer[-1], 0)
    bits = features.open_choices(now)
    choices = [choice for choice in range(features.CHOICES) if bits >> choice & 1]
    scores = (signal @ weights[-1, :-1] + weights[-1, -1])[choices]
    liking = np.exp(scores - scores.max())
    return dict(zip(choices, (liking / liking.sum()).tolist(), strict=True))


def choose(
    weights: NDArray[np.float32], now: Situation, percentile: float, legal: Legal, rng: Random
) -> Action:
    liking = chances(weights, now, percentile)
    least = TRACE * max(liking.values())
    (choice,) = rng.choices(list(liking), [share * (share > least) for share in liking.values()])
    return action(now, choice, legal)


def action(now: Situation, choice: int, legal: Legal) -> Action:
    _, _, strongest, weakest = rivals(now)
    match choice:
        case features.FOLDS:
            return Fold()
        case features.LOOKS:
            return Look()
        case features.CALLS:
            return Call()
        case features.COMPARES_STRONGEST:
            return Compare(strongest)
        case features.COMPARES_WEAKEST:
            return Compare(weakest)
    return Raise(legal.raise_to[features.step_after(now, choice) - now.step - 1])
