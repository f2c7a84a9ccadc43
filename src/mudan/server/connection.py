"""An HTTP connection, below ASGI.

uvicorn times only the pause between requests. A client that goes quiet before or during one, or
stops reading the answer, would keep its socket for ever.
"""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

_PATIENCE_SECONDS = 60.0


class HttpProtocol(HttpToolsProtocol):
    _has_moved = False
    _unsent = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._next_look = self.loop.call_later(_PATIENCE_SECONDS, self.drop_if_stalled)

    def data_received(self, data: bytes) -> None:
        self._has_moved = True
        super().data_received(data)

    def resume_writing(self) -> None:
        self._has_moved = True  # A streamed answer may refill the buffer to the same size.
        super().resume_writing()

    def drop_if_stalled(self) -> None:
        """Stalled is when it has been the client's turn since the last look, and nothing moved."""
        cycle, unsent = self.cycle, self.transport.get_write_buffer_size()
        answering = cycle is not None and not cycle.more_body and not cycle.response_complete
        our_turn = not unsent and (answering or self.flow.read_paused)
        if our_turn or self._has_moved or unsent != self._unsent:
            self._has_moved, self._unsent = our_turn, unsent
            self._next_look = self.loop.call_later(_PATIENCE_SECONDS, self.drop_if_stalled)
        else:
            self.transport.abort()

    def handle_websocket_upgrade(self) -> None:
        self._next_look.cancel()
        super().handle_websocket_upgrade()
        del self.parser  # It is done with, and would keep this in a cycle.

    def connection_lost(self, exc: Exception | None) -> None:
        self._next_look.cancel()
        super().connection_lost(exc)
