"""Rank patterns: the ranks in a set of cards, with their suits forgotten.

A pattern's key holds a base-5 digit for each rank, so that keys add up as cards do. The digits
are kept in two fields, each small enough to index a table.
"""

import numpy as np

from mudan.odds.evaluation.masks import RANKS, SUITS, Integers

LOW_RANKS = 7
LOW_WIDTH = 17
LOW_FIELD = (1 << LOW_WIDTH) - 1
HIGH_FIELD = (1 << 14) - 1

RANK_KEYS = np.array(
    [5**rank if rank < LOW_RANKS else 5 ** (rank - LOW_RANKS) << LOW_WIDTH for rank in range(RANKS)]
)


def patterns(ranks: range, most: int) -> Integers:
    """Every pattern of up to `most` cards, smallest first: how many it has of each rank."""
    rows = np.zeros((1, RANKS), np.int8)
    for rank in ranks:
        sizes = rows.sum(axis=1)
        grown = [rows[sizes + copies <= most] for copies in range(SUITS + 1)]
        for copies, part in enumerate(grown):
            part[:, rank] = copies
        rows = np.concatenate(grown)
    return rows[np.argsort(rows.sum(axis=1), kind="stable")].astype(np.int64)


def rank_sets(rows: Integers) -> Integers:
    """For patterns without a pair, their ranks as the bits of one suit."""
    return rows @ (1 << np.arange(RANKS))
