"""Finding a table, opening one, and sharing it."""

import io
from typing import Annotated

import segno
from msgspec import Meta, Struct
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from mudan.errors import MudanError
from mudan.room.settings import Settings
from mudan.server import seating, web
from mudan.server.api.bodies import Code, Practice, QuickSeat, TableLink
from mudan.server.codes import as_typed
from mudan.store import directory
from mudan.store.directory import Address


class _Shared(Struct):
    path: Annotated[str, Meta(pattern=r"^/[!-~]*\Z", max_length=120)]


def link_to(request: Request, table: Address) -> TableLink:
    path = f"/r/{table.code}" if table.code else f"/t/{table.id}"
    return TableLink(
        table.id, table.kind, table.game, path, web.base_url(request) + path, table.code
    )


async def quick_seat(request: Request) -> Response:
    site, player = web.site_of(request), await web.player_of(request)
    wish = await web.read(request, QuickSeat)
    table = await seating.quick_seat(site, player, wish.game, wish.tier, wish.seats, wish.buy_in)
    return web.reply(link_to(request, table))


async def practice(request: Request) -> Response:
    site, player = web.site_of(request), await web.player_of(request)
    game = (await web.read(request, Practice)).game
    web.throttle(request, "practice", per_minute=60, burst=120)
    return web.reply(link_to(request, await seating.practise(site, player, game)))


async def new_room(request: Request) -> Response:
    site, player = web.site_of(request), await web.player_of(request)
    settings = await web.read(request, Settings)
    web.throttle(request, "rooms", per_minute=6, burst=60)
    return web.reply(link_to(request, await seating.host(site, player, settings)))


async def join(request: Request) -> Response:
    code = as_typed((await web.read(request, Code)).code)
    guesses = web.throttle(request, "guesses", per_minute=6, burst=10)
    table = await web.store_of(request).look_up(directory.find_code, code)
    if table is None:
        raise MudanError("room_not_found")
    guesses.give_back()  # A party behind one router may all use the right code at once.
    return web.reply(link_to(request, table))


async def table_link(request: Request) -> Response:
    table = await web.store_of(request).look_up(directory.find, request.path_params["table"])
    if table is None:
        raise MudanError("table_not_found")
    return web.reply(link_to(request, table))


async def draw_qr(url: str) -> bytes:
    if len(url) > 500:
        raise MudanError("bad_request", cause="The address is too long for a QR code")
    code = await run_in_threadpool(segno.make_qr, url, error="m")
    image = io.BytesIO()
    code.save(image, kind="svg", scale=8, light="white", omitsize=True)
    return image.getvalue()


async def qr_code(request: Request) -> Response:
    """Encodes only this server's own pages, and does not say whether the page exists."""
    url = web.base_url(request) + web.query(request, _Shared).path
    web.throttle(request, "qr codes", per_minute=60, burst=60)
    image = await draw_qr(url)
    return Response(image, media_type="image/svg+xml", headers={"Cache-Control": "no-store"})


routes = [
    Route("/api/seat", quick_seat, methods=["POST"]),
    Route("/api/practice", practice, methods=["POST"]),
    Route("/api/rooms", new_room, methods=["POST"]),
    Route("/api/join", join, methods=["POST"]),
    Route("/api/tables/{table}", table_link),
    Route("/api/qr.svg", qr_code),
]
