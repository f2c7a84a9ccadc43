"""Stopping tasks for certain."""

import asyncio
from collections.abc import Iterable


async def cancel_all(tasks: Iterable[asyncio.Task[None]]) -> None:
    """Cancels until each task has ended.

    Once is not enough: Python 3.11's `wait_for`, which the Redis client uses, swallows a
    cancellation that arrives together with its result.
    """
    stopping = pending = set(tasks)
    while pending:
        for task in pending:
            task.cancel()
        _, pending = await asyncio.wait(pending, timeout=0.5)
    await asyncio.gather(*stopping, return_exceptions=True)
