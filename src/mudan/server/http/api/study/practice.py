"""A hint for the turn at a practice table, and the grades of the hand that has just ended."""

from aiohttp.web import Request, Response, get
from msgspec import Struct

from mudan import review
from mudan.review import Advice, Decision
from mudan.server import limits
from mudan.server.http import web
from mudan.store.hands import own
from mudan.store.hands.review import Whole
from mudan.store.tables import live_hands


class TurnHint(Struct, frozen=True):
    turn: int
    """The number of the turn that it is for."""
    advice: Advice


class GradedHand(Struct, frozen=True):
    hand: str
    """Its key, for the replayer and the drills."""
    decisions: list[Decision]


class _Numbered(Struct):
    number: Whole


async def hint(request: Request) -> Response:
    web.throttle(request, limits.DRILLS)
    services, player = web.services_of(request), await web.player_of(request)
    turn, view = await services.store.read(
        live_hands.turn_to_advise, player.id, request.match_info["table"]
    )
    return web.reply(TurnHint(turn, await services.analysis.call(player.id, review.advise, view)))


async def grades(request: Request) -> Response:
    web.throttle(request, limits.DRILLS)
    services, player = web.services_of(request), await web.player_of(request)
    table, number = request.match_info["table"], web.query(request, _Numbered).number
    hand = await services.store.read(own.find_at_table, player.id, table, number)
    return web.reply(GradedHand(hand.key, await services.analysis.review(hand)))


routes = [get("/api/tables/{table}/hint", hint), get("/api/tables/{table}/grades", grades)]
