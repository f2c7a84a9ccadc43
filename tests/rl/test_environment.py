import subprocess
import sys

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from mudan import Holdem, MudanError, ShortDeck, Zhajinhua, rl
from mudan.games import make_game

TABLES = [
    *[(name, players) for name in ("zhajinhua", "holdem", "short-deck") for players in (2, 6)],
    (make_game("holdem", "casual-club"), 10),
    (ShortDeck(fixed_entry=3), 9),
    (Zhajinhua(units=(1, 3), max_rounds=14, blind_rounds=2), 3),
]


def legal_numbers(env):
    return np.flatnonzero(env.last()[0]["action_mask"]).tolist()


# PettingZoo warns of the dict that carries an action mask, except in its own card games.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each)")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize(("game", "players"), TABLES)
def test_passes_pettingzoos_api_and_seed_tests(game, players):
    api_test(rl.env(game, players=players), num_cycles=200)
    seed_test(lambda: rl.env(game, players=players))


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_masked_play_stays_in_bounds_and_rewards_sum_to_zero(game, players):
    env, rng = rl.env(game, players=players, stack=30), np.random.default_rng(1)
    for seed in range(10):
        env.reset(seed=seed)
        rewards = []
        for agent in env.agent_iter():
            seen, reward, is_over, _, _ = env.last()
            assert env.observation_space(agent).contains(seen)
            rewards.append(reward)
            env.step(None if is_over else rng.choice(legal_numbers(env)))
        assert sum(rewards) == pytest.approx(0)


def test_folding_the_small_blind_costs_half_a_big_blind():
    env = rl.env("holdem", render_mode="ansi")
    env.reset(seed=1)
    assert env.agent_selection == "player_1"
    assert legal_numbers(env) == [0, 1, 2, 4, 5, 6]  # half the pot is the least raise
    env.step(0)
    assert env.rewards == {"player_0": 0.5, "player_1": -0.5}
    assert "player_1 folds" in env.render()


def test_a_zhajinhua_player_sees_cards_only_after_looking_and_keeps_the_turn():
    env = rl.env("zhajinhua", players=3)
    env.reset(seed=1)
    assert env.last()[0]["observation"][:52].sum() == 0
    env.step(2)
    assert env.agent_selection == "player_0"
    assert env.last()[0]["observation"][:52].sum() == 3
    assert legal_numbers(env) == [0, 1, 3, 4, 5, 6]


def test_an_observation_does_not_depend_on_hidden_cards():
    one, other = (Holdem().deal([1000] * 2, deck=deck) for deck in ("As 2c Ks 3d", "As 9h Ks 9c"))
    assert (rl.encode(one.view(0))["observation"] == rl.encode(other.view(0))["observation"]).all()
    assert (rl.encode(one.view(1))["observation"] != rl.encode(other.view(1))["observation"]).any()


@pytest.mark.parametrize("action", [3, 7, -1, 1.5, None, "fold"])
def test_an_illegal_action_is_refused_and_changes_nothing(action):
    env = rl.env("holdem")
    env.reset(seed=1)
    before = env.last()[0]["observation"]
    with pytest.raises(MudanError, match="legal ones are 0, 1, 2, 4, 5, 6"):
        env.step(action)
    assert (env.last()[0]["observation"] == before).all()


@pytest.mark.parametrize(
    ("game", "options", "code"),
    [
        ("omaha", {}, "unknown_game"),
        ("short-deck", {"players": 10}, "rl_players"),
        ("holdem", {"stack": 0}, "rl_stack"),
        ("short-deck", {"stack": 1}, "rl_no_betting"),
        ("holdem", {"render_mode": "rgb_array"}, "rl_render_mode"),
    ],
)
def test_a_table_that_cannot_be_played_is_refused(game, options, code):
    with pytest.raises(MudanError) as refusal:
        rl.env(game, **options)
    assert refusal.value.code == code
    assert "{" not in str(refusal.value)


def test_without_the_extra_the_error_says_how_to_get_it():
    code = "import sys; sys.modules['pettingzoo'] = None; import mudan.rl"
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "pip install 'mudan[rl]'" in result.stderr
