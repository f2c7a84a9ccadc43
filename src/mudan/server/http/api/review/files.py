"""Review's routes for a file that is dropped on the replayer. Nothing of it is stored.

The list gives each hand back as PHH, and the page sends that again to open one.
"""

import io
from collections import Counter
from collections.abc import Callable
from itertools import islice
from typing import Annotated

from aiohttp.web import Request, Response, post
from msgspec import Meta, Struct

from mudan.cards import UNKNOWN
from mudan.errors import MudanError
from mudan.games.events import Ended
from mudan.history import History, HistoryError, dumps, read
from mudan.history.files import Found, Reading
from mudan.history.pokerstars.wording import seat_numbers
from mudan.history.source import MAX_HAND_LENGTH
from mudan.room import DealtIn
from mudan.server import limits
from mudan.server.http import web
from mudan.server.http.api.review import replays
from mudan.server.http.api.review.advice import Advice, advise
from mudan.server.http.api.review.grades import HandGrades
from mudan.server.http.api.review.guard import asker_of, refuse_during_hand
from mudan.server.http.api.review.replays import Glance, Replay
from mudan.server.workers.analysis_process import graded
from mudan.text import Phrase

MOST_BYTES = 4_000_000
MOST_UNPACKED = 20_000_000
MOST_HANDS = 3_000
_MOST_PLAYERS_OFFERED = 100


class FileHand(Struct, frozen=True, tag="hand"):
    hand: Glance
    phh: str


class FileFault(Struct, frozen=True, tag="fault"):
    text: Phrase
    file: str
    """Its path within a zip, or empty."""


class FileHands(Struct, frozen=True):
    hands: list[FileHand | FileFault]
    players: list[str]
    """Who the hero might be, by most hands played. Empty if every hand says who it is."""


class _Hero(Struct):
    hero: Annotated[str, Meta(max_length=1000)] | None = None


class _Viewpoint(Struct):
    seat: Annotated[int, Meta(ge=0)] | None = None


def hands_in(data: bytes, hero: str | None) -> list[Found]:
    reading = Reading(hero=hero, most_unpacked=MOST_UNPACKED)
    found = list(islice(reading.hands_in([("", io.BytesIO(data))]), MOST_HANDS + 1))
    if len(found) > MOST_HANDS:
        raise MudanError("too_many_hands", limit=MOST_HANDS)
    return found


def _list(data: bytes, hero: str | None) -> FileHands:
    found = hands_in(data, hero)
    hands = [hand for _, _, hand in found if isinstance(hand, History)]
    played = Counter(name for hand in hands if hero or hand.hero is None for name in hand.players)
    return FileHands(
        [
            FileFault(hand.phrase, file)
            if isinstance(hand, HistoryError)
            else FileHand(replays.glance(hand, hand.players), dumps(hand))
            for file, _, hand in found
        ],
        [name for name, _ in played.most_common(_MOST_PLAYERS_OFFERED)],
    )


def _opened(data: bytes, seat: int | None) -> tuple[History, int]:
    """The hand, and the seat to see it from: by default the first whose cards are known."""
    history = next(read(io.BytesIO(data)), None)
    if history is None:
        raise MudanError("empty_file")
    known = (n for n, cards in enumerate(history.cards) if UNKNOWN not in cards)
    if seat is None:
        seat = next(known, 0) if history.hero is None else history.hero
    if seat >= len(history.players):
        raise MudanError("no_such_seat", seat=seat, last=len(history.players) - 1)
    return history, seat


def _replay(data: bytes, seat: int | None) -> Replay:
    return replay_of(*_opened(data, seat))


def replay_of(history: History, seat: int | None = None) -> Replay:
    """A hand from a file, by default as its hero saw it."""
    seat = history.hero if seat is None else seat
    chairs = [number - 1 for number in seat_numbers(history)]
    if max(chairs) >= history.game.most_players:
        chairs = list(range(len(chairs)))
    seats = [DealtIn(chairs[n], f"p{n + 1}", name) for n, name in enumerate(history.players)]
    return replays.replay(history, seat, seats, max(chairs) + 1, face_up=history.hero is None)


def _advice(data: bytes, seat: int | None) -> list[Advice]:
    return advise(*_opened(data, seat))


def _grades(data: bytes, seat: int | None) -> HandGrades:
    history, seat = _opened(data, seat)
    if not is_over(history):
        raise MudanError("hand_unfinished")
    return HandGrades(graded(history, seat))


def is_over(history: History) -> bool:
    return any(type(event) is Ended for event in history.events)


async def read_file(request: Request) -> tuple[bytes, str | None]:
    """The file, and who the sender says that they were."""
    web.throttle(request, limits.HAND_FILES)
    try:
        return await web.read_bytes(request, MOST_BYTES), web.query(request, _Hero).hero
    except MudanError as error:
        if error.code == "body_too_large":
            raise MudanError("file_too_large", megabytes=MOST_BYTES // 10**6) from None
        raise


async def listing(request: Request) -> Response:
    return web.reply(await web.convert(request, _list, *await read_file(request)))


async def _upload(request: Request) -> tuple[bytes, int | None]:
    web.throttle(request, limits.FILE_HANDS)
    return await web.read_bytes(request, MAX_HAND_LENGTH), web.query(request, _Viewpoint).seat


async def replay(request: Request) -> Response:
    return web.reply(await web.compute(request, _replay, *await _upload(request)))


async def _coached(request: Request, job: Callable[[bytes, int | None], object]) -> Response:
    upload, analysis = await _upload(request), web.services_of(request).analysis
    await refuse_during_hand(request)
    return web.reply(await analysis.call(await asker_of(request), job, *upload))


async def advice(request: Request) -> Response:
    return await _coached(request, _advice)


async def grades(request: Request) -> Response:
    return await _coached(request, _grades)


routes = [
    post("/api/replay", listing),
    post("/api/replay/hand", replay),
    post("/api/replay/advice", advice),
    post("/api/replay/review", grades),
]
