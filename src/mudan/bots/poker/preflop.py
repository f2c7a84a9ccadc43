"""Starting hands, from a table that `mudan train` builds.

Before the flop, holdings that differ only by suit are one kind: 169 in Hold'em, 81 in Short Deck.
A file holds `order` (each kind's `kind_of` number, least promising first) and `beats` (by own
kind, future and other kind, in that order: the share of the pot won, out of 255).
"""

from functools import cache
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

import numpy as np

from mudan.bots.poker.boards import FUTURES, Prospects, Weights, all_holdings
from mudan.cards import RANKS, Card
from mudan.odds.masks import Integers
from mudan.ranking import PokerRanking

DATA = Path(__file__).parent / "data"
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


def kind_of(one: Card, other: Card) -> int:
    """A cell of the usual grid: suited hands on one side of the pairs, offsuit on the other."""
    low, high = sorted((one.rank, other.rank))
    return high * len(RANKS) + low if one.suit == other.suit else low * len(RANKS) + high


def all_kinds(ranking: PokerRanking) -> Integers:
    """By index of `all_holdings`."""
    return np.array([kind_of(*cards) for cards in combinations(ranking.deck, 2)])


def file_name(ranking: PokerRanking) -> str:
    name = "short-deck" if ranking.short_deck else "holdem"
    return name + "-trips" * ranking.trips_beat_straight + ".npz"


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
