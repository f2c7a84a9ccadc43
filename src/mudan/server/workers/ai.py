"""Takes the tables' questions to the AI players' two processes.

The quick process answers everything, at effort 0. The careful one is asked as well if it has time,
and its answer is preferred if it comes before the table's pause ends. So a slow decision holds up
no other, and no pause shows how long one took.
"""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable

from mudan.errors import MudanError
from mudan.room.steps import Decide, Figure, Input
from mudan.room.work import give_up
from mudan.server.config import Staging
from mudan.server.ops import metrics
from mudan.server.workers import ai_process
from mudan.server.workers.process import Worker

log = logging.getLogger(__name__)

BEHIND_SECONDS = 3.0
_BATCH = 32
_MOST_CAREFUL = 4
# What it may take for an answer to reach its table and be stored.
_MARGIN_SECONDS = 0.1


class _Question:
    def __init__(self, work: Decide | Figure, answer: Callable[[Input], None]) -> None:
        self.work = work
        self.asked_at = time.monotonic()
        self.is_answered = False
        self._answer = answer
        self._quick: Input | None = None
        self._waiting: asyncio.TimerHandle | None = None

    def wait_for_careful(self, seconds: float) -> None:
        self._waiting = asyncio.get_running_loop().call_later(seconds, self.take_careful, None)

    def take_careful(self, given: Input | None) -> None:
        """None means that no careful answer will come in time."""
        if self._waiting is not None:
            self._waiting.cancel()
            self._waiting = None
            if given is None:
                metrics.ai_hurried.inc()
        self._give(given or self._quick)

    def take_quick(self, given: Input) -> None:
        self._quick = given
        if self._waiting is None:
            self._give(given)

    def _give(self, given: Input | None) -> None:
        if given is not None and not self.is_answered:
            self.is_answered = True
            metrics.ai_seconds.observe(time.monotonic() - self.asked_at)
            self._answer(given)


class AiPlayers:
    def __init__(self, staging: Staging) -> None:
        self._perform = staging.perform or ai_process.perform
        self._has_stand_in = staging.perform is not None
        self._quick = Worker("ai", niceness=2 * staging.nice, patience=30, most_waiting=2)
        self._careful = Worker(
            "careful-ai", niceness=10 * staging.nice, patience=30, most_waiting=1
        )
        self._for_quick: deque[_Question] = deque()
        self._for_careful: deque[_Question] = deque()
        self._quick_task: asyncio.Task[None] | None = None
        self._careful_task: asyncio.Task[None] | None = None
        self._is_warm = False

    @property
    def behind(self) -> bool:
        """Whether there is more to decide than one core can keep up with, even at effort 0."""
        waiting = self._for_quick
        return len(waiting) > _BATCH and time.monotonic() - waiting[0].asked_at > BEHIND_SECONDS

    async def start(self) -> None:
        """Returns once the quick process answers."""
        await self._quick.call(ai_process.perform_all, self._perform, [])

    async def warm_up(self) -> None:
        """Returns once they play at their own levels."""
        await self._probe(ai_process.warm_up)
        # Asked again and again, because one long call would hold up their answers.
        while not await self._probe(ai_process.is_ready):  # noqa: ASYNC110
            await asyncio.sleep(1)
        # Only now may the careful process start, or both would compile the same kernels.
        self._is_warm = True
        log.info("ai_ready")

    async def _probe(self, function: Callable[[], bool | None]) -> bool | None:
        try:
            return await self._quick.call(function)
        except MudanError:  # Their process died. The next one warms up when it is first needed.
            return None

    def ask(self, work: Decide | Figure, answer: Callable[[Input], None]) -> None:
        question = _Question(work, answer)
        # The other levels play the same at any effort.
        if isinstance(work, Decide) and work.level == "strong" and not self._has_stand_in:
            self._ask_careful(question, work.seconds - _MARGIN_SECONDS)
        self._for_quick.append(question)
        self._quick_task = self._quick_task or asyncio.create_task(self._answer_quickly())

    def _ask_careful(self, question: _Question, seconds: float) -> None:
        is_busy = len(self._for_careful) >= _MOST_CAREFUL or len(self._for_quick) >= _BATCH
        if is_busy or seconds <= 0 or not self._is_warm:
            metrics.ai_hurried.inc()
            return
        question.wait_for_careful(seconds)
        self._for_careful.append(question)
        self._careful_task = self._careful_task or asyncio.create_task(self._answer_carefully())

    async def _answer_quickly(self) -> None:
        while waiting := self._for_quick:
            batch = [waiting.popleft() for _ in range(min(_BATCH, len(waiting)))]
            works = [question.work for question in batch]
            try:
                answers = await self._quick.call(ai_process.perform_all, self._perform, works)
            except Exception:
                log.exception("ai_failed")
                answers = [give_up(work) for work in works]
            for question, given in zip(batch, answers, strict=True):
                question.take_quick(given)
        self._quick_task = None

    async def _answer_carefully(self) -> None:
        while self._for_careful:
            question = self._for_careful.popleft()
            if question.is_answered:
                continue
            try:
                given = await self._careful.call(ai_process.decide_carefully, question.work)
            except Exception:
                log.exception("ai_failed")
                given = None
            question.take_careful(given)
        self._careful_task = None

    def close(self) -> None:
        for task in (self._quick_task, self._careful_task):
            if task is not None:
                task.cancel()
        self._quick.close()
        self._careful.close()
