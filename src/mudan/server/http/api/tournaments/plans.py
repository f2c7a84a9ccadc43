"""Reading what a host has chosen."""

import time

from aiohttp.web import Request
from msgspec.structs import replace

from mudan.errors import MudanError
from mudan.room.protocol.reading import check_fields
from mudan.server import limits
from mudan.server.http import web
from mudan.server.http.names import clean_name
from mudan.tournaments.online.plan import NAME_LENGTH, TournamentPlan


async def read_plan(request: Request) -> TournamentPlan:
    return plan_from(await web.read_bytes(request, limits.BODY_BYTES))


def plan_from(body: bytes) -> TournamentPlan:
    check_fields(body)
    plan = web.decode(body, TournamentPlan)
    plan.check(time.time())
    return replace(plan, name=clean_title(plan.name))


def clean_title(typed: str) -> str:
    try:
        return clean_name(typed, NAME_LENGTH) if typed.strip() else ""
    except MudanError:
        raise MudanError("bad_tournament_name", most=NAME_LENGTH, field="name") from None
