"""A Gymnasium environment in which one agent plays hands against bots."""

from collections.abc import Iterable
from typing import Any, ClassVar

import gymnasium
import numpy as np
from numpy.typing import NDArray

from mudan.bots.arena.entrants import enter
from mudan.bots.players import Bot, checked_effort
from mudan.bots.poker.sizing import stay_in
from mudan.errors import MudanError, quoted
from mudan.games import Game
from mudan.games.legal import is_whole
from mudan.rl.episode import RENDER_MODES, Episodes
from mudan.rl.moves import find, pick

_MOST_REDEALS = 1_000

Observation = dict[str, Any]


class SingleAgentEnv(gymnasium.Env[Observation, Any]):
    """An episode is one hand, and its reward is what the agent wins, in big blinds or antes.

    An opponent is a bot, or any name that the arena takes. The agent's seat is drawn for each hand,
    unless `seat` fixes it. A masked action is played as a check or a call.

    >>> from mudan import rl
    >>> table = rl.SingleAgentEnv("holdem", ["always-call"], seat=1)
    >>> seen, info = table.reset(seed=1)
    >>> seen, reward, terminated, truncated, info = table.step(0)  # The small blind folds.
    >>> reward, terminated
    (-0.5, True)
    """

    metadata: ClassVar[dict[str, Any]] = {"render_modes": list(RENDER_MODES), "render_fps": 1}  # type: ignore[misc]

    def __init__(
        self,
        game: Game | str,
        opponents: Iterable[Bot | str] | Bot | str = "standard",
        *,
        stack: int | None = None,
        seat: int | None = None,
        effort: float = 1,
        render_mode: str | None = None,
    ) -> None:
        is_many = isinstance(opponents, Iterable) and not isinstance(opponents, str)
        self._opponents: list[Any] = list(opponents) if is_many else [opponents]  # type: ignore[arg-type]
        self._episodes = Episodes(game, len(self._opponents) + 1, stack, render_mode)
        if seat is not None and not (is_whole(seat) and 0 <= seat < self._episodes.players):
            raise MudanError("no_such_seat", seat=quoted(seat), last=self._episodes.players - 1)
        self._fixed_seat, self._seat, self._effort = seat, 0, checked_effort(effort)
        self._bots = [self._enter(opponent, 0) for opponent in self._opponents]
        self._is_playing = False
        self.render_mode = render_mode
        self.observation_space = self._episodes.observation_space()
        self.action_space = self._episodes.action_space()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deals until the agent has a decision. A seed also seeds the named opponents."""
        super().reset(seed=seed)
        if seed is not None or not self._is_playing:
            self._bots = [self._enter(each, self._draw(2**63)) for each in self._opponents]
        self._is_playing, episodes = True, self._episodes
        for _ in range(_MOST_REDEALS):
            fixed = self._fixed_seat
            self._seat = self._draw(episodes.players) if fixed is None else int(fixed)
            episodes.deal(self._draw(2**63))
            self._let_others_act()
            if not episodes.hand.is_over:
                return episodes.observe(self._seat), {"seat": self._seat}
        raise MudanError("rl_never_asked", count=_MOST_REDEALS)

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        episodes, seat = self._episodes, self._seat
        if not self._is_playing or episodes.hand.is_over:
            raise gymnasium.error.ResetNeeded(str(MudanError("rl_reset_needed")))
        move = find(episodes.offered, action)
        # Most training libraries ignore a mask, so a masked action must not stop them.
        is_masked = move is None and self.action_space.contains(action)
        played = stay_in(episodes.hand.view(seat)) if is_masked else pick(episodes.offered, action)
        episodes.act(seat, played)
        self._let_others_act()
        if self.render_mode == "human":
            self.render()
        hand = episodes.hand
        reward = hand.payoffs[seat] / hand.game.stake if hand.is_over else 0.0
        return episodes.observe(seat), reward, hand.is_over, False, {"was_masked": is_masked}

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions, under the name that masking trainers look for."""
        return self._episodes.mask.astype(np.bool_)

    def render(self) -> Any:
        return self._episodes.render()

    def _draw(self, below: int) -> int:
        return int(self.np_random.integers(below))

    def _enter(self, opponent: Any, seed: int) -> Bot:
        if isinstance(opponent, str):
            return enter(opponent, self._episodes.game, seed, self._effort)
        if isinstance(opponent, type) or not callable(getattr(opponent, "choose", None)):
            raise MudanError("rl_not_a_bot", opponent=quoted(opponent))
        bot: Bot = opponent
        return bot

    def _let_others_act(self) -> None:
        episodes = self._episodes
        while (seat := episodes.hand.to_act) not in (None, self._seat):
            assert seat is not None
            bot = self._bots[(seat - self._seat) % episodes.players - 1]
            episodes.act(seat, bot.choose(episodes.hand.view(seat)))
