"""A club's page, which is also the answer to nearly every change, and the lobby's list of clubs."""

from collections.abc import Callable

import msgspec
import sqlalchemy as sa
from aiohttp.web import Request, Response
from msgspec import Struct

from mudan.clubs.roles import Role
from mudan.server import limits
from mudan.server.http import web
from mudan.server.http.api.clubs.caller import ClubCaller
from mudan.store.clubs import founding, meetings, members, own_data, recovery, rooms, rules, seasons
from mudan.store.clubs.meetings import ClubMeeting
from mudan.store.clubs.members import Membership
from mudan.store.clubs.rooms import ClubTable, OwnRoom
from mudan.store.clubs.rules import SavedRules
from mudan.store.clubs.seasons import ClubSeason


class ClubMember(Struct, frozen=True):
    id: str
    name: str | None
    """None for a deleted player."""
    role: Role


class ClubPage(Struct, frozen=True):
    id: str
    name: str
    path: str
    you: str
    role: Role
    has_recovery_code: bool
    members: list[ClubMember]
    """Everyone whom a result may name, the longest-standing first."""
    meetings: list[ClubMeeting]
    tables: list[ClubTable]
    rules: list[SavedRules]
    seasons: list[ClubSeason]


class OwnClub(Struct, frozen=True):
    id: str
    name: str
    path: str
    role: Role
    next_at: float | None
    """When its next meeting starts."""


class OwnClubs(Struct, frozen=True):
    clubs: list[OwnClub]
    rooms: list[OwnRoom]


def page_for(connection: sa.Connection, member: Membership) -> ClubPage:
    club = member.club
    return ClubPage(
        id=club,
        name=founding.find(connection, club).name,
        path=f"/c/{club}",
        you=member.id,
        role=member.role,
        has_recovery_code=recovery.has_code(connection, member.id),
        members=[ClubMember(m.id, m.name, m.role) for m in members.of_club(connection, club)],
        meetings=meetings.coming(connection, club),
        tables=rooms.listed(connection, club),
        rules=rules.of_club(connection, club),
        seasons=seasons.of_club(connection, club),
    )


async def show(caller: ClubCaller) -> Response:
    """Asks only for a member, since an owner who has just handed over is no longer one."""
    member = ClubCaller(caller.request, caller.club, caller.player, "member")
    return web.reply(await member.read(page_for))


async def change(
    caller: ClubCaller, query: Callable[[sa.Connection, Membership], object]
) -> Response:
    await caller.write(query)
    return await show(caller)


def _own_clubs(connection: sa.Connection, player: str) -> OwnClubs:
    clubs = [
        OwnClub(
            member.club,
            founding.find(connection, member.club).name,
            f"/c/{member.club}",
            member.role,
            next((each.starts_at for each in meetings.coming(connection, member.club)), None),
        )
        for member in members.of_player(connection, player)
    ]
    return OwnClubs(clubs, rooms.of_player(connection, player))


async def own_clubs(request: Request) -> Response:
    player = await web.player_of(request)
    web.services_of(request).throttles.take(limits.CLUB_PAGES, player.id)
    return web.reply(await web.store_of(request).read(_own_clubs, player.id))


async def export(request: Request) -> Response:
    player = await web.player_of(request)
    web.throttle(request, limits.EXPORTS)
    held = await web.store_of(request).read(own_data.export, player.id)
    text = msgspec.json.format(msgspec.json.encode({"clubs": held}))
    return web.download(text, "mudan-clubs.json", "application/json")
