"""One hand as an episode of a PettingZoo AEC environment."""

from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from mudan.bots.players import usual_stack
from mudan.errors import IllegalAction, MudanError, quoted
from mudan.games import Game, make_game
from mudan.games.legal import is_whole
from mudan.history import History, story
from mudan.rl.moves import moves
from mudan.rl.observation import observation

RENDER_MODES = ("ansi", "human")


def env(
    game: Game | str, *, players: int = 2, stack: int | None = None, render_mode: str | None = None
) -> AECEnv:
    """An environment for a game or a game's name. `stack` and the rewards are in its stakes."""
    rules = game if isinstance(game, Game) else make_game(game)
    stack = usual_stack(rules) if stack is None else stack
    if not (is_whole(players) and 2 <= players <= rules.most_players):
        raise MudanError("rl_players", players=quoted(players), most=rules.most_players)
    if not (is_whole(stack) and stack > 0):
        raise MudanError("rl_stack", stack=quoted(stack))
    if render_mode not in (None, *RENDER_MODES):
        raise MudanError("rl_render_mode", name=quoted(render_mode), allowed=list(RENDER_MODES))
    return OrderEnforcingWrapper(HandEnv(rules, players, stack * rules.stake, render_mode))


class HandEnv(AECEnv):  # type: ignore[misc]
    """`player_0` sits at the button's left, and the last player has the button."""

    def __init__(self, game: Game, players: int, chips: int, render_mode: str | None) -> None:
        super().__init__()
        self.metadata = {
            "name": f"mudan_{game.name.replace('-', '_')}_v0",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self._game, self._chips = game, chips
        self._shuffles = Random()
        self._hand = game.deal([chips] * players)
        if self._hand.is_over:
            raise MudanError("rl_no_betting")
        example = self.observe(self.possible_agents[0])
        size, actions = len(example["observation"]), len(example["action_mask"])
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._shuffles.seed(int(seed))
        self.agents = list(self.possible_agents)
        stacks = [self._chips] * len(self.agents)
        self._hand = self._game.deal(stacks, seed=self._shuffles.getrandbits(63))
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._pass_turn()

    def observe(self, agent: str) -> dict[str, Any]:
        view = self._hand.view(self.possible_agents.index(agent))
        mask = np.array([move is not None for move in moves(view)], np.int8)
        return {"observation": observation(view, self._chips), "action_mask": mask}

    def step(self, action: Any) -> None:
        seat = self._hand.to_act
        if seat is None:
            self._was_dead_step(action)
            return
        offered = moves(self._hand.view(seat))
        move = offered[action] if self.action_space(self.agent_selection).contains(action) else None
        if move is None:
            allowed = [number for number, legal in enumerate(offered) if legal]
            raise IllegalAction("rl_action", action=quoted(action), allowed=allowed)
        self._hand.act(seat, move)
        self._pass_turn()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The story of the hand so far, as a spectator would tell it."""
        if self.render_mode is None:
            return None
        text = story(History.from_hand(self._hand, self.possible_agents).seen_by(None))
        if self.render_mode == "ansi":
            return text
        print(text)
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _pass_turn(self) -> None:
        self.agent_selection = self.agents[self._hand.to_act or 0]
        if self._hand.is_over:
            for agent, payoff in zip(self.agents, self._hand.payoffs, strict=True):
                self.rewards[agent] = payoff / self._game.stake
                self.terminations[agent] = True
            self._accumulate_rewards()
