"""Fills the cache in one go, so that only the first command is slow, whatever the next asks."""

import sys

import numba
import numpy as np
from numba.core.registry import cpu_target
from numpy.typing import NDArray

from mudan.games import Holdem, ShortDeck, Zhajinhua
from mudan.jit import cache

# The cache key includes these modules' source.
from mudan.odds import calculate, matchups, runouts, sampler, tally  # noqa: F401


def fill_cache() -> None:
    if cache.folder():
        # Compiled code suits one kind of processor, and a cache can move to another.
        processor = cpu_target.target_context.codegen().magic_tuple()
        _filled(__file__, numba.__version__, sys.version, *processor)


@cache.stored
def _filled(*_installation: str) -> NDArray[np.bool_]:
    """Asks questions that need every kernel. Only the fact that they were asked is kept."""
    calculate.equity(Holdem(), ["AA", "KK"], threads=1)
    calculate.equity(ShortDeck(), ["QQ+"] * 6, trials=1, threads=1)
    calculate.equity(Zhajinhua(), ["AAA", "pair"], threads=1)
    return np.array(True)
