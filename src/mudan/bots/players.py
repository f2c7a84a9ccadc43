"""The three levels, for every game. NumPy and Numba are loaded only by a level that needs them."""

from numbers import Real
from random import Random
from typing import Literal, Protocol, overload

from mudan.bots.baselines import BASELINES, Baseline
from mudan.bots.poker import casual
from mudan.bots.poker.sizing import raise_to, stay_in
from mudan.bots.policies import Policy, draw
from mudan.bots.showdown import without_a_bet
from mudan.cards import UNKNOWN
from mudan.errors import MudanError, quoted
from mudan.games import (
    Action,
    Check,
    Fold,
    Game,
    Holdem,
    ShortDeck,
    Show,
    View,
    Zhajinhua,
)
from mudan.games.legal import is_whole

LEVELS = ("casual", "standard", "strong")
MOST_EFFORT = 100


class Bot(Protocol):
    """Anything that has `choose(view)`. It can play in the arena, in training and at a live table.

    >>> from mudan import Call, Check, Holdem
    >>> class Caller:
    ...     def choose(self, view):
    ...         return Check() if view.legal.can_check else Call()
    >>> Caller().choose(Holdem().deal([10_000] * 2).view(1))
    Call()
    """

    def choose(self, view: View) -> Action:
        """A legal action for the seat to act. After `Look()` it is asked again."""


class HasPolicy(Protocol):
    def policy(self, view: View) -> Policy:
        """Each action that the player may take, with its chance."""


class AIPlayer:
    """Keeps nothing but its dice, so one can serve any game, seat, table or thread."""

    def __init__(self, level: str, seed: int | None, effort: float) -> None:
        self.level = level
        self._seed = seed
        self.effort = effort
        self._rng = Random(seed)

    def __repr__(self) -> str:
        effort = "" if self.effort == 1 else f", effort={self.effort:g}"
        return f"bots.create({self.level!r}, seed={self._seed}{effort})"

    def policy(self, view: View) -> Policy:
        """Each action that it may take, with its chance. Asking changes no later choice."""
        if not view.legal.can_fold:
            return {without_a_bet(view): 1.0}
        if UNKNOWN in view.cards + view.board:
            raise MudanError("bot_unknown_cards")
        if isinstance(view.game, Zhajinhua):
            from mudan.bots import zhajinhua

            return zhajinhua.policy_for(self.level, view)
        if self.level == "casual":
            return casual.policy(view)
        if self.level == "standard":
            from mudan.bots.poker.standard import player as standard

            return standard.policy(view)
        from mudan.bots.poker.strong import player as strong

        return strong.policy(view, self.effort)

    def choose(self, view: View) -> Action:
        """An action drawn from `policy(view)`."""
        return draw(self.policy(view), self._rng)


@overload
def create(
    level: Literal["casual", "standard", "strong"], seed: int | None = None, effort: float = 1
) -> AIPlayer: ...
@overload
def create(level: str, seed: int | None = None, effort: float = 1) -> AIPlayer | Baseline: ...
def create(level: str, seed: int | None = None, effort: float = 1) -> AIPlayer | Baseline:
    """An AI player or a baseline, for any game.

    With a seed, the same views in turn get the same actions.
    `effort` scales the work of a decision, and 0 is the quick player. The work is counted and
    not timed, so a seed repeats on a slow or busy machine.

    >>> from mudan import Holdem, bots
    >>> hand = Holdem().deal([10_000] * 2, deck="As 7c Ah 2d")
    >>> bots.create("always-raise").choose(hand.view(1))
    Raise(to=200)
    """
    if level not in (names := [*LEVELS, *BASELINES]):
        raise MudanError("unknown_bot_level", name=quoted(level), allowed=names)
    if seed is not None and not is_whole(seed):
        raise MudanError("bot_seed", seed=quoted(seed))
    seed, effort = None if seed is None else int(seed), checked_effort(effort)
    return AIPlayer(level, seed, effort) if level in LEVELS else Baseline(BASELINES[level], seed)


def checked_effort(effort: float) -> float:
    if isinstance(effort, bool) or not isinstance(effort, Real) or not 0 <= effort <= MOST_EFFORT:
        raise MudanError("bot_effort", effort=quoted(effort), most=MOST_EFFORT)
    return float(effort)


def fallback(view: View) -> Action:
    """What to do for a bot that failed: check if that is free, else fold. At a showdown, show.

    >>> from mudan import Holdem, bots
    >>> bots.fallback(Holdem().deal([10_000] * 2).view(1))
    Fold()
    """
    if not view.legal.can_fold:
        return Show()
    return Check() if view.legal.can_check else Fold()


def warm_up() -> None:
    """Loads and compiles all that the players need, so that no decision waits for it.

    >>> from mudan import bots
    >>> bots.warm_up()
    """
    from mudan.bots import zhajinhua

    for game in (Holdem(), ShortDeck(), ShortDeck(trips_beat_straight=True)):
        for shoves in (False, True):
            hand = game.deal([100 * game.stake] * 2, seed=0)
            while (seat := hand.to_act) is not None:
                view = hand.view(seat)
                for level in LEVELS:
                    create(level, effort=0).choose(view)  # Every effort runs the same kernels.
                hand.act(seat, raise_to(view, 100 * game.stake) if shoves else stay_in(view))
    zhajinhua.warm_up()


def usual_stack(game: Game) -> int:
    """In stakes: a public table's buy-in, at which the players are measured."""
    return 200 if isinstance(game, Zhajinhua) else 100
