"""A table's WebSocket: who may connect, and what they may send."""

from typing import Annotated

import msgspec
from aiohttp.web import Request, StreamResponse

from mudan.errors import MudanError
from mudan.room.protocol.commands import ClientMessage, Command, Ping, Talk
from mudan.room.protocol.messages import Pong, Stalled
from mudan.room.protocol.reading import check_fields
from mudan.room.steps import Appoint
from mudan.server import limits
from mudan.server.http import web
from mudan.server.http.malformed import undecodable
from mudan.server.ops import metrics
from mudan.server.services import Services
from mudan.server.tables.viewers import Closing, TableHandle, encode, refusal
from mudan.server.throttles import Bucket, Throttles
from mudan.server.transport.websocket import SocketViewer, accept
from mudan.store import players
from mudan.store.clubs import activities
from mudan.store.clubs.activities import Admission
from mudan.store.tables import directory

_CLOSINGS = {"not_signed_in": Closing.NOT_SIGNED_IN, "table_not_found": Closing.TABLE_GONE}
_PONG = encode(Pong())
_decode = msgspec.json.Decoder(ClientMessage).decode
_pack = msgspec.msgpack.Encoder().encode


class _Resuming(msgspec.Struct):
    since: Annotated[int, msgspec.Meta(ge=0, le=2**53)] | None = None


class _Identified(msgspec.Struct):
    id: Annotated[str, msgspec.Meta(max_length=40)]


async def table_socket(request: Request) -> StreamResponse:
    """Accepts before it checks, because a browser shows a page nothing of a refused handshake."""
    async with accept(request, web.services_of(request).sockets.writer) as viewer:
        try:
            await _watch_table(request, viewer)
        except MudanError as error:
            viewer.send(encode(Stalled(True)) if error.code == "storage_failed" else refusal(error))
            viewer.close(_CLOSINGS.get(error.code, Closing.TRY_LATER))
    return viewer.response


async def _watch_table(request: Request, viewer: SocketViewer) -> None:
    services, table_id = web.services_of(request), request.match_info["table"]
    web.throttle(request, limits.NEW_SOCKETS)
    since = web.query(request, _Resuming).since
    player, token = await web.signed_in(request)
    viewer.player, viewer.name, viewer.device = player.id, player.name, players.device_of(token)
    await _admit(services, player.id, table_id)
    admitted = await _admission(services, player.id, table_id)
    viewer.name = admitted.name or viewer.name
    with services.sockets.counting(viewer, web.address_of(request)):
        await web.signed_in(request)  # A sign-out since the first look could not see this socket.
        table = await services.node.find(table_id)
        table.attach(viewer, since)
        try:
            # A removal from the club since the first look could not see this socket either.
            if admitted.club and (await _admission(services, player.id, table_id)).is_host:
                table.tell(Appoint(player.id))
            await viewer.listen(_Gate(viewer, table, services.throttles).take)
        finally:
            table.detach(viewer)


async def _admission(services: Services, player: str, table_id: str) -> Admission:
    admitted = await services.store.look_up(activities.admission_to_table, table_id, player)
    if admitted is None:
        raise MudanError("table_not_found")
    return admitted


async def _admit(services: Services, player: str, table_id: str) -> None:
    """However full the server is, a player can always get back to their own chair."""
    is_full = len(services.sockets) >= services.config.max_players
    if is_full and not await services.store.look_up(directory.sits_at, player, table_id):
        services.admit()


class _Gate:
    """Lets a socket's well-formed commands through to its table, at a human rate."""

    def __init__(self, viewer: SocketViewer, table: TableHandle, throttles: Throttles) -> None:
        self._viewer = viewer
        self._table = table
        self._throttled = throttles.enabled
        # By player, so that more sockets or a new one buy nothing.
        self._messages = throttles.bucket(limits.MESSAGES, viewer.player)
        self._chat = throttles.bucket(limits.CHAT, viewer.player)
        self._excess = Bucket(limits.REFUSED_MESSAGES)

    def take(self, data: bytes) -> None:
        try:
            if self._throttled and not self._messages.take():
                if not self._excess.take():
                    self._viewer.close(Closing.TOO_FAST)
                raise self._messages.refusal()
            message = _parse(data)
            if isinstance(message, Ping):
                self._viewer.send(_PONG)
            elif self._throttled and isinstance(message, Talk) and not self._chat.take():
                raise self._chat.refusal()
            else:
                self._table.request(self._viewer, message)
        except MudanError as error:
            metrics.refusals.inc()
            self._viewer.send(refusal(error, _id_in(data)))


def _parse(data: bytes) -> Ping | Command:
    if len(data) > limits.MESSAGE_BYTES:
        raise MudanError("message_too_large", limit=limits.MESSAGE_BYTES)
    try:
        message: Ping | Command = _decode(data)
        _pack(message)  # JSON's integers have no limit, but those that are stored or relayed do.
    except (msgspec.DecodeError, UnicodeError, RecursionError, OverflowError) as error:
        check_fields(data, within="settings")
        raise undecodable("bad_message", error) from None
    return message


def _id_in(data: bytes) -> str | None:
    """A refusal names its command if at all possible, so that the client stops resending it."""
    try:
        return msgspec.json.decode(data, type=_Identified).id
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None
