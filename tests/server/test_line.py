"""A socket in this process, where a test can ring its timers."""

import asyncio
from unittest.mock import Mock

import uvicorn
from uvicorn.server import ServerState
from websockets.client import ClientProtocol
from websockets.frames import Opcode
from websockets.uri import parse_uri

from mudan.server.line import Protocol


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
