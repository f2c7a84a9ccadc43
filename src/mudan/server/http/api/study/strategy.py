"""The charts and the solver page. Neither answers a player who is in a hand."""

from typing import Annotated

from aiohttp.web import Request, Response, get, post
from msgspec import Meta, Struct

from mudan.cards import Card
from mudan.games import Action
from mudan.learn.drills.playing import decision_at
from mudan.learn.strategy.preflop import PreflopQuestion, preflop_chart
from mudan.learn.strategy.spots import OpenedSpot, SolverSpot, spot_at
from mudan.server import limits
from mudan.server.http import web
from mudan.server.http.api.review.guard import asker_of, refuse_during_hand
from mudan.server.http.api.study.drills import MoveNumber, own_hand
from mudan.server.workers import solves
from mudan.store.hands.own import OwnHand


class SolverQuestion(Struct, frozen=True, forbid_unknown_fields=True):
    spot: SolverSpot
    line: Annotated[tuple[Action | Card, ...], Meta(max_length=100)] = ()
    """The moves and cards that lead to the node to show."""


class _Move(Struct):
    move: MoveNumber


async def chart(request: Request) -> Response:
    web.throttle(request, limits.DRILLS)
    asked, analysis = await web.read(request, PreflopQuestion), web.services_of(request).analysis
    await refuse_during_hand(request)
    return web.reply(await analysis.call(await asker_of(request), preflop_chart, asked))


async def solve(request: Request) -> Response:
    web.throttle(request, limits.SOLVER)
    asked = await web.read(request, SolverQuestion, limits.SOLVER_BODY_BYTES)
    await refuse_during_hand(request)
    asker, analysis = await asker_of(request), web.services_of(request).analysis
    return web.reply(await analysis.call(asker, solves.advance, asker, asked.spot, asked.line))


def _spot(hand: OwnHand, move: int) -> OpenedSpot:
    _, view, action = decision_at(hand.history(), move)
    return spot_at(view, action)


async def spot(request: Request) -> Response:
    hand, move = await own_hand(request), web.query(request, _Move).move
    return web.reply(await web.services_of(request).analysis.call(hand.player, _spot, hand, move))


routes = [
    post("/api/charts", chart),
    post("/api/solver", solve),
    get("/api/hands/{hand}/spot", spot),
]
