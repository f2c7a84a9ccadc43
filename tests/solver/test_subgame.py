import numpy as np
import pytest

from mudan import Card, Holdem, ShortDeck, odds, parse_cards
from mudan.solver.betting import ALL_IN, Betting, Sizes, State
from mudan.solver.hands import Ranges
from mudan.solver.subgame import Subgame
from tests.solver.plain import Plain

pytestmark = pytest.mark.slow

HOLDEM = Holdem()
RANGES = "TT+,AJs+,76s,AKo:0.4", "JJ-88,AQs-ATs,T9s,AQo:0.7"
POT_BETS, SHOVES, NO_BETS = Sizes((1,), (1,)), Sizes((ALL_IN,), ()), Sizes((), ())


def subgame(board, sizes, ranges=RANGES, game=HOLDEM, stack=300):
    weights = [odds.weights(game, text) for text in ranges]
    return Subgame(
        Ranges(game.ranking, parse_cards(board), weights),
        Betting(State(100, stack), sizes, 2),
    )


@pytest.mark.parametrize(
    ("game", "board", "ranges", "sizes"),
    [
        (HOLDEM, "Kd8h5c2sJd", RANGES, [Sizes((0.3, 0.7, 1.2), (0.5, 1))]),
        (HOLDEM, "AhAd5h5d", RANGES, [POT_BETS] * 2),
        (HOLDEM, "Ah9h5h2h", ("AsKs,QQ,JcTd", RANGES[1]), [POT_BETS] * 2),
        (ShortDeck(), "Ts9s8d8c", RANGES, [POT_BETS] * 2),
        (ShortDeck(trips_beat_straight=True), "Ts9s8d8c", RANGES, [POT_BETS] * 2),
        (ShortDeck(), "Ks9s7s", ("QQ,AJs", "JJ,T8s"), [NO_BETS, SHOVES, NO_BETS]),
    ],
    ids=["river", "two pairs of suits", "lopsided", "short deck", "trips", "three like suits"],
)
def test_values_and_best_responses_are_exact(game, board, ranges, sizes):
    solved = subgame(board, sizes, ranges, game)
    solved.cfr.iterate(12)
    plain = Plain(solved, parse_cards(board))
    assert solved.cfr.value(0) == pytest.approx(plain.value(0), abs=1e-3)
    assert solved.cfr.exploitability() == pytest.approx(plain.exploitability(), abs=1e-3)


def test_each_hands_value_is_exact_on_a_board_that_another_stands_for():
    board = parse_cards("AhAd5h5d")
    solved = subgame(board, [POT_BETS] * 2)
    solved.cfr.iterate(20)
    plain, at = Plain(solved, board), solved.find([100, 100, Card("Ts"), 0])
    assert any(at.renamings)
    reach = solved.reach(at, 0)[plain.live[0], None]
    deals = (plain.deals > 0) * plain.free(Card("Ts")) * reach
    held = deals.any(axis=0)
    won = plain.values(at, (*board, Card("Ts")), deals, 1, False)[held] / deals.sum(axis=0)[held]
    values = solved.values(at, 1)[plain.live[1]]
    assert values[held] == pytest.approx(won + 150, abs=0.01)
    assert np.isnan(values[~held]).all()


@pytest.mark.parametrize("game", [HOLDEM, ShortDeck()])
def test_a_checked_down_flop_is_worth_its_equity(game):
    solved = subgame("Js8s7d", [NO_BETS] * 3, game=game)
    equity = odds.equity(game, RANGES, "Js8s7d").equity[0]
    assert 50 + solved.cfr.value(0) == pytest.approx(100 * equity, abs=1e-3)
