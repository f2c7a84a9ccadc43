"""What runs in the AI players' processes."""

import functools
import logging
import threading
from collections.abc import Callable

import msgspec

from mudan import bots, room
from mudan.games import Holdem
from mudan.room.steps import Decide, Figure, Input
from mudan.room.work import give_up

log = logging.getLogger(__name__)

# Long enough to load the compiled kernels, though not to compile them on a first run.
_WAIT_FOR_ODDS = 4.0

_odds_ready = threading.Event()
_bots_ready = threading.Event()


def _load_kernels() -> None:
    try:
        from mudan import odds

        odds.equity(Holdem(small_blind=1, big_blind=2), ["AhKh", "QsQd"], threads=1)
        _odds_ready.set()
        bots.warm_up()
        _bots_ready.set()
    except Exception:
        log.exception("warm_up_failed")


@functools.cache
def warm_up() -> None:
    threading.Thread(target=_load_kernels, daemon=True).start()


def is_ready() -> bool:
    return _bots_ready.is_set()


@functools.cache
def _wait_once_for_odds() -> None:
    _odds_ready.wait(_WAIT_FOR_ODDS)


def perform(work: Decide | Figure) -> Input:
    """Until the kernels are ready every AI plays at the casual level, which needs none."""
    if isinstance(work, Figure):
        warm_up()
        _wait_once_for_odds()
        if not _odds_ready.is_set():
            return give_up(work)
    elif work.level != "casual" and not _bots_ready.is_set():
        warm_up()
        work = msgspec.structs.replace(work, level="casual")
    return room.perform(work, effort=0)


def decide_carefully(work: Decide | Figure) -> Input | None:
    """None until this process has loaded its kernels, or if the player failed."""
    warm_up()
    if not _bots_ready.is_set():
        return None
    answer = room.perform(work, effort=1)
    return None if answer == give_up(work) else answer


def perform_all(
    perform: Callable[[Decide | Figure], Input], batch: list[Decide | Figure]
) -> list[Input]:
    return [perform(work) for work in batch]
