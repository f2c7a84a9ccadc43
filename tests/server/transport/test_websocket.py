"""A socket in this process, where a test can shorten its patience."""

import asyncio
import socket

import pytest
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from mudan.server import limits
from mudan.server.ops import metrics
from mudan.server.transport import websocket


class Line:
    """Both ends of one socket."""

    def __init__(self):
        self.client = ClientProtocol(parse_uri("ws://127.0.0.1/"))
        self.writer = websocket.SocketWriter()
        self.accepted, self.gone = asyncio.Event(), asyncio.Event()

    async def handler(self, request):
        self.transport = request.transport
        async with websocket.accept(request, self.writer) as self.viewer:
            self.accepted.set()
            await self.viewer.listen(self.viewer.send)
        self.gone.set()
        return self.viewer.response

    async def connect(self, raw):
        self.raw = raw
        self.client.send_request(self.client.connect())
        self.flush()
        await self.accepted.wait()

    def flush(self):
        self.raw.sendall(b"".join(self.client.data_to_send()))

    async def frames(self, count):
        frames = []
        while len(frames) < count:
            self.client.receive_data(await asyncio.get_running_loop().sock_recv(self.raw, 65_536))
            frames += [each for each in self.client.events_received() if isinstance(each, Frame)]
        return frames

    async def fill(self, size):
        while self.transport.get_write_buffer_size() < size and not self.transport.is_closing():
            self.viewer.send(bytes(1_000))
            await self.writer.flush()


def count(name):
    return metrics.registry.get_sample_value(f"mudan_{name}_total")


def test_a_silent_client_is_pinged_and_dropped_if_it_does_not_answer(run_served, monkeypatch):
    async def scene(_, raw):
        await line.connect(raw)
        (ping,) = await line.frames(1)
        await line.gone.wait()
        return ping.opcode

    monkeypatch.setattr(websocket, "SILENT_SECONDS", 0.05)
    line, before = Line(), count("timed_out")
    assert run_served(line.handler, scene) is Opcode.PING
    assert count("timed_out") == before + 1


def test_a_ping_is_answered_and_what_was_sent_arrives_before_the_close(run_served):
    async def scene(_, raw):
        await line.connect(raw)
        await asyncio.get_running_loop().sock_sendall(raw, b"\x89\x81\0\0\0\0?")
        pong = await line.frames(1)
        line.viewer.send(b"last")
        line.viewer.close(4410)
        line.viewer.send(b"too late")
        frames = pong + await line.frames(2)
        line.flush()
        await line.gone.wait()
        return [(frame.opcode, bytes(frame.data)) for frame in frames]

    line = Line()
    assert run_served(line.handler, scene) == [
        (Opcode.PONG, b"?"),
        (Opcode.TEXT, b"last"),
        (Opcode.CLOSE, (4410).to_bytes(2)),
    ]


@pytest.mark.parametrize("ending", ["silence", "half closed", "closed", "too much"])
def test_a_client_that_has_not_read_everything_is_let_go(run_served, monkeypatch, ending):
    async def scene(server, raw):
        await line.connect(raw)
        await line.fill(limits.UNREAD_BYTES * (2 if ending == "too much" else 0.5))
        if ending == "half closed":
            raw.shutdown(socket.SHUT_WR)
            while not line.transport.is_closing():  # noqa: ASYNC110
                await asyncio.sleep(0.001)
            server.drop_stalled()
            server.drop_stalled()
        elif ending == "closed":
            line.viewer.close(1012)
        await line.gone.wait()
        await asyncio.sleep(0)  # uvloop aborts on its next turn.
        return line.transport.get_write_buffer_size()

    monkeypatch.setattr(websocket, "_CLOSING_SECONDS", 0.05)
    if ending == "silence":
        monkeypatch.setattr(websocket, "SILENT_SECONDS", 0.2)
    line, before = Line(), count("cut_off")
    assert run_served(line.handler, scene) == 0
    assert count("cut_off") - before == (ending == "too much")
