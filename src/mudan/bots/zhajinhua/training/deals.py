"""How often each kind of hand meets, beats and ties each bucket."""

from __future__ import annotations

from functools import cached_property
from itertools import combinations, permutations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mudan.bots.zhajinhua.solution import BUCKETS
from mudan.bots.zhajinhua.strengths import strengths
from mudan.cards import DECK
from mudan.ranking.zhajinhua import ZhajinhuaRanking

Counts = NDArray[np.int64]
Doubles = NDArray[np.float64]

# Bucket n starts where ((BUCKETS - n) / BUCKETS) ** TAPER of all hands are better: big pots are
# played between the best few hands, so that is where the buckets must be finest.
TAPER = 2.3


class Matchups(NamedTuple):
    """Chances for a whole deal, indexed by the opponent's bucket and then by one's own kind."""

    meets: NDArray[np.float32]
    beats: NDArray[np.float32]
    ties: NDArray[np.float32]


class Deals:
    """All pairs of three-card hands under one ranking. Strengths count from 0 here."""

    def __init__(self, ranking: ZhajinhuaRanking) -> None:
        values = [ranking.value_of(cards) for cards in combinations(DECK, 3)]
        by_strength = {value.strength: value for value in values}
        examples = [by_strength[strength] for strength in sorted(by_strength)]
        self._hands = np.array(list(combinations(range(len(DECK)), 3)), np.int64)
        self._strengths = np.array([value.strength - 1 for value in values])
        self._counts = np.bincount(self._strengths)
        self._beats = np.array(
            [[ranking.beats(one, other) for other in examples] for one in examples]
        )
        percentiles = np.array([strength.percentile for strength in strengths(ranking).values()])

        self.examples = [" ".join(value.cards) for value in examples]
        self.buckets = (BUCKETS * (1 - (1 - percentiles) ** (1 / TAPER))).astype(np.uint8)
        self._members = np.eye(BUCKETS)[self.buckets]
        self.bucket_shares = self._counts @ self._members / len(values)

    def independent(self) -> Matchups:
        """Each strength against each bucket, as if the two hands came from separate decks."""
        return _matchups(self._tally(*self._two_decks), self._two_decks[1].sum())

    def with_card_removal(self) -> Matchups:
        """The 1,755 hands that differ by more than the suits' names, against each bucket."""
        return _matchups(self._tally(*self._one_deck), self._one_deck[1].sum())

    def between_buckets(self, removal: float) -> Matchups:
        """Bucket against bucket, with card removal given the weight `removal`."""
        # The products are of whole numbers, and so the same whichever BLAS makes them.
        real, ideal = (
            self._tally(strengths, pairs) @ self._members[strengths] / pairs.sum()
            for strengths, pairs in (self._one_deck, self._two_decks)
        )
        return _matchups(removal * real + (1 - removal) * ideal, 1)

    def _tally(self, strengths: Counts, pairs: Counts) -> Doubles:
        """`pairs[kind, strength]` counts deals; `strengths[kind]` is that kind's own strength."""
        equal = strengths[:, None] == np.arange(len(self._counts))
        cases = pairs, pairs * self._beats[strengths], pairs * equal
        return np.array([(case @ self._members).T for case in cases])

    @cached_property
    def _two_decks(self) -> tuple[Counts, Counts]:
        return np.arange(len(self._counts)), np.outer(self._counts, self._counts)

    @cached_property
    def _one_deck(self) -> tuple[Counts, Counts]:
        ranks, suits = np.divmod(self._hands, 4)
        renamed = [
            (1 << (4 * ranks + np.array(names)[suits])).sum(axis=1)
            for names in permutations(range(4))
        ]
        masks = renamed[0]
        _, kinds, sizes = np.unique(np.min(renamed, axis=0), return_index=True, return_counts=True)
        met = [
            np.bincount(self._strengths[masks & masks[hand] == 0], minlength=len(self._counts))
            for hand in kinds
        ]
        return self._strengths[kinds], np.array(met) * sizes[:, None]


def _matchups(tallies: Doubles, deals: float) -> Matchups:
    return Matchups(*np.ascontiguousarray(tallies / deals, np.float32))
