"""The public rooms, and who is playing in them."""

import time

import sqlalchemy as sa
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from mudan.room.settings import PUBLIC_CHAIRS, STAKES, Tier, least_buy_in, public_settings
from mudan.server import web
from mudan.server.api.bodies import Lobby, LobbyRoom, LobbyTable
from mudan.server.seating import public_room
from mudan.store import directory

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


async def lobby(request: Request) -> Response:
    site, state, now = web.site_of(request), request.app.state, time.monotonic()
    read_at, kept = getattr(state, "lobby", (0.0, None))
    if kept is None or site.sockets < _BUSY_SOCKETS or now - read_at > _KEPT_SECONDS:
        state.lobby = (now, kept)  # Others are given the old one meanwhile.
        kept = await site.store.read(_lobby)
        state.lobby = (now, kept)
    return web.reply(kept)


routes = [Route("/api/lobby", lobby)]
