"""How common and how good each strength of hand is."""

from __future__ import annotations

from bisect import bisect
from collections import Counter
from functools import cache
from itertools import accumulate, combinations
from typing import NamedTuple

from mudan.games import View, Zhajinhua
from mudan.ranking import HandValue, ZhajinhuaRanking


class Strength(NamedTuple):
    example: HandValue
    share: float
    """Of all hands."""
    percentile: float
    """The share of all hands that are weaker, with half of its equals."""


@cache
def strengths(ranking: ZhajinhuaRanking) -> dict[int, Strength]:
    """From the weakest."""
    values = [ranking.value_of(cards) for cards in combinations(ranking.deck, 3)]
    examples = {value.strength: value for value in values}
    ranked, below, hands = {}, 0, len(values)
    for strength, count in sorted(Counter(value.strength for value in values).items()):
        ranked[strength] = Strength(examples[strength], count / hands, (below + count / 2) / hands)
        below += count
    return ranked


def percentile(view: View) -> float:
    """The percentile of the viewer's hand, or 0.5 while it is blind."""
    assert isinstance(view.game, Zhajinhua)
    return strengths(view.game.ranking)[view.hand.strength].percentile if view.hand else 0.5


def usual_strength(view: View) -> int:
    """The strength that stands as high under the usual rules as the viewer's hand does here."""
    return 1 + usual_place(percentile(view))


def usual_place(percentile: float) -> int:
    """From 0, among the strengths of the usual rules."""
    return bisect(_usual_bounds(), percentile)


@cache
def _usual_bounds() -> list[float]:
    return list(accumulate(each.share for each in strengths(ZhajinhuaRanking()).values()))


def bonus_at_stake(view: View) -> int:
    """The chips beyond the pot that the viewer's hand would earn by winning."""
    bonus = view.game.bonuses.get(view.hand.category, 0) if view.hand else 0
    return sum(min(bonus, stack) for seat, stack in enumerate(view.stacks) if seat != view.seat)
