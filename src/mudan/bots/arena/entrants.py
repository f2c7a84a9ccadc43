"""Makes a player from its name: a level, a baseline, or a user's `module:Class`."""

import contextlib
import inspect
import pkgutil
from typing import Any

from mudan.bots.baselines import BASELINES, Baseline
from mudan.bots.players import LEVELS, Bot, create
from mudan.errors import MudanError, quoted
from mudan.games import Game, Zhajinhua

NAMES = (*LEVELS, *BASELINES)


def enter(name: str, game: Game, seed: int) -> Bot:
    if name in LEVELS:
        return create(name, seed)
    if name == "never-look" and not isinstance(game, Zhajinhua):
        raise MudanError("arena_zhajinhua_only", name=name)
    if name in BASELINES:
        return Baseline(BASELINES[name], seed)
    if ":" not in name:
        raise MudanError("arena_unknown_bot", name=quoted(name), allowed=list(NAMES))
    try:
        maker = pkgutil.resolve_name(name)
        bot: Bot = maker(seed=seed) if _takes_seed(maker) else maker()
    except (Exception, SystemExit) as error:
        raise MudanError("arena_cannot_load", name=quoted(name), cause=cause(error)) from error
    if not callable(getattr(bot, "choose", None)):
        raise MudanError("arena_not_a_bot", name=quoted(name))
    return bot


def cause(error: BaseException) -> str:
    """A user's error on one line, with nothing that a terminal would obey."""
    text = f"{type(error).__name__}: {error}"[:300]
    return "".join(letter if letter.isprintable() else " " for letter in text)


def _takes_seed(maker: Any) -> bool:
    with contextlib.suppress(ValueError):  # a built-in type may have no signature
        return "seed" in inspect.signature(maker).parameters
    return False
