"""When to collect garbage. A collection stops every table, so none may have much to look at.

Python's own schedule counts objects made minus objects freed. In steady play those cancel, so it
waits until every hand in the room is young, and then stops for long enough to be felt.
"""

import asyncio
import gc
import sys
import time

_SWEEP_SECONDS = 0.5
_SWEEPS_BETWEEN_COUNTS = 10
_MOST_SECONDS_BETWEEN_FULL = 3_600
_NEVER = 2**30


class FullCollections:
    """Frees old reference cycles within the hour, or as soon as they have doubled the heap.

    aiohttp leaves one behind for each socket that closes.
    """

    def __init__(self) -> None:
        self._note()

    def _note(self) -> None:
        self._blocks, self._at = sys.getallocatedblocks(), time.monotonic()

    def run_if_due(self) -> None:
        is_late = time.monotonic() - self._at > _MOST_SECONDS_BETWEEN_FULL
        if is_late or sys.getallocatedblocks() > 2 * self._blocks:
            gc.collect()
            self._note()


async def collect_garbage() -> None:
    """Sweeps the young often, so that there are few of them, and the old seldom."""
    gc.freeze()  # The modules, which would otherwise be most of each full collection.
    gc.set_threshold(10_000, _NEVER, _NEVER)
    full = FullCollections()
    while True:
        for _ in range(_SWEEPS_BETWEEN_COUNTS):
            await asyncio.sleep(_SWEEP_SECONDS)
            gc.collect(0)
        full.run_if_due()
