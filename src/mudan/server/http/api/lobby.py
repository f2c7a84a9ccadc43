"""The public rooms, and who is playing in them."""

import time
from dataclasses import dataclass

import sqlalchemy as sa
from aiohttp.web import Request, Response, get

from mudan.room.settings import PUBLIC_CHAIRS, STAKES, Tier, least_buy_in, public_settings
from mudan.server.http import web
from mudan.server.http.api.bodies import Lobby, LobbyRoom, LobbyTable
from mudan.server.tables.seating import public_room
from mudan.store.tables import directory

_TABLES_SHOWN = 8
# A quiet room is read afresh each time. A busy one, whose lobby many poll, once in this long.
_BUSY_SOCKETS = 100
_KEPT_SECONDS = 2.0


def _room(connection: sa.Connection, game: str, tier: Tier) -> LobbyRoom:
    settings = public_settings(game, tier)
    people, crowds = directory.crowds(connection, public_room(game, tier), _TABLES_SHOWN)
    return LobbyRoom(
        game=game,
        tier=tier,
        stake=STAKES[tier],
        minimum=least_buy_in(settings),
        buy_in=settings.chips,
        seats=list(PUBLIC_CHAIRS[game]),
        people=people,
        tables=[LobbyTable(crowd.table, crowd.chairs, crowd.names) for crowd in crowds],
    )


def _lobby(connection: sa.Connection) -> Lobby:
    return Lobby([_room(connection, game, tier) for game in PUBLIC_CHAIRS for tier in STAKES])


@dataclass
class _Kept:
    read_at: float = 0.0
    lobby: Lobby | None = None


_kept = _Kept()


async def lobby(request: Request) -> Response:
    services, now = web.services_of(request), time.monotonic()
    is_busy = len(services.sockets) >= _BUSY_SOCKETS
    if _kept.lobby is None or not is_busy or now - _kept.read_at > _KEPT_SECONDS:
        _kept.read_at = now  # Others are given the old one meanwhile.
        _kept.lobby = await services.store.read(_lobby)
    return web.reply(_kept.lobby)


routes = [get("/api/lobby", lobby)]
