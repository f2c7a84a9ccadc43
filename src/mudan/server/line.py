"""The sending half of a WebSocket.

ASGI's `send` has to be awaited, so it would take a queue and a task for every socket to keep a
slow reader from holding up its table, and it gives no way to drop one. A table therefore writes
to the transport itself, whose buffer is the bounded queue.
"""

import asyncio
import socket
import struct

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from mudan.server import metrics

MOST_UNSENT = 256 * 1024
_KERNEL_BUFFER = 64 * 1024
_TEXT, _CLOSE = 0x81, 0x88
_CLOSING_SECONDS = 2.0


class Protocol(WebSocketsSansIOProtocol):
    """uvicorn's own, but for putting the transport in the scope's state."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.app_state = {**self.app_state, "transport": transport}
        # Left to itself the kernel would keep megabytes for a client that has stopped reading.
        if (raw := transport.get_extra_info("socket")) is not None:
            raw.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _KERNEL_BUFFER)


def _frame(opcode: int, payload: bytes) -> bytes:
    size = len(payload)
    if size < 126:
        return bytes((opcode, size)) + payload
    if size < 65_536:
        return struct.pack("!BBH", opcode, 126, size) + payload
    return struct.pack("!BBQ", opcode, 127, size) + payload


class Line:
    """A `Viewer` at the other end of a socket on this node."""

    __slots__ = ("_transport", "closed", "name", "player")

    def __init__(self, transport: asyncio.Transport, player: str = "", name: str = "") -> None:
        self._transport = transport
        self.player = player
        self.name = name
        self.closed = False

    def send(self, message: bytes) -> None:
        transport = self._transport
        if self.closed or transport.is_closing():
            return
        if transport.get_write_buffer_size() > MOST_UNSENT:
            metrics.cut_off.inc()
            self.closed = True
            transport.abort()
        else:
            transport.write(_frame(_TEXT, message))

    def close(self, code: int) -> None:
        """The client answers the closing frame, which ends the socket. If not, it is dropped."""
        if not self.closed:
            self.closed = True
            if not self._transport.is_closing():
                self._transport.write(_frame(_CLOSE, struct.pack("!H", code)))
            asyncio.get_running_loop().call_later(_CLOSING_SECONDS, self._transport.abort)
