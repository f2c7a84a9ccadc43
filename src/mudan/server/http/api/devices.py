"""Seeing and signing out a player's devices, and deleting the player."""

from aiohttp.web import Request, Response, get, post
from msgspec import Struct

from mudan.errors import MudanError
from mudan.server import limits
from mudan.server.http import cookies, web
from mudan.store import deletion, players
from mudan.store.players import Device

# What to look for in a User-Agent, in order: each browser also names those that it imitates.
_BROWSERS = {
    "MicroMessenger": "WeChat",
    " Line/": "LINE",
    "Edg": "Edge",
    "SamsungBrowser": "Samsung Internet",
    "Firefox": "Firefox",
    "FxiOS": "Firefox",
    "Chrome": "Chrome",
    "CriOS": "Chrome",
    "Safari": "Safari",
}
_SYSTEMS = {name: name for name in ("iPhone", "iPad", "Android", "Windows", "Mac", "Linux")}


class DeviceList(Struct, frozen=True):
    devices: list[Device]
    current: str
    """The id of the device that asked."""


class Deletion(Struct, forbid_unknown_fields=True):
    player: str
    """The caller's own id, so that a stale page cannot delete whoever has signed in since."""


def label_of(request: Request) -> str | None:
    """Enough for an owner to tell their devices apart. The header itself is not kept."""
    agent = request.headers.get("user-agent", "")
    found = [
        next((name for mark, name in names.items() if mark in agent), None)
        for names in (_BROWSERS, _SYSTEMS)
    ]
    return ", ".join(filter(None, found)) or None


async def _caller(request: Request) -> tuple[str, str]:
    player, token = await web.signed_in(request)
    web.services_of(request).throttles.take(limits.DEVICES, player.id)
    return player.id, token


async def _listing(request: Request, player: str, token: str) -> Response:
    devices = await web.store_of(request).read(players.devices, player)
    return web.reply(DeviceList(devices, players.device_of(token)))


async def listing(request: Request) -> Response:
    return await _listing(request, *await _caller(request))


async def sign_out(request: Request) -> Response:
    services, (player, token) = web.services_of(request), await _caller(request)
    gone = await services.store.write(players.sign_out, player, request.match_info["device"])
    if not gone:
        raise MudanError("device_not_found")
    services.sign_out(gone)
    response = await _listing(request, player, token)
    if players.device_of(token) in gone:
        cookies.sign_out(request, response, token)
    return response


async def delete(request: Request) -> Response:
    services, (player, token) = web.services_of(request), await _caller(request)
    if (await web.read(request, Deletion)).player != player:
        raise MudanError("another_player")
    services.sign_out(await services.store.write(deletion.begin, player))
    services.housekeeping.hurry(player)
    response = web.reply({})
    cookies.sign_out(request, response, token)
    return response


routes = [
    get("/api/me/devices", listing),
    post("/api/me/devices/{device}/sign-out", sign_out),
    post("/api/me/delete", delete),
]
