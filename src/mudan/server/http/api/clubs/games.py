"""Opening a club's rooms, and the rules that its hosts keep for next time."""

from collections.abc import Callable
from typing import Any

import msgspec
from aiohttp.web import Response
from msgspec import Struct

from mudan.room.control.home_options import check_options
from mudan.room.kinds import POLICIES
from mudan.room.protocol.reading import check_fields
from mudan.room.settings import Settings, check_settings
from mudan.server import limits
from mudan.server.http import web
from mudan.server.http.api.clubs import page
from mudan.server.http.api.clubs.caller import ClubCaller, clean_text, optional_text
from mudan.server.http.api.tables import link_to
from mudan.server.http.api.tournaments.plans import plan_from
from mudan.store.clubs import activities, rooms, rules
from mudan.store.clubs.activities import ActivityKind
from mudan.store.players import Player
from mudan.store.tables.directory import Address
from mudan.tournaments.in_person.event import EventPlan
from mudan.tournaments.online.plan import NAME_LENGTH, TournamentPlan


class NewClubRoom(Struct, forbid_unknown_fields=True):
    settings: dict[str, Any]
    name: str = ""


class RulesToSave(Struct, forbid_unknown_fields=True):
    name: str
    settings: dict[str, Any]
    kind: ActivityKind = "room"


def _room_settings(given: dict[str, Any]) -> Settings:
    body = msgspec.json.encode(given)
    check_fields(body)
    settings = web.decode(body, Settings)
    check_settings(settings)
    check_options(settings, POLICIES["friends"])
    return settings


def _tournament_plan(given: dict[str, Any]) -> TournamentPlan:
    """Saved rules have no date."""
    return plan_from(msgspec.json.encode(given | {"starts_at": None}))


def _event_plan(given: dict[str, Any]) -> EventPlan:
    plan = web.decode(msgspec.json.encode(given), EventPlan)
    plan.schedule(0)
    return plan


_READERS: dict[ActivityKind, Callable[[dict[str, Any]], Struct]] = {
    "room": _room_settings,
    "tournament": _tournament_plan,
    "in_person": _event_plan,
}


async def open_room(caller: ClubCaller) -> Response:
    request, services = caller.request, web.services_of(caller.request)
    body = await web.read(request, NewClubRoom)
    settings, name = _room_settings(body.settings), optional_text(body.name, "name") or None
    web.throttle(request, limits.NEW_ROOMS)
    host = Player(caller.player, str(await caller.read(lambda _, me: me.name)))

    async def adopt(room: Address) -> None:
        await services.store.write(
            activities.adopt,
            caller.club,
            host.id,
            room.id,
            kind="room",
            path=link_to(request, room).path,
            game=room.game,
            name=name,
        )

    return web.reply(link_to(request, await services.seating.host(host, settings, prepare=adopt)))


async def unlist(caller: ClubCaller) -> Response:
    activity = caller.part("activity")
    return await page.change(caller, lambda db, me: rooms.unlist(db, me.club, activity))


async def save_rules(caller: ClubCaller) -> Response:
    body = await web.read(caller.request, RulesToSave)
    name, kind = clean_text(body.name, "name", NAME_LENGTH), body.kind
    settings = _READERS[kind](body.settings)
    return await page.change(caller, lambda db, me: rules.save(db, me.club, name, kind, settings))


async def drop_rules(caller: ClubCaller) -> Response:
    return await page.change(caller, lambda db, me: rules.drop(db, me.club, caller.part("rules")))
