"""Three-card hands."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement
from operator import attrgetter
from typing import ClassVar, Literal

import msgspec

from mudan.cards import DECK, RANKS, Card, Cards, parse_cards
from mudan.errors import InvalidCards
from mudan.ranking.derived import derived
from mudan.ranking.value import HandValue

A23 = Literal["lowest", "second"]
Rule235 = Literal["trips", "aces", "off"]
LowestRank = Literal[2, 3, 4, 5, 6, 7, 8, 9, 10]

_SUIT_ORDER = "dchs"  # from the worst, where suits break ties
_CODE_235 = "zhajinhua.235"
_number = attrgetter("number")


class ZhajinhuaRanking(msgspec.Struct, frozen=True, kw_only=True):
    """Zhajinhua's order of hands. 2-3-5 makes it a circle, so judge by `beats` or `winners`."""

    family: ClassVar[str] = "zhajinhua"

    a23: A23 = "lowest"
    rule_235: Rule235 = "trips"
    straight_beats_flush: bool = False
    suits_break_ties: bool = False
    lowest_rank: LowestRank = 2

    @derived
    def deck(self) -> tuple[Card, ...]:
        return DECK[4 * (self.lowest_rank - 2) :]

    @derived
    def categories(self) -> tuple[str, ...]:
        middle = ("straight", "flush") if self.straight_beats_flush else ("flush", "straight")
        return "trips", "straight_flush", *middle, "pair", "high_card"

    @property
    def has_235(self) -> bool:
        """Whether a 2-3-5 can be dealt, and beats some trips."""
        return self.rule_235 != "off" and self.lowest_rank == 2

    def evaluate(self, cards: Cards) -> HandValue:
        cards = parse_cards(cards, deck=self.deck)
        if len(cards) != 3:
            raise InvalidCards("zhajinhua_hand_size", count=len(cards))
        return self.value_of(cards)

    def strength(self, cards: Cards) -> int:
        return self.evaluate(cards).strength

    def value_of(self, cards: Sequence[Card]) -> HandValue:
        """`evaluate` for cards known to be sound."""
        category, ranks, ordered = _classify(cards)
        is_235 = category == "high_card" and ranks == "532" and self.rule_235 != "off"
        code = _CODE_235 if is_235 else "zhajinhua." + category
        suit = _deciding_suit(cards) if self.suits_break_ties else 0
        return HandValue(category, ranks, ordered, _number_hands(self)[category, ranks, suit], code)

    def upsets(self, one: HandValue, other: HandValue) -> bool:
        """Whether `one` is a 2-3-5, and `other` trips that it beats."""
        return (
            one.code == _CODE_235
            and other.category == "trips"
            and (self.rule_235 == "trips" or other.ranks == "A")
        )

    def beats(self, one: HandValue, other: HandValue) -> bool:
        """Whether `one` wins a compare that it asks for. A tie does not."""
        if self.upsets(one, other):
            return True
        return one.strength > other.strength and not self.upsets(other, one)

    def winners(self, hands: Sequence[HandValue]) -> list[int]:
        """The indexes of the hands that share the pot at a showdown."""
        left = {
            index: hand.strength
            for index, hand in enumerate(hands)
            if not any(self.upsets(other, hand) for other in hands)
        }
        best = max(left.values())
        return [index for index, strength in left.items() if strength == best]


def _classify(cards: Sequence[Card]) -> tuple[str, str, tuple[Card, ...]]:
    high, middle, low = ordered = tuple(sorted(cards, key=_number, reverse=True))
    if high.rank == low.rank:
        return "trips", high[0], ordered
    if high.rank == middle.rank:
        return "pair", high[0] + low[0], ordered
    if middle.rank == low.rank:
        return "pair", low[0] + high[0], (middle, low, high)
    suited = high.suit == middle.suit == low.suit
    ranks = high[0] + middle[0] + low[0]
    if ranks == "A32":
        ranks, ordered = "32A", (middle, low, high)
    elif high.rank - low.rank != 2:
        return "flush" if suited else "high_card", ranks, ordered
    return "straight_flush" if suited else "straight", ranks, ordered


def deciding_card(cards: Sequence[Card]) -> Card:
    """Where suits break ties: the highest card, and of two that are level the better suit."""
    return max(cards, key=lambda card: (card.rank, _SUIT_ORDER.index(card[1])))


def _deciding_suit(cards: Sequence[Card]) -> int:
    return _SUIT_ORDER.index(deciding_card(cards)[1])


@cache
def _number_hands(ranking: ZhajinhuaRanking) -> dict[tuple[str, str, int], int]:
    """Each distinct hand's strength, found by sorting one example of each."""
    categories, deck, by_suit = ranking.categories, ranking.deck, ranking.suits_break_ties

    def order(hand: tuple[str, str, int]) -> tuple[int, list[int], int]:
        category, ranks, suit = hand
        if ranks == "32A" and ranking.a23 == "second":
            ranks = "A32"  # as an ace-high straight it falls between Q-K-A and J-Q-K
        return -categories.index(category), [RANKS.index(rank) for rank in ranks], suit

    examples: list[Sequence[Card]] = []
    for first in range(4 if by_suit else 1):  # turning the suits round lets each one decide
        examples += combinations(deck[first::4], 3)
        examples += [
            [deck[4 * rank + suit % 4] for suit, rank in enumerate(three, first)]
            for three in combinations_with_replacement(range(len(deck) // 4), 3)
        ]
    hands = {(*_classify(cards)[:2], _deciding_suit(cards) if by_suit else 0) for cards in examples}
    return {hand: strength for strength, hand in enumerate(sorted(hands, key=order), 1)}
