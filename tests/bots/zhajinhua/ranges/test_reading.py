import random

import numpy as np
import pytest

from mudan import Call, Compare, Fold, Look, Raise, Zhajinhua, bots
from mudan.bots.zhajinhua import files
from mudan.bots.zhajinhua.ranges.buckets import BUCKETS, buckets_of
from mudan.bots.zhajinhua.ranges.reading import follow, read
from mudan.cards import DECK

pytestmark = pytest.mark.slow

GAME = Zhajinhua()
BUCKET = buckets_of(GAME.ranking)
MOVES = {"c": Call(), "l": Look(), "f": Fold(), "2": Raise(200), "6": Raise(600), "T": Raise(1000)}


def after(line, seats=5, seed=1):
    hand = GAME.deal([20_000] * seats, seed=seed)
    for letter in line.replace(" ", ""):
        hand.act(hand.to_act, MOVES[letter])
    return hand


def reading(hand):
    return read(GAME, hand.view(hand.to_act), files.shipped_policy())


def strategy(line, seats=5):
    """The mover's range, and by action how often each bucket takes it."""
    hand = after(line, seats)
    now, turn = follow(GAME, hand.view(hand.to_act), files.shipped_policy())
    actions = [option.action for option in reading(hand).options]
    chances = turn["chances"][turn["open"] == 1]
    return now["ranges"][hand.to_act], dict(zip(actions, chances, strict=True))


def test_blind_bets_and_looks_say_nothing():
    hand = after("c2c6c")
    hand.act(3, Look())
    assert reading(hand).ranges == pytest.approx(np.tile(BUCKET.shares, (5, 1)))


def test_a_seen_bet_narrows_the_range_by_the_strategy_itself():
    before, chances = strategy("ccccc l")
    expected = before * chances[Raise(1000)]
    assert reading(after("ccccc lT")).ranges[0] == pytest.approx(
        expected / expected.sum(), abs=0.01
    )


def strangeness(line):
    hand = after(line)
    return follow(GAME, hand.view(hand.to_act), files.shipped_policy())[1]["strangeness"]


def test_a_table_turns_strange_only_when_two_rivals_stray():
    assert strangeness("lT") == strangeness("lT lf lf") == 0
    assert strangeness("l2 l6") > 0.3
    # Seat 1 is to act, and does not count its own raise.
    assert strangeness("l2 l6 lf lf lf T") == 0


def test_blind_bets_never_make_a_table_strange():
    assert strangeness("2 6 ccc ccccc lT") == 0


def test_the_winner_of_a_blind_compare_holds_the_better_of_two_hands():
    hand = after("ccc", seats=3)
    hand.act(0, Compare(1))
    winner = hand.view(2).in_hand[0]
    assert reading(hand).ranges[winner] @ BUCKET.wins @ BUCKET.shares == pytest.approx(1 / 3, 0.01)


def test_a_look_out_of_turn_counts_at_the_lookers_turn():
    early = after("c")
    early.act(3, Look())
    early.act(4, Look())
    for action in Call(), Call(), Raise(600):
        early.act(early.to_act, action)
    assert reading(early).options == reading(after("cccl6l")).options


def test_other_players_cards_change_nothing():
    mine = [DECK[n] for n in (5, 22, 47)]
    rest = [card for card in DECK if card not in mine]
    policies = []
    for seed in range(3):
        deck = random.Random(seed).sample(rest, 9)
        deck[2::3] = mine
        hand = GAME.deal([20_000] * 3, deck=deck)
        for letter in "lcl6l":
            hand.act(hand.to_act, MOVES[letter])
        policies.append(bots.create("strong", seed=seed).policy(hand.view(2)))
    assert policies[0] == policies[1] == policies[2]


@pytest.mark.parametrize("build", ["", "ccccc", "ccccc ccccc", "ccccc ccccc ccccc 6cccc"])
def test_the_top_raise_holds_bluffs_and_the_table_does_not_fold_too_much_to_it(build):
    held, chances = strategy(build + "l")
    raised = held * chances[Raise(1000)]
    assert 0.05 < raised[: BUCKETS // 2].sum() / raised.sum() < 0.7

    line, all_fold = build + "lT", 1.0
    for _ in range(4):
        _, blind = strategy(line)
        held, seen = strategy(line + "l")
        all_fold *= blind[Look()][0] * (held @ seen[Fold()])
        line += "lf"
    pot = after(build).pot / GAME.ante
    assert all_fold * pot - (1 - all_fold) * 20 < 0.03 * pot


@pytest.mark.parametrize("cards", ["As Ah Ad", "Qs Ks As"])
def test_a_premium_hand_is_never_folded_whatever_the_others_do(cards):
    rng, bot, asked = random.Random(1), bots.create("strong"), 0
    for _ in range(60):
        seats = rng.randint(3, 10)
        deck = rng.sample([card for card in DECK if card not in cards.split()], 3 * seats)
        deck[::seats] = cards.split()
        hand = GAME.deal([20_000] * seats, deck=deck)
        while not hand.is_over:
            if hand.legal.can_look:
                hand.act(hand.to_act, Look())
            if hand.to_act == 0:
                assert Fold() not in bot.policy(hand.view(0))
                asked += 1
            hand.act(hand.to_act, rng.choice([Call(), *map(Raise, hand.legal.raise_to)]))
    assert asked > 200
