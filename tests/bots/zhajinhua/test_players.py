import random
import subprocess
import sys
from collections import Counter

import pytest

from mudan import Call, Compare, Fold, Look, Raise, Zhajinhua, bots
from mudan.bots.zhajinhua import files, opponent_model, solution, tree
from mudan.bots.zhajinhua.strengths import percentile, strengths
from mudan.bots.zhajinhua.summary import DATA, summary

GAME = Zhajinhua()
# The strong player compiles its network.
LEVELS = "casual", "standard", pytest.param("strong", marks=pytest.mark.slow)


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


@pytest.mark.parametrize("level", LEVELS)
def test_every_action_is_legal_under_any_rules_seats_and_stacks(level):
    rng, bot, made = random.Random(1), bots.create(level, seed=1), set()
    for seed in range(200):
        game = any_game(rng)
        antes = [rng.choice([1, 1.5, 3.3, 20, 100, 1000]) for _ in range(rng.randint(2, 10))]
        hand = game.deal([int(count * game.ante) for count in antes], seed=seed)
        while not hand.is_over:
            if hand.view(peeker := rng.randrange(len(antes))).legal.can_look and seed % 2:
                hand.act(peeker, Look())
            policy = bot.policy(view := hand.view(hand.to_act))
            assert all(map(hand.legal.allows, policy))
            assert sum(policy.values()) == pytest.approx(1)
            action = bot.choose(view)
            assert action in policy
            made.add(type(action))
            hand.act(hand.to_act, action)
    assert made == {Fold, Look, Call, Raise, Compare}


def test_the_solution_answers_whatever_an_opponent_does(monkeypatch):
    monkeypatch.setattr(files, "shipped_policy", lambda: pytest.fail("the solution had no answer"))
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
    assert bool(solution.policy(files.shipped_solution(), game, view)) == covered


def test_the_solution_does_not_fold_aces_in_a_line_that_it_hardly_met():
    line = Look(), Raise(400), Call(), Call(), Call(), Raise(1000), Look()
    hand = act(dealt("2c 7d 9h", "As Ah Ad"), *line)
    view, shipped = hand.view(1), files.shipped_solution()
    moves, shares = shipped.strategy.after(solution.line_of(GAME, view))
    assert shares[moves.index(tree.FOLD), -1] > 0
    assert Fold() not in solution.policy(shipped, GAME, view)
    assert Compare(0) in solution.policy(shipped, GAME, view)


@pytest.mark.slow
def test_strong_can_take_over_a_hand_that_it_would_not_have_played_so():
    hand = act(dealt("As Ah Ad", "2c 7d 9h"), Raise(1000), Call())
    assert not solution.policy(files.shipped_solution(), GAME, hand.view(0))
    assert all(map(hand.legal.allows, choices("strong", hand)))


OTHERS = "2c 7d 9h", "3c 8d Jh", "4c 6d Qh", "5c 9d Kh"


@pytest.mark.parametrize("level", LEVELS)
def test_the_same_hand_folds_more_to_a_player_who_raised_after_looking(level):
    def folds(*before):
        line = Fold(), Fold(), Fold(), *before, Look()
        hands = [act(dealt(*OTHERS, cards), *line) for cards in ("Kc Jd 8h", "Ac Kd 8h")]
        return sum(choices(level, hand)[Fold()] for hand in hands)

    assert folds(Look(), Raise(400)) > folds(Raise(400))


@pytest.mark.parametrize("level", LEVELS)
def test_trips_never_fold_and_a_free_all_in_is_always_taken(level):
    trips = act(dealt(*OTHERS, "Ac Ad Ah"), *[Look(), Call()] * 4, Look())
    assert Fold() not in choices(level, trips)
    broke = act(dealt(*OTHERS, stacks=[100, *[10_000] * 3]), Look())
    assert set(choices(level, broke)) == {Call()}


@pytest.mark.parametrize("level", LEVELS)
def test_each_level_bets_blind_bluffs_and_picks_whom_to_compare_with(level):
    bot, did = bots.create(level, seed=1), Counter()
    for seed in range(400):
        hand = GAME.deal([10_000] * 4, seed=seed)
        while not hand.is_over:
            view = hand.view(hand.to_act)
            action = bot.choose(view)
            did["blind"] += action == Call() and not view.cards
            did["bluff"] += type(action) in (Call, Raise) and percentile(view) < 0.3
            if isinstance(action, Compare) and len(view.in_hand) > 2:
                did[view.legal.compare_with.index(action.seat)] += 1
            hand.act(hand.to_act, action)
    assert all(did[habit] for habit in ("blind", "bluff", 0, 1))


def test_a_look_alone_says_nothing_and_a_compare_adds_the_losers_power():
    hand = act(dealt("As Ah Ad", *OTHERS[:2]), Call(), Call(), Call(), Compare(1))
    hand.act(0, Look())
    assert opponent_model.powers(hand.view(2)) == {0: 2, 2: 1}


def test_percentiles_follow_the_counts_of_each_class():
    percentiles = {key: each.percentile for key, each in strengths(GAME.ranking).items()}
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


@pytest.mark.slow
def test_only_strong_needs_numpy_and_its_heads_up_solution_needs_no_numba():
    script = """
import sys
from mudan import Zhajinhua
from mudan.bots import zhajinhua
from mudan.bots.zhajinhua.summary import summary
summary()
view = Zhajinhua().deal([10_000] * 2).view(0)
zhajinhua.policy_for("standard", view)
print("numpy" in sys.modules)
zhajinhua.policy_for("strong", view)
print("numpy" in sys.modules, "numba" in sys.modules)
"""
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert printed.split() == ["False", "True", "False"]
