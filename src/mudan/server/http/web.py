"""What a route needs: bodies, replies, the player, throttles and the store."""

import asyncio
from collections.abc import AsyncIterable, AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any, TypeVar
from urllib.parse import quote

import msgspec
from aiohttp.web import AppKey, Request, RequestPayloadError, Response, StreamResponse

from mudan.errors import MudanError
from mudan.server import limits
from mudan.server.http import addresses, cookies
from mudan.server.http.api.bodies import Failure, Problem
from mudan.server.http.malformed import malformed, undecodable
from mudan.server.services import Services
from mudan.server.transport import listener
from mudan.store import players
from mudan.store.access import Store
from mudan.store.players import Player

T = TypeVar("T")

SERVICES = AppKey("services", Services)

_STATUS = {
    "not_signed_in": 401,
    "bad_origin": 403,
    "tournament_host_only": 403,
    "not_club_host": 403,
    "not_club_owner": 403,
    "removed_from_club": 403,
    "wrong_method": 405,
    "advice_during_hand": 409,
    "advice_during_daily": 409,
    "daily_moved_on": 409,
    "knocked": 409,
    "seat_held": 409,
    "already_in_club": 409,
    "result_changed": 409,
    "try_again": 409,
    "event_changed": 409,
    "daily_damaged": 410,
    "event_damaged": 410,
    "hand_damaged": 410,
    "body_too_large": 413,
    "too_many_requests": 429,
    "internal": 500,
    "busy": 503,
    "server_full": 503,
    "storage_failed": 503,
}
_NOT_CACHED = {"Cache-Control": "no-store"}


def services_of(request: Request) -> Services:
    return request.app[SERVICES]


def store_of(request: Request) -> Store:
    return services_of(request).store


def address_of(request: Request) -> str:
    return addresses.client_address(request, services_of(request).config.proxies)


def base_url(request: Request) -> str:
    """What to put before a path in a link for somebody else."""
    services = services_of(request)
    if services.config.public_url:
        return services.config.public_url
    if services.lan_url and addresses.is_local(addresses.host_and_port(request)[0]):
        return services.lan_url
    return f"{addresses.scheme_of(request, services.config.proxies)}://{request.host}"


async def identify(request: Request) -> tuple[Player, str] | None:
    """The player who sent a request, and their device's token."""
    for token in cookies.tokens(request):
        if player := await store_of(request).look_up(players.identify, token):
            return player, token
    return None


async def signed_in(request: Request) -> tuple[Player, str]:
    identified = await identify(request)
    if identified is None:
        raise MudanError("not_signed_in")
    return identified


async def player_of(request: Request) -> Player:
    return (await signed_in(request))[0]


def throttle(request: Request, rate: limits.Rate) -> None:
    """Counts this request against its address, and refuses it if that is over the limit."""
    services_of(request).throttles.take(rate, address_of(request))


@asynccontextmanager
async def guessing(request: Request, code: str) -> AsyncIterator[None]:
    """Surrounds looking up a code that might have been guessed. Raise if it is wrong."""
    identified = await identify(request)
    with services_of(request).throttles.guess(
        code, identified[0].id if identified else None, address_of(request)
    ):
        yield


async def compute(request: Request, function: Callable[..., T], *args: Any) -> T:
    """Runs a module's function in a process of low priority, so that it slows no table."""
    return await services_of(request).calculator.call(function, *args)


async def convert(request: Request, function: Callable[..., T], *args: Any) -> T:
    """As `compute`, for whole files, which would keep the calculator and advice waiting."""
    return await services_of(request).converter.call(function, *args)


async def read_bytes(request: Request, limit: int) -> bytes:
    body = bytearray()
    try:
        while len(body) <= limit:
            async with asyncio.timeout(listener.STALLED_SECONDS):
                if not (chunk := await request.content.readany()):
                    return bytes(body)
            body += chunk
    except (OSError, RequestPayloadError):  # A timeout is an `OSError` too.
        raise malformed("bad_request", "cut_short") from None
    raise MudanError("body_too_large", limit=limit)


async def read(request: Request, kind: type[T], limit: int = limits.BODY_BYTES) -> T:
    return decode(await read_bytes(request, limit), kind)


def decode(body: bytes, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(body or b"{}", type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise undecodable("bad_request", error) from None


def query(request: Request, kind: type[T]) -> T:
    try:
        return msgspec.convert(dict(request.query.items()), kind, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise undecodable("bad_request", error) from None


def content(body: bytes, media_type: str, status: int = 200) -> Response:
    return Response(body=body, status=status, headers=_NOT_CACHED | {"Content-Type": media_type})


def reply(value: object, status: int = 200) -> Response:
    return content(msgspec.json.encode(value), "application/json", status)


def _attachment(filename: str, media_type: str) -> dict[str, str]:
    disposition = f'attachment; filename="{quote(filename)}"'
    return _NOT_CACHED | {"Content-Disposition": disposition, "Content-Type": media_type}


def download(body: bytes, filename: str, media_type: str) -> Response:
    return Response(body=body, headers=_attachment(filename, media_type))


async def stream(
    request: Request, chunks: AsyncIterable[bytes], filename: str, media_type: str
) -> StreamResponse:
    """A download that is made as it goes. If that fails, the browser sees it break."""
    response = StreamResponse(headers=_attachment(filename, media_type))
    if request.method == "HEAD":
        return response
    await response.prepare(request)
    try:
        async for chunk in chunks:
            await response.write(chunk)
    except Exception:
        if request.transport is not None:
            request.transport.abort()
        raise
    return response


def status_of(code: str) -> int:
    return 404 if code.endswith("not_found") else _STATUS.get(code, 400)


def failure(error: MudanError) -> Response:
    response = reply(Failure(Problem(error.code, error.params, str(error))), status_of(error.code))
    if error.code == "too_many_requests":
        response.headers["Retry-After"] = str(error.params["seconds"])
    return response
