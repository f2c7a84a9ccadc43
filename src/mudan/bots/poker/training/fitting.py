"""Fits the charts' network to solved decisions, by Adam on the cross-entropy."""

from collections.abc import Callable
from itertools import pairwise

import numpy as np

from mudan.bots.poker.holdings import Weights
from mudan.bots.poker.strong.charts import FEATURES, SLOTS, Network, softmax
from mudan.bots.poker.training.tables import Examples

_HIDDEN = (192, 128)
_BATCH = 192
_RATE = 0.004
_ABSENT = 0.1  # the weight of a hand that the player never brings to a decision


def fit(
    examples: Examples, steps: int, rng: np.random.Generator, progress: Callable[[int], None]
) -> Network:
    widths = (FEATURES, *_HIDDEN, SLOTS * examples.presence.shape[1])
    layers = [
        (rng.standard_normal((inputs + 1, outputs)) / inputs**0.5).astype(np.float32)
        for inputs, outputs in pairwise(widths)
    ]
    means, squares = ([np.zeros_like(layer) for layer in layers] for _ in range(2))
    weights = examples.weights.astype(float)
    batches = rng.choice(len(weights), (steps, _BATCH), p=weights / weights.sum())
    for step, batch in enumerate(batches):
        rate = _RATE * min((step + 1) / 300, 1 - step / steps)
        gradients = _gradients(layers, Examples(*(part[batch] for part in examples)))
        for layer, gradient, mean, square in zip(layers, gradients, means, squares, strict=True):
            # The small constant keeps a dead unit's sums out of the slow subnormal range.
            gradient += np.float32(1e-12)
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient * gradient - square)
            layer -= rate * mean / (np.sqrt(square) + 1e-6)
        progress(step + 1)
    return Network(*layers)


def _gradients(layers: list[Weights], batch: Examples) -> list[Weights]:
    signals = [batch.features]
    for layer in layers:
        outputs = signals[-1] @ layer[:-1] + layer[-1]
        signals.append(outputs if layer is layers[-1] else np.maximum(outputs, 0))
    errors = softmax(signals.pop().reshape(batch.chances.shape), batch.offered) - batch.chances
    errors *= batch.presence.astype(np.float32)[:, None] + _ABSENT
    errors, gradients = errors.reshape(len(errors), -1), []
    for layer, inputs in zip(layers[::-1], signals[::-1], strict=True):
        gradients.append(np.vstack([inputs.T @ errors, errors.sum(axis=0)]))
        errors = errors @ layer[:-1].T * (inputs > 0)
    return gradients[::-1]
