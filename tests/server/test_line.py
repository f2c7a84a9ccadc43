"""A socket in this process, where a test can ring its timers."""

import asyncio
import socket
from unittest.mock import Mock

import pytest
import uvicorn
from uvicorn.server import ServerState
from websockets.client import ClientProtocol
from websockets.frames import Opcode
from websockets.uri import parse_uri

from mudan.server import metrics
from mudan.server.line import MOST_UNSENT, Protocol
from tests.support.socket_pair import run_connected


def test_only_a_client_that_has_been_silent_is_pinged():
    accepted, client = asyncio.Event(), ClientProtocol(parse_uri("ws://127.0.0.1/"))

    async def app(scope, receive, send):
        await receive()
        await send({"type": "websocket.accept"})
        accepted.set()
        await receive()

    def pings_after_a_beat(server):
        client.events_received()
        server.send_keepalive_ping()
        return [frame.opcode for frame in client.events_received()]

    async def run():
        server = Protocol(uvicorn.Config(app, log_config=None), ServerState(), {})
        wire = {"get_extra_info.return_value": None, "is_closing.return_value": False}
        server.connection_made(Mock(write=client.receive_data, **wire))
        client.send_request(client.connect())
        server.data_received(b"".join(client.data_to_send()))
        await accepted.wait()
        server.listener = Mock()
        client.send_text(b"hello")
        server.data_received(b"".join(client.data_to_send()))
        return pings_after_a_beat(server), pings_after_a_beat(server)

    assert asyncio.run(run()) == ([], [Opcode.PING])


@pytest.mark.parametrize(("ending", "counted"), [("silence", 1), ("half closed", 0)])
def test_a_client_that_has_not_read_everything_is_let_go_all_the_same(ending, counted):
    accepted, gone = asyncio.Event(), asyncio.Event()
    client = ClientProtocol(parse_uri("ws://127.0.0.1/"))

    async def app(scope, receive, send):
        await receive()
        await send({"type": "websocket.accept"})
        accepted.set()
        await receive()
        gone.set()

    async def scene(server, theirs):
        client.send_request(client.connect())
        theirs.sendall(b"".join(client.data_to_send()))
        await accepted.wait()
        while server.transport.get_write_buffer_size() < MOST_UNSENT // 2:
            server.transport.write(bytes(1_000))
        if ending == "silence":
            server.keepalive_timeout()
        else:
            theirs.shutdown(socket.SHUT_WR)
        await gone.wait()

    before = metrics.registry.get_sample_value("mudan_timed_out_total")
    run_connected(Protocol, app, scene)
    assert metrics.registry.get_sample_value("mudan_timed_out_total") - before == counted
