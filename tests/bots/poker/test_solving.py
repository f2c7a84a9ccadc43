"""The solve at the table: its rules, its equities and its answers."""

from random import Random

import numpy as np
import pytest

from mudan import Call, Check, Fold, Holdem, Raise, ShortDeck, odds, solver
from mudan.bots.poker.holdings import all_holdings, index_of
from mudan.bots.poker.solving import betting, cfr
from mudan.bots.poker.solving.clusters import on_board
from mudan.bots.poker.solving.tree import Menu, build
from mudan.bots.poker.strong import starting_hands
from mudan.bots.poker.strong.effort import future
from mudan.cards import parse_cards
from mudan.odds.evaluation.masks import mask_of
from tests.bots.test_players import POKER, uneven_hands

pytestmark = pytest.mark.slow
GAMES = [Holdem(), ShortDeck(), ShortDeck(trips_beat_straight=True)]


@pytest.mark.parametrize("game", POKER, ids=repr)
def test_the_betting_agrees_with_the_engine(game):
    rng, compared = Random(1), 0
    for hand in uneven_hands(game, 150):
        state = betting.first_round(game, hand.events[0])
        while (legal := hand.legal).can_fold:
            if state["to_act"] == betting.NOBODY:
                state = betting.next_round(state)
            assert (state["to_act"], state["pot"]) == (hand.to_act, hand.pot)
            assert betting.can_call(state) == (legal.can_call or legal.can_check)
            assert betting.price(state) == hand.call_price(hand.to_act)
            least, most = betting.raise_limits(state)
            if most:
                assert least == legal.raise_to[0]
                assert int(most) in legal.raise_to
            elif legal.raise_to:  # It leaves out only a raise that nobody could call.
                rivals = set(hand.in_hand) - {hand.to_act}
                assert max(state["most"][seat] for seat in rivals) <= state["bet"]
            options = [(Fold(), betting.FOLD)]
            if betting.can_call(state):
                options += [(Check() if legal.can_check else Call(), betting.CALL)] * 5
            for to in (*legal.raise_to[:1], *legal.raise_to[-1:]):
                options.append((Raise(to), float(to)))
            action, move = rng.choice(options)
            hand.act(hand.to_act, action)
            state, compared = betting.after(state, move), compared + 1
        assert state["to_act"] == betting.NOBODY
    assert compared > 400


def clustered(game, board, count=192):
    pooled = ((all_holdings(game.ranking) & mask_of(board)) == 0).astype(np.float32)
    if not board:
        return starting_hands.clusters(game.ranking), pooled
    return on_board(game.ranking, board, pooled, count, 5), pooled


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("board", "error"), [("", 0.006), ("Kh9h6s", 0.025), ("Kh9h6sQd", 0.015), ("Kh9h6sQd7c", 0.005)]
)
def test_clusters_keep_a_hands_equity(game, board, error):
    clusters, weights = clustered(game, parse_cards(board))
    met = np.bincount(clusters.of, weights, clusters.size) @ clusters.meets
    for cards in ("AsAd", "Th8h", "Jc6d"):
        own = clusters.of[index_of(game.ranking, parse_cards(cards))]
        trials = None if board else 200_000
        exact = odds.equity(game, [cards, "random"], board=board, trials=trials, seed=1, threads=1)
        assert met[clusters.size + own] / met[own] == pytest.approx(exact.equity[0], abs=error)


def river(game, stacks):
    hand = game.deal(stacks, seed=1)
    state = betting.first_round(game, hand.events[0])
    while state["street"] < betting.RIVER:
        is_over = state["to_act"] == betting.NOBODY
        state = betting.next_round(state) if is_over else betting.after(state, betting.CALL)
    return state


def value_of_first(game, root, board, menu, iterations=300):
    clusters, weights = clustered(game, parse_cards(board), 96)
    ranges = np.tile(np.bincount(clusters.of, weights, clusters.size), (root["seats"], 1))
    tree = build(root, np.zeros(0), menu, 1000)
    solution = cfr.solve(tree, clusters, ranges, future(betting.RIVER), iterations)
    return np.average(solution.values[0], weights=ranges[0]) + root["paid"][root["to_act"]]


@pytest.mark.parametrize("game", GAMES[:2])
def test_a_river_has_the_value_that_the_exact_solver_finds(game):
    root, board = river(game, [1100, 1100]), "Kh9h6sQd7c"
    menu = Menu(np.array([1.0]), np.array([1.0]), 9, 9, 2, 0.0)
    pot, stack = int(root["pot"]), int(root["most"][0])
    exact = solver.solve(
        game, ["random"] * 2, board=board, pot=pot, stack=stack, bets=(1,), raises=(1,), threads=1
    )
    assert value_of_first(game, root, board, menu) / pot == pytest.approx(exact.value, abs=0.01)


def test_checking_down_shares_the_main_pot_and_the_side_pot_evenly():
    root = river(Holdem(), [1000, 1000, 1000, 40])
    no_bets = Menu(np.array([1.0]), np.array([1.0]), 0, 0, 4, 0.0)
    value = value_of_first(Holdem(), root, "Kh9h6sQd7c", no_bets, 2)
    assert value == pytest.approx(160 / 4 + 180 / 3, rel=0.03)
