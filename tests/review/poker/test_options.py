from random import Random

import numpy as np
import pytest

from bench.rig import graded
from mudan import Call, Check, Fold, Holdem, Raise, ShortDeck, bots, odds
from mudan.bots.poker.holdings import all_holdings, index_of
from mudan.cards import parse_cards
from mudan.games.dealer import AskRuns
from mudan.history import History
from mudan.review import advise, grade, review
from mudan.review.poker.equity import pot_share
from mudan.review.poker.ranges import likely_range
from mudan.text import word
from tests.bots.poker.spots import HOLDEM, holding, played, spot

RANKING = HOLDEM.ranking
TO_THE_RIVER = [Raise(300), Call(), *[Check()] * 4]


def only(*holdings):
    weights = np.zeros(len(all_holdings(RANKING)), np.float32)
    weights[[index_of(RANKING, parse_cards(cards)) for cards in holdings]] = 1
    return weights


@pytest.mark.parametrize("actions", [[], [Call(), Call(), Check()]])
@pytest.mark.parametrize("rivals", [["QsQd"], ["QsQd", "9h7h"]])
def test_equity_agrees_with_the_calculator(actions, rivals):
    view = holding(spot(actions, seats=3), "AhJc")
    ranges = {seat: only(cards) for seat, cards in enumerate(rivals)}
    expected = odds.equity(HOLDEM, ["AhJc", *rivals], view.board).equity[0]
    found = pot_share(RANKING, view, ranges, [(100, list(ranges))])
    assert found == pytest.approx(expected, abs=1e-9 if view.board and not rivals[1:] else 0.015)


def test_a_range_is_shown_by_class_and_on_the_grid():
    view = holding(spot([Call(), Check()]), "QsQd")  # on K-8-3
    likely = likely_range(RANKING, view, 1, only("AhKh", "8s8d", "9s9c", "Jh4c", "QsJs"))
    assert [(word(each.name), each.share) for each in likely.classes] == [
        ("Three of a kind", 0.25),
        ("Top pair or an overpair", 0.25),
        ("A lower pair", 0.25),
        ("Nothing of its own", 0.25),
    ]
    assert [each.equity > 0.5 for each in likely.classes] == [False, False, True, True]
    cells = {(r, c) for r, row in enumerate(likely.grid) for c, cell in enumerate(row) if cell}
    assert cells == {(0, 1), (6, 6), (5, 5), (10, 3)}


def test_a_last_call_is_worth_its_equity_less_its_price():
    decision = grade(holding(spot([*TO_THE_RIVER, Raise(600)]), "8s7s"), Call())
    [call] = [option for option in decision.options if option.action == Call()]
    assert (decision.pot, decision.price, decision.pot_odds) == (12, 6, 0.33)
    assert call.value == pytest.approx(decision.equity * 18 - 6, abs=0.1)
    assert decision.method == "solved"


def test_a_short_stack_is_priced_by_what_it_can_win():
    hand = HOLDEM.deal([500, 10_000, 10_000], seed=1)
    advice = advise(played(hand, [Raise(5000)]))
    assert (advice.pot, advice.price, advice.pot_odds) == (6.5, 4.5, 0.41)
    assert [likely.seat for likely in advice.ranges] == [2]


def test_a_side_pot_is_won_against_those_in_it_alone():
    view = played(HOLDEM.deal([300, 10_000, 10_000], seed=1), [Raise(10_000), Call()])
    view = holding(view, "KhKd")
    found = pot_share(RANKING, view, {0: only("AsAc"), 2: only("7s2c")}, [(1, [0, 2]), (99, [2])])
    assert found > 0.85
    assert [likely.seat for likely in advise(view).ranges] == [0, 2]


@pytest.mark.parametrize("to", [200, 237, 300, 350])
def test_any_usual_size_opens_a_good_hand_well(to):
    assert grade(holding(spot(seats=6), "AsKs"), Raise(to)).grade == "best"


@pytest.mark.parametrize("action", [Raise(100), Raise(777), Raise(9700), Fold()])
def test_an_action_that_the_ai_never_considers_is_valued(action):
    decision = grade(holding(spot([Raise(300), Call()]), "KhQh"), action)
    assert action in [option.action for option in decision.options]
    assert (decision.grade in ("mistake", "blunder")) == (action in (Raise(9700), Fold()))


@pytest.mark.parametrize("game", [Holdem(), Holdem(straddle=200), ShortDeck(fixed_entry=2)])
def test_a_bomb_pot_starts_on_the_flop_with_any_two_cards(game):
    hand = game.deal([10_000] * 4, seed=2, posts=game.bomb_posts(4, 500))
    advice = advise(hand.view(0))
    assert (advice.street, advice.pot, advice.price, len(advice.ranges)) == ("flop", 20, 0, 3)
    assert {cell for likely in advice.ranges for row in likely.grid for cell in row} <= {0, 100}
    players = [*bots.LEVELS, "strong"]
    for view, action in graded.turns(hand, players, Random(1)):
        decision = grade(view, action)
        assert graded.disagreements(decision) == []
        assert players[view.seat] != "strong" or decision.grade in ("best", "good", None)


def test_a_straddle_raises_the_price_and_acts_last():
    hand = Holdem(straddle=200).deal([10_000] * 4, seed=1)
    assert advise(hand.view(3)).price == 2
    advice = advise(holding(played(hand, [Call(), Fold(), Fold()]), "7s2h"))
    assert (advice.price, advice.options[0].action) == (0, Check())


def test_running_it_twice_changes_no_grade():
    reviews = []
    for runs in 1, 2:
        hand = HOLDEM.deal([3000] * 2, seed=4, manual=[AskRuns])
        for action in Raise(300), Call(), Raise(2700), Call():
            hand.act(hand.to_act, action)
        hand.run_board(runs)
        recorded = History.from_hand(hand)
        assert len(recorded.boards) == runs
        reviews.append(review(recorded, 1))
    assert reviews[0] == reviews[1] != []


def test_a_bet_into_the_raiser_is_among_the_options():
    options = advise(holding(spot([Raise(300), Call()]), "KhQh")).options
    assert {type(option.action) for option in options} == {Check, Raise}


@pytest.mark.parametrize(
    ("cards", "name"), [("Jh7s", "your J-7 offsuit"), ("KhQh", "pair of kings")]
)
def test_a_hand_that_misses_the_board_is_named_by_its_own_cards(cards, name):
    assert name in word(advise(holding(spot([Call(), Check()]), cards)).sentence)
