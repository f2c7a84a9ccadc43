"""Ranking charts, "Which hand wins?", guided hands, and what the Zhajinhua solution says."""

from functools import cache

from aiohttp.web import Request, Response, get, post
from msgspec import Struct

from mudan.bots.zhajinhua.summary import Summary, summary
from mudan.cards import Card
from mudan.errors import MudanError
from mudan.games import Game
from mudan.learn.chart import Chart, chart
from mudan.learn.guide import GuidedHand, guide
from mudan.learn.lessons import LESSONS
from mudan.ranking import judge
from mudan.server.http.web import read, reply
from mudan.text import Phrase


class StudyQuestion(Struct, forbid_unknown_fields=True):
    game: Game


class Study(Struct):
    chart: Chart
    lessons: list[str]
    solution: Summary | None


class JudgeQuestion(Struct, forbid_unknown_fields=True):
    game: Game
    hands: list[str]
    board: str = ""


class JudgedHand(Struct):
    name: Phrase
    cards: tuple[Card, ...]


class Judgement(Struct):
    hands: list[JudgedHand]
    winners: tuple[int, ...]
    reasons: tuple[Phrase, ...]


class LessonPage(Struct):
    hand: GuidedHand
    next: str | None
    """The same game's next lesson."""


def _course(game: Game) -> list[str]:
    return [name for name, lesson in LESSONS.items() if lesson.game.name == game.name]


async def _study(request: Request) -> Response:
    game = (await read(request, StudyQuestion)).game
    solution = summary() if game.name == "zhajinhua" else None
    return reply(Study(chart(game), _course(game), solution))


async def _judge(request: Request) -> Response:
    question = await read(request, JudgeQuestion, limit=2048)
    verdict = judge(question.game.ranking, question.hands, question.board)
    hands = [JudgedHand(hand.phrase, hand.cards) for hand in verdict.hands]
    return reply(Judgement(hands, verdict.winners, verdict.reasons))


@cache
def _guided(name: str) -> LessonPage:
    if name not in LESSONS:
        raise MudanError("lesson_not_found")
    course = _course(LESSONS[name].game)
    return LessonPage(guide(name), next(iter(course[course.index(name) + 1 :]), None))


async def _lesson(request: Request) -> Response:
    return reply(_guided(request.match_info["name"]))


routes = [
    post("/api/learn/study", _study),
    post("/api/learn/judge", _judge),
    get("/api/learn/lessons/{name}", _lesson),
]
