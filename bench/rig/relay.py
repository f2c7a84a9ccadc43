"""The yardstick: a bare Starlette relay with no rules and no disk, and players for it."""

import contextlib
import socket
import sys
from collections import defaultdict

import uvicorn
from starlette.applications import Starlette
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from rig.wire import HOST, Socket

SEATS = 6
_PADDING = " " * 400  # About the size of a table's update.
_tables: defaultdict[str, list[WebSocket]] = defaultdict(list)


async def _relay(websocket: WebSocket) -> None:
    await websocket.accept()
    table = _tables[websocket.path_params["table"]]
    table.append(websocket)
    with contextlib.suppress(WebSocketDisconnect, RuntimeError):
        if len(table) == SEATS:
            await websocket.send_text("!")
        while True:
            message = await websocket.receive_text() + _PADDING
            for seat in table:
                await seat.send_text(message)


class Passer(Socket):
    """Acts as soon as the seat before it has, or when told to begin with "!"."""

    def __init__(self, seat: int) -> None:
        super().__init__()
        self.actions = 0
        self._action = str(seat).encode()
        self._cue = str((seat - 1) % SEATS).encode()

    def heard(self, message: bytes) -> None:
        if message.startswith((b"!", self._cue)):
            self.actions += 1
            self.say(self._action)


if __name__ == "__main__":
    listener = socket.create_server((HOST, int(sys.argv[-1])), backlog=2048)
    print(f"http://{HOST}:{sys.argv[-1]}", flush=True)
    app = Starlette(routes=[WebSocketRoute("/{table}", _relay)])
    config = uvicorn.Config(app, ws_per_message_deflate=False, log_level="error", lifespan="off")
    uvicorn.Server(config).run([listener])
