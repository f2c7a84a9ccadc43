"""Finding a table, opening one, and sharing it."""

import asyncio
import io
import time
from typing import Annotated

import segno
from aiohttp.web import Request, Response, get, post
from msgspec import Meta, Struct

from mudan.errors import MudanError
from mudan.room.protocol.reading import check_fields
from mudan.room.settings import Settings
from mudan.server import limits
from mudan.server.http import web
from mudan.server.http.api.bodies import Code, Practice, QuickSeat, TableLink
from mudan.server.http.malformed import malformed
from mudan.server.tables.codes import as_typed
from mudan.store.clubs import activities
from mudan.store.tables import digits, directory
from mudan.store.tables.directory import Address

_LONGEST_URL = 500


class _Shared(Struct):
    path: Annotated[str, Meta(pattern=r"^/[!-~]*\Z", max_length=120)]


def link_to(request: Request, table: Address) -> TableLink:
    path = f"/r/{table.code}" if table.code else f"/t/{table.id}"
    return TableLink(
        table.id, table.kind, table.game, path, web.base_url(request) + path, table.code
    )


async def quick_seat(request: Request) -> Response:
    services, player = web.services_of(request), await web.player_of(request)
    wish = await web.read(request, QuickSeat)
    table = await services.seating.quick_seat(player, wish.game, wish.tier, wish.seats, wish.buy_in)
    return web.reply(link_to(request, table))


async def practice(request: Request) -> Response:
    services, player = web.services_of(request), await web.player_of(request)
    wish = await web.read(request, Practice)
    web.throttle(request, limits.PRACTICE)
    table = await services.seating.practise(player, wish.game, wish.level, wish.seats)
    return web.reply(link_to(request, table))


async def new_room(request: Request) -> Response:
    services, player = web.services_of(request), await web.player_of(request)
    body = await web.read_bytes(request, limits.BODY_BYTES)
    check_fields(body)
    settings = web.decode(body, Settings)
    web.throttle(request, limits.NEW_ROOMS)
    table = await services.seating.host(player, settings)
    services.throttles.note_known(table.code or "", player.id, web.address_of(request))
    return web.reply(link_to(request, table))


async def _may_see(request: Request, table: Address) -> bool:
    """A club's tables are not there for anyone else."""
    identified = await web.identify(request)
    player = identified[0].id if identified else None
    return await web.store_of(request).look_up(activities.admission, table.room, player) is not None


async def join(request: Request) -> Response:
    code = as_typed((await web.read(request, Code)).code)
    async with web.guessing(request, code):
        table = await web.store_of(request).look_up(directory.find_code, code)
        if table is None and digits.are_digits(code):
            table = await _by_digits(request, code)
        if table is None or not await _may_see(request, table):
            raise MudanError("room_not_found")
    return web.reply(link_to(request, table))


async def _by_digits(request: Request, code: str) -> Address | None:
    """A knock is raised, so that the throttles count it as a miss whether it was one or not."""
    identified = await web.identify(request)
    player = identified[0].id if identified else None
    services, address = web.services_of(request), web.address_of(request)
    with services.throttles.guess_digits(player, address) as may_miss:
        attempt = await web.store_of(request).write(
            digits.attempt, code, player, time.time(), may_miss
        )
        if not (attempt.room or attempt.has_knocked):
            raise MudanError("room_not_found")
    if attempt.has_knocked:
        raise MudanError("knocked")
    return attempt.room


async def table_link(request: Request) -> Response:
    table = await web.store_of(request).look_up(directory.find, request.match_info["table"])
    if table is None or not await _may_see(request, table):
        raise MudanError("table_not_found")
    return web.reply(link_to(request, table))


async def draw_qr(url: str) -> bytes:
    if len(url) > _LONGEST_URL:
        raise malformed("bad_request", "too_long", "path", _LONGEST_URL)
    code = await asyncio.to_thread(segno.make_qr, url, error="m")
    image = io.BytesIO()
    code.save(image, kind="svg", scale=8, light="white", omitsize=True)
    return image.getvalue()


async def qr_code(request: Request) -> Response:
    """Encodes only this server's own pages, and does not say whether the page exists."""
    url = web.base_url(request) + web.query(request, _Shared).path
    web.throttle(request, limits.QR_CODES)
    image = await draw_qr(url)
    return web.content(image, "image/svg+xml")


routes = [
    post("/api/seat", quick_seat),
    post("/api/practice", practice),
    post("/api/rooms", new_room),
    post("/api/join", join),
    get("/api/tables/{table}", table_link),
    get("/api/qr.svg", qr_code),
]
