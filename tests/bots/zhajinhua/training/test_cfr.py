from itertools import combinations

import numpy as np
import pytest

from mudan import Zhajinhua
from mudan.bots.zhajinhua import files
from mudan.bots.zhajinhua.solution import BUCKETS, CERTAIN, Strategy
from mudan.bots.zhajinhua.summary import summary
from mudan.bots.zhajinhua.training import graph
from mudan.bots.zhajinhua.training.cfr import Solver
from mudan.bots.zhajinhua.training.deals import Deals, Matchups
from mudan.bots.zhajinhua.training.response import best_response, exploitability
from mudan.bots.zhajinhua.training.rounding import rounded
from mudan.bots.zhajinhua.training.run import measure
from mudan.bots.zhajinhua.tree import CALL, Betting, End, extend, options
from mudan.cards import DECK

pytestmark = pytest.mark.slow

PASS, BET = CALL, CALL + 1
KUHN = {
    "": ("p", "b"),
    "p": (End(1, 0, -1), "pb"),
    "b": (End(1, 1, 1), End(2, 0, -2)),
    "pb": (End(-1, -1, -1), End(2, 0, -2)),
}


@pytest.fixture(scope="module")
def deals():
    return Deals(Zhajinhua().ranking)


def solve(graphs, matchups, iterations):
    solvers = [Solver.start(game, matchups, seat, iterations) for seat, game in enumerate(graphs)]
    for solver in solvers:
        for _ in range(iterations):
            solver.iterate()
    return rounded(solvers)


def test_kuhn_poker_is_worth_minus_one_eighteenth():
    kuhn = graph.build(
        "",
        lambda line: (len(line) % 2, False),
        lambda line: zip((PASS, BET), KUHN[line], strict=True),
    )
    meets = np.zeros((BUCKETS, BUCKETS), np.float32)
    meets[:3, :3] = (1 - np.eye(3)) / 6
    cards = Matchups(meets, np.triu(meets), np.zeros_like(meets))
    strategy = solve([kuhn, kuhn], cards, 2000)
    assert best_response(kuhn, cards, strategy, 0) == pytest.approx(-1 / 18, abs=1e-3)
    assert best_response(kuhn, cards, strategy, 1) == pytest.approx(1 / 18, abs=1e-3)
    _, shares = strategy.after(extend(0, BET))
    assert shares[1, :3] / CERTAIN == pytest.approx([0, 1 / 3, 1], abs=0.01)


def test_training_makes_a_short_game_hard_to_beat(deals):
    game = Zhajinhua(max_rounds=2)
    graphs = [graph.narrowed(game, seat) for seat in (0, 1)]
    raw, trained = (
        exploitability(
            graph.whole(game), deals.independent(), solve(graphs, deals.between_buckets(0), count)
        )
        for count in (3, 1500)
    )
    assert 0 <= trained < 0.03 < 0.5 < raw


def plain_response(game, strategy, matchups, responder):
    """The same best response, said as simply as possible."""
    meets, beats, ties = (table.astype(float) for table in matchups)

    def worth(spot, line, reach):
        if isinstance(spot, End):
            win, tie, lose = [-gain for gain in reversed(spot)] if responder else spot
            return reach @ (win * beats + tie * ties + lose * (meets - beats - ties))
        leads_to = dict(options(game, spot))
        if spot.seat != responder:
            played = zip(*strategy.after(line), strict=True)
            return sum(
                worth(leads_to[move], extend(line, move), reach * shares / CERTAIN)
                for move, shares in played
            )
        each = [worth(after, extend(line, move), reach) for move, after in leads_to.items()]
        return np.max(each, axis=0) if spot.seen[responder] else max(each, key=np.sum)

    return worth(Betting(), 0, np.ones(BUCKETS)).sum()


@pytest.mark.parametrize("responder", [0, 1])
def test_the_best_response_agrees_with_a_plain_recursion(deals, responder):
    game = Zhajinhua(max_rounds=2, units=(1, 2, 6), cap=15)
    whole, matchups = graph.whole(game), deals.with_card_removal()
    strategy = solve([whole, whole], deals.between_buckets(1), 5)
    expected = plain_response(game, strategy, matchups, responder)
    assert best_response(whole, matchups, strategy, responder) == pytest.approx(expected, abs=1e-4)


def test_a_strategy_with_a_gap_is_not_measured(deals):
    always = np.full((1, BUCKETS), CERTAIN, np.uint8)
    opening = Strategy(
        np.zeros(1, np.int64), np.array([0, 1], np.int32), np.array([CALL], np.uint8), always
    )
    with pytest.raises(ValueError, match="no answer"):
        best_response(graph.whole(Zhajinhua(max_rounds=2)), deals.independent(), opening, 1)


def test_matchups_cover_every_deal_once(deals):
    assert deals.independent().meets.shape == (BUCKETS, 741)
    assert deals.with_card_removal().meets.shape == (BUCKETS, 1755)
    for meets, beats, ties in (deals.independent(), deals.with_card_removal()):
        assert meets.sum() == pytest.approx(1)
        assert 2 * beats.sum() + ties.sum() == pytest.approx(1)


def test_card_removal_matches_a_count_by_the_engines_ranking(deals):
    ranking = Zhajinhua().ranking
    mine = ranking.evaluate("2c 2d 2h")  # The first hand of all, and one that 2-3-5 beats.
    met, beaten = np.zeros((2, BUCKETS))
    for theirs in map(ranking.value_of, combinations(DECK[3:], 3)):
        met[deals.buckets[theirs.strength - 1]] += 1
        beaten[deals.buckets[theirs.strength - 1]] += ranking.beats(mine, theirs)
    meets, beats, _ = deals.with_card_removal()
    each = 4 / 22_100 / 18_424
    assert meets[:, 0] == pytest.approx(met * each)
    assert beats[:, 0] == pytest.approx(beaten * each)


def test_the_shipped_file_meets_its_targets_and_its_summary_is_true(deals):
    measured = measure(Zhajinhua(), deals, files.shipped_solution(), lambda *_: None)
    assert measured.nodes == 3_294_924
    assert 0 < measured.exploitability.independent <= 0.05
    assert 0 < measured.exploitability.card_removal <= 0.10
    assert measured == summary()
