"""Cards, reading them as people type them, and decks."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Self

from mudan.errors import InvalidCards, quoted

__all__ = ["DECK", "SHORT_DECK", "Card", "parse_cards"]

RANKS = "23456789TJQKA"
SUITS = "cdhs"
SUIT_SIGNS = "♣♦♥♠"


class Card(StrEnum):
    """A card, which is also its usual text: `Card("A♠") == "As"`.

    `rank` runs from 0 (two) to 12 (ace), `suit` from 0 to 3 (c, d, h, s), and `number` is
    `4 * rank + suit`. All three are -1 for `Card.UNKNOWN`, a card that a history does not give.

    >>> from mudan import Card
    >>> Card("10h"), Card("10h").pretty
    (Card('Th'), '10♥')
    """

    rank: int
    suit: int
    number: int

    TWO_OF_CLUBS = "2c"
    TWO_OF_DIAMONDS = "2d"
    TWO_OF_HEARTS = "2h"
    TWO_OF_SPADES = "2s"
    THREE_OF_CLUBS = "3c"
    THREE_OF_DIAMONDS = "3d"
    THREE_OF_HEARTS = "3h"
    THREE_OF_SPADES = "3s"
    FOUR_OF_CLUBS = "4c"
    FOUR_OF_DIAMONDS = "4d"
    FOUR_OF_HEARTS = "4h"
    FOUR_OF_SPADES = "4s"
    FIVE_OF_CLUBS = "5c"
    FIVE_OF_DIAMONDS = "5d"
    FIVE_OF_HEARTS = "5h"
    FIVE_OF_SPADES = "5s"
    SIX_OF_CLUBS = "6c"
    SIX_OF_DIAMONDS = "6d"
    SIX_OF_HEARTS = "6h"
    SIX_OF_SPADES = "6s"
    SEVEN_OF_CLUBS = "7c"
    SEVEN_OF_DIAMONDS = "7d"
    SEVEN_OF_HEARTS = "7h"
    SEVEN_OF_SPADES = "7s"
    EIGHT_OF_CLUBS = "8c"
    EIGHT_OF_DIAMONDS = "8d"
    EIGHT_OF_HEARTS = "8h"
    EIGHT_OF_SPADES = "8s"
    NINE_OF_CLUBS = "9c"
    NINE_OF_DIAMONDS = "9d"
    NINE_OF_HEARTS = "9h"
    NINE_OF_SPADES = "9s"
    TEN_OF_CLUBS = "Tc"
    TEN_OF_DIAMONDS = "Td"
    TEN_OF_HEARTS = "Th"
    TEN_OF_SPADES = "Ts"
    JACK_OF_CLUBS = "Jc"
    JACK_OF_DIAMONDS = "Jd"
    JACK_OF_HEARTS = "Jh"
    JACK_OF_SPADES = "Js"
    QUEEN_OF_CLUBS = "Qc"
    QUEEN_OF_DIAMONDS = "Qd"
    QUEEN_OF_HEARTS = "Qh"
    QUEEN_OF_SPADES = "Qs"
    KING_OF_CLUBS = "Kc"
    KING_OF_DIAMONDS = "Kd"
    KING_OF_HEARTS = "Kh"
    KING_OF_SPADES = "Ks"
    ACE_OF_CLUBS = "Ac"
    ACE_OF_DIAMONDS = "Ad"
    ACE_OF_HEARTS = "Ah"
    ACE_OF_SPADES = "As"
    UNKNOWN = "??"

    def __init__(self, text: str) -> None:
        self.rank = RANKS.find(text[0])
        self.suit = SUITS.find(text[1])
        self.number = max(4 * self.rank + self.suit, -1)

    @classmethod
    def _missing_(cls, value: object) -> Self:
        cards = _read(value) if isinstance(value, str) else ()
        if len(cards) != 1:
            raise InvalidCards("unreadable_card", text=quoted(value))
        return cls(cards[0])

    def __repr__(self) -> str:
        return f"Card({self.value!r})"

    @property
    def pretty(self) -> str:
        """The card as it is printed: `10♥`."""
        return self.value if self.rank < 0 else face(self[0]) + SUIT_SIGNS[self.suit]


UNKNOWN = Card.UNKNOWN
DECK = tuple(card for card in Card if card is not UNKNOWN)
SHORT_DECK = DECK[Card.SIX_OF_CLUBS.number :]

Cards = str | Iterable[str]
"""Text such as "As Kh", or the cards one by one."""

_BY_TEXT = {card.value: card for card in Card}
_SIGNS = SUIT_SIGNS + "♧♢♡♤"
_SUIT_OF = dict(zip(SUITS + _SIGNS, SUITS * 3, strict=True))
# Phones add a variation selector to a suit sign, to draw it as an emoji.
_SELECTORS = dict.fromkeys([0xFE0E, 0xFE0F])
_TOKEN = re.compile(
    rf"(10|[{RANKS}])([{SUITS}{_SIGNS}])|([{_SIGNS}])(10|[{RANKS}])|(\?\?)|([^\s,、・]+)",
    re.IGNORECASE,
)


def face(rank: str) -> str:
    """A rank as it is printed on a card."""
    return "10" if rank == "T" else rank


def parse_cards(
    cards: Cards, *, deck: tuple[Card, ...] = DECK, unknown: bool = False
) -> tuple[Card, ...]:
    """Reads distinct cards of `deck`. With `unknown`, `??` may stand for any of them.

    >>> from mudan import parse_cards
    >>> parse_cards("A♠ 10h")
    (Card('As'), Card('Th'))
    """
    if isinstance(cards, str):
        found = _read(cards)
    else:
        try:
            found = [card if type(card) is Card else Card(card) for card in cards]
        except TypeError:
            raise InvalidCards("unreadable_card", text=quoted(cards)) from None
    seen = set()
    lowest = deck[0].number
    for card in found:
        if card is UNKNOWN:
            if not unknown:
                raise InvalidCards("unreadable_card", text=quoted(card.value))
        elif card in seen:
            raise InvalidCards("duplicate_card", card=card.value)
        elif card.number < lowest:
            raise InvalidCards("card_not_in_deck", card=card.value, lowest=deck[0][0])
        seen.add(card)
    return tuple(found)


def _read(text: str) -> list[Card]:
    cards = []
    for token in _TOKEN.findall(unicodedata.normalize("NFKC", text).translate(_SELECTORS)):
        rank, suit, leading_suit, trailing_rank, unknown, rest = token
        if rest:
            raise InvalidCards("unreadable_card", text=quoted(rest))
        if unknown:
            cards.append(UNKNOWN)
        else:
            rank = (rank or trailing_rank).upper().replace("10", "T")
            cards.append(_BY_TEXT[rank + _SUIT_OF[(suit or leading_suit).lower()]])
    return cards


def cell_of(cards: Sequence[Card]) -> str:
    """Where two cards lie on the grid of starting hands, such as AA, AKs or AKo."""
    low, high = sorted(cards, key=lambda card: card.rank)
    return high[0] + low[0] + ("" if low.rank == high.rank else "os"[low.suit == high.suit])
