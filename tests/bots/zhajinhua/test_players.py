import random
import subprocess
import sys
from collections import Counter

import pytest

from mudan import Call, Compare, Fold, Look, Raise, Zhajinhua, bots
from mudan.bots.zhajinhua import files, policy, reading, solution
from mudan.bots.zhajinhua.summary import DATA, summary

GAME = Zhajinhua()


def dealt(*hands, game=GAME, stacks=None):
    deck = [hand.split()[card] for card in range(3) for hand in hands]
    return game.deal(stacks or [10_000] * len(hands), deck=" ".join(deck))


def act(hand, *actions):
    for action in actions:
        hand.act(hand.to_act, action)
    return hand


def choices(level, hand, count=300):
    bot, view = bots.create(level, seed=1), hand.view(hand.to_act)
    return Counter(bot.choose(view) for _ in range(count))


def any_game(rng):
    return Zhajinhua(
        ante=rng.choice([1, 7, 100, 10**9]),
        units=rng.choice([GAME.units, GAME.units, (1,), (1, 1000), tuple(range(1, 13))]),
        max_rounds=rng.choice([10, 10, 1, 40]),
        cap=rng.choice([100, 100, 1, 2, 13, 10**4]),
        compare_from=rng.choice([2, 2, 1, 99]),
        compare_cost=rng.choice([1, 1, 2]),
        blind_rounds=rng.choice([0, 0, 2, 99]),
        a23=rng.choice(["lowest", "second"]),
        rule_235=rng.choice(["trips", "aces", "off"]),
    )


@pytest.mark.parametrize("level", bots.LEVELS)
def test_every_action_is_legal_under_any_rules_seats_and_stacks(level):
    rng, bot, made = random.Random(1), bots.create(level, seed=1), set()
    for seed in range(200):
        game = any_game(rng)
        antes = [rng.choice([1, 1.5, 3.3, 20, 100, 1000]) for _ in range(rng.randint(2, 10))]
        hand = game.deal([int(count * game.ante) for count in antes], seed=seed)
        while not hand.is_over:
            if hand.view(peeker := rng.randrange(len(antes))).legal.can_look and seed % 2:
                hand.act(peeker, Look())
            action = bot.choose(hand.view(hand.to_act))
            assert hand.legal.allows(action)
            made.add(type(action))
            hand.act(hand.to_act, action)
    assert made == {Fold, Look, Call, Raise, Compare}


def test_the_solution_answers_whatever_an_opponent_does(monkeypatch):
    monkeypatch.setattr(policy, "choose", lambda *_: pytest.fail("the solution had no answer"))
    rng, bot, longest = random.Random(1), bots.create("strong", seed=1), 0
    for seed in range(800):
        hand, other = GAME.deal([10_000] * 2, seed=seed), seed % 2
        while not hand.is_over:
            view = hand.view(hand.to_act)
            longest = max(longest, view.round)
            if hand.view(other).legal.can_look and rng.random() < 0.15:
                hand.act(other, Look())
            elif hand.to_act == other:
                hand.act(other, rng.choice([*map(Raise, view.legal.raise_to), *[Call()] * 9]))
            else:
                hand.act(hand.to_act, bot.choose(view))
    assert longest == 10


@pytest.mark.parametrize(
    ("game", "stacks", "covered"),
    [
        (Zhajinhua(ante=3, a23="second"), [300, 999], True),
        (GAME, [10_000, 9_999], False),
        (GAME, [10_000] * 3, False),
        (Zhajinhua(compare_cost=2), [10_000] * 2, False),
    ],
)
def test_the_solution_is_played_only_in_the_game_it_solves(game, stacks, covered):
    view = game.deal(stacks, seed=1).view(0)
    action = solution.choose(files.shipped()[0], game, view, random.Random(1))
    assert (action is not None) == covered


def test_strong_can_take_over_a_hand_that_it_would_not_have_played_so():
    hand = act(dealt("As Ah Ad", "2c 7d 9h"), Raise(1000), Call())
    assert solution.choose(files.shipped()[0], GAME, hand.view(0), random.Random(1)) is None
    assert all(map(hand.legal.allows, choices("strong", hand)))


