"""Random numbers inside kernels: Wang Yi's wyrand, which is a counter, scrambled.

A stream is found from its name alone, so a job draws the same numbers on any thread.
"""

import hashlib
from typing import Any

import numpy as np
from llvmlite import ir
from numba import uint64
from numba.extending import intrinsic

from mudan.jit.cache import kernel

STEP = np.uint64(0xA0761D6478BD642F)
"""Added to the state before each draw."""
_SCRAMBLER = np.uint64(0xE7037ED1A0B428DB)


def stream(name: str) -> np.uint64:
    return np.uint64(int.from_bytes(hashlib.blake2b(name.encode(), digest_size=8).digest()))


def _multiply_high(_context: Any, _one: Any, _other: Any) -> Any:
    def build(_target: Any, builder: Any, _signature: Any, values: Any) -> Any:
        wide = ir.IntType(128)
        product = builder.mul(*(builder.zext(value, wide) for value in values))
        return builder.trunc(builder.lshr(product, wide(64)), ir.IntType(64))

    return uint64(uint64, uint64), build


# The top half of a 128-bit product: one machine instruction that Numba has no word for.
_high_half: Any = intrinsic(_multiply_high)


@kernel(forceinline=True)
def below(state: np.uint64, limit: int) -> int:
    """A whole number from 0 to `limit - 1`."""
    other = state ^ _SCRAMBLER
    number: int = _high_half(_high_half(state, other) ^ state * other, np.uint64(limit))
    return number


@kernel(forceinline=True)
def fraction(state: np.uint64) -> float:
    """From 0, and less than 1."""
    return float(np.int64(below(state, 1 << 53))) / (1 << 53)
