"""When to collect garbage. A collection stops every table, so none may have much to look at.

Python's own schedule counts objects made minus objects freed. In steady play those cancel, so it
waits until every hand in the room is young, and then stops for a third of a second to find nothing.
A full collection of a full room takes over a second.
"""

import asyncio
import gc
import itertools
import sys
from collections.abc import Callable

_SWEEP_SECONDS = 0.1
_SWEEPS_BETWEEN_WEIGHINGS = 100
_NEVER = 2**30

# Roughly what each part takes in the allocator's blocks. Only the proportions matter.
_EMPTY_BLOCKS = 400_000
_SOCKET_BLOCKS = 250
_TABLE_BLOCKS = 1_500


class Heap:
    """Tells garbage from the growth that comes with more players."""

    def __init__(self, crowd: Callable[[], tuple[int, int]]) -> None:
        """`crowd` counts the sockets and the tables."""
        self._crowd = crowd
        self._usual = self._weight()

    def _weight(self) -> float:
        sockets, tables = self._crowd()
        expected = _EMPTY_BLOCKS + sockets * _SOCKET_BLOCKS + tables * _TABLE_BLOCKS
        return sys.getallocatedblocks() / expected

    def collect_if_doubled(self) -> None:
        """That tends to be when a room has emptied, which is also when it is quickest."""
        if self._weight() > 2 * self._usual:
            gc.collect()
            self._usual = self._weight()


async def collect(heap: Heap) -> None:
    """Sweeps the young often, and the old seldom. So sockets and tables must end without cycles."""
    gc.freeze()
    gc.set_threshold(10_000, _NEVER, _NEVER)
    for sweep in itertools.count(1):
        await asyncio.sleep(_SWEEP_SECONDS)
        gc.collect(0)
        if sweep % _SWEEPS_BETWEEN_WEIGHINGS == 0:
            heap.collect_if_doubled()
