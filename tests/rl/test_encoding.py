import copy
import hashlib
import pickle
import random

import numpy as np
import pytest

from mudan import Call, Holdem, MudanError, ShortDeck, Zhajinhua, make_game, rl

# Made by playing `digest` on release 0.1.0.
RELEASED = [
    (Holdem(), 2, 100, "3b24cb87b41f085c"),
    (Holdem(ante=10, straddle=200, big_blind_ante=100), 6, 12, "3732f2ce70b5fac4"),
    (make_game("holdem", "casual-club"), 3, 100, "69bd8e86888572b4"),
    (ShortDeck(), 6, 100, "8495d93c3cfaf9e0"),
    (ShortDeck(fixed_entry=3), 2, 5, "753351c5b3e88fbc"),
    (Zhajinhua(), 5, 200, "b5fea86220de52cd"),
    (Zhajinhua(units=(1, 3), max_rounds=14, blind_rounds=2), 3, 25, "940289971e4d5630"),
]


def turns(env, hands=25):
    """Plays at random, with many calls so that hands go far, and stops before each step."""
    rng = random.Random(1)
    for seed in range(hands):
        env.reset(seed=seed)
        for _ in env.agent_iter():
            yield
            seen, _, is_over, _, _ = env.last()
            legal = np.flatnonzero(seen["action_mask"]).tolist()
            env.step(None if is_over else rng.choice(legal + [1] * 6 * (1 in legal)))


def digest(game, players, stack):
    env, whole = rl.env(game, players=players, stack=stack), hashlib.sha256()
    for _ in turns(env):
        for agent in env.possible_agents:
            for part in env.observe(agent).values():
                whole.update(part.tobytes())
    return whole.hexdigest()[:16]


@pytest.mark.parametrize(("game", "players", "stack", "released"), RELEASED)
def test_every_agent_observes_what_it_did_in_the_first_release(game, players, stack, released):
    assert digest(game, players, stack) == released


@pytest.mark.parametrize(
    ("game", "players", "stack"),
    [*[each[:3] for each in RELEASED], (Zhajinhua(lowest_rank=10, trips_bonus=5), 4, 12)],
)
def test_a_view_alone_encodes_to_what_the_environment_gives(game, players, stack):
    env = rl.env(game, players=players, stack=stack)
    for _ in turns(env, hands=8):
        for seat, agent in enumerate(env.possible_agents):
            view = env.unwrapped._episodes.hand.view(seat)
            seen, encoded = env.observe(agent), rl.encode(view)
            assert all(np.array_equal(seen[part], encoded[part]) for part in seen)
            actions = [rl.decode(view, number) for number in np.flatnonzero(seen["action_mask"])]
            assert all(map(view.legal.allows, actions))
            assert len(set(actions)) == len(actions)


def test_unequal_stacks_stay_within_bounds():
    hand = Holdem().deal([300, 50_000, 7_000], seed=1)
    hand.act(2, Call())
    observation = rl.encode(hand.view(0))["observation"]
    assert (observation.min(), observation.max()) == (0, 1)


def test_a_masked_number_and_a_spectator_are_refused():
    hand = Holdem().deal([10_000] * 2, seed=1)
    with pytest.raises(MudanError, match="legal ones are 0, 1, 2, 4, 5, 6"):
        rl.decode(hand.view(1), 3)
    with pytest.raises(MudanError, match="spectator"):
        rl.encode(hand.view(None))


def test_a_whole_hand_and_unknown_cards_are_refused():
    hand = Holdem().deal([10_000] * 2, deck="As ?? Ah ??")
    for use in rl.encode, lambda given: rl.decode(given, 1):
        with pytest.raises(MudanError, match=r"hand\.view\(seat\)"):
            use(hand)
    with pytest.raises(MudanError) as refusal:
        rl.encode(hand.view(1))
    assert refusal.value.code == "bot_unknown_cards"


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
@pytest.mark.parametrize("game", ["holdem", "zhajinhua"])
@pytest.mark.parametrize("is_single", [False, True])
def test_a_copy_of_an_environment_plays_on_by_itself(clone, game, is_single):
    def after_a_call(env):
        stepped = env.step(1)
        return (stepped or env.last())[0]["observation"].tolist()

    env = clone(rl.SingleAgentEnv(game, ["random"] * 2) if is_single else rl.env(game, players=3))
    env.reset(seed=1)
    assert after_a_call(clone(env)) == after_a_call(clone(env)) == after_a_call(env)
