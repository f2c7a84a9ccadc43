"""The best five of up to seven cards, in Hold'em and Short Deck."""

import re
from collections.abc import Callable, Sequence
from functools import cache, cached_property
from itertools import combinations, combinations_with_replacement
from operator import attrgetter, eq, itemgetter
from typing import Any, ClassVar

import msgspec

from mudan.cards import DECK, RANKS, SHORT_DECK, Card, Cards, parse_cards
from mudan.errors import InvalidCards
from mudan.ranking.value import HandValue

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
_CODES = {category: f"poker.{category}" for category in _CATEGORIES}

Five = tuple[str, tuple[Card, ...], str]
"""A category, the cards that make it, and their ranks."""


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
        category, five, ranks = self._best(cards)
        strength, deciding = self._strengths[category].get(ranks) or (0, _deciding(ranks))
        return HandValue(category, deciding, five, strength, _CODES[category])

    def beats(self, one: HandValue, other: HandValue) -> bool:
        return one.strength > other.strength

    def winners(self, hands: Sequence[HandValue]) -> list[int]:
        """The indexes of the hands that share a pot at a showdown."""
        best = max([hand.strength for hand in hands])
        return [index for index, hand in enumerate(hands) if hand.strength == best]

    def _best(self, cards: Sequence[Card]) -> Five:
        cards = sorted(cards, key=_number, reverse=True)
        text = "".join(cards)
        ranks, suits = text[::2], text[1::2]
        category, pick = _sets(tuple(map(eq, ranks, ranks[1:])))
        best: Five = category, pick(cards), "".join(pick(ranks))
        # Five of seven cards in one suit include one of the first three.
        for suit in suits[:3]:
            if suits.count(suit) >= 5:
                suited = {card[0]: card for card in cards if card[1] == suit}
                run = _run("".join(suited), self.short_deck)
                if run:
                    return _pick("royal_flush" if run[0] == "A" else "straight_flush", run, suited)
                best = self._better(best, _pick("flush", "".join(suited)[:5], suited))
                break
        if run := _run(ranks, self.short_deck):
            best = self._better(best, _pick("straight", run, {c[0]: c for c in reversed(cards)}))
        return best

    def _better(self, one: Five, other: Five) -> Five:
        return one if self.categories.index(one[0]) < self.categories.index(other[0]) else other

    @cached_property
    def _strengths(self) -> dict[str, dict[str, tuple[int, str]]]:
        return _number_hands(self)


@cache
def _sets(shape: tuple[bool, ...]) -> tuple[str, Callable[[Any], Any]]:
    """The best hand of equal ranks and kickers, and what picks it out of falling cards.

    Both depend only on `shape`: whether each card has the rank of the next.
    """
    groups = [[0]]
    for place, same in enumerate(shape, 1):
        if same:
            groups[-1].append(place)
        else:
            groups.append([place])
    made, *others = sorted(groups, key=len, reverse=True)
    if len(made) in (2, 3) and others and len(others[0]) > 1:
        category = "full_house" if len(made) == 3 else "two_pair"
        made += others[0][:2]
    else:
        category = ("high_card", "one_pair", "three_of_a_kind", "four_of_a_kind")[len(made) - 1]
    kickers = [place for place in range(len(shape) + 1) if place not in made]
    return category, itemgetter(*(made + kickers)[:5])


def _run(ranks: str, short_deck: bool) -> str:
    """The best straight in falling ranks, from its top card; empty if there is none."""
    # An ace stands at both ends.
    found = _RUNS[short_deck].search(ranks + ranks[0])
    return _deciding(found[0]) if found else ""


def _runs(ladder: str) -> re.Pattern[str]:
    """Matches any five steps of `ladder`, each as often as it is held."""
    return re.compile("|".join("+".join(ladder[top : top + 5]) for top in range(len(ladder) - 4)))


_RUNS = {False: _runs("AKQJT98765432A"), True: _runs("AKQJT9876A")}


def _pick(category: str, ranks: str, cards: dict[str, Card]) -> Five:
    return category, tuple([cards[rank] for rank in ranks]), ranks


def _deciding(ranks: str) -> str:
    return "".join(dict.fromkeys(ranks))


@cache
def _number_hands(ranking: PokerRanking) -> dict[str, dict[str, tuple[int, str]]]:
    """By category and ranks, each five-card hand's strength, from sorting one example of each."""
    ranks = range(ranking.deck[0].rank, len(RANKS))
    mixed = [
        [DECK[4 * rank + place % 4] for place, rank in enumerate(five)]
        for five in combinations_with_replacement(ranks, 5)
        if five[0] != five[4]
    ]
    suited = [[DECK[4 * rank] for rank in five] for five in combinations(ranks, 5)]
    hands = sorted(
        map(ranking._best, mixed + suited),
        key=lambda hand: (-ranking.categories.index(hand[0]), [card.rank for card in hand[1]]),
    )
    strengths: dict[str, dict[str, tuple[int, str]]] = {name: {} for name in _CATEGORIES}
    for strength, (category, _, text) in enumerate(hands, 1):
        strengths[category][text] = strength, _deciding(text)
    return strengths
