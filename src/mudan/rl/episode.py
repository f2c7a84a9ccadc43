"""What both environments are made of: a table that deals one hand after another."""

from functools import lru_cache
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from mudan.bots.players import usual_stack
from mudan.errors import MudanError, quoted
from mudan.games import Action, Game, Legal, make_game
from mudan.games.legal import NOTHING, is_whole
from mudan.history import History, story
from mudan.rl.moves import Moves, mask_of, moves
from mudan.rl.observation import Observer

RENDER_MODES = ("ansi", "human")


@lru_cache(maxsize=4_096)
def _numbered(
    game: Game, legal: Legal, seat: int, players: int, pot: int
) -> tuple[Moves, NDArray[np.int8]]:
    """Turns recur, and finding one's actions and mask is quicker than making them."""
    offered = moves(game, legal, seat, players, pot)
    return offered, mask_of(offered)


class Episodes:
    def __init__(
        self, game: Game | str, players: int, stack: int | None, render_mode: str | None
    ) -> None:
        self.game = game if isinstance(game, Game) else make_game(game)
        stack = usual_stack(self.game) if stack is None else stack
        if not (is_whole(players) and 2 <= players <= self.game.most_players):
            raise MudanError("rl_players", players=quoted(players), most=self.game.most_players)
        if not (is_whole(stack) and stack > 0):
            raise MudanError("rl_stack", stack=quoted(stack))
        if render_mode not in (None, *RENDER_MODES):
            allowed = list(RENDER_MODES)
            raise MudanError("rl_render_mode", name=quoted(render_mode), allowed=allowed)
        self.players, self._render_mode = int(players), render_mode
        self.names = [f"player_{seat}" for seat in range(players)]
        self._stacks = (int(stack) * self.game.stake,) * players
        self._no_moves = _numbered(self.game, NOTHING, 0, self.players, 0)[1]
        self.deal(0)
        if self.hand.is_over:
            raise MudanError("rl_no_betting")

    def deal(self, seed: int) -> None:
        self.hand = self.game.deal(self._stacks, seed=seed)
        self._observer = Observer(self.game, self._stacks)
        self._observer.follow(self.hand.events)
        self._take_turn()

    def act(self, seat: int, action: Action) -> None:
        self._observer.follow(self.hand.act(seat, action))
        self._take_turn()

    def _take_turn(self) -> None:
        hand = self.hand
        pot = hand.pot if self.game.is_no_limit else 0
        self.offered, self.mask = _numbered(
            self.game, hand.legal, hand.to_act or 0, self.players, pot
        )

    def observe(self, seat: int) -> dict[str, Any]:
        if seat == self.hand.to_act:
            price, mask = self.hand.legal.call_price, self.mask.copy()
        else:
            price, mask = 0, self._no_moves.copy()
        return {"observation": self._observer.observe(seat, price), "action_mask": mask}

    def observation_space(self) -> spaces.Dict:
        example = self.observe(0)
        return spaces.Dict(
            observation=spaces.Box(0, 1, example["observation"].shape, np.float32),
            action_mask=spaces.Box(0, 1, example["action_mask"].shape, np.int8),
        )

    def action_space(self) -> spaces.Space[Any]:
        return spaces.Discrete(len(self._no_moves))

    def render(self) -> str | None:
        """The story of the hand so far, as a spectator would tell it."""
        if self._render_mode is None:
            return None
        text = story(History.from_hand(self.hand, self.names).seen_by(None))
        if self._render_mode == "ansi":
            return text
        print(text)
        return None
