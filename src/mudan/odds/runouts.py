"""Counts how every possible board ends, without visiting the boards one by one.

Unless someone makes a flush, only a board's ranks matter. So each rank pattern is scored once and
weighted by the boards that show it. Then, suit by suit, the boards on which a flush beats that
score are taken from their pattern and given to the flush.
"""

from math import comb
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from mudan.jit.cache import kernel, stored
from mudan.odds.evaluation.evaluator import (
    Evaluator,
    evaluator,
    flush_strength,
    key_of,
    plain_strength,
)
from mudan.odds.evaluation.masks import (
    RANKS,
    SUIT_WIDTH,
    SUITS,
    Floats,
    Integers,
    Masks,
    count_bits,
    ranks_in,
)
from mudan.odds.evaluation.patterns import LOW_FIELD, LOW_WIDTH, RANK_KEYS, patterns, rank_sets
from mudan.odds.evaluation.shape import shape_of
from mudan.ranking import Ranking

Shorts: TypeAlias = NDArray[np.int16]
Counts: TypeAlias = NDArray[np.int32]

BOARD = 5
EVERYONE = -1
_FLUSH = 5
# A flush needs three of the board's five cards.
_MOST_OFF_SUIT = 2

# Up to this many, a vectorised sum for each outcome beats adding to them one at a time.
_FEW_OUTCOMES = 8

_COPIES = SUITS + 1
_CHOOSE = np.array([[comb(have, take) for take in range(_COPIES)] for have in range(_COPIES)])


class Runouts(NamedTuple):
    """The patterns that the cards still to come can form, smallest first."""

    starts: Integers
    """Where the patterns of each size begin."""
    keys: NDArray[np.uint32]
    rest: NDArray[np.uint16]
    top: NDArray[np.uint8]
    """A pattern is a smaller one, `rest`, and some copies of its top rank: 5 * rank + copies."""
    suited_starts: Integers
    suited: NDArray[np.uint16]
    """The sets of ranks that can come in one suit, smallest first."""
    joined: NDArray[np.uint16]
    """By a small off-suit pattern and a suited set: the pattern that they make together."""


@stored
def runouts(ranks: range) -> Runouts:
    rows = patterns(ranks, BOARD)
    sizes, keys = rows.sum(axis=1), rows @ RANK_KEYS
    order = np.argsort(keys)

    def find(wanted: Integers) -> NDArray[np.uint16]:
        places = np.searchsorted(keys, wanted, sorter=order)
        return order.take(places, mode="clip").astype(np.uint16)

    top_rank = RANKS - 1 - (rows[:, ::-1] > 0).argmax(axis=1)
    copies = rows[np.arange(len(rows)), top_rank]
    unpaired = rows.max(axis=1) <= 1
    return Runouts(
        starts=np.searchsorted(sizes, np.arange(BOARD + 2)),
        keys=keys.astype(np.uint32),
        rest=find(keys - copies * RANK_KEYS[top_rank]),
        top=(_COPIES * top_rank + copies).astype(np.uint8),
        suited_starts=np.searchsorted(sizes[unpaired], np.arange(BOARD + 2)),
        suited=rank_sets(rows[unpaired]).astype(np.uint16),
        joined=find(keys[sizes <= _MOST_OFF_SUIT, None] + keys[unpaired]),
    )


@stored
def preflop_strengths(ranking: Ranking) -> Shorts:
    """By a hand's two ranks, as `_rank_pair` numbers them, and a whole board's pattern: the
    strength without a flush. Reading a row is much quicker than hashing each pattern."""
    tables, table = evaluator(ranking), runouts(shape_of(ranking).ranks)
    pairs = RANK_KEYS[np.array(np.tril_indices(RANKS))].sum(axis=0)
    keys = pairs[:, None] + table.keys[table.starts[BOARD] :]
    # Five of a rank has no key, but no board shows such a pattern, so any strength will do.
    low = tables.low.take(keys & LOW_FIELD, mode="clip")
    places = low + tables.high.take(keys >> LOW_WIDTH, mode="clip")
    strengths: Shorts = tables.plain.take(places, mode="clip")
    return strengths


def scratch_for(table: Runouts) -> tuple[Counts, Shorts]:
    """Working space for `count_boards`."""
    return np.empty((4, len(table.keys)), np.int32), np.empty((6, len(table.keys)), np.int16)


@kernel
def _count_ways(table: Runouts, cards: int, size: int, choices: Counts, ways: Counts) -> None:
    """In how many ways each pattern of up to `size` cards can be drawn from `cards`."""
    for rank in range(RANKS):
        have = count_bits((cards >> rank) & 0x0001_0001_0001_0001)
        for take in range(_COPIES):
            choices[_COPIES * rank + take] = _CHOOSE[have, take]
    ways[0] = 1
    for pattern in range(np.uint64(1), np.uint64(table.starts[size + 1])):
        ways[pattern] = ways[table.rest[pattern]] * choices[table.top[pattern]]


