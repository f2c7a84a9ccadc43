"""The player: who they are, their name and wallet, and their other devices."""

import base64
import contextlib
import secrets
import unicodedata

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from mudan.errors import MudanError
from mudan.server import web
from mudan.server.api.bodies import Code, DeviceLink, Hello, Me, NewName
from mudan.server.api.tables import draw_qr, link_to
from mudan.server.codes import as_typed, new_code
from mudan.store import directory, players, refills
from mudan.store.players import Player
from mudan.text import say

LONGEST_NAME = 20
_LINK_CODE_LENGTH = 10
_COOKIE_SECONDS = 400 * 86_400  # The most that browsers allow. Each visit renews it.
_JOINER = "\u200d"  # Holds emoji together.


def clean_name(typed: str) -> str:
    """Refuses what is invisible or turns text around, which could pass one player for another."""
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    kinds = {unicodedata.category(character) for character in name.replace(_JOINER, "")}
    visible = any(kind[0] in "LNPS" or kind == "Cn" for kind in kinds)
    if len(name) > LONGEST_NAME or not visible or kinds & {"Cc", "Cf", "Cs"}:
        raise MudanError("bad_name", most=LONGEST_NAME)
    return name


async def _describe(request: Request, player: Player, token: str | None = None) -> Response:
    worth = await web.store_of(request).read(refills.worth, player.id)
    links = [link_to(request, seat) for seat in worth.seats]
    response = web.reply(
        Me(player.id, player.name, worth.wallet, worth.at_tables, worth.poor, links)
    )
    if token is not None:
        page = request.headers.get("origin") or request.url.scheme
        response.set_cookie(
            web.COOKIE, token, _COOKIE_SECONDS, httponly=True, secure=page.startswith("https")
        )
    return response


async def me(request: Request) -> Response:
    return await _describe(request, await web.player_of(request))


async def hello(request: Request) -> Response:
    body = await web.read(request, Hello)
    if player := await web.identify(request):
        return await _describe(request, player, request.cookies[web.COOKIE])
    web.throttle(request, "newcomers", per_minute=60, burst=200)
    if body.name is None:
        number = str(1_000 + secrets.randbelow(9_000))
        name = say("server.guest", body.lang, number=number)
    else:
        name = clean_name(body.name)
    return await _describe(request, *await web.store_of(request).write(players.create, name))


async def rename(request: Request) -> Response:
    site, player = web.site_of(request), await web.player_of(request)
    name = clean_name((await web.read(request, NewName)).name)
    site.throttles.take("renames", player.id, per_minute=6, burst=10)
    await site.store.write(players.rename, player.id, name)
    for seat in await site.store.read(directory.seated_at, player.id):
        # A table that is put away learns the name when the player next connects.
        with contextlib.suppress(MudanError):
            (await site.node.find(seat.id)).rename(player.id, name)
    return await _describe(request, Player(player.id, name))


async def refill(request: Request) -> Response:
    store, player = web.store_of(request), await web.player_of(request)
    if not (await store.read(refills.worth, player.id)).poor:
        raise MudanError("refill_not_due", below=refills.POOR_BELOW)
    await store.write(refills.refill, player.id)
    return await _describe(request, player)


async def link_device(request: Request) -> Response:
    site, player = web.site_of(request), await web.player_of(request)
    site.throttles.take("device links", player.id, per_minute=6, burst=10)
    code = new_code(_LINK_CODE_LENGTH)
    await site.store.write(players.offer_link, player.id, code)
    path = f"/link#{code}"  # A fragment is sent to no server, so it is in no proxy's log.
    url = web.base_url(request) + path
    qr = "data:image/svg+xml;base64," + base64.b64encode(await draw_qr(url)).decode()
    return web.reply(DeviceLink(code, path, url, players.LINK_SECONDS, qr))


async def claim(request: Request) -> Response:
    code = as_typed((await web.read(request, Code)).code)
    guesses = web.throttle(request, "guesses", per_minute=6, burst=10)
    claimed = await web.store_of(request).write(players.claim_link, code)
    if claimed is None:
        raise MudanError("link_not_found")
    guesses.give_back()
    return await _describe(request, *claimed)


routes = [
    Route("/api/me", me),
    Route("/api/me", hello, methods=["POST"]),
    Route("/api/me/name", rename, methods=["POST"]),
    Route("/api/me/refill", refill, methods=["POST"]),
    Route("/api/me/link", link_device, methods=["POST"]),
    Route("/api/me/claim", claim, methods=["POST"]),
]
