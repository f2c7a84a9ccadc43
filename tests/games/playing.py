"""Short ways to write a hand down in a test."""

import pytest

from mudan import Call, Check, Compare, Fold, IllegalAction, Look, Muck, Raise, Show, parse_cards
from mudan.games.dealing import lay_out

WORDS = {"fold": Fold, "check": Check, "call": Call, "look": Look, "show": Show, "muck": Muck}


def deal(game, stacks, hands="", board="", **options):
    if hands:
        held = [parse_cards(cards, unknown=True) for cards in hands.split()]
        options["deck"] = lay_out(held, parse_cards(board))
    return game.deal(stacks, seed=1, **options)


def action(word):
    """`call`, `300` for a raise to 300, `v2` for a compare with seat 2."""
    if word in WORDS:
        return WORDS[word]()
    return Compare(int(word[1:])) if word[0] == "v" else Raise(to=int(word))


def play(hand, script):
    for word in script.split():
        hand.act(hand.to_act, action(word))
    return hand


def refusal(hand, word, seat=None):
    with pytest.raises(IllegalAction) as caught:
        hand.act(hand.to_act if seat is None else seat, action(word))
    return caught.value


def events(source, kind):
    return [event for event in source.events if isinstance(event, kind)]
