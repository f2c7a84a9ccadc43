import pytest

from mudan import Call, Holdem, Raise, Zhajinhua
from mudan.games.events import visible
from mudan.history import History
from mudan.history.decisions import decisions
from mudan.server.http.api.review.advice import advise
from tests.history.hands import POKER, ZHAJINHUA, played


@pytest.mark.parametrize("game", [POKER[0], POKER[3], POKER[-1], *ZHAJINHUA], ids=str)
def test_a_decision_holds_what_the_player_had_been_told_by_then_and_no_more(game):
    found = 0
    for seed in range(25):
        hand = played(game, seed)
        for seat in range(len(hand.players)):
            told = visible(hand.events, seat)
            for move, view, action in decisions(hand, seat):
                assert list(view.events) == told[: len(view.events)]
                assert hand.actions[move] == (seat, action)
                assert view.legal.allows(action)
                found += 1
    assert found > 50


def all_in(deck):
    hand = Holdem().deal([300, 5000], deck=deck, seed=1)
    hand.act(1, Raise(5000))
    hand.act(0, Call())
    return History.from_hand(hand)


@pytest.mark.slow
def test_advice_prices_a_short_call_and_does_not_know_what_was_shown_later():
    (advice,) = advise(all_in("As Kh Ad Kd"), 0)
    assert (advice.move, advice.price, advice.opponents, advice.strong) == (1, 200, 1, Call())
    assert advice.pot_odds == pytest.approx(200 / 600)
    assert advice.equity == pytest.approx(0.852, abs=0.01)
    assert advise(all_in("As 7h Ad 2c"), 0) == [advice]


@pytest.mark.slow
def test_a_blind_players_equity_does_not_know_their_cards():
    hand = Zhajinhua().deal([20_000] * 2, deck="As 2c Ad 7d Ac 9h")
    while not hand.is_over:
        hand.act(hand.to_act, Call())
    first, *_ = advise(History.from_hand(hand), 0)
    assert first.equity == pytest.approx(0.5, abs=0.02)
