"""A WebSocket, below ASGI.

ASGI's `send` has to be awaited, so it would take a queue and a task for every socket to keep a
slow reader from holding up its table, and it gives no way to drop one. A table therefore writes
to the transport itself, whose buffer is the bounded queue.
"""

import asyncio
import contextlib
import socket
import struct
from collections.abc import Callable

from starlette.websockets import WebSocket, WebSocketDisconnect
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame

from mudan.server import metrics
from mudan.server.throttles import Bucket

MOST_UNSENT = 256 * 1024
_KERNEL_BUFFER = 64 * 1024
_TEXT = 0x81
_CLOSING_SECONDS = 2.0


class Protocol(WebSocketsSansIOProtocol):
    """uvicorn's own, which also puts itself in the scope's state."""

    listener: Callable[[bytes], None] | None = None
    """Takes whole text messages without waking a task. Any other kind goes through ASGI."""
    _has_spoken = False

    def handle_text(self, event: Frame) -> None:
        if self.listener is not None and event.fin and self.queue.empty():
            self._has_spoken = True
            self.listener(bytes(event.data))
        else:
            super().handle_text(event)

    def send_keepalive_ping(self) -> None:
        """Only a client that has been silent since the last one is asked if it is there."""
        if self._has_spoken:
            self._has_spoken = False
            self.schedule_ping()
        else:
            super().send_keepalive_ping()

    def keepalive_timeout(self) -> None:
        if not self.close_sent and not self.transport.is_closing():
            metrics.timed_out.inc()
        super().keepalive_timeout()
        self._drop_if_unsent()

    def eof_received(self) -> None:
        self._drop_if_unsent()

    def _drop_if_unsent(self) -> None:
        """Closing waits until all is sent, which is never if the client has stopped reading.

        Every other ending reaches the `Line`, which drops the socket itself.
        """
        if self.transport.get_write_buffer_size():
            self.transport.abort()

    def handle_ping(self) -> None:
        if self._tolerates_frame():
            super().handle_ping()

    def handle_pong(self, event: Frame) -> None:
        if self._tolerates_frame():
            super().handle_pong(event)

    def handle_cont(self, event: Frame) -> None:
        if self._tolerates_frame():
            super().handle_cont(event)

    def _tolerates_frame(self) -> bool:
        """Frames that are not messages meet no other limit, and each may take memory."""
        if self._odd_frames.take() and self.transport.get_write_buffer_size() <= MOST_UNSENT:
            return True
        self.transport.abort()
        return False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._odd_frames = Bucket(per_minute=600, burst=100)
        self.app_state = {**self.app_state, "protocol": self}
        # Left to itself the kernel would keep megabytes for a client that has stopped reading.
        if (raw := transport.get_extra_info("socket")) is not None:
            raw.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _KERNEL_BUFFER)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # These break the cycles, so that its memory is freed at once.
        self.app_state = {}
        self.conn.parser.close()
        self.conn.parser_exc = None


def _frame(payload: bytes) -> bytes:
    size = len(payload)
    if size < 126:
        return bytes((_TEXT, size)) + payload
    if size < 65_536:
        return struct.pack("!BBH", _TEXT, 126, size) + payload
    return struct.pack("!BBQ", _TEXT, 127, size) + payload


class Outbox:
    """Sends all that a socket is told in one turn of the event loop with one system call."""

    def __init__(self) -> None:
        self._lines: list[Line] = []

    def add(self, line: "Line") -> None:
        if not self._lines:
            asyncio.get_running_loop().call_soon(self._flush)
        self._lines.append(line)

    def _flush(self) -> None:
        lines, self._lines = self._lines, []
        for line in lines:
            line.flush()


class Line:
    """A `Viewer` at the other end of a socket on this node."""

    def __init__(self, websocket: WebSocket, transport: asyncio.Transport, outbox: Outbox) -> None:
        self._websocket = websocket
        self._transport = transport
        self._outbox = outbox
        self._frames = b""
        self.player = self.name = ""
        self.closed = False

    def send(self, message: bytes) -> None:
        if not self.closed:
            if not self._frames:
                self._outbox.add(self)
            self._frames += _frame(message)

    def flush(self) -> None:
        frames, self._frames, transport = self._frames, b"", self._transport
        if transport.is_closing():
            return
        if transport.get_write_buffer_size() > MOST_UNSENT:
            metrics.cut_off.inc()
            transport.abort()
        else:
            transport.write(frames)

    def close(self, code: int) -> None:
        """The client answers the closing frame, which ends the socket. If not, it is dropped."""
        if not self.closed:
            self.closed = True
            self.flush()
            loop = asyncio.get_running_loop()
            self._closing = loop.create_task(self._say_goodbye(code))
            loop.call_later(_CLOSING_SECONDS, self._transport.abort)

    async def _say_goodbye(self, code: int) -> None:
        with contextlib.suppress(RuntimeError, OSError, WebSocketDisconnect):  # It has gone.
            await self._websocket.close(code)