OTHERS = "2c 7d 9h", "3c 8d Jh", "4c 6d Qh", "5c 9d Kh"


@pytest.mark.parametrize("level", bots.LEVELS)
def test_the_same_hand_folds_more_to_a_player_who_raised_after_looking(level):
    def folds(*before):
        line = Fold(), Fold(), Fold(), *before, Look()
        hands = [act(dealt(*OTHERS, cards), *line) for cards in ("Kc Jd 8h", "Ac Kd 8h")]
        return sum(choices(level, hand)[Fold()] for hand in hands)

    assert folds(Look(), Raise(400)) > folds(Raise(400))


@pytest.mark.parametrize("level", bots.LEVELS)
def test_trips_never_fold_and_a_free_all_in_is_always_taken(level):
    trips = act(dealt(*OTHERS, "Ac Ad Ah"), *[Look(), Call()] * 4, Look())
    assert Fold() not in choices(level, trips)
    broke = act(dealt(*OTHERS, stacks=[100, *[10_000] * 3]), Look())
    assert set(choices(level, broke)) == {Call()}


@pytest.mark.parametrize("level", bots.LEVELS)
def test_each_level_bets_blind_bluffs_and_picks_whom_to_compare_with(level):
    bot, did = bots.create(level, seed=1), Counter()
    for seed in range(400):
        hand = GAME.deal([10_000] * 4, seed=seed)
        while not hand.is_over:
            view = hand.view(hand.to_act)
            action = bot.choose(view)
            did["blind"] += action == Call() and not view.cards
            did["bluff"] += type(action) in (Call, Raise) and reading.percentile(GAME, view) < 0.3
            if isinstance(action, Compare) and len(view.in_hand) > 2:
                did[view.legal.compare_with.index(action.seat)] += 1
            hand.act(hand.to_act, action)
    assert all(did[habit] for habit in ("blind", "bluff", 0, 1))


def test_a_look_alone_says_nothing_and_a_compare_adds_the_losers_power():
    hand = act(dealt("As Ah Ad", *OTHERS[:2]), Call(), Call(), Call(), Compare(1))
    hand.act(0, Look())
    now = reading.read(GAME, hand.view(2))
    assert (now.power[0], now.seen[0], now.live) == (2, False, [True, False, True])


def test_percentiles_follow_the_counts_of_each_class():
    percentiles = reading.percentiles(GAME.ranking)
    assert len(percentiles) == 741
    assert percentiles[GAME.ranking.strength("2c 2d 3h")] == (16_440 + 12) / 22_100
    assert percentiles[GAME.ranking.strength("Ac Ad Ah")] == (22_100 - 2) / 22_100


def test_the_summary_starts_at_the_first_turn_and_its_bands_rise():
    first = summary().turns[0]
    assert (first.round, first.seat, first.unit, first.frequency) == (1, 0, 1, 1)
    for turn in summary().turns:
        ends = [cards for band in turn.seen for cards in (band.weakest, band.strongest)]
        assert ends == sorted(ends, key=GAME.ranking.strength)
        for mix in filter(None, [turn.blind, *(band.mix for band in turn.seen)]):
            assert sum(mix.values()) == pytest.approx(1, abs=0.03)


def test_the_shipped_files_are_small():
    assert sum(path.stat().st_size for path in DATA.iterdir()) < 6_000_000


def test_playing_needs_no_numba_and_only_strong_needs_numpy():
    script = """
import random, sys
from mudan import Zhajinhua
from mudan.bots import zhajinhua
from mudan.bots.zhajinhua.summary import summary
summary()
zhajinhua.choose("standard", Zhajinhua().deal([10_000] * 2).view(0), random.Random())
print("numpy" in sys.modules)
zhajinhua.warm_up()
print("numpy" in sys.modules, "numba" in sys.modules)
"""
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert printed.split() == ["False", "True", "False"]
