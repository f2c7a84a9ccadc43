import asyncio
import threading
from itertools import count

import pytest

from mudan.errors import MudanError
from mudan.games import Call, Check, Fold
from mudan.room.steps import Decide, Decided
from mudan.server.config import Staging
from mudan.server.ops import metrics
from mudan.server.workers import ai_process
from mudan.server.workers.ai import AiPlayers
from mudan.server.workers.process import Worker


@pytest.mark.parametrize("dies_at", [None, 1, 2], ids=["lives", "dies at once", "dies later"])
def test_the_log_says_when_the_kernels_are_ready_and_no_sooner(monkeypatch, caplog, dies_at):
    calls = count(1)

    async def call_here(_, function):
        if next(calls) == dies_at:
            raise MudanError("busy")
        return function()

    async def run():
        warming = asyncio.create_task(AiPlayers(Staging()).warm_up())
        await asyncio.sleep(0)
        assert caplog.messages == []
        ready.set()
        await warming

    monkeypatch.setattr(Worker, "call", call_here)
    monkeypatch.setattr(ai_process, "warm_up", lambda: None)
    monkeypatch.setattr(ai_process, "_bots_ready", ready := threading.Event())
    caplog.set_level("INFO", "mudan.server.workers.ai")
    asyncio.run(run())
    assert caplog.messages == ["ai_ready"]


class Bench:
    """AI players whose careful process answers only when the test lets it."""

    def __init__(self, monkeypatch):
        self.careful = asyncio.Queue()
        monkeypatch.setattr(Worker, "call", self.call)
        self.ai = AiPlayers(Staging())

    async def call(self, function, *args):
        if function is ai_process.perform_all:
            return [Decided(work.token, Check()) for work in args[1]]
        if function is ai_process.decide_carefully:
            if (action := await self.careful.get()) is None:
                raise MudanError("busy")
            return Decided(args[0].token, action)
        return True

    def ask(self, token, seconds, level="strong"):
        answered = asyncio.get_running_loop().create_future()
        self.ai.ask(Decide(token, level, None, seconds), lambda x: answered.set_result(x.action))
        return answered


def run_bench(monkeypatch, scene):
    async def run():
        bench = Bench(monkeypatch)
        await bench.ai.warm_up()
        return await asyncio.wait_for(scene(bench), 30)

    return asyncio.run(run())


@pytest.mark.parametrize(("careful", "played"), [(Call(), Call()), (None, Check())])
def test_the_careful_answer_is_played_unless_its_process_dies(monkeypatch, careful, played):
    async def scene(bench):
        answer = bench.ask(1, seconds=600)
        await bench.ask(2, seconds=600, level="casual")  # It does not wait behind the first.
        assert not answer.done()
        bench.careful.put_nowait(careful)
        return await answer

    assert run_bench(monkeypatch, scene) == played


def test_a_slow_decision_is_replaced_when_the_pause_ends_and_then_ignored(monkeypatch):
    async def scene(bench):
        first = await bench.ask(1, seconds=0.15)
        second = bench.ask(2, seconds=600)
        bench.careful.put_nowait(Fold())
        bench.careful.put_nowait(Call())
        return first, await second

    assert run_bench(monkeypatch, scene) == (Check(), Call())


def test_when_the_careful_process_is_busy_tables_get_quick_answers_at_once(monkeypatch):
    async def scene(bench):
        answers = [bench.ask(token, seconds=600) for token in range(20)]
        await answers[-1]
        return [answer.done() for answer in answers]

    before = metrics.registry.get_sample_value("mudan_ai_hurried_total")
    assert run_bench(monkeypatch, scene) == [False] * 4 + [True] * 16
    assert metrics.registry.get_sample_value("mudan_ai_hurried_total") == before + 16


def test_each_process_decides_with_its_own_effort(monkeypatch):
    monkeypatch.setattr(ai_process.room, "perform", lambda work, effort: Decided(effort, Call()))
    monkeypatch.setattr(ai_process, "warm_up", lambda: None)
    monkeypatch.setattr(ai_process, "_bots_ready", ready := threading.Event())
    work = Decide(1, "strong", None)
    assert ai_process.decide_carefully(work) is None
    ready.set()
    assert [each(work).token for each in (ai_process.perform, ai_process.decide_carefully)] == [
        0,
        1,
    ]
