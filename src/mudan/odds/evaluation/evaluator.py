"""The strength of a set of cards in seven look-ups, from tables that `ranking` fills in.

Only hands of exactly the ranked size (five cards, or Zhajinhua's three) are put to the ranking.
A larger set is as strong as the best set with one card fewer.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mudan.cards import DECK, Card
from mudan.jit.cache import kernel, stored
from mudan.odds.evaluation.masks import CARD_BITS, RANKS, SUITS, Integers, ranks_in
from mudan.odds.evaluation.patterns import (
    HIGH_FIELD,
    LOW_FIELD,
    LOW_RANKS,
    LOW_WIDTH,
    RANK_KEYS,
    patterns,
    rank_sets,
)
from mudan.odds.evaluation.shape import shape_of
from mudan.ranking import Ranking

__all__ = ["CARD_BITS", "Evaluator", "evaluator", "flush_strength", "plain_strength", "strength"]

_FLUSH_SHIFT = 32


class Evaluator(NamedTuple):
    suits: Integers
    """By the ranks held in one suit: their pattern's key, and above it their flush's strength."""
    low: NDArray[np.uint16]
    high: NDArray[np.uint32]
    """A perfect hash: a pattern's place in `plain` is the sum of its two fields' entries."""
    plain: NDArray[np.int16]
    """The strength of each pattern when it makes no flush."""
    category: NDArray[np.uint8]
    """By strength: the hand's place in `ranking.categories`."""


@kernel(forceinline=True)
def key_of(tables: Evaluator, mask: int) -> int:
    suits = tables.suits
    key: int = (
        suits[ranks_in(mask, 0)]
        + suits[ranks_in(mask, 1)]
        + suits[ranks_in(mask, 2)]
        + suits[ranks_in(mask, 3)]
    )
    return key


@kernel(forceinline=True)
def plain_strength(tables: Evaluator, key: int) -> int:
    place = tables.low[key & LOW_FIELD] + tables.high[(key >> LOW_WIDTH) & HIGH_FIELD]
    value: int = tables.plain[place]
    return value


@kernel(forceinline=True)
def flush_strength(key: int) -> int:
    """Zero without a flush. Only one suit can make one, so the suits' entries may be summed."""
    return key >> _FLUSH_SHIFT


@kernel(forceinline=True)
def strength(tables: Evaluator, mask: int) -> int:
    """What `ranking.strength` says of the cards in `mask`. Nothing is checked."""
    key = key_of(tables, mask)
    return max(plain_strength(tables, key), flush_strength(key))


@stored
def evaluator(ranking: Ranking) -> Evaluator:
    shape = shape_of(ranking)
    low, high = _perfect_hash(shape.most)
    rows = patterns(shape.ranks, shape.most)
    sizes = rows.sum(axis=1)

    def places(some: Integers) -> Integers:
        keys = some @ RANK_KEYS
        return np.asarray(low[keys & LOW_FIELD] + high[keys >> LOW_WIDTH], np.int64)

    plain = np.zeros(places(rows).max() + 1, np.int16)
    flush = np.zeros(1 << RANKS, np.int64)
    category: dict[int, int] = {}

    def ask(row: Integers, suited: bool) -> int:
        value = ranking.evaluate(_example(row, suited))
        category[value.strength] = ranking.categories.index(value.category)
        return value.strength

    unpaired = rows.max(axis=1) == 1
    for table, index, chosen, suited in (
        (plain, places, sizes > 0, False),
        (flush, rank_sets, unpaired, True),
    ):
        ranked = rows[chosen & (sizes == shape.ranked)]
        table[index(ranked)] = [ask(row, suited) for row in ranked]
        for size in range(shape.ranked + 1, shape.most + 1):
            larger = rows[chosen & (sizes == size)]
            for card in np.eye(RANKS, dtype=np.int64):
                holding = larger[larger @ card > 0]
                at = index(holding)
                table[at] = np.maximum(table[at], table[index(holding - card)])

    held = (np.arange(1 << RANKS)[:, None] >> np.arange(RANKS)) & 1
    categories = np.array([category.get(value, 0) for value in range(max(category) + 1)], np.uint8)
    return Evaluator(held @ RANK_KEYS + (flush << _FLUSH_SHIFT), low, high, plain, categories)


def _perfect_hash(most: int) -> tuple[NDArray[np.uint16], NDArray[np.uint32]]:
    """Low halves are numbered smallest first, so those that fit a high half form one run."""
    lows, highs = patterns(range(LOW_RANKS), most), patterns(range(LOW_RANKS, RANKS), most)
    low = np.zeros(5**LOW_RANKS, np.uint16)
    low[lows @ RANK_KEYS] = np.arange(len(lows))
    runs = np.searchsorted(lows.sum(axis=1), most - highs.sum(axis=1), side="right")
    high = np.zeros(5 ** (RANKS - LOW_RANKS), np.uint32)
    high[highs @ RANK_KEYS >> LOW_WIDTH] = np.cumsum(runs) - runs
    return low, high


def _example(pattern: Integers, suited: bool) -> list[Card]:
    ranks = np.repeat(np.arange(RANKS), pattern).tolist()
    return [DECK[SUITS * rank + (0 if suited else at % SUITS)] for at, rank in enumerate(ranks)]
