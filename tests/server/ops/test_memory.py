import gc
import socket
import sys
import time
import weakref

import pytest

from mudan.server.ops.memory import FullCollections
from tests.support.client import play_out
from tests.support.rooms import deal_in
from tests.support.server import Server, wait_until

PARTS = {
    "mudan.server.transport.websocket.SocketViewer",
    "mudan.server.tables.runner.Runner",
    "mudan.room.context.Context",
    "mudan.room.hand.live.Live",
}


class Loop:
    def __init__(self):
        self.itself = self


@pytest.fixture
def no_automatic_collection():
    gc.disable()
    yield
    gc.enable()


@pytest.mark.usefixtures("no_automatic_collection")
@pytest.mark.parametrize(
    ("growth", "minutes", "collected"), [(1.9, 59, False), (2.1, 0, True), (1, 61, True)]
)
def test_an_old_cycle_is_collected_when_the_heap_doubles_or_within_the_hour(
    monkeypatch, growth, minutes, collected
):
    blocks, now = 1_000_000, 0
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: blocks)
    monkeypatch.setattr(time, "monotonic", lambda: now)
    full, garbage = FullCollections(), weakref.ref(Loop())
    blocks, now = blocks * growth, minutes * 60
    full.run_if_due()
    assert (garbage() is None) == collected
    garbage = weakref.ref(Loop())
    full.run_if_due()
    assert garbage() is not None


@pytest.mark.slow
def test_sockets_and_tables_are_freed_without_a_full_collection(tmp_path):
    with Server(tmp_path, pace=0.05, ai="folding", linger=1) as server:
        ann, bo = server.player(), server.player()
        _, sockets = deal_in([ann, bo])
        play_out(sockets)
        assert sockets[0].send("act", turn=0, action={"type": "fold"})["type"] == "error"
        sockets[0].do("pause")
        polite, vanished, garbled = *sockets, bo.connect(bo.post("/api/practice", game="holdem"))
        assert server.census() >= PARTS
        polite.close()
        vanished.connection.socket.shutdown(socket.SHUT_RDWR)
        garbled.connection.socket.sendall(b"\xff\xff\xff\xff")
        ann.close()
        bo.close()
        wait_until(lambda: not PARTS & server.census(), seconds=20)


@pytest.mark.slow
def test_steps_that_could_not_be_stored_are_freed_too(tmp_path):
    with Server(tmp_path) as server:
        _, (host, _) = deal_in([server.player(), server.player()])
        with server.full_disk():
            assert host.send("pause")["code"] == "storage_failed"
            assert host.until("stalled")["stalled"]
        host.until("snapshot")
        wait_until(lambda: "mudan.store.tables.journal.Change" not in server.census(), seconds=20)
