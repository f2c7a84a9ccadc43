"""Accepts connections for the web application, and drops those whose client has stalled."""

import asyncio
import contextlib
import logging
import socket
from collections.abc import Coroutine

from aiohttp.web import Application, AppRunner

from mudan.server import limits

log = logging.getLogger(__name__)

STALLED_SECONDS = 60.0
_ACCEPTED_AT_ONCE = 32
_RETRY_SECONDS = 0.05
_SHUTDOWN_SECONDS = 1.0


def bind(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    return socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=both)


class Listener:
    """Takes the place of `loop.create_server`, which on Windows stops at the first failed accept.

    See CPython issue 93821. It also gives us every connection's transport to watch.
    """

    def __init__(self, app: Application) -> None:
        self._runner = AppRunner(
            app,
            keepalive_timeout=STALLED_SECONDS,  # It also ends a wait for the first request.
            shutdown_timeout=_SHUTDOWN_SECONDS,
            max_field_size=limits.HEADER_BYTES,
            auto_decompress=False,
            access_log=None,
        )
        self._tasks: set[asyncio.Task[None]] = set()
        self._unsent: dict[asyncio.Transport, int] = {}
        """Each connection's unsent bytes at the last check."""

    async def start(self, listening: socket.socket) -> None:
        await self._runner.setup()
        listening.setblocking(False)
        self._spawn(self._accept(listening))
        self._spawn(self._watch())

    async def stop_accepting(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def close(self) -> None:
        await self._runner.cleanup()

    def _spawn(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _accept(self, listening: socket.socket) -> None:
        loop, failing = asyncio.get_running_loop(), False
        with listening:
            while True:
                try:
                    self._spawn(self._connect((await loop.sock_accept(listening))[0]))
                    failing = False
                    # A busy loop turns slowly, so take those who are waiting too.
                    with contextlib.suppress(BlockingIOError):
                        for _ in range(_ACCEPTED_AT_ONCE):
                            self._spawn(self._connect(listening.accept()[0]))
                except OSError as error:
                    if not failing:
                        log.warning("accept_failed", extra={"cause": error.strerror})
                    failing = True
                    await asyncio.sleep(_RETRY_SECONDS)

    async def _connect(self, client: socket.socket) -> None:
        loop, protocol = asyncio.get_running_loop(), self._runner.server
        assert protocol is not None
        try:
            client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            transport, _ = await loop.connect_accepted_socket(protocol, client)
        except OSError:  # The client has gone already.
            client.close()
        else:
            self._unsent[transport] = 0

    async def _watch(self) -> None:
        while True:
            await asyncio.sleep(STALLED_SECONDS)
            self.drop_stalled()

    def drop_stalled(self) -> None:
        """Closing a connection waits until all is sent, so one that is not read is aborted."""
        for transport, before in list(self._unsent.items()):
            unsent = self._unsent[transport] = transport.get_write_buffer_size()
            if unsent and unsent == before:
                transport.abort()
                del self._unsent[transport]
            elif not unsent and transport.is_closing():
                del self._unsent[transport]
