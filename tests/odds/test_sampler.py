import numpy as np
import pytest

from mudan import Holdem, ShortDeck, Zhajinhua, odds
from mudan.odds.calculate import equity_within
from mudan.odds.question import Question
from mudan.odds.sampler import Sampler

pytestmark = pytest.mark.slow

CROWDED = ["AA,KK:0.2,QQ:0.1", "KK+", "QQ+", "AA,QQ:0.5", "KK,JJ:0.05", "AK,AQs:0.3"]
SPOTS = {
    "hands": (Holdem(), ["AhKh", "QsQd", "7c7h"], "", ""),
    "random": (Holdem(), ["AhKh", "random"], "Qh", "2h 3h"),
    "overlap": (Holdem(), ["AA,72s", "AA,KK", "AK,KK:0.4"], "", ""),
    "four": (Holdem(), ["QQ+", "AK,QQ", "AQs+,JJ:0.25", "KK+,T9s"], "Kd 9c 4c", ""),
    "mixed": (Holdem(), ["random", "AA,AKs", "AK"], "Ah 7h 6d 2c", ""),
    "crowded": (Holdem(), CROWDED, "9c 8c 2d Th", ""),
    "forced": (Holdem(), ["AA,KK:0.000001"] * 3 + ["AA,QQ:0.00001"], "9c 8c 2d", ""),
    "short": (ShortDeck(), ["TT+", "AJs+,QQ", "KQs,KK"], "Js 9s", "6c"),
    "zhajinhua": (Zhajinhua(), ["235o,AAK", "trips", "AAA,AKQ:0.5"], "", ""),
    "blind": (Zhajinhua(), ["9c9dKh", "random"], "", "As"),
}


@pytest.mark.parametrize("name", SPOTS)
def test_samples_miss_the_exact_answer_by_their_stated_error(name):
    exact = odds.equity(*SPOTS[name])
    runs = [odds.equity(*SPOTS[name], trials=5_000, seed=seed) for seed in range(60)]
    misses = np.array([run.equity for run in runs]) - exact.equity
    errors = np.array([run.standard_error for run in runs]).mean(axis=0)
    assert (abs(misses) <= 4.5 * errors).all()
    # The mean shows a bias that one run would hide, and the spread an error stated too large.
    assert (abs(misses.mean(axis=0)) <= 4 * errors / 60**0.5).all()
    assert misses.std(axis=0) == pytest.approx(errors, rel=0.35)


@pytest.mark.parametrize("name", ["four", "crowded", "zhajinhua"])
def test_the_other_figures_are_sampled_too(name):
    exact = odds.equity(*SPOTS[name], classes=True)
    sampled = odds.equity(*SPOTS[name], trials=200_001, seed=1, classes=True)
    assert (sampled.exact, sampled.trials) == (False, 200_001)
    for figure in "win", "tie", "compare":
        assert getattr(sampled, figure) == pytest.approx(getattr(exact, figure), abs=0.01)
    for made, expected in zip(sampled.classes, exact.classes, strict=True):
        assert made == pytest.approx(expected, abs=0.01)


def test_both_ways_of_drawing_are_tried_here():
    spots = {name: Question(*SPOTS[name]) for name in ("crowded", "overlap")}
    assert [Sampler(spot, spot.ranges).crowded for spot in spots.values()] == [True, False]


@pytest.mark.parametrize(
    ("game", "player"),
    [
        (Holdem(), "random"),
        (Holdem(), "TT+"),
        (ShortDeck(), "random"),
        (Zhajinhua(), "random"),
        (Zhajinhua(), "trips"),
    ],
)
def test_a_full_table_of_equals_shares_equally(game, player):
    seats = game.most_players
    result = odds.equity(game, [player] * seats, trials=30_000, seed=2)
    assert sum(result.equity) == pytest.approx(1)
    assert result.equity == pytest.approx([1 / seats] * seats, abs=4 * max(result.standard_error))


def test_the_last_cards_of_the_deck_can_be_dealt():
    game = ShortDeck()
    result = odds.equity(game, ["random"] * 9, dead=game.ranking.deck[:13], trials=500, seed=1)
    assert sum(result.equity) == pytest.approx(1)


@pytest.mark.parametrize("name", ["random", "crowded", "zhajinhua"])
def test_a_seed_gives_one_answer_at_any_thread_count(name):
    def run(seed, threads):
        return odds.equity(*SPOTS[name], trials=40_000, seed=seed, threads=threads)

    assert run(7, 1) == run(7, 2) == run(7, 5)
    assert len({run(seed, 1) for seed in (7, -7, 2**64 + 7)}) == 3
    # Two honest samples agree once in some thousands of tries, so two are not enough.
    assert len({run(None, 1) for _ in range(4)}) > 1


def test_a_limit_on_the_work_chooses_between_exact_and_sampled():
    assert equity_within(3, Holdem(), ["AhKh", "random"]).exact
    assert equity_within(3, Holdem(), ["random", "random"], "Kc 7c 2d 2h").exact
    assert equity_within(3, Holdem(), ["AA", "AA", "KK", "KK", "QQ", "QQ"]).exact
    assert not equity_within(0.1, Holdem(), ["AhKh", "random", "random"]).exact
    assert not equity_within(0.1, Holdem(), ["TT+"] * 10).exact
    assert not equity_within(0.1, Zhajinhua(), ["pair+"] * 3).exact
