"""The least of HTTP and WebSocket, so that the players cost far less than the server they test."""

import asyncio
import struct
from typing import Any, cast

import msgspec

HOST = "127.0.0.1"
_TEXT, _CLOSE, _PING, _PONG = 0x1, 0x8, 0x9, 0xA


class TurnedAway(Exception):
    """The server is full."""


async def post(port: int, path: str, body: object, headers: str) -> tuple[Any, str]:
    """The answer's JSON, and the cookie that it sets."""
    content = msgspec.json.encode(body)
    reader, writer = await asyncio.open_connection(HOST, port)
    writer.write(
        f"POST {path} HTTP/1.1\r\nHost: {HOST}:{port}\r\nConnection: close\r\n{headers}"
        f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n".encode()
        + content
    )
    head, _, answer = (await reader.read()).partition(b"\r\n\r\n")
    writer.close()
    if b'"server_full"' in answer:
        raise TurnedAway
    if not head.startswith(b"HTTP/1.1 200"):
        raise RuntimeError(f"{path}: {answer.decode()}")
    cookie = head.partition(b"set-cookie: ")[2].partition(b";")[0]
    return msgspec.json.decode(answer), cookie.decode()


class Socket(asyncio.Protocol):
    def __init__(self) -> None:
        self.transport: asyncio.Transport | None = None
        self._unread = b""
        self._upgraded = False

    async def dial(self, port: int, path: str, headers: str = "") -> None:
        self._unread, self._upgraded = b"", False
        transport, _ = await asyncio.get_running_loop().create_connection(lambda: self, HOST, port)
        if not transport.is_closing():
            transport.write(
                f"GET {path} HTTP/1.1\r\nHost: {HOST}:{port}\r\n{headers}"
                "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
                "Sec-WebSocket-Key: bXVkYW4gbG9hZCBiZW5jaA==\r\n\r\n".encode()
            )

    def heard(self, message: bytes) -> None:
        raise NotImplementedError

    def say(self, message: bytes, opcode: int = _TEXT) -> None:
        if self._upgraded and self.transport is not None and not self.transport.is_closing():
            size = len(message)
            length = bytes((0x80 | size,)) if size < 126 else struct.pack("!BH", 0xFE, size)
            # A mask of zeros leaves the message as it is.
            self.transport.write(bytes((0x80 | opcode,)) + length + bytes(4) + message)

    def hang_up(self) -> None:
        if self.transport is not None:
            self.transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self.transport = None

    def data_received(self, data: bytes) -> None:
        data = self._unread + data
        at = 0
        if not self._upgraded and (end := data.find(b"\r\n\r\n")) >= 0:
            at, self._upgraded = end + 4, True
        while self._upgraded and len(data) - at >= 2:
            size, start = data[at + 1], at + 2
            if size >= 126:
                start += 2 if size == 126 else 8
                size = int.from_bytes(data[at + 2 : start])
            if len(data) < start + size:
                break
            opcode, at = data[at] & 0xF, start + size
            if opcode == _TEXT:
                self.heard(data[start:at])
            elif opcode == _PING:
                self.say(data[start:at], _PONG)
            elif opcode == _CLOSE:
                self.hang_up()
        self._unread = data[at:]
