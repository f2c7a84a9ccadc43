"""Today's deals. A step is stored before any of it is sent, so no move can be tried out."""

import datetime
import time
from contextlib import suppress
from typing import Annotated

from aiohttp.web import Request, Response, get, post
from msgspec import Meta, Struct

from mudan.errors import MudanError
from mudan.games import Action, Game, GameName, make_game
from mudan.learn.daily import days
from mudan.learn.daily.deals import DEALS, DailyDeal, moves_after, new_deal
from mudan.learn.daily.tries import DealResult, Try, advance, new_try, table_of
from mudan.room import Snapshot
from mudan.server import limits
from mudan.server.http import web
from mudan.server.services import Services
from mudan.store import daily
from mudan.store.access import ConflictError
from mudan.store.daily import DailyPlace
from mudan.store.players import Player

_ON_THE_BOARD = 20


class DailyChoice(Struct, frozen=True, forbid_unknown_fields=True):
    game: GameName
    day: datetime.date | None = None
    """Today, unless it is given."""


class DailyMove(Struct, frozen=True, forbid_unknown_fields=True):
    game: GameName
    day: datetime.date
    turn: Annotated[int, Meta(ge=1)]
    action: Action | None = None
    """None asks for the next deal, once a hand is over."""


class DailyStep(Struct, frozen=True):
    day: str
    turn: int
    number: int
    deals: int
    table: Snapshot
    results: tuple[DealResult, ...]


class DailyPage(Struct, frozen=True):
    game: Game
    day: str
    today: str
    next_day_at: float
    deals: int
    has_begun: bool
    can_play: bool
    results: tuple[DealResult, ...]
    hands: list[int | None]
    """For each result, the id of its stored hand."""
    table: str | None
    """As `table` in the review's query, it chooses these hands."""
    unfinished: str | None
    """Yesterday, if the player can still finish its deals."""
    board: list[DailyPlace]
    finished: int


async def _player(request: Request) -> Player:
    player = await web.player_of(request)
    web.services_of(request).throttles.take(limits.DAILY, player.id)
    return player


def _open_day(day: str) -> str:
    if day < days.oldest_open(time.time()):
        raise MudanError("daily_closed")
    return day


async def page(request: Request) -> Response:
    player, chosen = await _player(request), web.query(request, DailyChoice)
    store, game, now = web.store_of(request), chosen.game, time.time()
    today, yesterday = days.day_of(now), days.oldest_open(now)
    day = str(chosen.day or today)
    if day > today:
        raise MudanError("daily_closed")
    attempt = await store.look_up(daily.find_try, player.id, day, game)
    results = attempt.results if attempt else ()
    ids = await store.look_up(daily.hand_ids, attempt) if attempt else {}
    is_behind = await store.look_up(daily.is_unfinished, player.id, yesterday, game)
    board, finished = await store.read(daily.board, player.id, day, game, _ON_THE_BOARD)
    return web.reply(
        DailyPage(
            game=make_game(game),
            day=day,
            today=today,
            next_day_at=days.next_day_at(now),
            deals=DEALS,
            has_begun=attempt is not None,
            can_play=day >= yesterday and not attempt.is_finished if attempt else day == today,
            results=results,
            hands=[ids.get(number + 1) for number in range(len(results))],
            table=attempt.table if attempt else None,
            unfinished=yesterday if is_behind else None,
            board=board,
            finished=finished,
        )
    )


async def sit(request: Request) -> Response:
    """Gives the player's try as it stands, and begins today's if they have none."""
    player, chosen = await _player(request), await web.read(request, DailyChoice)
    services, game, today = web.services_of(request), chosen.game, days.day_of(time.time())
    store, day = services.store, _open_day(str(chosen.day or today))
    while (attempt := await store.look_up(daily.find_try, player.id, day, game)) is None:
        if day != today:
            raise MudanError("daily_closed")
        # If another tab begins it first, that one is found.
        await _step(services, player, new_try(player.id, day, game))
    return await _reply(services, player, attempt)


async def move(request: Request) -> Response:
    player, asked = await _player(request), await web.read(request, DailyMove)
    services, day = web.services_of(request), _open_day(str(asked.day))
    attempt = await services.store.look_up(daily.find_try, player.id, day, asked.game)
    if attempt is None:
        raise MudanError("daily_not_found")
    if asked.turn != attempt.turn:
        raise MudanError("daily_moved_on")
    if attempt.is_finished:
        raise MudanError("daily_finished")
    if attempt.is_in_hand != (asked.action is not None):
        raise MudanError("daily_needs_action" if attempt.is_in_hand else "daily_hand_over")
    if (after := await _step(services, player, attempt, asked.action)) is None:
        raise MudanError("daily_moved_on")
    return await _reply(services, player, after)


async def _step(
    services: Services, player: Player, before: Try, action: Action | None = None
) -> Try | None:
    """Plays an action, or without one deals the next hand. None if another request came first."""
    deal = await (_deal_on_table if before.is_in_hand else _next_deal)(services, before)
    moves = before.moves if before.is_in_hand else ()
    moves = await services.analysis.call(player.id, moves_after, deal, moves, action)
    after, hand = advance(before, deal, moves, player.name, time.time())
    return after if await services.store.write(daily.save_step, after, hand) else None


async def _next_deal(services: Services, attempt: Try) -> DailyDeal:
    """It is drawn when the first player reaches it."""
    store, day, game, number = services.store, attempt.day, attempt.game, attempt.number + 1
    while (deal := await store.look_up(daily.find_deal, day, game, number)) is None:
        drawn = await services.analysis.call(attempt.player, new_deal, day, game, number)
        with suppress(ConflictError):
            await store.write(daily.add_deal, drawn)
    return deal


async def _deal_on_table(services: Services, attempt: Try) -> DailyDeal:
    deal = await services.store.look_up(daily.find_deal, attempt.day, attempt.game, attempt.number)
    if deal is None:
        raise MudanError("daily_damaged")
    return deal


async def _reply(services: Services, player: Player, attempt: Try) -> Response:
    table = table_of(attempt, await _deal_on_table(services, attempt), player.name)
    step = DailyStep(attempt.day, attempt.turn, attempt.number, DEALS, table, attempt.results)
    return web.reply(step)


routes = [get("/api/daily", page), post("/api/daily/sit", sit), post("/api/daily/move", move)]
