"""The policy's network, forwards and backwards. `policy.py` runs the same layers in NumPy."""

from __future__ import annotations

from math import exp

import numpy as np
from numpy.typing import NDArray

from mudan.bots.zhajinhua.features import CHOICES, WIDTH
from mudan.bots.zhajinhua.training import lanes
from mudan.odds.cache import kernel

Floats = NDArray[np.float32]

LAYERS = 4
# A layer is one row of weights for each input, then one of biases.
ROWS = WIDTH + 1


def initial_weights(rng: np.random.Generator) -> Floats:
    weights = rng.uniform(-1, 1, (LAYERS, ROWS, WIDTH)) * (6 / WIDTH) ** 0.5
    weights[:, WIDTH] = 0
    weights[-1] = 0
    return np.asarray(weights, np.float32)


@kernel(inline="always")
def forward(weights: Floats, signals: Floats, bits: int) -> None:
    """From the features in `signals[0]`, leave the chance of each open choice in `signals[-1]`."""
    zero = lanes.spread(0)
    for layer in range(LAYERS):
        even, odd = lanes.load(weights, layer * ROWS + WIDTH), zero
        for n in range(0, WIDTH, 2):
            even += lanes.spread(signals[layer, n]) * lanes.load(weights, layer * ROWS + n)
            odd += lanes.spread(signals[layer, n + 1]) * lanes.load(weights, layer * ROWS + n + 1)
        out = even + odd
        lanes.store(
            signals, layer + 1, lanes.if_positive(out, out, zero) if layer < LAYERS - 1 else out
        )

    top, mass = -np.inf, 0.0
    for choice in range(CHOICES):
        if bits >> choice & 1:
            top = max(top, signals[LAYERS, choice])
    for choice in range(CHOICES):
        signals[LAYERS, choice] = exp(signals[LAYERS, choice] - top) if bits >> choice & 1 else 0
        mass += signals[LAYERS, choice]
    for choice in range(CHOICES):
        signals[LAYERS, choice] /= mass


@kernel(_nrt=False)
def backward(weights: Floats, signals: Floats, push: Floats, gradient: Floats) -> None:
    """Add to `gradient` what moves the last layer's outputs along `push`, which is overwritten."""
    for layer in range(LAYERS - 1, -1, -1):
        pushed, first = lanes.load(push, 0), layer * ROWS
        lanes.store(gradient, first + WIDTH, lanes.load(gradient, first + WIDTH) + pushed)
        for n in range(WIDTH):
            signal, push[n] = signals[layer, n], 0
            if signal:
                row = lanes.load(gradient, first + n) + lanes.spread(signal) * pushed
                lanes.store(gradient, first + n, row)
                if layer:
                    push[n] = lanes.total(lanes.load(weights, first + n) * pushed)
