"""Who is asking about an online tournament, and what they are to it."""

import secrets
from typing import NamedTuple

from aiohttp.web import Request

from mudan.errors import MudanError
from mudan.server.http import web
from mudan.store.clubs import activities, members
from mudan.store.players import Player
from mudan.store.tables import tournaments
from mudan.tournaments.online.state import TournamentState


class Visit(NamedTuple):
    state: TournamentState
    player: Player | None
    """Under the name that the tournament's club knows them by."""
    is_host: bool
    former_self: str | None = None
    """The player as whom this member entered, before they moved to their present browser."""


async def visit(request: Request, id: str) -> Visit:
    """To an outsider, a club's tournament does not exist."""
    store, identified = web.store_of(request), await web.identify(request)
    player = identified[0] if identified else None
    admission = await store.look_up(activities.admission, id, player.id if player else None)
    state = await store.look_up(tournaments.find, id) if admission else None
    if admission is None or state is None:
        raise MudanError("tournament_not_found")
    if player is None:
        return Visit(state, None, False)
    is_host = admission.is_host if admission.club else player.id == state.host
    former_self = None
    if admission.member and player.id not in state.entrants:
        selves = await store.look_up(members.holders, admission.member)
        former_self = next((p for p in (*state.entrants, *state.barred) if p in selves), None)
    return Visit(state, Player(player.id, admission.name or player.name), is_host, former_self)


async def caller(request: Request, *, host: bool = True) -> tuple[TournamentState, Player]:
    state, player, is_host, _ = await visit(request, request.match_info["id"])
    if player is None:
        raise MudanError("not_signed_in")
    if host and not is_host:
        raise MudanError("tournament_host_only")
    return state, player


def command_id() -> str:
    return secrets.token_hex(8)
