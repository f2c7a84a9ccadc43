import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env

from mudan import Fold, MudanError, bots, rl


class Folder:
    def choose(self, view):
        return Fold()


@pytest.mark.filterwarnings("ignore:.*Not able to test alternative render modes")
@pytest.mark.parametrize(
    ("game", "opponents"),
    [
        ("holdem", "random"),
        ("short-deck", ["casual", "random", bots.create("always-call")]),
        ("zhajinhua", ["random"] * 4),
    ],
)
def test_passes_gymnasiums_checker(game, opponents):
    check_env(rl.SingleAgentEnv(game, opponents, render_mode="ansi"))


def test_the_agent_takes_every_seat_and_a_seed_repeats_an_evening():
    def evening():
        env = rl.SingleAgentEnv("holdem", ["random", "casual"])
        env.reset(seed=5)
        for _ in range(30):
            seat, is_over = env.reset()[1]["seat"], False
            while not is_over:
                _, reward, is_over, _, _ = env.step(1)
            yield seat, reward

    first = list(evening())
    assert first == list(evening())
    assert {seat for seat, _ in first} == {0, 1, 2}


def test_a_masked_action_is_a_call_and_one_out_of_range_is_refused():
    env = rl.SingleAgentEnv("holdem", "always-call", seat=1, render_mode="ansi")
    env.reset(seed=1)
    assert env.action_masks().tolist() == [True, True, True, False, True, True, True]
    with pytest.raises(MudanError, match="legal ones"):
        env.step(7)
    assert env.step(3)[-1] == {"was_masked": True}
    assert "player_1 calls 50" in env.render()


def test_stepping_with_no_hand_in_play_asks_for_a_reset():
    with pytest.raises(gymnasium.error.ResetNeeded):
        rl.SingleAgentEnv("holdem", "random").step(1)


@pytest.mark.parametrize(
    ("opponents", "options", "code"),
    [
        ([], {}, "rl_players"),
        ("genius", {}, "arena_unknown_bot"),
        (Folder, {}, "rl_not_a_bot"),
        ("random", {"seat": 2}, "no_such_seat"),
        (Folder(), {"seat": 0}, "rl_never_asked"),
    ],
)
def test_a_table_that_cannot_be_played_is_refused(opponents, options, code):
    with pytest.raises(MudanError) as refusal:
        rl.SingleAgentEnv("holdem", opponents, **options).reset()
    assert refusal.value.code == code
