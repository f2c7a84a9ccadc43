import gc
import socket
import sys
import weakref

import pytest

from mudan.server.connection import HttpProtocol
from mudan.server.garbage import Heap
from tests.support.client import play_out
from tests.support.rooms import deal_in
from tests.support.server import Server, wait_until

PARTS = {
    "websockets.server.ServerProtocol",
    "mudan.server.line.Protocol",
    "mudan.server.line.Line",
    "mudan.server.runner.Runner",
    "mudan.room.context.Context",
    "mudan.room.live.Live",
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
    ("crowd_after", "blocks_after", "collected"),
    [
        ((1_200, 200), 1_500_000, False),
        ((1_200, 200), 2_500_000, True),
        ((5_000, 834), 3_200_000, False),
        ((0, 0), 900_000, True),
    ],
    ids=["a little garbage", "doubled", "more players", "the room has emptied"],
)
def test_a_full_collection_is_for_garbage_and_not_for_growth(
    monkeypatch, crowd_after, blocks_after, collected
):
    crowd, blocks = (1_200, 200), 1_000_000
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: blocks)
    heap = Heap(lambda: crowd)
    garbage = weakref.ref(Loop())
    crowd, blocks = crowd_after, blocks_after
    heap.collect_if_doubled()
    assert (garbage() is None) == collected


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
        parts = PARTS | {f"{HttpProtocol.__module__}.{HttpProtocol.__name__}"}
        wait_until(lambda: not parts & server.census(), seconds=20)


def test_steps_that_could_not_be_stored_are_freed_too(tmp_path):
    with Server(tmp_path) as server:
        _, (host, _) = deal_in([server.player(), server.player()])
        with server.full_disk():
            assert host.send("pause")["code"] == "storage_failed"
            assert host.until("stalled")["stalled"]
        host.until("snapshot")
        wait_until(lambda: "mudan.store.journal.Step" not in server.census(), seconds=20)
