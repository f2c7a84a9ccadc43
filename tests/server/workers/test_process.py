import asyncio
import os
import signal

import pytest

from mudan.server.workers.process import Worker


@pytest.mark.slow
def test_a_worker_that_is_killed_is_logged_at_once_and_started_again(caplog):
    async def run():
        worker = Worker("test", niceness=0, patience=60, most_waiting=1)
        os.kill(first := await worker.call(os.getpid), signal.SIGKILL)
        while not caplog.records:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        second = await worker.call(os.getpid)
        worker.close()
        return first, second

    first, second = asyncio.run(run())
    assert first != second
    [record] = caplog.records
    assert (record.message, record.worker, record.status) == ("worker_died", "test", -9)
