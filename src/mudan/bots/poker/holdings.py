"""Every two cards that a player can hold, in one fixed order."""

from functools import cache
from itertools import combinations
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from mudan.cards import RANKS, Card
from mudan.odds.evaluation.masks import Integers, Masks, mask_of
from mudan.ranking import PokerRanking

DATA = Path(__file__).parent / "data"

Weights: TypeAlias = NDArray[np.float32]


@cache
def all_holdings(ranking: PokerRanking) -> Masks:
    return np.array([mask_of(cards) for cards in combinations(ranking.deck, 2)])


@cache
def _indexes(ranking: PokerRanking) -> dict[int, int]:
    return {mask: index for index, mask in enumerate(all_holdings(ranking).tolist())}


def index_of(ranking: PokerRanking, cards: tuple[Card, ...]) -> int:
    """The place of two cards in `all_holdings`."""
    return _indexes(ranking)[mask_of(cards)]


@cache
def shuffled_deck(ranking: PokerRanking) -> Masks:
    return np.random.default_rng(0).permutation([mask_of([card]) for card in ranking.deck])


def random_boards(ranking: PokerRanking, count: int, rng: np.random.Generator) -> Masks:
    decks = np.tile(np.sort(shuffled_deck(ranking)), (count, 1))
    boards: Masks = rng.permuted(decks, axis=1)[:, :5].sum(axis=1)
    return boards


def kind_of(one: Card, other: Card) -> int:
    """A cell of the usual grid: suited hands on one side of the pairs, offsuit on the other."""
    low, high = sorted((one.rank, other.rank))
    return high * len(RANKS) + low if one.suit == other.suit else low * len(RANKS) + high


@cache
def all_kinds(ranking: PokerRanking) -> Integers:
    """By index of `all_holdings`."""
    return np.array([kind_of(*cards) for cards in combinations(ranking.deck, 2)])


def ranking_name(ranking: PokerRanking) -> str:
    """For the names of files."""
    name = "short-deck" if ranking.short_deck else "holdem"
    return name + "-trips" * ranking.trips_beat_straight
