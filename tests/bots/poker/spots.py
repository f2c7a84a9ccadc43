"""Views and mixes for the tests of the poker players."""

from itertools import combinations

import msgspec

from mudan import Holdem
from mudan.cards import parse_cards

HOLDEM = Holdem()
BOARD = "2c Kd 8h 3s 2d 9c 2h 4d"  # with its burns: K-8-3, 9, 4


def spot(actions=(), seats=2, stack=10_000):
    others = ["5c", "5d", "5h", "5s", "6c", "6d", "6h", "6s", "7c", "7d", "7h", "7s"]
    return played(
        HOLDEM.deal([stack] * seats, deck=" ".join([*others[: 2 * seats], BOARD])), actions
    )


def played(hand, actions):
    for action in actions:
        hand.act(hand.to_act, action)
    return hand.view(hand.to_act)


def holding(view, cards):
    cards = parse_cards(cards)
    value = view.game.ranking.value_of(cards + view.board)
    return msgspec.structs.replace(view, cards=cards, hand=value)


def every_holding(view):
    return list(combinations([c for c in view.game.ranking.deck if c not in view.board], 2))
