"""Runs a learner to its end, in a way that survives being stopped."""

from __future__ import annotations

import time
from collections.abc import Callable
from pathlib import Path
from threading import Event
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from mudan.bots.zhajinhua import files
from mudan.jit.simd import LANES

SECONDS_BETWEEN = 120


class Iterative(Protocol):
    planned: int
    iterations: int

    def iterate(self) -> None: ...

    def tables(self) -> dict[str, NDArray[np.float32]]:
        """All that changes as it learns, apart from `iterations`."""


def run(learner: Iterative, path: Path, stop: Event, progress: Callable[[int, int], None]) -> None:
    """Resume from `path` if it exists, and go on until the plan is done or `stop` is set."""
    if stop.is_set():
        return
    if path.exists():
        _restore(learner, path)
    saved_at = time.monotonic()
    progress(learner.iterations, learner.planned)
    while learner.iterations < learner.planned and not stop.is_set():
        learner.iterate()
        progress(learner.iterations, learner.planned)
        last = learner.iterations == learner.planned or stop.is_set()
        if last or time.monotonic() - saved_at > SECONDS_BETWEEN:
            _save(learner, path)
            saved_at = time.monotonic()


def _save(learner: Iterative, path: Path) -> None:
    arrays: dict[str, object] = {"iterations": np.array(learner.iterations)}
    for name, table in learner.tables().items():
        rows = table.reshape(-1, LANES)
        used = rows.any(axis=1)
        arrays |= {name: rows[used], f"{name}_used": used}
    files.write(path, arrays, compress=False)


def _restore(learner: Iterative, path: Path) -> None:
    with files.read(path) as saved:
        learner.iterations = int(saved["iterations"])
        for name, table in learner.tables().items():
            rows = table.reshape(-1, LANES)
            rows[:] = 0
            rows[saved[f"{name}_used"]] = saved[name]
