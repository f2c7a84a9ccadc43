"""Online tournaments. Any node reads what is stored, and changes go to the node that runs one."""

import time
from collections.abc import Awaitable, Callable

from aiohttp.web import Request, Response, get, post
from msgspec import Struct

from mudan.errors import MudanError
from mudan.room.protocol import commands
from mudan.server import limits
from mudan.server.http import web
from mudan.server.http.api.tournaments.bodies import (
    ChosenEntrant,
    QuickChoice,
    SeatToGive,
    TournamentLink,
    TournamentLobby,
    YourTournaments,
)
from mudan.server.http.api.tournaments.plans import read_plan
from mudan.server.http.api.tournaments.visits import caller, command_id, visit
from mudan.server.tables.codes import new_code
from mudan.server.tables.viewers import Caller
from mudan.store import players
from mudan.store.clubs import activities
from mudan.store.players import Player
from mudan.store.tables import tournaments
from mudan.tournaments.online import ids, lobby
from mudan.tournaments.online.plan import Replan, quick_plan
from mudan.tournaments.online.state import TournamentState

_ID_LENGTH = 12
_ATTEMPTS = 3


class _Owner(Struct):
    club: str | None = None


async def _describe(request: Request, id: str) -> Response:
    state, player, is_host, former_self = await visit(request, id)
    now, path = lobby.time_in(state, time.time()), ids.path_of(id)
    you = player.id if player else None
    is_in = any(entrant.player == you for entrant in state.still_in)
    return web.reply(
        TournamentLobby(
            id=id,
            path=path,
            url=web.base_url(request) + path,
            name=state.plan.name,
            status=state.status,
            plan=state.plan,
            structure=state.plan.levels,
            starts_at=state.plan.starts_at,
            host=state.host,
            club=state.club,
            you=you,
            is_host=is_host,
            can_enter=not (is_in or former_self) and state.refusal(you or "", now) is None,
            can_reclaim=not (former_self is None or former_self in state.barred or state.ending),
            entry_open=state.is_entry_open(now),
            entrants=lobby.entrants(state),
            tables=lobby.tables(state),
            clock=lobby.clock(state, now),
            levels=lobby.levels(state, now),
            hand_for_hand=state.hand_for_hand,
            awaited=state.awaited,
            called_off=state.called_off,
            watchers=lobby.watchers(state) if is_host else [],
        )
    )


async def create(request: Request) -> Response:
    player, club = await web.player_of(request), web.query(request, _Owner).club
    plan = await read_plan(request)
    web.throttle(request, limits.NEW_ROOMS)
    id = ids.PREFIX + new_code(_ID_LENGTH)
    state = TournamentState(id=id, plan=plan, host=player.id, club=club)
    await web.store_of(request).write(tournaments.create, state)
    return await _describe(request, id)


async def play_quick(request: Request) -> Response:
    """Makes and enters a quick tournament, unless the caller has one to go back to."""
    player, store = await web.player_of(request), web.store_of(request)
    choice = await web.read(request, QuickChoice)
    plan = quick_plan(choice.game, choice.level)
    id = (await store.read(tournaments.quick_ones, player.id)).get(choice.game)
    if id is None:
        web.throttle(request, limits.NEW_ROOMS)
        web.services_of(request).admit(new_table=True)
        state = TournamentState(id=ids.PREFIX + new_code(_ID_LENGTH), plan=plan, host=player.id)
        id = await store.write(tournaments.create_quick, state)
    return await _order(request, player, commands.Sit(command_id()), id)


async def yours(request: Request) -> Response:
    store, player = web.store_of(request), await web.player_of(request)
    quick = await store.read(tournaments.quick_ones, player.id)
    paths = {id: f"/quick/{game}" for game, id in quick.items()}
    links = [
        TournamentLink(
            t.id, paths.get(t.id) or ids.path_of(t.id), t.name, t.game, t.status, t.starts_at
        )
        for t in await store.read(tournaments.of_player, player.id)
        if await store.look_up(activities.admission, t.id, player.id)
    ]
    return web.reply(YourTournaments(links))


async def show(request: Request) -> Response:
    return await _describe(request, request.match_info["id"])


async def _order(
    request: Request, player: Player, command: commands.Command, id: str | None = None
) -> Response:
    """Each order is safe to repeat, as it must be when the tournament was just being put away."""
    services, id = web.services_of(request), id or request.match_info["id"]
    services.throttles.take(limits.TOURNAMENT_ORDERS, player.id)
    for attempts_left in reversed(range(_ATTEMPTS)):
        try:
            desk = await services.node.reach(id)
            await Caller(player.id, player.name).ask(desk, command)
            break
        except MudanError as error:
            if error.code != "try_again" or not attempts_left:
                raise
    return await _describe(request, id)


def _plain(
    command: Callable[[str], commands.Command], *, host: bool = True
) -> Callable[[Request], Awaitable[Response]]:
    async def route(request: Request) -> Response:
        _, player = await caller(request, host=host)
        return await _order(request, player, command(command_id()))

    return route


async def register(request: Request) -> Response:
    """A club's member has one entry, whichever browser they made it in."""
    state, player, _, former_self = await visit(request, request.match_info["id"])
    if player is None:
        raise MudanError("not_signed_in")
    if former_self in state.barred:
        raise MudanError("entry_barred")
    if former_self is not None:
        order = commands.GiveSeat(command_id(), former_self, player.id)
        return await _order(request, player, order)
    if player.id not in state.entrants:
        starts_now = state.plan.starts_at is not None and state.plan.starts_at <= time.time()
        web.services_of(request).admit(new_table=starts_now and state.status == "registering")
    return await _order(request, player, commands.Sit(command_id()))


async def replan(request: Request) -> Response:
    _, player = await caller(request)
    return await _order(request, player, Replan(command_id(), await read_plan(request)))


async def start(request: Request) -> Response:
    state, player = await caller(request)
    if state.status == "registering":
        web.services_of(request).admit(new_table=True)
    return await _order(request, player, commands.Start(command_id()))


async def resume(request: Request) -> Response:
    state, player = await caller(request)
    if state.status == "registering":
        raise MudanError("tournament_not_started")
    return await _order(request, player, commands.Start(command_id()))


async def remove(request: Request) -> Response:
    _, player = await caller(request)
    chosen = (await web.read(request, ChosenEntrant)).player
    if chosen == player.id:
        raise MudanError("not_yourself")
    return await _order(request, player, commands.Remove(command_id(), chosen))


async def give_seat(request: Request) -> Response:
    state, player = await caller(request)
    seat, store = await web.read(request, SeatToGive), web.store_of(request)
    admission = await store.look_up(activities.admission, state.id, seat.to)
    if admission is None or not await store.look_up(players.exists, seat.to):
        raise MudanError("no_seat_to_give")
    return await _order(request, player, commands.GiveSeat(command_id(), seat.player, seat.to))


routes = [
    post("/api/tournaments", create),
    get("/api/tournaments", yours),
    post("/api/tournaments/quick", play_quick),
    get("/api/tournaments/{id}", show),
    post("/api/tournaments/{id}/register", register),
    post("/api/tournaments/{id}/leave", _plain(commands.Stand, host=False)),
    post("/api/tournaments/{id}/plan", replan),
    post("/api/tournaments/{id}/start", start),
    post("/api/tournaments/{id}/pause", _plain(commands.Pause)),
    post("/api/tournaments/{id}/resume", resume),
    post("/api/tournaments/{id}/call-off", _plain(commands.EndMatch)),
    post("/api/tournaments/{id}/remove", remove),
    post("/api/tournaments/{id}/give-seat", give_seat),
]
