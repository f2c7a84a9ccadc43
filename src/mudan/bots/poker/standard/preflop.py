"""Starting hands, from a table that `mudan train` builds.

Before the flop, holdings that differ only by suit are one kind: 169 in Hold'em, 81 in Short Deck.
A file holds `order` (each kind's `kind_of` number, least promising first) and `beats` (by own
kind, future and other kind, in that order: the share of the pot won, out of 255).
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from mudan.bots.poker.holdings import DATA, Weights, all_holdings, all_kinds, kind_of, ranking_name
from mudan.bots.poker.standard.boards import FUTURES, Prospects
from mudan.cards import Card
from mudan.odds.evaluation.masks import Integers
from mudan.ranking import PokerRanking

SCALE = 255

_EVEN_CHANCES = np.full(FUTURES, 1 / FUTURES, np.float32)


class StartingHands(NamedTuple):
    places: dict[int, int]
    """By `kind_of`."""
    place_of: Integers
    """By index of `all_holdings`."""
    sizes: Weights
    """By place: how many holdings are of that kind."""
    beats: Weights
    possible: Weights

    def prospects(self, cards: tuple[Card, ...]) -> Prospects:
        place = self.places[kind_of(*cards)]
        return Prospects(self.beats[place], _EVEN_CHANCES, self.possible[place])


def file_name(ranking: PokerRanking) -> str:
    return f"{ranking_name(ranking)}.npz"


@cache
def starting_hands(ranking: PokerRanking) -> StartingHands:
    with np.load(DATA / file_name(ranking)) as saved:
        order, beats = saved["order"], saved["beats"]
    places = {kind: place for place, kind in enumerate(order.tolist())}
    place_of = np.array([places[kind] for kind in all_kinds(ranking).tolist()])
    sizes = np.bincount(place_of).astype(np.float32)
    masks = all_holdings(ranking)
    examples = masks[np.unique(place_of, return_index=True)[1]]
    left = [np.bincount(place_of, (masks & example) == 0) for example in examples]
    possible = (np.array(left) / sizes).astype(np.float32)
    return StartingHands(places, place_of, sizes, beats.astype(np.float32) / SCALE, possible)
