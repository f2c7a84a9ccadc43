"""A player's own page: their best hands and pots, tournaments, accuracy and rivals."""

from contextlib import suppress
from typing import Annotated

import sqlalchemy as sa
from aiohttp.web import Request, Response, get
from msgspec import Meta, Struct

from mudan.games import GameName
from mudan.learn.daily.tries import is_daily
from mudan.room.people.cast import RIVALS
from mudan.server.http import web
from mudan.server.http.api.review import replays
from mudan.server.http.api.review.played import HandRow, reviewer
from mudan.store.access import StorageError
from mudan.store.hands import career, highlights
from mudan.store.hands.highlights import DayAccuracy, Rivalry, TournamentRecord
from mudan.store.hands.own import seen
from mudan.store.hands.review import Stored
from mudan.text import Phrase


class Highlight(HandRow, frozen=True):
    made: Phrase | None
    """The name of the player's hand, if they saw one."""


class Career(Struct, frozen=True):
    """All but `has_played` and `tournaments` are for one game."""

    game: GameName
    has_played: bool
    best_hands: list[Highlight]
    biggest_pots: list[Highlight]
    tournaments: TournamentRecord
    accuracy: list[DayAccuracy]
    rivals: list[Rivalry]
    """The whole cast, those met most often first."""
    is_counting: bool
    """Hands from an earlier release are still to be counted. Each request counts some more."""


class _Asked(Struct):
    game: GameName | None = None
    utc_offset: Annotated[int, Meta(ge=-1_440, le=1_440)] = 0


def _highlight(stored: Stored, player: str) -> Highlight:
    history, hand = seen(stored, player, "en")
    glance = replays.glance(history, [seat.name for seat in hand.seats])
    made = None if history.hero is None else career.made_hand(hand, history.hero, hand.game.ranking)
    return Highlight(
        stored.id, hand.kind, hand.ended_at, glance, is_daily(hand), made.phrase if made else None
    )


def _career(connection: sa.Connection, player: str, asked: _Asked) -> Career:
    latest = highlights.latest_game(connection, player)
    game = asked.game or latest or "zhajinhua"
    met = highlights.against_rivals(connection, player, game)
    rivals = [met.get(rival) or Rivalry(rival) for rival in (*RIVALS, career.MASKS)]
    return Career(
        game=game,
        has_played=latest is not None,
        best_hands=[_highlight(h, player) for h in highlights.best_hands(connection, player, game)],
        biggest_pots=[
            _highlight(h, player) for h in highlights.biggest_pots(connection, player, game)
        ],
        tournaments=highlights.tournaments(connection, player),
        accuracy=highlights.accuracy(connection, player, game, asked.utc_offset),
        rivals=sorted(rivals, key=lambda rivalry: -rivalry.hands),
        is_counting=career.first_uncounted(connection, player) is not None,
    )


async def own_page(request: Request) -> Response:
    player, asked = await reviewer(request), web.query(request, _Asked)
    store = web.store_of(request)
    if await store.read(career.first_uncounted, player) is not None:
        with suppress(StorageError):  # With a full disk, what has been counted is still shown.
            await store.write(career.count_older, player)
    return web.reply(await store.read(_career, player, asked))


routes = [get("/api/me/career", own_page)]
