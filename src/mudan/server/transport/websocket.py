"""A WebSocket that a table can write to without waiting, however slowly its client reads."""

import asyncio
import contextlib
import socket
from collections import deque
from collections.abc import AsyncIterator, Callable

from aiohttp import WSMsgType
from aiohttp.web import Request, WebSocketResponse

from mudan.server import limits
from mudan.server.ops import metrics
from mudan.server.tables.viewers import Closing
from mudan.server.throttles import Bucket

SILENT_SECONDS = 40.0
"""After this long a client is pinged, and then has half as long to answer."""

_CLOSING_SECONDS = 2.0
_KERNEL_BUFFER = 64 * 1024
_NEVER = 2**30


class SocketWriter:
    """One task writes for every socket. No write waits, so no socket holds up another."""

    def __init__(self) -> None:
        self._queue: deque[tuple[SocketViewer, bytes]] = deque()
        self._task: asyncio.Task[None] | None = None

    def add(self, viewer: "SocketViewer", message: bytes) -> None:
        self._queue.append((viewer, message))
        if self._task is None:
            self._task = asyncio.create_task(self.flush())

    async def flush(self) -> None:
        try:
            while self._queue:
                viewer, message = self._queue.popleft()
                await viewer.write(message)
        finally:
            self._task = None


class SocketViewer:
    """A `Viewer` at the other end of a socket on this node."""

    def __init__(self, transport: asyncio.Transport, writer: SocketWriter) -> None:
        self.player = self.name = self.device = ""
        self.response = WebSocketResponse(
            autoping=False,
            heartbeat=SILENT_SECONDS,
            timeout=_CLOSING_SECONDS,
            compress=False,
            max_msg_size=limits.FRAME_BYTES,
            decode_text=False,
        )
        self.close_code: int | None = None
        self._transport = transport
        self._writer = writer
        self._listening: asyncio.Timeout | None = None

    def send(self, message: bytes) -> None:
        if self.close_code is None:
            self._writer.add(self, message)

    def close(self, code: int) -> None:
        """Ends `listen`. What was sent before is still delivered."""
        if self.close_code is None:
            self.close_code = code
            if self._listening is not None:
                self._listening.reschedule(0)

    async def write(self, message: bytes, kind: WSMsgType = WSMsgType.TEXT) -> None:
        """The transport's buffer is the socket's bounded queue."""
        if self._transport.is_closing() or self.response.closed:
            return
        if self._transport.get_write_buffer_size() > limits.UNREAD_BYTES:
            metrics.cut_off.inc()
            self._transport.abort()
        else:
            await self.response.send_frame(message, kind)

    async def listen(self, take: Callable[[bytes], None]) -> None:
        """Passes on each message until either side closes."""
        try:
            async with asyncio.timeout(None) as self._listening:
                await self._receive(take)
        except TimeoutError:
            pass
        finally:
            self._listening = None

    async def _receive(self, take: Callable[[bytes], None]) -> None:
        pings = Bucket(limits.PROTOCOL_PINGS)
        while self.close_code is None:
            kind, data, _ = await self.response.receive()
            if kind is WSMsgType.TEXT or kind is WSMsgType.BINARY:
                take(data)
            elif kind is not WSMsgType.PING and kind is not WSMsgType.PONG:
                if isinstance(data, TimeoutError):
                    metrics.timed_out.inc()
                return
            elif not pings.take():
                self._transport.abort()
                return
            elif kind is WSMsgType.PING:
                await self.write(data, WSMsgType.PONG)


@contextlib.asynccontextmanager
async def accept(request: Request, writer: SocketWriter) -> AsyncIterator[SocketViewer]:
    """Shakes hands, and afterwards closes with the code that the viewer was given."""
    if (transport := request.transport) is None or transport.is_closing():
        raise ConnectionResetError
    # aiohttp waits only for a transport that is over its limit, and `write` drops it long before.
    transport.set_write_buffer_limits(_NEVER)
    # Left to itself the kernel would keep megabytes for a client that has stopped reading.
    raw = transport.get_extra_info("socket")
    raw.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _KERNEL_BUFFER)
    viewer = SocketViewer(transport, writer)
    await viewer.response.prepare(request)
    try:
        yield viewer
    finally:
        code = viewer.close_code or Closing.RECONNECT
        viewer.close(code)
        await writer.flush()
        await viewer.response.close(code=code)
        if transport.get_write_buffer_size():
            transport.abort()
