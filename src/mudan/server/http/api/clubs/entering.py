"""The ways into a club: founding it, its invitation, a recovery code and a host's link."""

import base64
import re

import sqlalchemy as sa
from aiohttp.web import Request, Response
from msgspec import Struct

from mudan.clubs import roles
from mudan.server import limits
from mudan.server.http import web
from mudan.server.http.api.bodies import Code, Language
from mudan.server.http.api.clubs import page
from mudan.server.http.api.clubs.caller import ClubCaller, clean_text, shut_out
from mudan.server.http.api.tables import draw_qr
from mudan.server.tables.codes import as_typed, new_code
from mudan.store import players
from mudan.store.clubs import founding, joining, members, recovery
from mudan.store.clubs.members import Membership
from mudan.store.players import Player
from mudan.text import LANGUAGES, say

_INVITATION_LENGTH = 10


class NewClub(Struct, forbid_unknown_fields=True):
    name: str
    your_name: str | None = None
    lang: Language = "en"
    """For the name of the first season."""


class ClubJoining(Struct, forbid_unknown_fields=True):
    code: str
    name: str | None = None


class ClubRecovery(Struct, forbid_unknown_fields=True):
    code: str
    combine: bool = False
    """Agrees to give up a membership that the caller already holds there, and bring its results."""


class InvitedClub(Struct, frozen=True):
    name: str
    members: int
    path: str | None
    """Only for someone who is in it already."""


class ClubCode(Struct, frozen=True):
    code: str
    path: str
    url: str
    qr: str
    """The QR code of `url`, as a data: URI."""


async def _offer(request: Request, way: str, code: str) -> Response:
    path = f"/c/{way}#{code}"  # A fragment is sent to no server, so it is in no proxy's log.
    url = web.base_url(request) + path
    qr = "data:image/svg+xml;base64," + base64.b64encode(await draw_qr(url)).decode()
    return web.reply(ClubCode(code, path, url, qr))


def _own_name(player: Player, typed: str | None, field: str) -> str:
    return player.name if typed is None else clean_text(typed, field, limits.NAME_LENGTH)


async def _welcome(request: Request, player: Player, member: Membership) -> Response:
    """A player who still has the name that they were given takes the member's."""
    number = re.sub(r"\D", "", player.name)
    if member.name and player.name in (say("server.guest", lg, number=number) for lg in LANGUAGES):
        await web.store_of(request).write(players.rename, player.id, member.name)
    return await page.show(ClubCaller(request, member.club, player.id, "member"))


async def found(request: Request) -> Response:
    player, body = await web.player_of(request), await web.read(request, NewClub)
    name, owner = clean_text(body.name, "name"), _own_name(player, body.your_name, "your_name")
    web.throttle(request, limits.NEW_CLUBS)
    member = await web.store_of(request).write(
        founding.found,
        player.id,
        name=name,
        owner=owner,
        season=say("club.season.numbered", body.lang, number=1),
        invitation=new_code(_INVITATION_LENGTH),
    )
    return await _welcome(request, player, member)


def _invited(connection: sa.Connection, player: str, code: str) -> InvitedClub:
    club = founding.invited_to(connection, code)
    people = [m.player for m in members.of_club(connection, club.id) if m.role in roles.IN_THE_CLUB]
    return InvitedClub(club.name, len(people), f"/c/{club.id}" if player in people else None)


async def look(request: Request) -> Response:
    player, code = await web.player_of(request), as_typed((await web.read(request, Code)).code)
    async with web.guessing(request, code):
        return web.reply(await web.store_of(request).read(_invited, player.id, code))


async def join(request: Request) -> Response:
    player, body = await web.player_of(request), await web.read(request, ClubJoining)
    code, name = as_typed(body.code), _own_name(player, body.name, "name")
    web.services_of(request).throttles.take(limits.CLUB_CHANGES, player.id)
    async with web.guessing(request, code):
        member = await web.store_of(request).write(joining.join, player.id, code, name)
    return await _welcome(request, player, member)


async def recover(request: Request) -> Response:
    player, body = await web.player_of(request), await web.read(request, ClubRecovery)
    code, store = as_typed(body.code), web.store_of(request)
    web.services_of(request).throttles.take(limits.CLUB_CHANGES, player.id)
    async with web.guessing(request, code):
        member, earlier = await store.write(recovery.recover, player.id, code, combine=body.combine)
    await shut_out(request, member.club, [earlier], unseat=False)
    return await _welcome(request, player, member)


async def invitation(caller: ClubCaller) -> Response:
    web.throttle(caller.request, limits.QR_CODES)
    club = await caller.read(lambda db, me: founding.find(db, me.club))
    return await _offer(caller.request, "join", club.invitation)


async def replace_invitation(caller: ClubCaller) -> Response:
    code = new_code(_INVITATION_LENGTH)
    await caller.write(lambda db, me: founding.change(db, me.club, invitation=code))
    return await _offer(caller.request, "join", code)


async def recovery_code(caller: ClubCaller) -> Response:
    code = new_code(recovery.CODE_LENGTH)
    await caller.write(lambda db, me: recovery.set_code(db, me.id, code))
    return await _offer(caller.request, "recover", code)


async def member_link(caller: ClubCaller) -> Response:
    code = new_code(recovery.CODE_LENGTH)
    await caller.write(lambda db, me: recovery.offer_link(db, me, caller.part("member"), code))
    return await _offer(caller.request, "recover", code)
