"""Drills: the ready-made ones, a player's own mistakes, and any hand of theirs played again."""

from random import Random
from typing import Annotated, get_args

from aiohttp.web import Request, Response, get, post
from msgspec import Meta, Struct

from mudan.games import Action, GameName, make_game
from mudan.learn.drills.playing import DrillStep, decision_at, play_own, play_topic
from mudan.learn.drills.ranking import RankingDrill, deal_showdown
from mudan.learn.drills.topics import TopicName, topics_of
from mudan.server import limits
from mudan.server.http import web
from mudan.server.http.api.review.guard import asker_of, refuse_during_hand
from mudan.store.hands import drills, own
from mudan.store.hands.drills import DueDrill
from mudan.store.hands.own import OwnHand

_LISTED = 50

Seed = Annotated[int, Meta(ge=0, lt=2**53)]
Line = Annotated[tuple[Action, ...], Meta(max_length=limits.GRADED_A_HAND)]
MoveNumber = Annotated[int, Meta(ge=0, le=100_000)]


class DrillList(Struct, frozen=True):
    topics: dict[GameName, list[TopicName]]
    due: list[DueDrill]
    """The first of the player's own, in the order to take them."""
    count: int
    """All that are due."""


class TopicQuestion(Struct, frozen=True, forbid_unknown_fields=True):
    game: GameName
    topic: TopicName
    seed: Seed
    line: Line = ()
    """The player's answers so far."""


class OwnQuestion(Struct, frozen=True, forbid_unknown_fields=True):
    move: MoveNumber
    seed: Seed
    line: Line = ()
    drill: bool = False
    """Deals other suits, and notes whether the first answer is a good one."""


class RankingQuestion(Struct, frozen=True, forbid_unknown_fields=True):
    game: GameName
    seed: Seed


async def listing(request: Request) -> Response:
    web.throttle(request, limits.DRILLS)
    player = await web.player_of(request)
    due, count = await web.store_of(request).read(drills.due, player.id, _LISTED)
    topics = {game: topics_of(game) for game in get_args(GameName)}
    return web.reply(DrillList(topics, due, count))


async def ready_made(request: Request) -> Response:
    web.throttle(request, limits.DRILLS)
    asked, analysis = await web.read(request, TopicQuestion), web.services_of(request).analysis
    work = asked.game, asked.topic, asked.seed, asked.line
    return web.reply(await analysis.call(await asker_of(request), play_topic, *work))


def _showdown(asked: RankingQuestion) -> RankingDrill:
    return deal_showdown(make_game(asked.game), Random(asked.seed))


async def ranking(request: Request) -> Response:
    web.throttle(request, limits.DRILLS)
    asked, analysis = await web.read(request, RankingQuestion), web.services_of(request).analysis
    return web.reply(await analysis.call(await asker_of(request), _showdown, asked))


async def own_hand(request: Request) -> OwnHand:
    """The one that the path names. An imported one could be a copy of a hand in progress."""
    web.throttle(request, limits.DRILLS)
    player, key = await web.player_of(request), request.match_info["hand"]
    hand = await web.store_of(request).read(own.find, player.id, key)
    if own.is_imported(key):
        await refuse_during_hand(request)
    return hand


def _again(hand: OwnHand, asked: OwnQuestion) -> DrillStep:
    view = decision_at(hand.history(), asked.move).view
    return play_own(view, asked.seed, asked.line, asked.drill)


async def again(request: Request) -> Response:
    services, hand = web.services_of(request), await own_hand(request)
    asked = await web.read(request, OwnQuestion)
    step = await services.analysis.call(hand.player, _again, hand, asked)
    if asked.drill and len(asked.line) == 1 and step.decision and step.decision.grade:
        drill = DueDrill(hand.key, asked.move, step.table.setup.settings.game.name)
        is_good = step.decision.grade in ("best", "good")
        await services.store.write(drills.note_answer, hand.player, drill, is_good)
    return web.reply(step)


routes = [
    get("/api/drills", listing),
    post("/api/drills/play", ready_made),
    post("/api/drills/ranking", ranking),
    post("/api/hands/{hand}/again", again),
]
