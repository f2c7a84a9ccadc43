from functools import cache
from itertools import combinations
from random import Random

import pytest

from mudan import Fold, Holdem, ShortDeck, Zhajinhua, bots
from mudan.bots.arena.habits import observe, play
from mudan.bots.rivals import HABITS, Rival
from mudan.games import GAMES

TABLES = [*((game, "casual") for game in GAMES), ("zhajinhua", "standard")]

# What the player's page says of each: the figure, and whether it is high or low.
KNOWN_FOR = {
    "rock": ("enters", -1),
    "bluffer": ("bluffs", 1),
    "daredevil": ("enters", 1),
    "trapper": ("raises early", -1),
    "firebrand": ("raises early", 1),
    "caller": ("raises later", -1),
    "tycoon": ("raises big", 1),
    "worrier": ("folds to a raise", 1),
    "sprinter": ("raises early", 1),
    "fencer": ("raises small", 1),
}
IN_ZHAJINHUA = {"daredevil": ("looks", -1), "fencer": ("compares", 1)}


@cache
def watched(game, level):
    return observe(GAMES[game](), level, hands=900, seed=5)


def is_above(one, other):
    return one.interval[0] > other.interval[1]


@pytest.mark.parametrize(("game", "level"), TABLES)
def test_any_two_rivals_differ_by_fifteen_points_in_something_with_intervals_apart(game, level):
    def differ(one, other):
        gap = abs(one.taken / one.chances - other.taken / other.chances)
        return gap >= 0.15 and (is_above(one, other) or is_above(other, one))

    rates = watched(game, level)
    for one, other in combinations(HABITS, 2):
        shared = rates[one].keys() & rates[other].keys()
        assert any(differ(rates[one][f], rates[other][f]) for f in shared), (one, other)


@pytest.mark.parametrize(("game", "level"), TABLES)
def test_each_rival_stands_apart_from_most_in_what_it_is_known_for(game, level):
    rates = watched(game, level)
    known_for = KNOWN_FOR | (IN_ZHAJINHUA if game == "zhajinhua" else {})
    assert known_for.keys() == HABITS.keys()
    for name, (figure, way) in known_for.items():
        pairs = [(rates[name][figure], each[figure])[::way] for each in rates.values()]
        assert sum(is_above(*pair) for pair in pairs) >= 5, name
    assert rates["rock"]["bluffs"].taken == 0


def test_standard_rivals_beat_casual_ones():
    game, rng, gains = Zhajinhua(), Random(1), []
    for deal in range(300):
        names, gain = rng.sample(list(HABITS), 6), 0
        for first in 0, 1:
            levels = [("casual", "standard")[(seat + first) % 2] for seat in range(6)]
            players = [Rival(*who, deal) for who in zip(names, levels, strict=True)]
            gain += sum(play(game, players, deal).payoffs[1 - first :: 2])
        gains.append(gain)
    mean = sum(gains) / len(gains)
    assert mean > 2 * sum((gain - mean) ** 2 for gain in gains) ** 0.5 / len(gains)


@pytest.mark.parametrize(
    "game", [Holdem(), Holdem(ante=25), ShortDeck(), Zhajinhua(), Zhajinhua(blind_rounds=2)]
)
def test_rivals_take_only_legal_actions_with_any_stack_and_never_fold_for_nothing(game):
    rng = Random(2)
    for seed in range(40):
        names = rng.sample(list(HABITS), rng.randint(2, 6))
        hand = game.deal([rng.randint(2 * game.stake, 40 * game.stake) for _ in names], seed=seed)
        while (seat := hand.to_act) is not None:
            view, rival = hand.view(seat), Rival(names[seat], "casual", seed)
            policy = rival.policy(view)
            assert all(map(view.legal.allows, policy))
            assert sum(policy.values()) == pytest.approx(1)
            assert (
                Fold() not in policy
                or (view.cards and not view.legal.can_check)
                or (Fold() in bots.create("casual").policy(view))
            )
            hand.act(seat, rival.choose(view))
