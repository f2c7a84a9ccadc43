"""A table's WebSocket: who may connect, and what they may send."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import msgspec
from starlette.websockets import WebSocket

from mudan.errors import MudanError
from mudan.room.commands import Chat, ClientMessage, Command, Ping, React
from mudan.room.messages import Pong, Stalled
from mudan.server import metrics
from mudan.server.addresses import origin_allowed
from mudan.server.line import Line, Protocol
from mudan.server.site import Site
from mudan.server.throttles import Bucket, Throttles
from mudan.server.viewers import Closing, TableHandle, encode, refusal
from mudan.server.web import address_of, player_of, query, site_of, throttle, undecodable
from mudan.store import directory

MESSAGE_LIMIT = 4_096
FRAME_LIMIT = 65_536
SOCKETS_A_PLAYER = 16
SOCKETS_AN_ADDRESS = 500

_CLOSINGS = {"not_signed_in": Closing.NOT_SIGNED_IN, "table_not_found": Closing.TABLE_GONE}
_PONG = encode(Pong())
_decode = msgspec.json.Decoder(ClientMessage).decode
_pack = msgspec.msgpack.Encoder().encode


class _Resuming(msgspec.Struct):
    since: Annotated[int, msgspec.Meta(ge=0, le=2**53)] | None = None


class _Identified(msgspec.Struct):
    id: Annotated[str, msgspec.Meta(max_length=40)]


async def table_socket(websocket: WebSocket) -> None:
    site = site_of(websocket)
    protocol: Protocol = websocket.scope["state"].pop("protocol")
    if not origin_allowed(websocket, site.config.public_url):
        await websocket.close()  # Before the handshake, this is HTTP's 403.
        return
    await websocket.accept()
    line = Line(websocket, protocol.transport, site.outbox)
    try:
        throttle(websocket, "sockets", per_minute=600, burst=SOCKETS_AN_ADDRESS)
        since = query(websocket, _Resuming).since
        player = await player_of(websocket)
        line.player, line.name = player.id, player.name
        table_id = websocket.path_params["table"]
        await _admit(site, player.id, table_id)
        with _counted(site, player.id, address_of(websocket)):
            table = await site.node.find(table_id)
            table.attach(line, since)
            gate = _Gate(line, table, site.throttles)
            protocol.listener = gate.take
            try:
                await _listen(websocket, gate)
            finally:
                protocol.listener = None
                table.detach(line)
    except MudanError as error:
        line.send(encode(Stalled(True)) if error.code == "storage_failed" else refusal(error))
        line.close(_CLOSINGS.get(error.code, Closing.TRY_LATER))
        while (await websocket.receive())["type"] != "websocket.disconnect":
            pass
    finally:
        line.close(Closing.RECONNECT)


async def _admit(site: Site, player: str, table_id: str) -> None:
    """However full the server is, a player can always get back to their own chair."""
    is_full = site.sockets >= site.config.max_players
    if is_full and not await site.store.look_up(directory.sits_at, player, table_id):
        site.admit()


@contextmanager
def _counted(site: Site, player: str, address: str) -> Iterator[None]:
    counts = site.sockets_by
    if site.staging.throttles and (
        counts[player] >= SOCKETS_A_PLAYER or counts[address] >= SOCKETS_AN_ADDRESS
    ):
        raise MudanError("too_many_sockets")
    site.sockets += 1
    counts.update((player, address))
    try:
        yield
    finally:
        site.sockets -= 1
        for key in (player, address):
            counts[key] -= 1
            if not counts[key]:
                del counts[key]


class _Gate:
    """Lets a socket's well-formed commands through to its table, at a human rate."""

    def __init__(self, line: Line, table: TableHandle, throttles: Throttles) -> None:
        self._line = line
        self._table = table
        self._throttled = throttles.enabled
        # By player, so that more sockets or a new one buy nothing.
        self._messages = throttles.bucket("messages", line.player, per_minute=1_200, burst=40)
        self._talk = throttles.bucket("talk", line.player, per_minute=40, burst=8)
        self._excess = Bucket(per_minute=60, burst=200)

    def take(self, data: bytes) -> None:
        if self._line.closed:
            return
        try:
            if self._throttled and not self._messages.take():
                if not self._excess.take():
                    self._line.close(Closing.TOO_FAST)
                raise self._messages.refusal()
            message = _parse(data)
            if isinstance(message, Ping):
                self._line.send(_PONG)
            elif self._throttled and isinstance(message, Chat | React) and not self._talk.take():
                raise self._talk.refusal()
            else:
                self._table.request(self._line, message)
        except MudanError as error:
            metrics.refusals.inc()
            self._line.send(refusal(error, _id_in(data)))


async def _listen(websocket: WebSocket, gate: _Gate) -> None:
    while (event := await websocket.receive())["type"] == "websocket.receive":
        gate.take(event.get("bytes") or (event.get("text") or "").encode())


def _parse(data: bytes) -> Ping | Command:
    if len(data) > MESSAGE_LIMIT:
        raise MudanError("message_too_large", limit=MESSAGE_LIMIT)
    try:
        message: Ping | Command = _decode(data)
        _pack(message)  # JSON's integers have no limit, but those that are stored or relayed do.
    except (msgspec.DecodeError, UnicodeError, RecursionError, OverflowError) as error:
        raise undecodable("bad_message", error) from None
    return message


def _id_in(data: bytes) -> str | None:
    """A refusal names its command if at all possible, so that the client stops resending it."""
    try:
        return msgspec.json.decode(data, type=_Identified).id
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None
