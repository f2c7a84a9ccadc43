"""Takes the tables' questions to the AI players' process, in batches."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable

from mudan.errors import MudanError
from mudan.room.steps import Decide, Figure, Input
from mudan.server import metrics, thinking
from mudan.server.config import Staging
from mudan.server.worker import Worker

log = logging.getLogger(__name__)

_BATCH = 32
_BEHIND_SECONDS = 3.0


class AiPlayers:
    def __init__(self, staging: Staging) -> None:
        self._perform = staging.perform or thinking.perform
        niceness = 2 if staging.nice else 0
        self._worker = Worker("mudan-ai", niceness=niceness, patience=30, most_waiting=2)
        self._questions: deque[tuple[Decide | Figure, Callable[[Input], None], float]] = deque()
        self._task: asyncio.Task[None] | None = None

    @property
    def behind(self) -> bool:
        """Whether there is more to think about than one core can keep up with."""
        waiting = self._questions
        return len(waiting) > _BATCH and time.monotonic() - waiting[0][2] > _BEHIND_SECONDS

    async def start(self) -> None:
        """Returns once their process answers."""
        await self._worker.call(thinking.perform_all, self._perform, [])

    async def warm_up(self) -> None:
        """Returns once they play at their own levels."""
        await self._probe(thinking.warm_up)
        # Asked again and again, because one long call would hold up their answers.
        while not await self._probe(thinking.is_ready):  # noqa: ASYNC110
            await asyncio.sleep(1)
        log.info("ai_ready")

    async def _probe(self, function: Callable[[], bool | None]) -> bool | None:
        try:
            return await self._worker.call(function)
        except MudanError:  # Their process died. The next one warms up when it is first needed.
            return None

    def ask(self, work: Decide | Figure, answer: Callable[[Input], None]) -> None:
        self._questions.append((work, answer, time.monotonic()))
        if self._task is None:
            self._task = asyncio.create_task(self._drain())

    async def _drain(self) -> None:
        while self._questions:
            batch = [self._questions.popleft() for _ in range(min(_BATCH, len(self._questions)))]
            works = [work for work, _, _ in batch]
            try:
                answers = await self._worker.call(thinking.perform_all, self._perform, works)
            except Exception:
                log.exception("ai_failed")
                answers = [thinking.give_up(work) for work in works]
            for (_, answer, asked), given in zip(batch, answers, strict=True):
                metrics.ai_seconds.observe(time.monotonic() - asked)
                answer(given)
        self._task = None

    def close(self) -> None:
        if self._task is not None:
            self._task.cancel()
        self._worker.close()
