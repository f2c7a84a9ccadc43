"""A set of cards as one integer: 16 bits for each suit, and in those a bit for each rank."""

from collections.abc import Iterable
from typing import Any, TypeAlias

import numpy as np
from numba import int64
from numba.extending import intrinsic
from numpy.typing import NDArray

from mudan.cards import Card
from mudan.jit.cache import kernel

Masks: TypeAlias = NDArray[np.int64]
Integers: TypeAlias = NDArray[np.int64]
Floats: TypeAlias = NDArray[np.float64]

RANKS = 13
SUITS = 4
SUIT_WIDTH = 16
EVERY_RANK = (1 << RANKS) - 1

CARD_BITS = np.array(
    [1 << (SUIT_WIDTH * suit + rank) for rank in range(RANKS) for suit in range(SUITS)], np.int64
)


def mask_of(cards: Iterable[Card]) -> int:
    return sum({1 << (SUIT_WIDTH * card.suit + card.rank) for card in cards})


@kernel
def ranks_in(mask: int, suit: int) -> int:
    return (mask >> (SUIT_WIDTH * suit)) & EVERY_RANK


def _count_bits(_context: Any, _mask: Any) -> Any:
    return int64(int64), lambda _target, builder, _signature, values: builder.ctpop(values[0])


# One machine instruction, for kernels only. Numba has no `int.bit_count`.
count_bits: Any = intrinsic(_count_bits)
