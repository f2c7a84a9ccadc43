"""Numbered batches between nodes, over Redis's publish and subscribe.

Redis stores nothing here, and loses messages when it restarts. The numbers only make a loss
known, so that the sockets it touched can be closed. Their clients then resume from the table.
"""

import asyncio
import logging
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from typing import Any

import msgspec
from msgspec import Struct

from mudan.errors import MudanError
from mudan.server.cluster.messages import NodeMessage
from mudan.server.cluster.tasks import cancel_all

log = logging.getLogger(__name__)

_SILENCE_SECONDS = 5.0
_MOST_UNSENT = 100_000


class _Batch(Struct, array_like=True):
    sender: str
    number: int
    """Counts the batches with messages. A greeting has none, so missing one is no loss."""
    messages: list[NodeMessage]


_encode = msgspec.msgpack.Encoder().encode
_decode = msgspec.msgpack.Decoder(_Batch).decode


def connect(url: str) -> Any:
    try:
        from redis.asyncio import Redis
    except ImportError:
        raise MudanError("cluster_extra_missing") from None
    try:
        return Redis.from_url(url, socket_connect_timeout=2, socket_timeout=_SILENCE_SECONDS)
    except ValueError as error:
        raise MudanError("bad_setting", name="redis", cause=str(error)) from None


async def check(url: str) -> None:
    async with connect(url) as redis:
        try:
            await redis.ping()
        except Exception as error:
            raise MudanError("redis_failed", cause=str(error)) from None


class Bus:
    def __init__(
        self,
        node: str,
        url: str,
        receive: Callable[[str, NodeMessage], None],
        lost: Callable[[str], None],
    ) -> None:
        self._node = node
        self._redis = connect(url)
        self._receive = receive
        self._lost = lost
        self._unsent: defaultdict[str, list[NodeMessage]] = defaultdict(list)
        self._has_unsent = asyncio.Event()
        self._has_subscribed = asyncio.Event()
        self._sent: Counter[str] = Counter()
        self._received: Counter[str] = Counter()
        self._heard_at: dict[str, float] = {}
        self._tasks: list[asyncio.Task[None]] = []

    def start(self) -> None:
        self._tasks = [asyncio.create_task(work) for work in (self._listen(), self._publish())]

    async def stop(self) -> None:
        await cancel_all(self._tasks)
        await self._redis.aclose()

    def send(self, node: str, message: NodeMessage) -> None:
        unsent = self._unsent[node]
        if len(unsent) >= _MOST_UNSENT:
            unsent.clear()
            self._sent[node] += 1  # Skipping a number tells the other node of the loss.
        unsent.append(message)
        self._has_unsent.set()

    def broadcast(self, message: NodeMessage) -> None:
        for node in self._heard_at:
            self.send(node, message)

    def beat(self, members: set[str]) -> set[str]:
        """Greets the other nodes, so a last lost batch shows too. Returns those in touch."""
        now = time.monotonic()
        others = members - {self._node}
        self._heard_at = {node: self._heard_at.get(node, now) for node in others}
        for node in others:
            self._unsent.setdefault(node, [])
        self._has_unsent.set()
        return {node for node in others if now - self._heard_at[node] < _SILENCE_SECONDS}

    async def _publish(self) -> None:
        await self._has_subscribed.wait()  # Or the first answer would find nobody listening.
        while True:
            await self._has_unsent.wait()
            self._has_unsent.clear()
            unsent, self._unsent = self._unsent, defaultdict(list)
            self._sent.update(node for node, messages in unsent.items() if messages)
            try:
                pipeline = self._redis.pipeline(transaction=False)
                for node, messages in unsent.items():
                    batch = _Batch(self._node, self._sent[node], messages)
                    pipeline.publish(f"mudan:{node}", _encode(batch))
                await pipeline.execute()
            except Exception:
                log.debug("batch_lost", exc_info=True)  # An outage is logged by the listener.
                await asyncio.sleep(0.2)

    async def _listen(self) -> None:
        failing = False
        while True:
            try:
                async with self._redis.pubsub(ignore_subscribe_messages=True) as channel:
                    await channel.subscribe(f"mudan:{self._node}")
                    await channel.get_message(timeout=_SILENCE_SECONDS)  # Redis's confirmation.
                    self._has_subscribed.set()
                    if failing:
                        failing = False
                        log.warning("redis_recovered")
                    await self._read(channel)
            except Exception:
                if not failing:
                    failing = True
                    log.exception("redis_failed")
                await asyncio.sleep(0.5)

    async def _read(self, channel: Any) -> None:
        """Returns when other nodes should have been heard and were not: the link may be dead."""
        heard = time.monotonic()
        while not self._heard_at or time.monotonic() - heard < _SILENCE_SECONDS:
            message = await channel.get_message(ignore_subscribe_messages=True, timeout=1)
            if message is not None or not self._heard_at:
                heard = time.monotonic()
            if message is not None:
                self._open(_decode(message["data"]))

    def _open(self, batch: _Batch) -> None:
        sender = batch.sender
        self._heard_at[sender] = time.monotonic()
        expected = self._received[sender] + bool(batch.messages)
        if batch.number < expected:
            return  # Redis's client sent it again after a broken connection.
        if batch.number > expected:
            self._lost(sender)
        self._received[sender] = batch.number
        for message in batch.messages:
            self._receive(sender, message)
