"""A poker range as the familiar grid, with a cell for each of AA, AKs, AKo and the rest."""

from collections import defaultdict

from mudan.cards import DECK
from mudan.odds.ranges import parse_range
from mudan.odds.shape import shape_of
from mudan.ranking import PokerRanking


def cells(ranking: PokerRanking, text: str) -> dict[str, dict[str, float]]:
    """Each cell that the range touches, with the weight of every hand in it."""
    found: dict[str, dict[str, float]] = defaultdict(dict)
    hands, weights = shape_of(ranking).hands.tolist(), parse_range(ranking, text).tolist()
    for numbers, weight in zip(hands, weights, strict=True):
        low, high = (DECK[number] for number in numbers)
        suits = "" if low.rank == high.rank else "s" if low.suit == high.suit else "o"
        found[high[0] + low[0] + suits][high + low] = weight
    return {name: held for name, held in found.items() if any(held.values())}
