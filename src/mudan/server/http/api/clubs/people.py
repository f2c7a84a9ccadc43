"""Who is in a club, under what name and in what role, and the end of the club."""

from typing import Literal

from aiohttp.web import Response
from msgspec import Struct

from mudan.server import limits
from mudan.server.http import web
from mudan.server.http.api.bodies import NewName
from mudan.server.http.api.clubs import page
from mudan.server.http.api.clubs.caller import ClubCaller, clean_text, shut_out
from mudan.store.clubs import founding, joining, recovery


class NewRole(Struct, forbid_unknown_fields=True):
    role: Literal["owner", "host", "member"]


class GuestsMember(Struct, forbid_unknown_fields=True):
    into: str


async def _persons_name(caller: ClubCaller) -> str:
    return clean_text((await web.read(caller.request, NewName)).name, "name", limits.NAME_LENGTH)


async def rename_self(caller: ClubCaller) -> Response:
    name = await _persons_name(caller)
    return await page.change(caller, lambda db, me: joining.rename(db, me, name))


async def add_guest(caller: ClubCaller) -> Response:
    name = await _persons_name(caller)
    return await page.change(caller, lambda db, me: joining.add_guest(db, me.club, name))


async def combine(caller: ClubCaller) -> Response:
    guest, into = caller.part("member"), (await web.read(caller.request, GuestsMember)).into
    return await page.change(caller, lambda db, me: recovery.combine_guest(db, me, guest, into))


async def set_role(caller: ClubCaller) -> Response:
    member, role = caller.part("member"), (await web.read(caller.request, NewRole)).role
    return await page.change(caller, lambda db, me: joining.set_role(db, me, member, role))


async def remove(caller: ClubCaller) -> Response:
    player = await caller.write(lambda db, me: joining.remove(db, me.club, caller.part("member")))
    await shut_out(caller.request, caller.club, [player])
    return await page.show(caller)


async def leave(caller: ClubCaller) -> Response:
    await caller.write(joining.leave)
    await shut_out(caller.request, caller.club, [caller.player])
    return web.reply({})


async def rename_club(caller: ClubCaller) -> Response:
    name = clean_text((await web.read(caller.request, NewName)).name, "name")
    return await page.change(caller, lambda db, me: founding.change(db, me.club, name=name))


async def close(caller: ClubCaller) -> Response:
    everyone = await caller.write(lambda db, me: founding.close(db, me.club))
    await shut_out(caller.request, caller.club, everyone)
    return web.reply({})
