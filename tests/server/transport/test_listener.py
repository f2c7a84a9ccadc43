"""HTTP connections in this process, where a test can shorten the server's patience."""

import asyncio
import contextlib
import errno
import socket

import pytest
from aiohttp.web import Response

from mudan.errors import MudanError
from mudan.server.http import web
from mudan.server.transport import listener

GET = b"GET / HTTP/1.1\r\nHost: a\r\n\r\n"
POST = b"POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 30\r\n\r\n"
LONG = 20_000_000


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(listener, "STALLED_SECONDS", 0.05)


async def echo(request):
    try:
        return Response(body=await web.read_bytes(request, 100))
    except MudanError as error:
        return web.failure(error)


async def read_to_end(client):
    heard = bytearray()
    with contextlib.suppress(ConnectionResetError):
        while more := await asyncio.get_running_loop().sock_recv(client, 65_536):
            heard += more
    return heard


async def until(condition):
    while not condition():  # noqa: ASYNC110
        await asyncio.sleep(0.001)


def long_answer(transports):
    async def handler(request):
        transports.append(request.transport)
        return Response(body=bytes(LONG))

    return handler


@pytest.mark.usefixtures("impatient")
@pytest.mark.parametrize("sent", [b"", GET[:20]], ids=["silent", "headers"])
def test_a_client_that_sends_no_whole_request_is_dropped(run_served, sent):
    async def scene(_, client):
        client.sendall(sent)
        return await read_to_end(client)

    assert run_served(echo, scene) == b""


@pytest.mark.usefixtures("impatient")
def test_a_body_that_stops_is_refused(run_served):
    async def scene(_, client):
        client.sendall(POST + b"a")
        return await asyncio.get_running_loop().sock_recv(client, 65_536)

    assert b"cut_short" in run_served(echo, scene)


@pytest.mark.usefixtures("impatient")
def test_a_client_that_stops_reading_is_dropped(run_served):
    transports = []

    async def scene(_, client):
        client.sendall(GET)
        await until(lambda: transports and transports[0].is_closing())
        return await read_to_end(client)

    assert 0 < len(run_served(long_answer(transports), scene)) < LONG


def test_a_slow_download_goes_on_until_it_stops(run_served):
    transports = []

    async def scene(server, client):
        def survives_a_check():
            server.drop_stalled()
            return not transports[0].is_closing()

        client.sendall(GET)
        await until(lambda: transports and transports[0].get_write_buffer_size())
        unsent, checks = transports[0].get_write_buffer_size, []
        for _ in range(3):
            before = unsent()
            while unsent() == before:
                await asyncio.get_running_loop().sock_recv(client, 65_536)
                await asyncio.sleep(0)
            checks.append(survives_a_check())
        return [*checks, survives_a_check()]

    assert run_served(long_answer(transports), scene) == [True, True, True, False]


@pytest.mark.usefixtures("impatient")
def test_a_client_that_waits_for_the_server_is_kept(run_served):
    async def slow(_):
        await asyncio.sleep(4 * listener.STALLED_SECONDS)
        return Response(text="at last")

    async def scene(_, client):
        client.sendall(GET)
        return await read_to_end(client)

    assert run_served(slow, scene).endswith(b"at last")


def test_a_failed_accept_loses_no_later_client_and_nothing_waits_for_nagle(run_served, caplog):
    async def no_delay(request):
        raw = request.transport.get_extra_info("socket")
        return Response(text=str(bool(raw.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY))))

    class Unlucky(socket.socket):
        failures = 2

        def accept(self):
            if self.failures:
                self.failures -= 1
                raise OSError(errno.ECONNABORTED, "The client gave up")
            return super().accept()

    async def scene(server, _):
        listening = Unlucky(fileno=listener.bind("127.0.0.1", 0).detach())
        await server.start(listening)
        with socket.create_connection(listening.getsockname()) as client:
            client.setblocking(False)
            client.sendall(GET.replace(b"1.1", b"1.0"))
            return await read_to_end(client)

    assert run_served(no_delay, scene).endswith(b"True")
    assert caplog.messages == ["accept_failed"]