@kernel
def count_boards(
    tables: Evaluator,
    table: Runouts,
    preflop: Shorts,
    counts: Counts,
    shorts: Shorts,
    deals: Masks,
    weights: Floats,
    board: int,
    deck: int,
    subject: int,
    tally: Floats,
) -> None:
    """Adds every way to finish the board from `deck`, for each deal (a column of hands).

    If `subject` is `EVERYONE`, `tally` is by the set of winners, a bit for each player. If it is
    a seat, `tally` is by the category of that player's hand.
    """
    boards, off_suit, moved, choices = counts[0], counts[1], counts[2], counts[3]
    best, winners, values = shorts[0], shorts[1], shorts[2]
    fitting, flushes, holders = shorts[3], shorts[4], shorts[5]
    to_come = BOARD - count_bits(board)
    # Unsigned indexes spare Numba its test for negative ones, here and in the other kernels.
    first, last = np.uint64(table.starts[to_come]), np.uint64(table.starts[to_come + 1])
    seats = range(len(deals)) if subject == EVERYONE else range(subject, subject + 1)
    for deal in range(len(weights)):
        undealt = deck
        for seat in range(len(deals)):
            undealt &= ~deals[seat, deal]
        _count_ways(table, undealt, to_come, choices, boards)

        # Score every pattern as if nobody had a flush.
        for pattern in range(first, last):
            best[pattern] = -1
        for seat in seats:
            if board:
                key = key_of(tables, deals[seat, deal] | board)
                for pattern in range(first, last):
                    # A pattern that cannot come might make five of a rank, which has no key.
                    added = table.keys[pattern] * (boards[pattern] > 0)
                    values[pattern] = plain_strength(tables, key + added)
            else:
                pair = np.uint64(_rank_pair(deals[seat, deal]))
                for pattern in range(first, last):
                    values[pattern] = preflop[pair, pattern - first]
            _keep_best(values, seat, first, last, best, winners)

        # Move the boards that a flush wins: `size` cards of the suit, and others off it.
        for suit in range(SUITS):
            longest = 0
            for seat in seats:
                longest = max(longest, count_bits(ranks_in(deals[seat, deal] | board, suit)))
            fewest = max(_FLUSH - longest, 0)
            if fewest > to_come:
                continue
            in_suit = ranks_in(undealt, suit)
            other_suits = undealt ^ in_suit << SUIT_WIDTH * suit
            _count_ways(table, other_suits, to_come - fewest, choices, off_suit)
            for size in range(fewest, to_come + 1):
                # Short loops without branches are much quicker here than one long loop.
                found = np.uint64(0)
                for suited in range(
                    np.uint64(table.suited_starts[size]), np.uint64(table.suited_starts[size + 1])
                ):
                    fitting[found], flushes[found] = suited, 0
                    found += np.uint64(table.suited[suited] & ~in_suit == 0)
                for seat in seats:
                    held = np.uint16(ranks_in(deals[seat, deal] | board, suit))
                    for fit in range(found):
                        ranks = held | table.suited[np.uint16(fitting[fit])]
                        values[fit] = flush_strength(tables.suits[ranks])
                    _keep_best(values, seat, np.uint64(0), found, flushes, holders)
                start = np.uint64(table.starts[to_come - size])
                stop = np.uint64(table.starts[to_come - size + 1])
                for fit in range(found):
                    moved[fit] = 0
                for other in range(start, stop):
                    ways = off_suit[other]
                    if ways:
                        for fit in range(found):
                            pattern = table.joined[other, np.uint16(fitting[fit])]
                            taken = ways * (flushes[fit] > best[pattern])
                            boards[pattern] -= taken
                            moved[fit] += taken
                ends = holders if subject == EVERYONE else flushes
                _add(tables, subject, ends, moved, np.uint64(0), found, weights[deal], tally)

        ends = winners if subject == EVERYONE else best
        _add(tables, subject, ends, boards, first, last, weights[deal], tally)


@kernel(forceinline=True)
def _rank_pair(hand: int) -> int:
    ranks = ranks_in(hand, 0) | ranks_in(hand, 1) | ranks_in(hand, 2) | ranks_in(hand, 3)
    higher = ranks & (ranks - 1) or ranks
    low: int = count_bits((ranks & -ranks) - 1)
    high: int = count_bits(higher - 1)
    return high * (high + 1) // 2 + low


@kernel
def _keep_best(
    values: Shorts, seat: int, first: np.uint64, last: np.uint64, best: Shorts, winners: Shorts
) -> None:
    bit = np.int16(1 << seat)
    for at in range(first, last):
        value, before = values[at], best[at]
        kept = winners[at] if value <= before else np.int16(0)
        winners[at] = kept | (bit if value >= before else np.int16(0))
        best[at] = max(before, value)


@kernel
def _add(
    tables: Evaluator,
    subject: int,
    ends: Shorts,
    boards: Counts,
    first: np.uint64,
    last: np.uint64,
    weight: float,
    tally: Floats,
) -> None:
    """`ends` is each entry's set of winners, or else the subject's strength."""
    if subject == EVERYONE and len(tally) <= _FEW_OUTCOMES:
        for outcome in range(1, len(tally)):
            total, wanted = np.int32(0), np.int16(outcome)
            for at in range(first, last):
                total = np.int32(total + boards[at] * (ends[at] == wanted))
            tally[outcome] += total * weight
        return
    for at in range(first, last):
        outcome = ends[at] if subject == EVERYONE else tables.category[ends[at]]
        tally[outcome] += boards[at] * weight
