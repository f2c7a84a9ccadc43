"""A table's task in this process, where a test can move the clock and fill the queue."""

import asyncio
import json
import sqlite3
import time
from contextlib import asynccontextmanager

import pytest

from mudan.games import Fold, Holdem
from mudan.room import Table
from mudan.room.protocol.commands import Act, Chat, Sit, Start
from mudan.room.settings import Settings, Tournament
from mudan.server.cluster.node import Node
from mudan.server.config import Staging
from mudan.server.tables.inbox import Inbox
from mudan.server.workers.ai import AiPlayers
from mudan.store import database, migrate
from mudan.store.access import Store
from mudan.store.tables import leases
from mudan.store.tables.directory import Address


class Listener:
    def __init__(self, player):
        self.player = self.name = player
        self._messages = asyncio.Queue()

    def send(self, message):
        self._messages.put_nowait(message.decode())

    def close(self, code):
        pass

    async def until(self, text):
        while text not in (message := await asyncio.wait_for(self._messages.get(), 60)):
            pass
        return json.loads(message)


@asynccontextmanager
async def tournament(folder):
    store = Store(database.connect(database.locate(folder), create=True))
    await store.write(migrate.upgrade)
    node = Node(await store.write(leases.join, False), store, AiPlayers(Staging()), Staging(), None)
    settings = Settings(game=Holdem(), clock=120, tournament=Tournament())
    table = Table.open("t", "friends", settings, pace=0)
    runner = node.open(Address("t", "friends", "holdem", "t"), table)
    ann, bo = Listener("ann"), Listener("bo")
    for person in (ann, bo):
        runner.attach(person, None)
        runner.request(person, Sit("sit"))
    runner.request(ann, Start("start"))
    await ann.until('"type":"turn"')
    yield runner, ann, bo
    await node.stop()
    store.close()


def test_a_machine_that_slept_times_nobody_out_and_skips_no_level(tmp_path, monkeypatch):
    async def run():
        async with tournament(tmp_path) as (runner, ann, _):
            awake = time.monotonic
            monkeypatch.setattr(time, "monotonic", lambda: awake() + 3_600)
            runner.request(ann, Chat("c", "good morning"))
            return await ann.until('"snapshot"')

    snapshot = asyncio.run(run())
    assert snapshot["level"]["number"] == 1
    assert snapshot["turn"]["ms"] > 60_000
    assert "folded" not in json.dumps(snapshot["hand"])


@pytest.mark.parametrize("leap", [-86_400, 86_400])
def test_setting_the_system_clock_disturbs_no_table(tmp_path, monkeypatch, leap):
    async def run():
        async with tournament(tmp_path) as (runner, ann, bo):
            true = time.time
            monkeypatch.setattr(time, "time", lambda: true() + leap)
            runner.attach(late := Listener("cy"), None)
            snapshot = await late.until('"snapshot"')
            dealt = snapshot["hand"][0]["seats"]
            actor = ann if dealt[snapshot["turn"]["seat"]]["player"] == "ann" else bo
            runner.request(actor, Act("fold", snapshot["turn"]["turn"], Fold()))
            await late.until('"new_hand"')  # Only a timer deals it.
            with sqlite3.connect(tmp_path / "mudan.sqlite3") as file:
                [(ended_at,)] = file.execute("SELECT ended_at FROM hands")
            assert ended_at == pytest.approx(time.time(), abs=600)
            return snapshot

    snapshot = asyncio.run(run())
    assert snapshot["level"]["number"] == 1
    assert 60_000 < snapshot["turn"]["ms"] <= 120_000
    assert snapshot["turn"]["wait_ms"] == 0


def test_one_player_cannot_fill_a_tables_queue(tmp_path):
    async def run():
        async with tournament(tmp_path) as (runner, ann, bo):
            for number in range(17):
                runner.request(bo, Chat(str(number), "spam"))
            runner.request(ann, Chat("hello", "hello"))
            return await bo.until('"error"'), await ann.until('"id":"hello"')

    refused, answer = asyncio.run(run())
    assert (refused["code"], refused["id"], answer["type"]) == ("busy", "16", "ack")


def test_a_deadline_and_a_queue_take_turns():
    async def run():
        inbox = Inbox()
        for item in "ab":
            inbox.put(item)
        return [await inbox.get(deadline=0) for _ in range(4)]

    assert asyncio.run(run()) == [None, "a", None, "b"]
