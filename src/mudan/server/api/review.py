"""Review's routes for the hands that were played here. Only finished hands are stored."""

import asyncio
from collections.abc import AsyncIterator
from typing import Literal

import msgspec
from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from mudan.errors import MudanError
from mudan.history.files import Format
from mudan.room.settings import Kind
from mudan.server import web
from mudan.server.api import review_hands
from mudan.server.api.review_advice import advise
from mudan.server.api.review_hands import Glance
from mudan.store import review
from mudan.store.review import HandFilter, Stored, Totals, Whole

PAGE = 25
_EXPORT_BATCH = 250
_BUSY_RETRIES = 30


class HandRow(Struct, frozen=True):
    id: int
    kind: Kind
    ended_at: float
    hand: Glance


class HandPage(Struct, frozen=True):
    hands: list[HandRow]
    """Newest first."""
    before: int | None
    """Pass it on for the older page. None if there is none."""
    after: int | None


class Results(Struct, frozen=True):
    totals: list[Totals]
    curve: list[tuple[int, int]]
    """The running net, as pairs of hands played and chips."""


class HandLink(Struct, frozen=True):
    path: str
    url: str


class _Asked(Struct):
    lang: Literal["en", "ja", "zh"] = "en"
    format: Format = "phh"
    before: Whole | None = None
    after: Whole | None = None


async def _asker(request: Request) -> str:
    web.throttle(request, "review", per_minute=600, burst=200)
    return (await web.player_of(request)).id


async def listing(request: Request) -> Response:
    player, asked = await _asker(request), web.query(request, _Asked)
    chosen, store = web.query(request, HandFilter), web.store_of(request)
    found = await store.read(review.page, player, chosen, PAGE + 1, asked.before, asked.after)
    has_more, found = len(found) > PAGE, found[:PAGE]
    if asked.after is None:
        has_older, has_newer = has_more, asked.before is not None
    else:
        has_older, has_newer, found = True, has_more, found[::-1]
    rows = []
    for stored in found:
        history, hand = review_hands.seen(stored, player, asked.lang)
        glance = review_hands.glance(history, [seat.name for seat in hand.seats])
        rows.append(HandRow(stored.id, hand.kind, hand.ended_at, glance))
    before = found[-1].position if found and has_older else None
    after = found[0].position if found and has_newer else None
    return web.reply(HandPage(rows, before, after))


async def results(request: Request) -> Response:
    player, chosen = await _asker(request), web.query(request, HandFilter)
    web.throttle(request, "results", per_minute=120, burst=60)
    totals = await web.store_of(request).read(review.totals, player, chosen)
    curve = await web.store_of(request).read(review.curve, player, chosen)
    return web.reply(Results(totals, curve))


async def export(request: Request) -> Response:
    """Every hand that the filter finds, oldest first, a batch at a time."""
    player, asked = await _asker(request), web.query(request, _Asked)
    chosen, store = web.query(request, HandFilter), web.store_of(request)
    web.throttle(request, "exports", per_minute=6, burst=12)
    if asked.format == "pokerstars":
        if chosen.game == "zhajinhua":
            raise MudanError("zhajinhua_not_in_pokerstars")
        chosen = msgspec.structs.replace(chosen, game=chosen.game or "poker")

    async def batch(after: int) -> list[Stored]:
        return await store.read(review.page, player, chosen, _EXPORT_BATCH, None, after)

    async def text(found: list[Stored]) -> AsyncIterator[bytes]:
        written = 0
        while found:
            yield await _patiently(request, found, player, asked, written + 1)
            written += len(found)
            found = await batch(found[-1].position)

    name = "mudan-hands.phhs" if asked.format == "phh" else "mudan-hands.txt"
    headers = {"Content-Disposition": f'attachment; filename="{name}"', "Cache-Control": "no-store"}
    return StreamingResponse(text(await batch(-1)), 200, headers, "text/plain; charset=utf-8")


async def _patiently(
    request: Request, found: list[Stored], player: str, asked: _Asked, first: int
) -> bytes:
    """A download that has begun waits its turn. If it must give up, the browser sees it break."""
    work = found, player, asked.lang, asked.format, first
    for _ in range(_BUSY_RETRIES):
        try:
            return await web.compute(request, review_hands.export, *work)
        except MudanError as error:
            if error.code != "busy":
                raise
            await asyncio.sleep(1)
    raise MudanError("busy")


async def _subject(request: Request) -> tuple[Stored, str]:
    """The hand that a path names, and the player as whom it may be seen."""
    store = web.store_of(request)
    if token := request.path_params.get("token"):
        web.throttle(request, "review", per_minute=600, burst=200)
        return await store.read(review.find_shared, token)
    player = await _asker(request)
    return await store.read(review.find, player, _hand_id(request)), player


def _hand_id(request: Request) -> int:
    text = request.path_params["hand"]
    if not (text.isascii() and text.isdigit() and len(text) < 20):
        raise MudanError("hand_not_found")
    return int(text)


async def replay(request: Request) -> Response:
    stored, player = await _subject(request)
    history, hand = review_hands.seen(stored, player, web.query(request, _Asked).lang)
    return web.reply(
        review_hands.replay(history, history.hero, hand.seats, hand.chairs, number=hand.number)
    )


async def advice(request: Request) -> Response:
    web.throttle(request, "advice", per_minute=60, burst=40)
    history, _ = review_hands.seen(*await _subject(request), "en")
    return web.reply(await web.compute(request, advise, history, history.hero))


async def share(request: Request) -> Response:
    player = await _asker(request)
    token = await web.store_of(request).write(review.share, player, _hand_id(request))
    return web.reply(HandLink(f"/h/{token}", f"{web.base_url(request)}/h/{token}"))


routes = [
    Route("/api/hands", listing),
    Route("/api/hands/results", results),
    Route("/api/hands/export", export),
    Route("/api/hands/{hand}", replay),
    Route("/api/hands/{hand}/advice", advice),
    Route("/api/hands/{hand}/share", share, methods=["POST"]),
    Route("/api/shared/{token}", replay),
    Route("/api/shared/{token}/advice", advice),
]
