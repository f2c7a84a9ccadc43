"""Showdowns that are easy to misjudge. The ranking says who wins, and the page asks it later."""

from random import Random

from msgspec import Struct

from mudan.cards import Card
from mudan.games import Game
from mudan.ranking import HandValue


class RankingDrill(Struct, frozen=True):
    hands: tuple[tuple[Card, ...], tuple[Card, ...]]
    board: tuple[Card, ...]


# The meetings that people get wrong, by game. "low" is the straight in which the ace counts low.
_MEETINGS = {
    "short-deck": [
        ("flush", "full_house"),
        ("flush", "full_house"),
        ("straight", "three_of_a_kind"),
        ("low", "three_of_a_kind"),
        ("low", "straight"),
        ("two_pair", "two_pair"),
    ],
    "holdem": [
        ("flush", "straight"),
        ("flush", "full_house"),
        ("low", "three_of_a_kind"),
        ("full_house", "full_house"),
        ("two_pair", "two_pair"),
        ("one_pair", "one_pair"),
    ],
    "zhajinhua": [
        ("flush", "straight"),
        ("straight_flush", "trips"),
        ("low", "straight"),
        ("low", "pair"),
        ("235", "trips"),
        ("235", "high_card"),
    ],
}
_HANDS_A_BOARD = 40


def _kind(hand: HandValue) -> str:
    if hand.category == "high_card" and set(hand.ranks) == set("235"):
        return "235"
    ranks = {card[0] for card in hand.cards}
    is_low = hand.category == "straight" and "A" in ranks and "K" not in ranks
    return "low" if is_low else hand.category


def deal_showdown(game: Game, rng: Random) -> RankingDrill:
    ranking, wanted = game.ranking, rng.choice(_MEETINGS[game.name])
    while True:
        board = tuple(rng.sample(ranking.deck, 5 * game.has_board))
        left = [card for card in ranking.deck if card not in board]
        found: list[tuple[Card, ...]] = []
        # Without a board there is nothing to deal again, so the search goes on to the end.
        for _ in range(_HANDS_A_BOARD if board else 100_000):
            cards = tuple(rng.sample(left, game.hole_cards))
            if _kind(ranking.value_of(cards + board)) == wanted[len(found)]:
                if found:
                    first, second = rng.sample([found[0], cards], 2)
                    return RankingDrill((first, second), board)
                found.append(cards)
                left = [card for card in left if card not in cards]
