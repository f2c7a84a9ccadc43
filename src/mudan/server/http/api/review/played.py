"""Review's routes for the hands that were played here. Only finished hands are stored."""

import asyncio
from collections.abc import AsyncIterator
from typing import Literal

import msgspec
from aiohttp.web import Request, Response, StreamResponse, get, post
from msgspec import Struct

from mudan.errors import MudanError
from mudan.history.files import Format
from mudan.learn.daily.tries import is_daily
from mudan.room.settings import Kind
from mudan.server import limits
from mudan.server.http import web
from mudan.server.http.api.bodies import Language
from mudan.server.http.api.review import replays
from mudan.server.http.api.review.advice import advise
from mudan.server.http.api.review.guard import asker_of
from mudan.server.http.api.review.replays import Glance
from mudan.store.hands import review
from mudan.store.hands.own import seen
from mudan.store.hands.review import HandFilter, Stored, Totals, Whole

PAGE = 25
_EXPORT_BATCH = 250
_BUSY_RETRIES = 30


class HandRow(Struct, frozen=True):
    id: int
    kind: Kind
    ended_at: float
    hand: Glance
    is_daily: bool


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
    lang: Language = "en"
    format: Format = "phh"
    currency: Literal["USD", "EUR", "GBP", "INR", "CNY"] | None = None
    before: Whole | None = None
    after: Whole | None = None


async def reviewer(request: Request) -> str:
    """The signed-in player's id, with the request counted."""
    web.throttle(request, limits.REVIEW)
    return (await web.player_of(request)).id


async def listing(request: Request) -> Response:
    player, asked = await reviewer(request), web.query(request, _Asked)
    chosen, store = web.query(request, HandFilter), web.store_of(request)
    found = await store.read(review.page, player, chosen, PAGE + 1, asked.before, asked.after)
    has_more, found = len(found) > PAGE, found[:PAGE]
    if asked.after is None:
        has_older, has_newer = has_more, asked.before is not None
    else:
        has_older, has_newer, found = True, has_more, found[::-1]
    rows = []
    for stored in found:
        history, hand = seen(stored, player, asked.lang)
        glance = replays.glance(history, [seat.name for seat in hand.seats])
        rows.append(HandRow(stored.id, hand.kind, hand.ended_at, glance, is_daily(hand)))
    before = found[-1].position if found and has_older else None
    after = found[0].position if found and has_newer else None
    return web.reply(HandPage(rows, before, after))


async def results(request: Request) -> Response:
    player, chosen = await reviewer(request), web.query(request, HandFilter)
    web.throttle(request, limits.RESULTS)
    totals = await web.store_of(request).read(review.totals, player, chosen)
    curve = await web.store_of(request).read(review.curve, player, chosen)
    return web.reply(Results(totals, curve))


async def export(request: Request) -> StreamResponse:
    """Every hand that the filter finds, oldest first, a batch at a time."""
    player, asked = await reviewer(request), web.query(request, _Asked)
    chosen, store = web.query(request, HandFilter), web.store_of(request)
    web.throttle(request, limits.EXPORTS)

    async def finds_any(among: HandFilter) -> bool:
        return bool(await store.read(review.page, player, among, 1))

    if asked.format == "pokerstars":
        poker = msgspec.structs.replace(chosen, game=chosen.game or "poker")
        if poker.game not in ("poker", *review.POKER_GAMES) or (
            not await finds_any(poker) and await finds_any(chosen)
        ):
            raise MudanError("zhajinhua_not_in_pokerstars")
        chosen = poker

    async def batch(after: int) -> list[Stored]:
        return await store.read(review.page, player, chosen, _EXPORT_BATCH, None, after)

    async def text(found: list[Stored]) -> AsyncIterator[bytes]:
        written = 0
        while found:
            yield await _patiently(request, found, player, asked, written + 1)
            written += len(found)
            found = await batch(found[-1].position)

    name = "mudan-hands.phhs" if asked.format == "phh" else "mudan-hands.txt"
    return await web.stream(request, text(await batch(-1)), name, "text/plain; charset=utf-8")


async def _patiently(
    request: Request, found: list[Stored], player: str, asked: _Asked, first: int
) -> bytes:
    """A download that has begun waits its turn. If it must give up, the browser sees it break."""
    work = found, player, asked.lang, asked.format, first, asked.currency
    for _ in range(_BUSY_RETRIES):
        try:
            return await web.convert(request, replays.export, *work)
        except MudanError as error:
            if error.code != "busy":
                raise
            await asyncio.sleep(1)
    raise MudanError("busy")


async def _subject(request: Request) -> tuple[Stored, str]:
    """The hand that a path names, and the player as whom it may be seen."""
    store = web.store_of(request)
    if token := request.match_info.get("token"):
        web.throttle(request, limits.REVIEW)
        return await store.read(review.find_shared, token)
    player = await reviewer(request)
    return await store.read(review.find, player, _hand_id(request)), player


def _hand_id(request: Request) -> int:
    text = request.match_info["hand"]
    if not (text.isascii() and text.isdigit() and len(text) < 20):
        raise MudanError("hand_not_found")
    return int(text)


async def replay(request: Request) -> Response:
    stored, player = await _subject(request)
    history, hand = seen(stored, player, web.query(request, _Asked).lang)
    return web.reply(
        replays.replay(history, history.hero, hand.seats, hand.chairs, number=hand.number)
    )


async def advice(request: Request) -> Response:
    web.throttle(request, limits.ADVICE)
    history, _ = seen(*await _subject(request), "en")
    analysis, asker = web.services_of(request).analysis, await asker_of(request)
    return web.reply(await analysis.call(asker, advise, history, history.hero))


async def share(request: Request) -> Response:
    player = await reviewer(request)
    token = await web.store_of(request).write(review.share, player, _hand_id(request))
    return web.reply(HandLink(f"/h/{token}", f"{web.base_url(request)}/h/{token}"))


async def revoke(request: Request) -> Response:
    player = await reviewer(request)
    await web.store_of(request).write(review.revoke, player, _hand_id(request))
    return web.reply({})


routes = [
    get("/api/hands", listing),
    get("/api/hands/results", results),
    get("/api/hands/export", export),
    get("/api/hands/{hand}", replay),
    get("/api/hands/{hand}/advice", advice),
    post("/api/hands/{hand}/share", share),
    post("/api/hands/{hand}/revoke", revoke),
    get("/api/shared/{token}", replay),
    get("/api/shared/{token}/advice", advice),
]
