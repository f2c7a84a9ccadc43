import asyncio
import contextlib

from mudan.server.cluster.tasks import cancel_all


def test_a_task_that_swallows_a_cancellation_is_still_stopped():
    async def stubborn():
        with contextlib.suppress(asyncio.CancelledError):
            await asyncio.Event().wait()
        await asyncio.Event().wait()

    async def scene():
        task = asyncio.create_task(stubborn())
        await asyncio.sleep(0)
        await cancel_all([task])
        return task

    assert asyncio.run(scene()).cancelled()
