"""The player: who they are, their name and wallet, and their other devices."""

import base64
import contextlib
import secrets

from aiohttp.web import Request, Response, get, post

from mudan.errors import MudanError
from mudan.room.steps import Renamed
from mudan.server import limits
from mudan.server.http import cookies, web
from mudan.server.http.api.bodies import Code, DeviceLink, HeldSeat, Hello, Me, NewName
from mudan.server.http.api.devices import label_of
from mudan.server.http.api.tables import draw_qr, link_to
from mudan.server.http.names import clean_name
from mudan.server.tables.codes import as_typed, new_code
from mudan.server.tables.seating import tier_of
from mudan.store import players, refills
from mudan.store.access import StorageError
from mudan.store.players import Player
from mudan.store.tables import directory
from mudan.text import say

_LINK_CODE_LENGTH = 10


async def _describe(request: Request, player: Player) -> Response:
    worth = await web.store_of(request).read(refills.worth, player.id)
    links = [link_to(request, seat.address) for seat in worth.seats]
    seats = [
        HeldSeat(
            at.table, at.kind, at.game, tier_of(seat.address), seat.chairs, seat.chips, at.path
        )
        for seat, at in zip(worth.seats, links, strict=True)
    ]
    me = Me(
        player.id, player.name, worth.wallet, worth.at_tables, worth.poor, links, seats, worth.held
    )
    return web.reply(me)


async def _sign_in(request: Request, player: Player, token: str) -> Response:
    response, before = await _describe(request, player), await web.identify(request)
    cookies.sign_in(request, response, token, before[1] if before else None)
    return response


async def me(request: Request) -> Response:
    return await _describe(request, await web.player_of(request))


async def hello(request: Request) -> Response:
    body = await web.read(request, Hello)
    if identified := await web.identify(request):
        store, token = web.store_of(request), identified[1]
        if await store.look_up(players.is_new_visit, token):
            with contextlib.suppress(StorageError):  # A full disk must not shut a player out.
                await store.write(players.note_visit, token, label_of(request))
        return await _sign_in(request, *identified)
    web.throttle(request, limits.NEWCOMERS)
    if body.name is None:
        number = str(1_000 + secrets.randbelow(9_000))
        name = say("server.guest", body.lang, number=number)
    else:
        name = clean_name(body.name)
    created = await web.store_of(request).write(players.create, name, label_of(request))
    return await _sign_in(request, *created)


async def rename(request: Request) -> Response:
    services, player = web.services_of(request), await web.player_of(request)
    name = clean_name((await web.read(request, NewName)).name)
    services.throttles.take(limits.RENAMES, player.id)
    await services.store.write(players.rename, player.id, name)
    for seat in await services.store.read(directory.seated_at, player.id):
        # A table that is put away learns the name when the player next connects.
        with contextlib.suppress(MudanError):
            (await services.node.find(seat.id)).tell(Renamed(player.id, name))
    return await _describe(request, Player(player.id, name))


async def refill(request: Request) -> Response:
    store, player = web.store_of(request), await web.player_of(request)
    if not (await store.read(refills.worth, player.id)).poor:
        raise MudanError("refill_not_due", below=refills.POOR_BELOW)
    await store.write(refills.refill, player.id)
    return await _describe(request, player)


async def leave(request: Request) -> Response:
    player = await web.player_of(request)
    await web.services_of(request).seating.leave(player, request.match_info["table"])
    return await _describe(request, player)


async def link_device(request: Request) -> Response:
    services, player = web.services_of(request), await web.player_of(request)
    services.throttles.take(limits.DEVICE_CODES, player.id)
    code = new_code(_LINK_CODE_LENGTH)
    await services.store.write(players.offer_link, player.id, code)
    path = f"/link#{code}"  # A fragment is sent to no server, so it is in no proxy's log.
    url = web.base_url(request) + path
    qr = "data:image/svg+xml;base64," + base64.b64encode(await draw_qr(url)).decode()
    return web.reply(DeviceLink(code, path, url, players.LINK_SECONDS, qr))


async def claim(request: Request) -> Response:
    code = as_typed((await web.read(request, Code)).code)
    async with web.guessing(request, code):
        claimed = await web.store_of(request).write(players.claim_link, code, label_of(request))
        if claimed is None:
            raise MudanError("link_not_found")
    return await _sign_in(request, *claimed)


routes = [
    get("/api/me", me),
    post("/api/me", hello),
    post("/api/me/name", rename),
    post("/api/me/refill", refill),
    post("/api/me/link", link_device),
    post("/api/me/claim", claim),
    post("/api/tables/{table}/leave", leave),
]
