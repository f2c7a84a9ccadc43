"""An HTTP connection in this process, where a test can shorten its patience or ring its timer."""

import asyncio

import pytest

from mudan.server import connection
from tests.support.socket_pair import run_connected

GET = b"GET / HTTP/1.1\r\nHost: a\r\n\r\n"
POST = b"POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 1000000\r\n\r\n"


async def long_answer(scope, receive, send):
    while (await receive()).get("more_body"):
        pass
    await send({"type": "http.response.start", "status": 200})
    await send({"type": "http.response.body", "body": bytes(10_000_000)})


async def no_answer_yet(scope, receive, send):
    await asyncio.Event().wait()


async def until(condition):
    while not condition():  # noqa: ASYNC110
        await asyncio.sleep(0.001)


def survives_a_look(server):
    server.drop_if_stalled()
    return not server.transport.is_closing()


@pytest.mark.parametrize(
    "sent", [b"", GET[:20], POST + b"a", GET], ids=["silent", "headers", "body", "not reading"]
)
def test_a_client_that_stalls_is_dropped(monkeypatch, sent):
    async def scene(server, client):
        client.sendall(sent)
        await until(lambda: not server.connections)
        return server.transport.is_closing()

    monkeypatch.setattr(connection, "_PATIENCE_SECONDS", 0.05)
    assert run_connected(connection.HttpProtocol, long_answer, scene)


def test_a_slow_upload_goes_on_until_it_stops():
    async def scene(server, _):
        looks = []
        for piece in POST, b"a", b"b":
            server.data_received(piece)
            looks.append(survives_a_look(server))
        return [*looks, survives_a_look(server)]

    assert run_connected(connection.HttpProtocol, long_answer, scene) == [True, True, True, False]


def test_a_slow_download_goes_on_until_it_stops():
    async def scene(server, client):
        unsent, looks = server.transport.get_write_buffer_size, []
        server.data_received(GET)
        await until(unsent)
        for _ in range(3):
            before = unsent()
            while unsent() == before:
                await asyncio.get_running_loop().sock_recv(client, 65_536)
                await asyncio.sleep(0)
            looks.append(survives_a_look(server))
        return [*looks, survives_a_look(server)]

    assert run_connected(connection.HttpProtocol, long_answer, scene) == [True, True, True, False]


@pytest.mark.parametrize("sent", [GET, POST + bytes(100_000)], ids=["answering", "not reading"])
def test_a_client_that_waits_for_the_server_is_kept(sent):
    async def scene(server, _):
        server.data_received(sent)
        return [survives_a_look(server) for _ in range(4)]

    assert run_connected(connection.HttpProtocol, no_answer_yet, scene) == [True] * 4
