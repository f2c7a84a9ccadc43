"""The coach's two processes, and how their time is shared.

`coach` answers whoever is waiting for one hand, a hint or a drill. `analyst` works through the
stored queue of whole evenings and files, at the lowest priority. Neither is the calculator's or the
AI players' process, and each serves people in turn, so a long queue delays only its owner.
"""

import asyncio
import logging
from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from mudan.errors import MudanError
from mudan.review import Decision
from mudan.server import limits
from mudan.server.config import Staging
from mudan.server.workers import analysis_process
from mudan.server.workers.analysis_process import VERSION, analyse
from mudan.server.workers.process import Worker
from mudan.store.access import StorageError, Store
from mudan.store.hands import analyses, own, selection
from mudan.store.hands.analyses import Analysed, Job
from mudan.store.hands.own import OwnHand
from mudan.store.hands.selection import Selected, Selection

log = logging.getLogger(__name__)

T = TypeVar("T")

MOST_TRIES = 3
# How often an idle node looks for work that another node queued or dropped.
_IDLE_SECONDS = 5
# Long enough to compile the kernels on a first run.
_PATIENCE = 600


class Analysis:
    def __init__(self, store: Store, staging: Staging, node: Callable[[], str]) -> None:
        """`node` gives this node's lease."""
        self._store = store
        self._node = node
        self._coach = Worker(
            "coach",
            niceness=12 * staging.nice,
            patience=_PATIENCE,
            most_waiting=limits.QUEUED_FOR_THE_COACH,
        )
        self._analyst = Worker(
            "analyst", niceness=19 * staging.nice, patience=_PATIENCE, most_waiting=1
        )
        self._asking: Counter[str] = Counter()
        self._turns: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._last_served = ""
        self._has_news = asyncio.Event()

    async def call(self, asker: str, function: Callable[..., T], *args: Any) -> T:
        """Runs a short job. Each asker has one place in the line, and their other jobs wait."""
        if self._asking[asker] >= limits.GRADINGS_A_PLAYER:
            raise MudanError("busy")
        self._asking[asker] += 1
        try:
            async with self._turns[asker]:
                return await self._coach.call(function, *args)
        finally:
            self._asking[asker] -= 1
            if not self._asking[asker]:
                del self._asking[asker], self._turns[asker]

    async def review(self, hand: OwnHand, asker: str | None = None) -> list[Decision]:
        """One hand's grades: those that are kept, or else new ones, ahead of the queue."""
        kept = await self._store.look_up(analyses.decisions, hand.player, hand.key, VERSION)
        if kept and (decisions := analysis_process.decode(kept)) is not None:
            return decisions
        done = await self.call(asker or hand.player, analyse, hand)
        with suppress(StorageError):  # A full disk is no reason to withhold the answer.
            await self._store.write(analyses.save, hand.player, hand.key, VERSION, done)
        return analysis_process.decode(done.decisions) or []

    async def submit(self, player: str, chosen: Selection) -> list[Selected]:
        """Queues those of the hands that need it, and returns them all as they stand.

        The biggest pots go first, since the costliest decisions are usually in those.
        """
        store = self._store
        found = await store.read(selection.select, player, chosen, VERSION, limits.REVIEWED_HANDS)
        if new := [hand for hand in found if hand.tally is None and not hand.is_queued]:
            keys = [hand.key for hand in sorted(new, key=lambda hand: -hand.pot)]
            # Each write goes ahead of the one before it.
            for at in reversed(range(0, len(keys), analyses.AT_ONCE)):
                await store.write(analyses.enqueue, player, keys[at : at + analyses.AT_ONCE])
            self._has_news.set()
        return found

    async def run(self) -> None:
        while True:
            self._has_news.clear()
            try:
                while await self.do_one():
                    pass
            except StorageError:
                pass  # The store has logged its own failure.
            except Exception:
                log.exception("analysis_failed")
            with suppress(TimeoutError):
                async with asyncio.timeout(_IDLE_SECONDS):
                    await self._has_news.wait()

    async def do_one(self) -> bool:
        """Analyses the next hand in the queue. False if there is none."""
        store, node = self._store, self._node()
        if not await store.look_up(analyses.has_work, node):
            return False
        if (job := await store.write(analyses.take, node, self._last_served)) is None:
            return False
        self._last_served = job.player
        if done := await self._attempt(job):
            await store.write(analyses.save, job.player, job.hand, VERSION, done)
        return True

    async def _attempt(self, job: Job) -> Analysed | None:
        """None if the process died, so that the hand is tried again. A bad hand is given up."""
        if job.tries <= MOST_TRIES:
            try:
                hand = await self._store.read(own.find, job.player, job.hand)
                return await self._analyst.call(analyse, hand)
            except MudanError as error:
                if isinstance(error, StorageError):
                    raise
                if error.code == "busy":
                    return None
        return Analysed(game="")

    def close(self) -> None:
        self._coach.close()
        self._analyst.close()
