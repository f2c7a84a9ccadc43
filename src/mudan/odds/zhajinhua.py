"""Scores Zhajinhua deals, where 2-3-5 means that no single order of hands settles them."""

import numpy as np
from numpy.typing import NDArray

from mudan.cards import DECK
from mudan.odds.cache import kernel, stored
from mudan.odds.masks import Floats
from mudan.odds.shape import shape_of
from mudan.ranking import ZhajinhuaRanking


@stored
def hand_strengths(ranking: ZhajinhuaRanking) -> NDArray[np.int16]:
    """The strength of each of the 22,100 hands."""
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
    table = np.zeros((strengths[-1] + 1,) * 2, np.bool_)
    table[np.ix_(strengths, strengths)] = [[ranking.beats(a, b) for b in values] for a in values]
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
