"""The best five of up to seven cards, in Hold'em and Short Deck."""

from collections.abc import Sequence
from functools import cache, cached_property
from itertools import combinations, combinations_with_replacement
from operator import attrgetter
from typing import ClassVar

import msgspec

from mudan.cards import DECK, RANKS, SHORT_DECK, Card, Cards, parse_cards
from mudan.errors import InvalidCards
from mudan.ranking.value import HandValue

_ACE = RANKS.index("A")
_CATEGORIES = (
    "royal_flush",
    "straight_flush",
    "four_of_a_kind",
    "full_house",
    "flush",
    "straight",
    "three_of_a_kind",
    "two_pair",
    "one_pair",
    "high_card",
)
_number = attrgetter("number")
_rank = attrgetter("rank")

Five = tuple[str, list[Card]]
"""A category, and the cards that make it."""


class PokerRanking(msgspec.Struct, frozen=True, kw_only=True, dict=True):
    """Hold'em's order of hands, or Short Deck's."""

    family: ClassVar[str] = "poker"

    short_deck: bool = False
    trips_beat_straight: bool = False

    @property
    def deck(self) -> tuple[Card, ...]:
        return SHORT_DECK if self.short_deck else DECK

    @cached_property
    def categories(self) -> tuple[str, ...]:
        """The classes of hand, best first."""
        order = list(_CATEGORIES)
        promoted = {"flush": self.short_deck, "three_of_a_kind": self.trips_beat_straight}
        for category, swapped in promoted.items():
            if swapped:
                place = order.index(category)
                order.insert(place - 1, order.pop(place))
        return tuple(order)

    def evaluate(self, cards: Cards) -> HandValue:
        """The best hand in five to seven cards."""
        cards = parse_cards(cards, deck=self.deck)
        if not 5 <= len(cards) <= 7:
            raise InvalidCards("poker_hand_size", count=len(cards))
        return self.value_of(cards)

    def strength(self, cards: Cards) -> int:
        return self.evaluate(cards).strength

    def value_of(self, cards: Sequence[Card]) -> HandValue:
        """`evaluate` for cards known to be sound. Fewer than five have a name, but strength 0."""
        category, five = self._best(cards)
        ranks = tuple(map(_rank, five))
        strength, deciding = self._strengths.get((category, ranks)) or (0, _deciding(ranks))
        return HandValue(category, deciding, tuple(five), strength, "poker." + category)

    def beats(self, one: HandValue, other: HandValue) -> bool:
        return one.strength > other.strength

    def winners(self, hands: Sequence[HandValue]) -> list[int]:
        """The indexes of the hands that share a pot at a showdown."""
        best = max([hand.strength for hand in hands])
        return [index for index, hand in enumerate(hands) if hand.strength == best]

    def _best(self, cards: Sequence[Card]) -> Five:
        cards = sorted(cards, key=_number, reverse=True)
        by_rank: dict[int, list[Card]] = {}
        by_suit: tuple[list[Card], ...] = [], [], [], []
        for card in cards:
            by_rank.setdefault(card.rank, []).append(card)
            by_suit[card.suit].append(card)
        best = _sets(cards, sorted(by_rank.values(), key=len, reverse=True))
        if len(by_rank) < 5:
            return best
        found = [best]
        if run := self._straight([group[0] for group in by_rank.values()]):
            found.append(("straight", run))
        for suited in by_suit:
            if len(suited) < 5:
                continue
            if run := self._straight(suited):
                return "royal_flush" if run[0].rank == _ACE else "straight_flush", run
            found.append(("flush", suited[:5]))
        if len(found) == 1:
            return best
        return min(found, key=lambda five: self.categories.index(five[0]))

    def _straight(self, cards: list[Card]) -> list[Card]:
        """The best run in cards of falling, distinct ranks."""
        for top in range(len(cards) - 4):
            if cards[top].rank - cards[top + 4].rank == 4:
                return cards[top : top + 5]
        if cards[0].rank == _ACE and cards[-4].rank == self.deck[0].rank + 3:
            return cards[-4:] + cards[:1]
        return []

    @cached_property
    def _strengths(self) -> dict[tuple[str, tuple[int, ...]], tuple[int, str]]:
        return _number_hands(self)


def _sets(cards: list[Card], groups: list[list[Card]]) -> Five:
    """The best hand made of equal ranks and kickers. `groups` has the largest first."""
    made = groups[0]
    size = len(made)
    if size == 1:
        return "high_card", cards[:5]
    if size < 4 and len(groups) > 1 and len(groups[1]) > 1:
        category = "full_house" if size == 3 else "two_pair"
        made = made + groups[1][:2]
    else:
        category = ("one_pair", "three_of_a_kind", "four_of_a_kind")[size - 2]
    return category, (made + [card for card in cards if card not in made])[:5]


def _deciding(ranks: tuple[int, ...]) -> str:
    return "".join([RANKS[rank] for rank in dict.fromkeys(ranks)])


@cache
def _number_hands(ranking: PokerRanking) -> dict[tuple[str, tuple[int, ...]], tuple[int, str]]:
    """Each distinct five-card hand's strength, found by sorting one example of each."""
    ranks = range(ranking.deck[0].rank, _ACE + 1)
    mixed = [
        [DECK[4 * rank + place % 4] for place, rank in enumerate(five)]
        for five in combinations_with_replacement(ranks, 5)
        if five[0] != five[4]
    ]
    suited = [[DECK[4 * rank] for rank in five] for five in combinations(ranks, 5)]
    hands = [(name, tuple(map(_rank, five))) for name, five in map(ranking._best, mixed + suited)]
    hands.sort(key=lambda hand: (-ranking.categories.index(hand[0]), hand[1]))
    return {hand: (strength, _deciding(hand[1])) for strength, hand in enumerate(hands, 1)}
