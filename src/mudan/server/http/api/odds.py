"""The odds calculator. Its work is done in another process, and only there is Numba loaded."""

import time
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import msgspec
from aiohttp.web import Request, Response, post

from mudan.cards import Card, parse_cards
from mudan.errors import MudanError
from mudan.games import Game, Holdem, ShortDeck
from mudan.server import limits
from mudan.server.http.web import compute, read, reply, throttle
from mudan.text import Phrase

# A question is answered exactly if that should take no longer than this, and otherwise sampled.
_EXACT_SECONDS = 1.0
# Should that estimate be far out, the work is dropped after this much processor time.
_MOST_SECONDS = 8.0
# By a hand's number of cards. A solver's export of every poker hand fits, but a range of three-card
# hands is far slower to read.
_LONGEST_RANGE = {2: 50_000, 3: 150}
_MOST_BYTES = 600_000
_FIELD_OF = {"odds_board_size": "board", "too_many_dead_cards": "dead"}


class OddsQuestion(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    game: Game
    players: list[str]
    board: str = ""
    dead: str = ""


class RangeRead(msgspec.Struct, frozen=True):
    """`mudan.odds.grid.Expansion`."""

    hands: float
    share: float
    terms: list[str]
    warnings: list[Phrase]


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
    ranges: list[RangeRead | None]
    """What each player's range expanded to. None for a single hand, and for `random`."""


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


@contextmanager
def _blaming(field: str) -> Iterator[None]:
    """Names the field that an error is about, so that the page can show it there."""
    try:
        yield
    except MudanError as error:
        error.params["field"] = field
        raise


def answer_odds(question: OddsQuestion) -> OddsAnswer:
    from mudan.odds.calculate import equity_within
    from mudan.odds.grid import expansion
    from mudan.odds.ranges import RangeWarning, cards_in

    game, players = question.game, question.players
    ranges = []
    known: list[Card] = []
    for seat, text in enumerate(players[: game.most_players]):
        with _blaming(f"players.{seat}"):
            ranges.append(expansion(game.ranking, text))
            known = list(
                parse_cards([*known, *(() if ranges[-1] else cards_in(game.ranking, text))])
            )
    for field, text in ("board", question.board), ("dead", question.dead):
        with _blaming(field):
            known = list(parse_cards([*known, *parse_cards(text, deck=game.ranking.deck)]))
    spot = game, players, question.board, question.dead
    try:
        with warnings.catch_warnings(action="ignore", category=RangeWarning):
            # With a fixed seed, a shared link shows everyone the same figures.
            odds = equity_within(
                _EXACT_SECONDS,
                *spot,
                seed=0,
                threads=1,
                classes=True,
                progress=_deadline(_MOST_SECONDS),
            )
    except MudanError as error:
        if "player" in error.params:
            error.params["field"] = f"players.{error.params['player'] - 1}"
        elif error.code in _FIELD_OF:
            error.params["field"] = _FIELD_OF[error.code]
        raise
    answer = msgspec.structs.asdict(odds) | {"ranges": ranges}
    return msgspec.convert(answer, OddsAnswer, from_attributes=True)


def answer_grid(question: GridQuestion) -> GridAnswer:
    from mudan.odds.grid import cells

    return GridAnswer(cells(question.game.ranking, question.range))


def _admit(request: Request, game: Game, texts: list[str]) -> None:
    throttle(request, limits.ODDS)
    longest = _LONGEST_RANGE[game.hole_cards]
    for seat, text in enumerate(texts):
        if len(text) > longest:
            raise MudanError("range_too_long", most=longest, field=f"players.{seat}")


async def _odds(request: Request) -> Response:
    question = await read(request, OddsQuestion, _MOST_BYTES)
    _admit(request, question.game, question.players)
    return reply(await compute(request, answer_odds, question))


async def _grid(request: Request) -> Response:
    question = await read(request, GridQuestion, _MOST_BYTES)
    _admit(request, question.game, [question.range])
    return reply(await compute(request, answer_grid, question))


routes = [
    post("/api/odds", _odds),
    post("/api/odds/grid", _grid),
]
