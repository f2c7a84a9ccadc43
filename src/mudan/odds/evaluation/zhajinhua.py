"""Scores Zhajinhua deals, where 2-3-5 means that no single order of hands settles them."""

from typing import TypeVar, cast

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from mudan.cards import DECK
from mudan.jit.cache import kernel, stored
from mudan.odds.evaluation.masks import Floats, Masks
from mudan.odds.evaluation.shape import shape_of
from mudan.ranking import Ranking, ZhajinhuaRanking

AnyRanking = TypeVar("AnyRanking", bound=Ranking)


def suit_blind(ranking: AnyRanking) -> AnyRanking:
    """The ranking without any order of suits, which the evaluator's tables have no room for."""
    if isinstance(ranking, ZhajinhuaRanking) and ranking.suits_break_ties:
        return cast(AnyRanking, replace(ranking, suits_break_ties=False))
    return ranking


def strengths_by_suit(ranking: ZhajinhuaRanking, masks: Masks) -> NDArray[np.int16]:
    """The strengths of hands whose suits matter. It is slower than the evaluator."""
    every = shape_of(ranking).masks
    order = every.argsort()
    return hand_strengths(ranking)[order][every[order].searchsorted(masks)]


@stored
def hand_strengths(ranking: ZhajinhuaRanking) -> NDArray[np.int16]:
    """The strength of every hand that the deck can deal."""
    hands = shape_of(ranking).hands.tolist()
    return np.array(
        [ranking.value_of([DECK[n] for n in hand]).strength for hand in hands], np.int16
    )


@stored
def beats_table(ranking: ZhajinhuaRanking) -> NDArray[np.bool_]:
    """By two strengths: whether the first wins a compare that it asks for."""
    strengths, examples = np.unique(hand_strengths(ranking), return_index=True)
    hands = shape_of(ranking).hands[examples].tolist()
    values = [ranking.value_of([DECK[number] for number in hand]) for hand in hands]
    table = np.tri(strengths[-1] + 1, k=-1, dtype=np.bool_)
    # Only trips can lose to a weaker hand, and there can be nine million pairs of strengths.
    for trips in (value for value in values if value.category == "trips"):
        table[strengths, trips.strength] = [ranking.beats(value, trips) for value in values]
        table[trips.strength, strengths] = [ranking.beats(trips, value) for value in values]
    return table


@kernel
def judge_deals(
    beats: NDArray[np.bool_],
    values: NDArray[np.int16],
    weights: Floats,
    winners: NDArray[np.int16],
    compares: Floats,
) -> None:
    """Finds each deal's winners at a showdown, a bit for each, and adds up its compares.

    `compares[i, j]` gains the weight when i beats j, and `compares[i, i]` when i beats everyone.
    """
    players = len(values)
    for deal in range(len(weights)):
        weight = weights[deal]
        upset = 0
        for seat in range(players):
            beaten = 0
            for other in range(players):
                wins = beats[values[seat, deal], values[other, deal]]
                compares[seat, other] += weight * wins
                beaten += wins
                upset |= (wins & (values[seat, deal] < values[other, deal])) << other
            compares[seat, seat] += weight * (beaten == players - 1)
        # A hand that a weaker one beats is out first. The best that remains takes the pot.
        best = holders = 0
        for seat in range(players):
            value = 0 if upset >> seat & 1 else values[seat, deal]
            holders = holders * (value <= best) | (value >= best) << seat
            best = max(best, value)
        winners[deal] = holders
