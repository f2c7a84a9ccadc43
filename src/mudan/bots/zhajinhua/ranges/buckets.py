"""Groups hands into the 32 buckets that a range is made of."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mudan.bots.zhajinhua.strengths import strengths
from mudan.jit.simd import LANES
from mudan.ranking import ZhajinhuaRanking

Floats = NDArray[np.float32]

BUCKETS = LANES
# Big pots are played between the best few hands, so the buckets narrow toward the top.
TAPER = 2.3


class Buckets(NamedTuple):
    of_strength: dict[int, int]
    shares: Floats
    """Each bucket's share of all hands, which is a blind player's range."""
    wins: Floats
    """`wins[theirs, mine]` is the chance that my bucket beats theirs. A tie counts half."""


@cache
def buckets_of(ranking: ZhajinhuaRanking) -> Buckets:
    """The weakest hand, 2-3-5, has the first bucket to itself, because it may beat trips."""
    ranked = strengths(ranking)
    examples = [strength.example for strength in ranked.values()]
    shares = np.array([strength.share for strength in ranked.values()])
    percentiles = np.array([strength.percentile for strength in ranked.values()])
    bucket = 1 + ((BUCKETS - 1) * (1 - (1 - percentiles) ** (1 / TAPER))).astype(int)
    worst = examples[0]
    bucket[[(hand.category, hand.ranks) == (worst.category, worst.ranks) for hand in examples]] = 0

    order = np.arange(BUCKETS)
    wins = (np.sign(order - order[:, None]) + 1) / 2
    sizes = np.bincount(bucket, shares, BUCKETS)
    is_upset = np.array([ranking.upsets(worst, other) for other in examples])
    upset = np.bincount(bucket, shares * is_upset, BUCKETS) / np.maximum(sizes, 1e-12)
    wins[:, 0] += upset
    wins[0] -= upset
    return Buckets(
        dict(zip(ranked, bucket.tolist(), strict=True)),
        sizes.astype(np.float32),
        wins.astype(np.float32),
    )
