from itertools import combinations

import msgspec
import pytest

from mudan import Call, Check, Fold, Holdem, Look, Raise, ShortDeck, Zhajinhua
from mudan.bots.arena.entrants import enter


def answer(name, hand):
    return enter(name, hand.game, 1).choose(hand.view(hand.to_act))


@pytest.mark.parametrize(
    ("name", "poker", "zhajinhua"),
    [
        ("always-call", Call(), Call()),
        ("always-raise", Raise(200), Raise(200)),
        ("all-in", Raise(10_000), Raise(1000)),
        ("tight", Raise(300), Look()),
        ("odds", Raise(300), Look()),
    ],
)
def test_the_first_action_with_aces(name, poker, zhajinhua):
    assert answer(name, Holdem().deal([10_000] * 2, deck="2c As 7d Ah")) == poker
    assert answer(name, Zhajinhua().deal([10_000] * 2, seed=1)) == zhajinhua


@pytest.mark.parametrize("game", [Holdem(), ShortDeck(), Zhajinhua()])
def test_tight_plays_fifteen_hands_in_a_hundred(game):
    hand, bot = game.deal([10_000] * 3, seed=1), enter("tight", game, 1)
    view, size = hand.view(hand.to_act), 3 if isinstance(game, Zhajinhua) else 2
    actions = [
        bot.choose(msgspec.structs.replace(view, cards=cards))
        for cards in combinations(game.ranking.deck, size)
    ]
    assert {type(action) for action in actions} == {Raise, Fold}
    assert 1 - actions.count(Fold()) / len(actions) == pytest.approx(0.15, abs=0.02)


@pytest.mark.parametrize(
    ("cards", "bet", "expected"),
    [
        ("Ah Kc", None, Raise(200)),  # far above 1.3 times a half
        ("Ah Qc", None, Check()),  # about 45%
        ("Ah Qc", 200, Call()),  # a pot-sized bet needs a third
        ("6h 5c", 200, Fold()),
    ],
)
def test_the_odds_player_on_the_river(cards, bet, expected):
    one, two = cards.split()
    hand = Holdem().deal([10_000] * 2, deck=f"7c {one} 7d {two} 2c Kd 8h 3s 2d 9c 2h Jd")
    for action in [Call(), *[Check()] * 5, Raise(bet) if bet else Check()]:
        hand.act(hand.to_act, action)
    assert answer("odds", hand) == expected
