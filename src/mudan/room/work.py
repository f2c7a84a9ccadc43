"""The slow work that a table hands out, to be done off the event loop."""

import logging
from itertools import zip_longest

from mudan import bots
from mudan.bots.rivals import Rival
from mudan.room.steps import Decide, Decided, Figure, Figured

log = logging.getLogger(__name__)


def perform(work: Decide | Figure, effort: float = 1) -> Decided | Figured:
    """Never raises: a table goes on without the answer."""
    try:
        if isinstance(work, Decide):
            return Decided(work.token, _player(work, effort).choose(work.view))
        return Figured(work.hand, _equities(work))
    except Exception as error:
        # The error's own text could name a hidden card.
        log.error("work_failed", extra={"work": type(work).__name__, "error": type(error).__name__})
        return give_up(work)


def _player(work: Decide, effort: float) -> bots.Bot:
    return Rival(work.rival, work.level) if work.rival else bots.create(work.level, effort=effort)


def give_up(work: Decide | Figure) -> Decided | Figured:
    """The answer on which a table checks or folds, or shows no chances."""
    return Decided(work.token, None) if isinstance(work, Decide) else Figured(work.hand, ())


def _equities(work: Figure) -> tuple[tuple[float, ...], ...]:
    from mudan import odds  # Loads Numba.

    results = [
        odds.equity(work.game, work.hands, board=board, dead=dead, threads=1)
        for board, dead in zip_longest(work.boards, work.dead, fillvalue=())
    ]
    return tuple(tuple(round(float(share), 4) for share in each.equity) for each in results)
