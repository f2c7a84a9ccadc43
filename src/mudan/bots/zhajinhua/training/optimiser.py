"""SOAP (Vyas et al., 2024): Adam, run along the principal axes of each layer's gradients.

A network this small learns several times faster with it than with plain Adam.
"""

from __future__ import annotations

import numpy as np

from mudan.bots.zhajinhua.ranges.buckets import Floats

MOMENTUM = 0.85
MEMORY = 0.99
STEPS_BETWEEN_TURNS = 40


class Optimiser:
    """For a stack of square layers."""

    def __init__(self, shape: tuple[int, ...]) -> None:
        self.momentum, self.variance = np.zeros((2, *shape), np.float32)
        # For the layers' inputs, and for their outputs.
        self.spreads = np.zeros((2, *shape), np.float32)
        self.axes = self.spreads + np.eye(shape[-1], dtype=np.float32)

    def tables(self) -> dict[str, Floats]:
        return dict(vars(self))

    def direction(self, gradient: Floats, step: int) -> Floats:
        """Where to move, with entries of about one at most. Steps count from one."""
        forgets = max(1 - MEMORY, 1 / step)
        if step % 2:
            self.spreads *= 1 - forgets
            self.spreads[0] += gradient @ gradient.mT
            self.spreads[1] += gradient.mT @ gradient
        inputs, outputs = self.axes
        if step == 1 or step % STEPS_BETWEEN_TURNS == 0:
            # The axes come sorted by their spread, so each keeps about the variance that it had.
            momentum = inputs @ self.momentum @ outputs.mT
            self.axes[:] = np.linalg.eigh(self.spreads).eigenvectors
            self.momentum[:] = inputs.mT @ momentum @ outputs

        turned = inputs.mT @ gradient @ outputs
        self.momentum += (1 - MOMENTUM) * (turned - self.momentum)
        self.variance += forgets * (turned * turned - self.variance)
        floor = 1e-3 * np.sqrt(self.variance.mean(axis=(1, 2), keepdims=True)) + 1e-12
        steps = np.clip(self.momentum / (np.sqrt(self.variance) + floor), -1, 1)
        return np.asarray(inputs @ steps @ outputs.mT)
