"""Who is asking. Every route of one club passes through `guarded` before it reads anything."""

from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeVar

import sqlalchemy as sa
from aiohttp.typedefs import Handler
from aiohttp.web import Request, Response

from mudan.clubs.roles import Role
from mudan.errors import MudanError
from mudan.room.steps import Expel
from mudan.server import limits
from mudan.server.http import web
from mudan.server.http.names import clean_name
from mudan.store.clubs import members, rooms
from mudan.store.clubs.members import Membership

T = TypeVar("T")

TITLE_LENGTH = 40
NOTE_LENGTH = 300


@dataclass(frozen=True)
class ClubCaller:
    """Each transaction checks the role again, since it may have been taken away meanwhile."""

    request: Request
    club: str
    player: str
    least: Role

    def part(self, name: str) -> str:
        return self.request.match_info[name]

    async def read(self, query: Callable[[sa.Connection, Membership], T]) -> T:
        return await web.store_of(self.request).read(self._run, query)

    async def write(self, query: Callable[[sa.Connection, Membership], T]) -> T:
        def locked(connection: sa.Connection) -> T:
            members.lock(connection, self.club)
            return self._run(connection, query)

        web.services_of(self.request).throttles.take(limits.CLUB_CHANGES, self.player)
        return await web.store_of(self.request).write(locked)

    def _run(self, connection: sa.Connection, query: Callable[[sa.Connection, Membership], T]) -> T:
        return query(connection, members.acting(connection, self.club, self.player, self.least))


def guarded(least: Role, handler: Callable[[ClubCaller], Awaitable[Response]]) -> Handler:
    async def handle(request: Request) -> Response:
        club, player = request.match_info["club"], (await web.player_of(request)).id
        web.services_of(request).throttles.take(limits.CLUB_PAGES, player)
        await web.store_of(request).look_up(members.acting, club, player, least)
        return await handler(ClubCaller(request, club, player, least))

    return handle


def clean_text(typed: str, field: str, most: int = TITLE_LENGTH) -> str:
    try:
        return clean_name(typed, most)
    except MudanError:
        raise MudanError("bad_club_text", most=most, field=field) from None


def optional_text(typed: str, field: str, most: int = TITLE_LENGTH) -> str:
    return clean_text(typed, field, most) if typed.strip() else ""


async def shut_out(
    request: Request, club: str, players: Collection[str | None], *, unseat: bool = True
) -> None:
    """Housekeeping clears any chair whose table cannot be told now."""
    services = web.services_of(request)
    for table, player in await services.store.read(rooms.visits, club, [*filter(None, players)]):
        with suppress(MudanError):
            (await services.node.reach(table)).tell(Expel(player, unseat))
