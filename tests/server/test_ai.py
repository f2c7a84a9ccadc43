import asyncio
import threading
from itertools import count

import pytest

from mudan.errors import MudanError
from mudan.server import thinking
from mudan.server.ai import AiPlayers
from mudan.server.config import Staging
from mudan.server.worker import Worker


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
    monkeypatch.setattr(thinking, "warm_up", lambda: None)
    monkeypatch.setattr(thinking, "_bots_ready", ready := threading.Event())
    caplog.set_level("INFO", "mudan.server.ai")
    asyncio.run(run())
    assert caplog.messages == ["ai_ready"]
