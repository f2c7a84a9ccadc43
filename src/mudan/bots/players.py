"""The three levels, for every game. NumPy and Numba are loaded only by a level that needs them."""

from random import Random
from typing import Protocol

from mudan.bots.poker import casual
from mudan.bots.poker.sizing import stay_in
from mudan.errors import MudanError, quoted
from mudan.games import (
    Action,
    Check,
    Fold,
    Game,
    Holdem,
    Look,
    Muck,
    ShortDeck,
    Show,
    View,
    Zhajinhua,
)
from mudan.games.events import Showed
from mudan.games.legal import is_whole

LEVELS = ("casual", "standard", "strong")


class Bot(Protocol):
    def choose(self, view: View) -> Action:
        """A legal action for the seat to act. After `Look()` it is asked again."""


class Player:
    """Keeps nothing but its dice, so one can serve any game, seat, table or thread."""

    def __init__(self, level: str, seed: int | None) -> None:
        self._level = level
        self._seed = seed
        self._rng = Random(seed)

    def __repr__(self) -> str:
        return f"bots.create({self._level!r}, seed={self._seed})"

    def choose(self, view: View) -> Action:
        if not view.legal.can_fold:
            return without_a_bet(view)
        if isinstance(view.game, Zhajinhua):
            from mudan.bots import zhajinhua

            return zhajinhua.choose(self._level, view, self._rng)
        if self._level == "casual":
            return casual.choose(view, self._rng)
        from mudan.bots.poker import reader

        return reader.choose(self._level, view, self._rng)


def create(level: str, seed: int | None = None) -> Bot:
    """An AI player for any game. With a seed, the same views in turn get the same actions."""
    if level not in LEVELS:
        raise MudanError("unknown_bot_level", name=quoted(level), allowed=list(LEVELS))
    if seed is not None and not is_whole(seed):
        raise MudanError("bot_seed", seed=quoted(seed))
    return Player(level, None if seed is None else int(seed))


def fallback(view: View) -> Action:
    """What to do for a bot that failed: check if that is free, else fold. At a showdown, show."""
    if not view.legal.can_fold:
        return Show()
    return Check() if view.legal.can_check else Fold()


def warm_up() -> None:
    """Loads and compiles all that the players need, so that no decision waits for it."""
    from mudan.bots import zhajinhua

    for game in (Holdem(), ShortDeck(), ShortDeck(trips_beat_straight=True)):
        hand = game.deal([100 * game.stake] * 2, seed=0)
        while (seat := hand.to_act) is not None:
            view = hand.view(seat)
            create("strong").choose(view)
            hand.act(seat, stay_in(view))
    zhajinhua.warm_up()


def usual_stack(game: Game) -> int:
    """In stakes: a public table's buy-in, at which the players are measured."""
    return 200 if isinstance(game, Zhajinhua) else 100


def without_a_bet(view: View) -> Action:
    """The answer where there is nothing to bet on: at a showdown, or out of turn."""
    if view.legal.can_show:
        return Muck() if view.legal.can_muck and _is_beaten(view) else Show()
    if view.legal.can_look:
        return Look()
    raise MudanError("bot_has_no_action")


def _is_beaten(view: View) -> bool:
    """Whether a better hand has been shown for every pot that the viewer could win."""
    if view.hand is None or len(view.board) < 5:
        return False
    better = {
        event.seat
        for event in view.events
        if isinstance(event, Showed) and event.hand and event.hand.strength > view.hand.strength
    }
    return all(better.intersection(pot.seats) for pot in view.pots if view.seat in pot.seats)
