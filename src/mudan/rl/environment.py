"""One hand as an episode of a PettingZoo AEC environment."""

from operator import attrgetter
from random import Random
from typing import Any

from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from mudan.games import Game
from mudan.rl.episode import RENDER_MODES, Episodes
from mudan.rl.moves import pick


def env(
    game: Game | str, *, players: int = 2, stack: int | None = None, render_mode: str | None = None
) -> AECEnv:
    """An environment for a game or a game's name. `stack` and the rewards are in its stakes.

    >>> from mudan import rl
    >>> table = rl.env("holdem")
    >>> table.reset(seed=1)
    >>> table.step(0)  # The small blind folds.
    >>> table.rewards
    {'player_0': 0.5, 'player_1': -0.5}
    """
    return _Ordered(HandEnv(Episodes(game, players, stack, render_mode), render_mode))


def _forwarded(name: str) -> property:
    return property(attrgetter(f"env.{name}"), lambda self, value: setattr(self.env, name, value))


class _Ordered(OrderEnforcingWrapper):  # type: ignore[misc]
    """Names what is read at every step, since reaching it by `__getattr__` took a third of one."""

    agents = _forwarded("agents")
    agent_selection = _forwarded("agent_selection")
    terminations = _forwarded("terminations")
    truncations = _forwarded("truncations")

    def last(self, observe: bool = True) -> Any:
        return self.env.last(observe)

    def __str__(self) -> str:
        return str(self.env)


class HandEnv(AECEnv):  # type: ignore[misc]
    """`player_0` sits at the button's left, and the last player has the button."""

    def __init__(self, episodes: Episodes, render_mode: str | None) -> None:
        super().__init__()
        self.metadata = {
            "name": f"mudan_{episodes.game.name.replace('-', '_')}_v0",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self.possible_agents = names = list(episodes.names)
        self.action_spaces = {agent: episodes.action_space() for agent in names}
        self.observation_spaces = {agent: episodes.observation_space() for agent in names}
        self._episodes, self._shuffles = episodes, Random()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._shuffles.seed(int(seed))
        self.agents = list(self.possible_agents)
        self._episodes.deal(self._shuffles.getrandbits(63))
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._pass_turn()

    def observe(self, agent: str) -> dict[str, Any]:
        return self._episodes.observe(self.possible_agents.index(agent))

    def step(self, action: Any) -> None:
        episodes = self._episodes
        seat = episodes.hand.to_act
        if seat is None:
            self._was_dead_step(action)
            return
        episodes.act(seat, pick(episodes.offered, action))
        self._pass_turn()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        return self._episodes.render()

    def close(self) -> None:
        """There is nothing to release."""

    def _pass_turn(self) -> None:
        hand = self._episodes.hand
        self.agent_selection = self.agents[hand.to_act or 0]
        if hand.is_over:
            stake = hand.game.stake
            for agent, payoff in zip(self.agents, hand.payoffs, strict=True):
                self.rewards[agent] = payoff / stake
                self.terminations[agent] = True
            self._accumulate_rewards()
