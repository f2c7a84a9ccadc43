"""Review's routes for a file that is dropped on the replayer. Nothing of it is stored.

The list gives each hand back as PHH, and the page sends that again to open one.
"""

import io
from itertools import islice
from typing import Annotated

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from mudan.cards import UNKNOWN
from mudan.errors import MudanError
from mudan.history import History, HistoryError, dumps, read, scan
from mudan.history.pokerstars.wording import seat_numbers
from mudan.history.source import MAX_HAND_LENGTH
from mudan.room import DealtIn
from mudan.server import web
from mudan.server.api import review_hands
from mudan.server.api.review_advice import Advice, advise
from mudan.server.api.review_hands import Glance, Replay
from mudan.text import Phrase

MOST_BYTES = 4_000_000
MOST_HANDS = 3_000


class FileHand(Struct, frozen=True, tag="hand"):
    hand: Glance
    phh: str


class FileFault(Struct, frozen=True, tag="fault"):
    text: Phrase


class FileHands(Struct, frozen=True):
    hands: list[FileHand | FileFault]


class _Viewpoint(Struct):
    seat: Annotated[int, Meta(ge=0)] | None = None


def _list(data: bytes) -> FileHands:
    hands = list(islice(scan(io.BytesIO(data)), MOST_HANDS + 1))
    if len(hands) > MOST_HANDS:
        raise MudanError("too_many_hands", limit=MOST_HANDS)
    return FileHands(
        [
            FileFault(hand.phrase)
            if isinstance(hand, HistoryError)
            else FileHand(review_hands.glance(hand, hand.players), dumps(hand))
            for hand in hands
        ]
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
    history, seat = _opened(data, seat)
    chairs = [number - 1 for number in seat_numbers(history)]
    if max(chairs) >= history.game.most_players:
        chairs = list(range(len(chairs)))
    seats = [DealtIn(chairs[n], f"p{n + 1}", name) for n, name in enumerate(history.players)]
    return review_hands.replay(history, seat, seats, max(chairs) + 1, face_up=history.hero is None)


def _advice(data: bytes, seat: int | None) -> list[Advice]:
    return advise(*_opened(data, seat))


async def listing(request: Request) -> Response:
    web.throttle(request, "hand_files", per_minute=10, burst=20)
    try:
        data = await web.read_bytes(request, MOST_BYTES)
    except MudanError as error:
        if error.code == "body_too_large":
            raise MudanError("file_too_large", megabytes=MOST_BYTES // 10**6) from None
        raise
    return web.reply(await web.compute(request, _list, data))


async def _upload(request: Request) -> tuple[bytes, int | None]:
    web.throttle(request, "file_hands", per_minute=120, burst=60)
    return await web.read_bytes(request, MAX_HAND_LENGTH), web.query(request, _Viewpoint).seat


async def replay(request: Request) -> Response:
    return web.reply(await web.compute(request, _replay, *await _upload(request)))


async def advice(request: Request) -> Response:
    return web.reply(await web.compute(request, _advice, *await _upload(request)))


routes = [
    Route("/api/replay", listing, methods=["POST"]),
    Route("/api/replay/hand", replay, methods=["POST"]),
    Route("/api/replay/advice", advice, methods=["POST"]),
]
