"""Two ends of the bus in this process, with a real Redis between them."""

import asyncio
from contextlib import asynccontextmanager

import pytest
from redis.asyncio.client import Pipeline, PubSub

from mudan.server.cluster.bus import Bus, connect
from mudan.server.cluster.messages import Detach

pytestmark = pytest.mark.slow

MEMBERS = {"a", "b"}


@asynccontextmanager
async def node(name, redis):
    """A bus, and a queue of its messages and of "lost" for each loss that it notices."""
    heard = asyncio.Queue()
    bus = Bus(
        name,
        redis.url,
        receive=lambda _, message: heard.put_nowait(message),
        lost=lambda _: heard.put_nowait("lost"),
    )
    bus.start()
    try:
        async with asyncio.timeout(60):
            yield bus, heard
    finally:
        await bus.stop()


@asynccontextmanager
async def intercepted(name, redis):
    """Takes the one batch that is sent, during a `with`, to a node that is not listening yet."""
    async with connect(redis.url) as client, client.pubsub() as channel:
        await channel.subscribe(f"mudan:{name}")
        assert (await channel.get_message(timeout=60))["type"] == "subscribe"
        yield
        assert (await channel.get_message(timeout=60))["type"] == "message"


@pytest.mark.parametrize(
    ("missed", "noticed"), [([], []), ([Detach(1)], ["lost"])], ids=["a greeting", "a message"]
)
def test_a_missed_batch_is_a_loss_only_if_it_held_something(redis, missed, noticed):
    async def run():
        async with node("a", redis) as (a, a_heard):
            async with intercepted("b", redis):
                a.beat(MEMBERS)
                for message in missed:
                    a.send("b", message)
            async with node("b", redis) as (b, b_heard):
                b.send("a", Detach(2))
                assert await a_heard.get() == Detach(2)
                a.beat(MEMBERS)
                assert [await b_heard.get() for _ in noticed] == noticed
                a.send("b", Detach(3))
                assert await b_heard.get() == Detach(3)

    asyncio.run(run())


def test_a_new_node_asks_nothing_until_it_can_hear_the_answer(redis, monkeypatch):
    subscribe, on_its_way = PubSub.subscribe, []

    async def arrive_late(channel, name):
        await asyncio.sleep(0.3)
        await subscribe(channel, name)

    async def subscribe_late(channel, name):
        """Returns, as the real one does, before Redis has the command."""
        await channel.connect()
        on_its_way.append(asyncio.create_task(arrive_late(channel, name)))

    async def run():
        async with node("a", redis) as (a, a_heard):
            a.send("a", Detach(0))
            assert await a_heard.get() == Detach(0)
            monkeypatch.setattr(PubSub, "subscribe", subscribe_late)
            async with node("b", redis) as (b, b_heard):
                b.send("a", Detach(1))
                a.send("b", await a_heard.get())
                assert await b_heard.get() == Detach(1)

    asyncio.run(run())


def test_a_batch_that_arrives_twice_is_opened_once(redis, monkeypatch):
    publish = Pipeline.publish

    def publish_twice(pipeline, *message):
        publish(pipeline, *message)
        publish(pipeline, *message)

    async def run():
        async with node("a", redis) as (a, a_heard):
            for number in range(3):
                a.send("a", Detach(number))
                assert await a_heard.get() == Detach(number)

    monkeypatch.setattr(Pipeline, "publish", publish_twice)
    asyncio.run(run())
