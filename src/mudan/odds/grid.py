"""What a range expanded to: as the familiar grid of AA, AKs, AKo and the rest, and in words."""

from collections import defaultdict

import msgspec

from mudan.cards import DECK, RANKS, cell_of
from mudan.odds.evaluation.masks import Floats
from mudan.odds.evaluation.shape import shape_of
from mudan.odds.ranges import cards_in, read_range
from mudan.ranking import PokerRanking, Ranking
from mudan.text import Phrase


class Expansion(msgspec.Struct, frozen=True):
    hands: float
    """Each counts for its weight."""
    share: float
    terms: list[str]
    """In poker, the cells that it holds. A thinly held cell is given hand by hand, and any other
    at its mean weight."""
    warnings: list[Phrase]


def cells(ranking: PokerRanking, text: str) -> dict[str, dict[str, float]]:
    """Each cell that the range touches, with the weight of every hand in it."""
    return _cells(ranking, read_range(ranking, text).weights)


def expansion(ranking: Ranking, text: str) -> Expansion | None:
    """None for a single hand and for `random`, which need no explaining."""
    if len(cards_in(ranking, text)) == shape_of(ranking).hole or text.strip().lower() == "random":
        return None
    weights, warnings = read_range(ranking, text)
    terms = []
    if isinstance(ranking, PokerRanking):
        for name, held in sorted(_cells(ranking, weights).items(), key=_best_first):
            chosen = {hand: weight for hand, weight in held.items() if weight}
            mean = sum(held.values()) / len(held)
            parts = chosen if len(chosen) <= len(held) / 2 else {name: mean}
            terms += [part + f":{weight:.3g}" * (weight < 1) for part, weight in parts.items()]
    return Expansion(round(float(weights.sum()), 2), float(weights.mean()), terms, warnings)


def _cells(ranking: PokerRanking, weights: Floats) -> dict[str, dict[str, float]]:
    found: dict[str, dict[str, float]] = defaultdict(dict)
    for numbers, weight in zip(shape_of(ranking).hands.tolist(), weights.tolist(), strict=True):
        low, high = (DECK[number] for number in numbers)
        found[cell_of((low, high))][high + low] = weight
    return {name: held for name, held in found.items() if any(held.values())}


def _best_first(cell: tuple[str, object]) -> tuple[int, int, int]:
    """Pairs, then suited and offsuit hands, each from the highest."""
    name = cell[0]
    return ["", "s", "o"].index(name[2:]), -RANKS.index(name[0]), -RANKS.index(name[1])
