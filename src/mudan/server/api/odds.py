"""The odds calculator. Its work is done in another process, and only there is Numba loaded."""

import time
from collections.abc import Callable

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from mudan.errors import MudanError
from mudan.games import Game, Holdem, ShortDeck, Zhajinhua
from mudan.server.web import compute, read, reply, throttle

# A question is answered exactly if that should take no longer than this, and otherwise sampled.
_EXACT_SECONDS = 1.0
# Should that estimate be far out, the work is dropped after this much processor time.
_MOST_SECONDS = 8.0
# Reading a term looks at every hand, and Zhajinhua has seventeen times as many.
_LONGEST_POKER_RANGE, _LONGEST_ZHAJINHUA_RANGE = 1600, 150


class OddsQuestion(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    game: Game
    players: list[str]
    board: str = ""
    dead: str = ""


class OddsAnswer(msgspec.Struct, frozen=True):
    """`mudan.odds.Odds`, always with its classes."""

    equity: list[float]
    win: list[float]
    tie: list[float]
    exact: bool
    trials: int | None
    standard_error: list[float]
    compare: list[float] | None
    compare_with: list[list[float]] | None
    classes: list[dict[str, float]]


class GridQuestion(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    game: Holdem | ShortDeck
    range: str


class GridAnswer(msgspec.Struct, frozen=True):
    cells: dict[str, dict[str, float]]
    """Each cell that the range touches, such as AKs, with the weight of every hand in it."""


def _deadline(seconds: float) -> Callable[[float], None]:
    """Counts from the first report of progress, so that compiling on a first run is free."""
    end = None

    def check(_done: float) -> None:
        nonlocal end
        end = end or time.process_time() + seconds
        if time.process_time() > end:
            raise MudanError("odds_too_slow")

    return check


def answer_odds(question: OddsQuestion) -> OddsAnswer:
    from mudan.odds.calculate import equity_within

    spot = question.game, question.players, question.board, question.dead
    # With a fixed seed, a shared link shows everyone the same figures.
    odds = equity_within(
        _EXACT_SECONDS, *spot, seed=0, threads=1, classes=True, progress=_deadline(_MOST_SECONDS)
    )
    return msgspec.convert(odds, OddsAnswer, from_attributes=True)


def answer_grid(question: GridQuestion) -> GridAnswer:
    from mudan.odds.grid import cells

    return GridAnswer(cells(question.game.ranking, question.range))


def _admit(request: Request, game: Game, texts: list[str]) -> None:
    throttle(request, "odds", per_minute=60, burst=20)
    longest = _LONGEST_ZHAJINHUA_RANGE if isinstance(game, Zhajinhua) else _LONGEST_POKER_RANGE
    if any(len(text) > longest for text in texts):
        raise MudanError("range_too_long", most=longest)


async def _odds(request: Request) -> Response:
    question = await read(request, OddsQuestion)
    _admit(request, question.game, question.players)
    return reply(await compute(request, answer_odds, question))


async def _grid(request: Request) -> Response:
    question = await read(request, GridQuestion)
    _admit(request, question.game, [question.range])
    return reply(await compute(request, answer_grid, question))


routes = [
    Route("/api/odds", _odds, methods=["POST"]),
    Route("/api/odds/grid", _grid, methods=["POST"]),
]
