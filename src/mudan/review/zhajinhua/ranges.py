"""Spreads the AI's buckets over the hands in them, less those that the player's cards rule out."""

from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mudan.bots.zhajinhua.strengths import strengths
from mudan.games import View
from mudan.odds.evaluation.masks import Floats, Integers, Masks, mask_of
from mudan.ranking import ZhajinhuaRanking
from mudan.review.classes import classes_of
from mudan.review.results import LikelyRange
from mudan.text import Phrase


class Hands(NamedTuple):
    """Every three cards, and what is known of each strength, from the weakest."""

    masks: Masks
    places: Integers
    """By hand, the place of its strength."""
    counts: Floats
    categories: Integers
    upset_by_235: NDArray[np.bool_]
    is_235: NDArray[np.bool_]


@cache
def hands_of(ranking: ZhajinhuaRanking) -> Hands:
    every = list(combinations(ranking.deck, 3))
    examples = [strength.example for strength in strengths(ranking).values()]
    place_of = {value.strength: place for place, value in enumerate(examples)}
    places = np.array([place_of[ranking.value_of(cards).strength] for cards in every])
    return Hands(
        masks=np.array([mask_of(cards) for cards in every]),
        places=places,
        counts=np.bincount(places).astype(float),
        categories=np.array([ranking.categories.index(value.category) for value in examples]),
        upset_by_235=np.array([ranking.upsets(examples[0], value) for value in examples]),
        is_235=np.array([ranking.upsets(value, examples[-1]) for value in examples]),
    )


def unseen_share(ranking: ZhajinhuaRanking, view: View) -> Floats:
    """By strength, the share of its hands that hold none of the player's cards."""
    hands = hands_of(ranking)
    left: Floats = (
        np.bincount(hands.places, (hands.masks & mask_of(view.cards)) == 0) / hands.counts
    )
    return left


def spread(ranking: ZhajinhuaRanking, bucket_of: Integers, buckets: NDArray[np.floating]) -> Floats:
    """A range by strength, from one by bucket. `bucket_of` is by strength."""
    counts = hands_of(ranking).counts
    weights: Floats = buckets[bucket_of] * counts / np.bincount(bucket_of, counts)[bucket_of]
    return weights


def beaten(ranking: ZhajinhuaRanking, weights: Floats) -> Floats:
    """By strength, the weight of the hands in a range that it beats, with half of its equals."""
    hands = hands_of(ranking)
    below: Floats = weights.cumsum() - weights / 2
    below += hands.is_235 * weights[hands.upset_by_235].sum()
    below -= hands.upset_by_235 * weights[hands.is_235].sum()
    return below


def own_range(ranking: ZhajinhuaRanking, view: View, blind: Floats) -> Floats:
    """By strength. A player who has looked knows their own."""
    if not view.hand:
        return np.asarray(blind / blind.sum())
    return np.asarray(np.array(list(strengths(ranking))) == view.hand.strength, float)


def likely_range(ranking: ZhajinhuaRanking, seat: int, theirs: Floats, own: Floats) -> LikelyRange:
    names = [Phrase(f"category.zhajinhua.{category}") for category in ranking.categories]
    equities = 1 - beaten(ranking, own)
    return LikelyRange(seat, classes_of(names, hands_of(ranking).categories, theirs, equities))
