import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from mudan import Check, Fold, Holdem, Muck, MudanError, ShortDeck, Show, Zhajinhua, bots
from mudan.bots.arena.entrants import enter
from mudan.bots.baselines import BASELINES
from mudan.bots.poker.sizing import stay_in
from mudan.games import Post, make_game

POKER = [
    Holdem(),
    Holdem(small_blind=1, big_blind=1, ante=3),
    Holdem(small_blind=0, big_blind=10**12, straddle=2 * 10**12, big_blind_ante=10**12),
    make_game("holdem", "casual-club"),
    ShortDeck(ante=1),
    ShortDeck(ante=0, button_blind=7, trips_beat_straight=True),
    ShortDeck(fixed_entry=3),
]
ZHAJINHUA = [Zhajinhua(), Zhajinhua(blind_rounds=2, units=(1, 5), compare_cost=2, cap=30)]


def uneven_hands(game, count):
    rng = Random(1)
    for seed in range(count):
        seats = rng.randint(2, game.most_players)
        least = game.stake if isinstance(game, Zhajinhua) else 1
        stacks = [rng.randint(least, game.stake * rng.choice([2, 20, 300])) for _ in range(seats)]
        posts = game.posts(seats)
        if seed % 5 == 0 and not isinstance(game, Zhajinhua):
            posts += (Post(seats - 1, "late_blind", game.stake), Post(0, "dead", game.stake))
        yield game.deal(stacks, seed=seed, posts=posts, manual_showdown=True)


def play_out(game, names, count):
    """The engine refuses an illegal action, so a hand that ends was played legally."""
    players, rng = [enter(name, game, 1, effort=0) for name in names], Random(2)
    for hand in uneven_hands(game, count):
        while not hand.is_over:
            hand.act(hand.to_act, rng.choice(players).choose(hand.view(hand.to_act)))
        assert sum(hand.payoffs) == 0


@pytest.mark.parametrize("game", POKER, ids=repr)
def test_every_level_acts_legally_under_any_rules_seats_and_stacks(game):
    play_out(game, [*bots.LEVELS, "strong", "random", "always-call"], 30)


@pytest.mark.parametrize("game", [POKER[3], POKER[6], *ZHAJINHUA], ids=repr)
def test_every_baseline_acts_legally(game):
    play_out(game, [name for name in BASELINES if name != "never-look"], 15)


def test_a_long_raising_war_is_still_read():
    hand, raiser = Holdem().deal([10**6] * 2, seed=1), enter("always-raise", Holdem(), 0)
    for _ in range(300):
        hand.act(hand.to_act, raiser.choose(hand.view(hand.to_act)))
    assert hand.legal.allows(bots.create("strong", seed=1).choose(hand.view(hand.to_act)))


def called_down(game, seed):
    hand = game.deal([100 * game.stake] * 3, seed=seed)
    while not hand.is_over:
        yield (view := hand.view(hand.to_act))
        hand.act(hand.to_act, stay_in(view))


@pytest.mark.parametrize("level", bots.LEVELS)
def test_a_seed_repeats_in_any_thread(level):
    bots.warm_up()
    views = [view for seed in range(6) for view in called_down(Holdem(), seed)]

    def answers(seed):
        bot = bots.create(level, seed=seed, effort=0)
        return [bot.choose(view) for view in views]

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(answers, [1] * 4)) == [answers(1)] * 4
    assert answers(1) != answers(2)


@pytest.mark.parametrize("level", bots.LEVELS)
@pytest.mark.parametrize(("second", "answer"), [("Ah", Show()), ("Ks", Show()), ("Qs", Muck())])
def test_only_a_beaten_hand_is_mucked(level, second, answer):
    deck = f"Kh {second} 3c 3d 2h 9c 9d 5s 2s 7h 2d Jc"
    hand = Holdem().deal([1000] * 2, deck=deck, manual_showdown=True)
    while not hand.legal.can_show:
        hand.act(hand.to_act, stay_in(hand.view(hand.to_act)))
    hand.act(0, Show())
    assert bots.create(level).choose(hand.view(1)) == answer


def test_the_fallback_checks_if_that_is_free_and_else_folds():
    hand = Holdem().deal([1000] * 2, seed=1)
    assert bots.fallback(hand.view(1)) == Fold()
    hand.act(1, stay_in(hand.view(1)))
    assert bots.fallback(hand.view(0)) == Check()


def test_bad_requests_name_their_cause():
    with pytest.raises(MudanError, match="casual, standard, strong"):
        bots.create("expert")
    with pytest.raises(MudanError, match="whole number"):
        bots.create("strong", seed="one")
    with pytest.raises(MudanError, match="unknown"):
        bots.create("strong").choose(Holdem().deal([1000] * 2, deck="?? ?? ?? ??").view(1))
    for seat in (0, None):
        with pytest.raises(MudanError, match="seat to act"):
            bots.create("strong").choose(Holdem().deal([1000] * 2).view(seat))


def test_casual_players_load_no_compiler():
    code = """
import sys
from mudan import Holdem, ShortDeck, Zhajinhua, bots
for game in Holdem(), ShortDeck(), Zhajinhua():
    hand = game.deal([10_000] * 5, seed=1)
    while not hand.is_over:
        hand.act(hand.to_act, bots.create("casual").choose(hand.view(hand.to_act)))
print({"numba", "numpy"} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


@pytest.mark.parametrize("effort", [-1, 101, float("nan"), "1", None, True])
def test_effort_is_a_number_in_range(effort):
    with pytest.raises(MudanError, match="from 0 to 100"):
        bots.create("strong", effort=effort)


@pytest.mark.parametrize("level", bots.LEVELS)
def test_choices_follow_the_policy(level):
    bot = bots.create(level, seed=1, effort=0)
    for view in called_down(Holdem(), 3):
        policy = bot.policy(view)
        assert sum(policy.values()) == pytest.approx(1)
        assert all(view.legal.allows(action) and policy[action] > 0 for action in policy)
        taken = Counter(bot.choose(view) for _ in range(200))
        assert set(taken) <= set(policy)
        assert {a: taken[a] / 200 for a in policy} == pytest.approx(policy, abs=0.12)


@pytest.mark.slow
def test_nothing_is_compiled_after_warming_up():
    code = """
from numba.core import event
from mudan import Holdem, Raise, bots
bots.warm_up()
with event.install_recorder("numba:compiler_lock") as compiled:
    for level in bots.LEVELS:
        for seats, first in (2, 300), (6, 300), (6, 10_000):
            hand = Holdem().deal([10_000] * seats, seed=1)
            hand.act(hand.to_act, Raise(first))
            while not hand.is_over:
                hand.act(hand.to_act, bots.create(level, 1).choose(hand.view(hand.to_act)))
print(len(compiled.buffer))
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "0"
