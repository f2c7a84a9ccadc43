"""The slow work that a table hands out, to be done off the event loop."""

import logging

from mudan import bots
from mudan.room.steps import Decide, Decided, Figure, Figured

log = logging.getLogger(__name__)


def perform(work: Decide | Figure) -> Decided | Figured:
    """Never raises: a table goes on without the answer."""
    try:
        if isinstance(work, Decide):
            return Decided(work.token, bots.create(work.level).choose(work.view))
        return Figured(work.hand, _equities(work))
    except Exception as error:
        # The error's own text could name a hidden card.
        log.error("work_failed", extra={"work": type(work).__name__, "error": type(error).__name__})
        return Decided(work.token, None) if isinstance(work, Decide) else Figured(work.hand, ())


def _equities(work: Figure) -> tuple[tuple[float, ...], ...]:
    from mudan import odds  # Loads Numba.

    results = [odds.equity(work.game, work.hands, board=board, threads=1) for board in work.boards]
    return tuple(tuple(round(float(share), 4) for share in each.equity) for each in results)
