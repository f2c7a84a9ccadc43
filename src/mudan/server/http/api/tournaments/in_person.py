"""Events played with real cards, and the clock that a television shows."""

from typing import Annotated

from aiohttp.web import Request, Response, get, post
from msgspec import Meta, Struct
from msgspec.structs import replace

from mudan.server import limits
from mudan.server.http import web
from mudan.server.http.api.tournaments.bodies import TournamentLink, YourTournaments
from mudan.server.http.api.tournaments.plans import clean_title
from mudan.server.http.names import clean_name
from mudan.server.tables.codes import as_typed, new_code
from mudan.store import in_person
from mudan.store.in_person import RollEntry
from mudan.tournaments.in_person.board import EventBoard
from mudan.tournaments.in_person.commands import ChangePlan, Enter, EventOrder, RenameGuest
from mudan.tournaments.in_person.event import EventPlan
from mudan.tournaments.structure import Period

# It is typed with a television's remote control, and opens nothing that can be changed.
_CODE_LENGTH = 6


class _ForClub(Struct):
    club: Annotated[str, Meta(max_length=40)] | None = None


class HostOrder(EventOrder, frozen=True):
    """The body of `command`."""


class ClockLink(Struct, frozen=True):
    code: str
    path: str
    url: str


class InPersonEvent(Struct, frozen=True, kw_only=True):
    id: str
    path: str
    club: str | None
    is_host: bool
    board: EventBoard
    screen: ClockLink
    roll: list[RollEntry]
    """The club's people, for a host."""


class LevelsPreview(Struct, frozen=True):
    levels: tuple[Period, ...]


async def _describe(request: Request, key: str, player: str) -> Response:
    opened = await web.store_of(request).read(in_person.look, key, player)
    path = f"/tv/{opened.code}"
    event = InPersonEvent(
        id=key,
        path=in_person.path_of(key),
        club=opened.club,
        is_host=opened.is_host,
        board=opened.board,
        screen=ClockLink(opened.code, path, web.base_url(request) + path),
        roll=opened.roll,
    )
    return web.reply(event)


async def _caller(request: Request) -> tuple[str, str]:
    return request.match_info["event"], (await web.player_of(request)).id


def _titled(plan: EventPlan) -> EventPlan:
    return replace(plan, name=clean_title(plan.name))


async def preview(request: Request) -> Response:
    plan = await web.read(request, EventPlan)
    return web.reply(LevelsPreview(plan.schedule(0).periods))


async def create(request: Request) -> Response:
    player, plan = (await web.player_of(request)).id, await web.read(request, EventPlan)
    plan = _titled(plan)
    plan.schedule(0)
    web.throttle(request, limits.NEW_ROOMS)
    club, code = web.query(request, _ForClub).club, new_code(_CODE_LENGTH)
    key = await web.store_of(request).write(in_person.create, player, plan, club, code)
    web.services_of(request).throttles.note_known(code, player, web.address_of(request))
    return await _describe(request, key, player)


async def listing(request: Request) -> Response:
    player = await web.player_of(request)
    hosted = await web.store_of(request).read(in_person.hosted_by, player.id)
    links = [
        TournamentLink(key, in_person.path_of(key), e.plan.name, e.plan.game.name, e.stage, None)
        for key, e in hosted.items()
    ]
    return web.reply(YourTournaments(links))


async def look(request: Request) -> Response:
    return await _describe(request, *await _caller(request))


async def command(request: Request) -> Response:
    caller, order = await _caller(request), await web.read(request, HostOrder)
    match order.command:
        case Enter(guests, members):
            order = replace(order, command=Enter(tuple(map(clean_name, guests)), members))
        case ChangePlan(plan):
            order = replace(order, command=ChangePlan(_titled(plan)))
        case RenameGuest(entrant, name):
            order = replace(order, command=RenameGuest(entrant, clean_name(name)))
    await web.store_of(request).write(in_person.carry_out, *caller, order)
    return await _describe(request, *caller)


async def replace_code(request: Request) -> Response:
    caller = await _caller(request)
    await web.store_of(request).write(in_person.replace_code, *caller, new_code(_CODE_LENGTH))
    return await _describe(request, *caller)


async def delete(request: Request) -> Response:
    await web.store_of(request).write(in_person.delete, *await _caller(request))
    return web.reply({})


async def screen(request: Request) -> Response:
    code = as_typed(request.match_info["code"])
    async with web.guessing(request, code):
        return web.reply(await web.store_of(request).read(in_person.on_screen, code))


routes = [
    post("/api/structure", preview),
    get("/api/in-person", listing),
    post("/api/in-person", create),
    get("/api/in-person/{event}", look),
    post("/api/in-person/{event}/command", command),
    post("/api/in-person/{event}/new-code", replace_code),
    post("/api/in-person/{event}/delete", delete),
    get("/api/clocks/{code}", screen),
]
