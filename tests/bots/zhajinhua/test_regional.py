"""The AI players under Zhajinhua's regional rules."""

import pytest

from mudan import Fold, Zhajinhua, bots
from tests.games.playing import deal, play

FAMILY = Zhajinhua(lowest_rank=9, suits_break_ties=True, straight_beats_flush=True, trips_bonus=5)


def folds(level, game, hands, script):
    hand = play(deal(game, [20_000] * len(hands.split()), hands), script)
    return bots.create(level, seed=1).policy(hand.view(hand.to_act)).get(Fold(), 0)


@pytest.mark.parametrize("level", bots.LEVELS)
@pytest.mark.parametrize("seats", [2, 8])
def test_every_level_plays_mixed_rules_to_the_end(level, seats):
    bot = bots.create(level, seed=1)
    for seed in range(10):
        hand = FAMILY.deal(
            [20_000, 700] * (seats // 2) if seed % 2 else [20_000] * seats, seed=seed
        )
        while not hand.is_over:
            hand.act(hand.to_act, bot.choose(hand.view(hand.to_act)))
        assert hand.is_settled


@pytest.mark.parametrize("level", bots.LEVELS)
def test_a_hand_is_judged_by_the_deck_in_use(level):
    usual, stripped = (
        folds(level, Zhajinhua(lowest_rank=lowest), "AsAhKd JcJdTd", "look 400 look")
        for lowest in (2, 10)
    )
    assert usual < 0.5 < stripped


def test_a_large_bonus_keeps_in_a_hand_that_would_be_folded():
    script = "look 200 look 600 call 1000 call look"
    games = (Zhajinhua(lowest_rank=10, straight_flush_bonus=bonus) for bonus in (0, 500))
    without, with_bonus = (folds("strong", game, "AsAhKd KsKhQd TcJcQc", script) for game in games)
    assert with_bonus == 0 < without
