"""The room in which those who are out of a tournament play on."""

from aiohttp.web import Request, Response, post

from mudan.room.protocol import commands
from mudan.room.settings import Settings
from mudan.server import limits
from mudan.server.http import web
from mudan.server.http.api.tables import link_to
from mudan.server.http.api.tournaments.visits import caller, command_id
from mudan.server.tables.viewers import Caller
from mudan.store.clubs import activities
from mudan.store.players import Player
from mudan.store.tables import tournaments
from mudan.store.tables.directory import Address
from mudan.tournaments.online.state import TournamentState


async def side_game(request: Request) -> Response:
    state, player = await caller(request, host=False)
    room = await web.store_of(request).look_up(tournaments.side_game, state.id)
    return web.reply(link_to(request, room or await _open_side_game(request, state, player)))


async def _open_side_game(request: Request, state: TournamentState, player: Player) -> Address:
    """AI players fill it, so that whoever is out first has a game."""
    services, plan = web.services_of(request), state.plan
    web.throttle(request, limits.NEW_ROOMS)
    game = plan.schedule(len(state.entrants)).period(1).game
    settings = Settings(
        game=game, chairs=plan.chairs, chips=plan.chips, ai_fill=True, ai_level=plan.ai_level
    )

    async def adopt(room: Address) -> None:
        if state.club is not None:
            await services.store.write(activities.adopt_side_game, state.club, room.id, room.game)

    own = await services.seating.host(player, settings, prepare=adopt)
    room = await services.store.write(tournaments.offer_side_game, state.id, own)
    if room == own:
        table = await services.node.find(own.id)
        await Caller(player.id, player.name).ask(table, commands.Start(command_id()))
    else:
        await services.seating.leave(player, own.id)
    return room


routes = [post("/api/tournaments/{id}/side-game", side_game)]
