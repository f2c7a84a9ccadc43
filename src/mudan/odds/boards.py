"""Counts how every possible board ends, without visiting the boards one by one.

Unless someone makes a flush, only a board's ranks matter. So each rank pattern is scored once and
weighted by the boards that show it. Then, suit by suit, the boards on which a flush beats that
score are taken from their pattern and given to the flush.
"""

from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mudan.odds.cache import kernel, stored
from mudan.odds.evaluator import Evaluator, flush_strength, key_of, plain_strength
from mudan.odds.masks import RANKS, SUIT_WIDTH, SUITS, Floats, Integers, Masks, count_bits, ranks_in
from mudan.odds.patterns import RANK_KEYS, patterns, rank_sets

BOARD = 5
EVERYONE = -1
_FLUSH = 5
# A flush needs three of the board's five cards.
_MOST_OFF_SUIT = 2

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
    """By a suited set and a small off-suit pattern: the pattern that they make together."""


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
        joined=find(keys[unpaired, None] + keys[sizes <= _MOST_OFF_SUIT]),
    )


class Scratch(NamedTuple):
    """Working space, by pattern."""

    boards: NDArray[np.int32]
    off_suit: NDArray[np.int32]
    best: NDArray[np.int16]
    winners: NDArray[np.int16]
    choices: NDArray[np.int32]


def scratch_for(table: Runouts) -> Scratch:
    size = len(table.keys)
    return Scratch(
        np.empty(size, np.int32),
        np.empty(size, np.int32),
        np.empty(size, np.int16),
        np.empty(size, np.int16),
        np.empty(_COPIES * RANKS, np.int32),
    )


@kernel
def _count_ways(
    table: Runouts, cards: int, size: int, choices: NDArray[np.int32], ways: NDArray[np.int32]
) -> None:
    """In how many ways each pattern of up to `size` cards can be drawn from `cards`."""
    for rank in range(RANKS):
        have = count_bits((cards >> rank) & 0x0001_0001_0001_0001)
        for take in range(_COPIES):
            choices[_COPIES * rank + take] = _CHOOSE[have, take]
    ways[0] = 1
    for pattern in range(1, table.starts[size + 1]):
        ways[pattern] = ways[table.rest[pattern]] * choices[table.top[pattern]]


@kernel
def count_boards(
    tables: Evaluator,
    table: Runouts,
    scratch: Scratch,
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
    boards, off_suit, best, winners, choices = scratch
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
            key = key_of(tables, deals[seat, deal] | board)
            for pattern in range(first, last):
                # A pattern that cannot come might make five of a rank, which has no key.
                value = plain_strength(tables, key + table.keys[pattern] * (boards[pattern] > 0))
                kept = winners[pattern] * (value <= best[pattern])
                winners[pattern] = kept | (value >= best[pattern]) << seat
                best[pattern] = max(best[pattern], value)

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
                others = range(
                    np.uint64(table.starts[to_come - size]),
                    np.uint64(table.starts[to_come - size + 1]),
                )
                for suited in range(
                    np.uint64(table.suited_starts[size]), np.uint64(table.suited_starts[size + 1])
                ):
                    ranks = table.suited[suited]
                    if ranks & ~in_suit:
                        continue
                    flush = holders = 0
                    for seat in seats:
                        held = ranks_in(deals[seat, deal] | board, suit) | ranks
                        value = flush_strength(tables.suits[held])
                        holders = holders * (value <= flush) | (value >= flush) << seat
                        flush = max(flush, value)
                    moved = 0
                    for other in others:
                        pattern = table.joined[suited, other]
                        taken = off_suit[other] * (flush > best[pattern])
                        boards[pattern] -= taken
                        moved += taken
                    outcome = holders if subject == EVERYONE else tables.category[flush]
                    tally[outcome] += moved * weights[deal]

        for pattern in range(first, last):
            outcome = winners[pattern] if subject == EVERYONE else tables.category[best[pattern]]
            tally[outcome] += boards[pattern] * weights[deal]
