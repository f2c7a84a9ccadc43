"""The odds under Zhajinhua's regional rules."""

import numpy as np
import pytest

from mudan import MudanError, Zhajinhua, odds
from mudan.cards import DECK
from tests.odds.brute_force import assert_exact

SUITS = Zhajinhua(suits_break_ties=True)
FAMILY = Zhajinhua(suits_break_ties=True, straight_beats_flush=True, lowest_rank=10)


@pytest.mark.parametrize(
    ("game", "players"),
    [
        (SUITS, ["AKQ", "AKQ"]),
        (SUITS, ["2c3d5h", "235", "trips"]),
        (SUITS, ["KhKc4s", "KK"]),
        (FAMILY, ["AcKdTh", "random"]),
        (FAMILY, ["flush", "straight-flush+"]),
        (Zhajinhua(straight_beats_flush=True, lowest_rank=9), ["AdJd9d", "straight+"]),
    ],
)
def test_exact_odds_are_those_of_every_deal(game, players):
    assert_exact(game, players)


def test_a_stripped_deck_is_sampled_from_its_own_cards():
    exact = odds.equity(FAMILY, ["AcAdTh", "random", "random"])
    sampled = odds.equity(FAMILY, ["AcAdTh", "random", "random"], trials=50_000, seed=1)
    assert sampled.equity == pytest.approx(exact.equity, abs=0.01)
    assert sum(odds.equity(FAMILY, ["random"] * 6, trials=1_000, seed=1).win) == pytest.approx(1)


@pytest.mark.parametrize("game", [SUITS, FAMILY])
def test_strengths_in_bulk_are_the_rankings(game):
    rows = np.random.default_rng(1).permuted(odds.hands(game)[::7], axis=1)
    expected = [game.ranking.strength([DECK[number] for number in row]) for row in rows]
    assert odds.strengths(game, rows).tolist() == expected


def test_a_range_follows_the_order_and_the_deck():
    assert odds.weights(FAMILY, "flush+").sum() == 20 + 12 + 180 + 28
    assert odds.weights(FAMILY, "straight+").sum() == 20 + 12 + 180
    with pytest.raises(MudanError, match="no 9"):
        odds.weights(FAMILY, "99+")
