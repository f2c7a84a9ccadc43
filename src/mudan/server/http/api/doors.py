"""A friend room's six digits, and those who have given them and wait to be let in."""

import time

from aiohttp.web import Request, Response, get, post
from msgspec import Struct

from mudan.server.http import web
from mudan.server.http.api.bodies import TableLink
from mudan.server.http.api.tables import link_to
from mudan.store.tables import digits
from mudan.store.tables.digits import Knock


class RoomDoor(Struct):
    digits: str
    knocks: list[Knock]


class LetIn(Struct, forbid_unknown_fields=True):
    player: str


class KnockAnswer(Struct):
    link: TableLink | None
    """None until someone in the room has let the player in."""


async def _own_room(request: Request) -> str:
    player, table = await web.player_of(request), request.match_info["table"]
    await web.store_of(request).look_up(digits.check_inside, table, player.id)
    return table


async def _door(request: Request) -> Response:
    """Digits are drawn when they are first asked for, so that few are live."""
    store, table, now = web.store_of(request), await _own_room(request), time.time()
    found = await store.look_up(digits.of_room, table, now)
    number = found or await store.write(digits.give, table, now)
    return web.reply(RoomDoor(number, await store.look_up(digits.at_the_door, table, now)))


async def _let_in(request: Request) -> Response:
    table, player = await _own_room(request), (await web.read(request, LetIn)).player
    await web.store_of(request).write(digits.let_in, table, player, time.time())
    return await _door(request)


async def _own_knock(request: Request) -> Response:
    player = await web.player_of(request)
    room = await web.store_of(request).look_up(digits.answer_to, player.id, time.time())
    return web.reply(KnockAnswer(link_to(request, room) if room else None))


routes = [
    post("/api/tables/{table}/digits", _door),
    post("/api/tables/{table}/let-in", _let_in),
    get("/api/knock", _own_knock),
]
