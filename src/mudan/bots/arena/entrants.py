"""Makes a player from its name: a level, a baseline, an exploiter or a user's `module:Class`."""

import contextlib
import inspect
import pkgutil
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from mudan.bots.arena.rotes import BUILD_AND_BLUFF
from mudan.bots.baselines import BASELINES
from mudan.bots.players import LEVELS, Bot, create
from mudan.errors import MudanError, quoted
from mudan.games import Game, Zhajinhua


class Exploiter(NamedTuple):
    """An entrant that is built to beat a player whose policy it may ask for."""

    games: tuple[str, ...]
    maker: str
    """As `module:Class`, so that it loads only when it plays. It is called with `game=`, `seed=`
    and `target=`, which is its own copy of the first other player named."""
    reads_policy: bool = True


_POKER = ("holdem", "short-deck")
EXPLOITERS: Mapping[str, Exploiter] = {
    "best-response": Exploiter(
        _POKER, "mudan.bots.poker.exploiters.best_response:LocalBestResponse"
    ),
    "rule-of-thumb": Exploiter(
        _POKER, "mudan.bots.poker.exploiters.rule_of_thumb:RuleOfThumb", reads_policy=False
    ),
}
ROTE = "rote"
"""Zhajinhua's exploiter. A match plays the rote that its own search has found."""
NAMES = (*LEVELS, *BASELINES, *EXPLOITERS, ROTE)


def enter(name: str, game: Game, seed: int, effort: float = 1, others: Iterable[str] = ()) -> Bot:
    """`effort` is for the levels, and an exploiter finds its target among `others`."""
    if name in EXPLOITERS:
        return _exploiter(name, game, seed, effort, others)
    if name in ("never-look", ROTE) and not isinstance(game, Zhajinhua):
        raise MudanError("arena_zhajinhua_only", name=name)
    if name == ROTE:
        return BUILD_AND_BLUFF
    if name in LEVELS or name in BASELINES:
        return create(name, seed, effort)
    if ":" not in name:
        raise MudanError("arena_unknown_bot", name=quoted(name), allowed=list(NAMES))
    return load(name, seed)


def load(name: str, seed: int) -> Bot:
    """A user's `module:Class`. It is given `seed=` if it takes one."""
    try:
        maker = pkgutil.resolve_name(name)
        bot: Bot = maker(seed=seed) if _takes_seed(maker) else maker()
    except (Exception, SystemExit) as error:
        raise MudanError("arena_cannot_load", name=quoted(name), cause=cause(error)) from error
    if not callable(getattr(bot, "choose", None)):
        raise MudanError("arena_not_a_bot", name=quoted(name))
    return bot


def _exploiter(name: str, game: Game, seed: int, effort: float, others: Iterable[str]) -> Bot:
    exploiter = EXPLOITERS[name]
    if game.name not in exploiter.games:
        raise MudanError("arena_other_game", name=name)
    targets = (enter(other, game, seed, effort) for other in others if other not in EXPLOITERS)
    target = next(targets, None)
    if exploiter.reads_policy and not callable(getattr(target, "policy", None)):
        raise MudanError("arena_needs_policy", name=name)
    bot: Bot = pkgutil.resolve_name(exploiter.maker)(game=game, seed=seed, target=target)
    return bot


def cause(error: BaseException) -> str:
    """A user's error on one line, with nothing that a terminal would obey."""
    text = f"{type(error).__name__}: {error}"[:300]
    return "".join(letter if letter.isprintable() else " " for letter in text)


def _takes_seed(maker: Any) -> bool:
    with contextlib.suppress(ValueError):  # a built-in type may have no signature
        return "seed" in inspect.signature(maker).parameters
    return False
