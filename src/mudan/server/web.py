"""What a route needs: bodies, replies, the player, throttles and the store."""

from collections.abc import Callable
from typing import Any, TypeVar
from urllib.parse import quote

import msgspec
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import Response

from mudan.errors import MudanError
from mudan.server.addresses import is_local
from mudan.server.api.bodies import Failure, Problem
from mudan.server.site import Site
from mudan.server.throttles import Bucket, client_of
from mudan.store import players
from mudan.store.access import Store
from mudan.store.players import Player

T = TypeVar("T")

COOKIE = "mudan"
BODY_LIMIT = 16_384

_STATUS = {
    "not_signed_in": 401,
    "bad_origin": 403,
    "wrong_method": 405,
    "try_again": 409,
    "body_too_large": 413,
    "too_many_requests": 429,
    "internal": 500,
    "busy": 503,
    "server_full": 503,
    "storage_failed": 503,
}
_NOT_CACHED = {"Cache-Control": "no-store"}


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


def store_of(connection: HTTPConnection) -> Store:
    return site_of(connection).store


def address_of(connection: HTTPConnection) -> str:
    """The real client, if the request came through a trusted proxy."""
    return client_of(connection.client.host if connection.client else "")


def base_url(request: Request) -> str:
    """What to put before a path in a link for somebody else."""
    site = site_of(request)
    if site.config.public_url:
        return site.config.public_url
    if site.lan_url and is_local(request.url.hostname or ""):
        return site.lan_url
    return str(request.base_url).rstrip("/")


async def identify(connection: HTTPConnection) -> Player | None:
    token = connection.cookies.get(COOKIE)
    return await store_of(connection).look_up(players.identify, token) if token else None


async def player_of(connection: HTTPConnection) -> Player:
    player = await identify(connection)
    if player is None:
        raise MudanError("not_signed_in")
    return player


def throttle(
    connection: HTTPConnection, purpose: str, *, per_minute: float, burst: float
) -> Bucket:
    """Counts this request against its address, and refuses it if that is over the limit."""
    throttles = site_of(connection).throttles
    return throttles.take(purpose, address_of(connection), per_minute=per_minute, burst=burst)


async def compute(request: Request, function: Callable[..., T], *args: Any) -> T:
    """Runs a module's function in a process of low priority, so that it slows no table."""
    return await site_of(request).calculator.call(function, *args)


async def read_bytes(request: Request, limit: int) -> bytes:
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > limit:
                raise MudanError("body_too_large", limit=limit)
    except ClientDisconnect:
        raise MudanError("bad_request", cause="The body was cut short") from None
    return bytes(body)


async def read(request: Request, kind: type[T], limit: int = BODY_LIMIT) -> T:
    body = await read_bytes(request, limit)
    try:
        return msgspec.json.decode(body or b"{}", type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise undecodable("bad_request", error) from None


def query(request: HTTPConnection, kind: type[T]) -> T:
    try:
        return msgspec.convert(dict(request.query_params), kind, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise undecodable("bad_request", error) from None


def undecodable(code: str, error: Exception) -> MudanError:
    """A type may refuse its own values, as a game does impossible rules, in words of its own."""
    if isinstance(error.__cause__, MudanError):
        return error.__cause__
    return MudanError(code, cause=str(error)[:200])


def reply(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, _NOT_CACHED, "application/json")


def download(content: bytes, filename: str, media_type: str) -> Response:
    disposition = {"Content-Disposition": f'attachment; filename="{quote(filename)}"'}
    return Response(content, 200, _NOT_CACHED | disposition, media_type)


def failure(error: MudanError) -> Response:
    status = 404 if error.code.endswith("not_found") else _STATUS.get(error.code, 400)
    response = reply(Failure(Problem(error.code, error.params, str(error))), status)
    if error.code == "too_many_requests":
        response.headers["Retry-After"] = str(error.params["seconds"])
    return response
