"""How many cards a game deals, and from which deck."""

from functools import cache, cached_property
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from mudan.odds.evaluation.masks import CARD_BITS, RANKS, SUITS, Masks, mask_of
from mudan.ranking import PokerRanking, Ranking


class Shape:
    def __init__(self, ranking: Ranking) -> None:
        self.hole, self.board, self.ranked = (
            (2, 5, 5) if isinstance(ranking, PokerRanking) else (3, 0, 3)
        )
        self.most = self.hole + self.board
        self.deck = [card.number for card in ranking.deck]
        self.deck_mask = mask_of(ranking.deck)
        self.ranks = range(ranking.deck[0].rank, RANKS)

    @cached_property
    def hands(self) -> NDArray[np.uint8]:
        """Every hand that a player can be dealt, each lowest card first."""
        hands = np.array(list(combinations(self.deck, self.hole)), np.uint8)
        hands.flags.writeable = False
        return hands

    @cached_property
    def masks(self) -> Masks:
        masks: Masks = CARD_BITS[self.hands].sum(axis=1)
        return masks

    @cached_property
    def cells(self) -> dict[tuple[int, int, str], list[int]]:
        """Poker: the places in `hands` of each low rank, high rank, and "S", "O" or "" for both."""
        cells: dict[tuple[int, int, str], list[int]] = {}
        for place, (low, high) in enumerate(self.hands.tolist()):
            for suits in "", "S" if low % SUITS == high % SUITS else "O":
                cells.setdefault((low // SUITS, high // SUITS, suits), []).append(place)
        return cells


@cache
def shape_of(ranking: Ranking) -> Shape:
    return Shape(ranking)
