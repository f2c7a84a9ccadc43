"""Reading a person's own page. Each query follows an index, so none visits all their hands."""

import datetime

import sqlalchemy as sa
from msgspec import Struct

from mudan.games import GameName
from mudan.store.damage import HAND_IS_SET_ASIDE
from mudan.store.hands import records
from mudan.store.hands.review import Stored
from mudan.store.schema import IS_A_WIN, analyses, hand_players, hands, results, rivalries

SHOWN = 3
DAYS_SHOWN = 30
_DAY = 86_400


class Rivalry(Struct, frozen=True):
    rival: str
    hands: int = 0
    """Those that both were dealt into."""
    won: int = 0
    """The hands in which the player took chips from the rival."""
    lost: int = 0
    net: float = 0
    """In big blinds or antes."""


class TournamentWon(Struct, frozen=True):
    game: GameName
    ended_at: float
    entrants: int


class TournamentRecord(Struct, frozen=True):
    played: int
    won: int
    latest_wins: list[TournamentWon]


class DayAccuracy(Struct, frozen=True):
    day: str
    graded: int
    sound: int
    """The graded decisions that were best or good."""


def latest_game(connection: sa.Connection, player: str) -> GameName | None:
    query = sa.select(hand_players.c.game).where(hand_players.c.player_id == player)
    game: GameName | None = connection.scalar(
        query.order_by(hand_players.c.hand_id.desc()).limit(1)
    )
    return game


def best_hands(connection: sa.Connection, player: str, game: GameName) -> list[Stored]:
    strength = hand_players.c.strength
    return _top(connection, player, game, strength, strength.is_not(None))


def biggest_pots(connection: sa.Connection, player: str, game: GameName) -> list[Stored]:
    return _top(connection, player, game, hand_players.c.pot, IS_A_WIN)


def _top(
    connection: sa.Connection,
    player: str,
    game: GameName,
    measure: sa.Column[int],
    is_indexed: sa.ColumnElement[bool] | sa.TextClause,
) -> list[Stored]:
    own = hand_players.c
    query = sa.select(hands.c.id, records.RECORD).join(hand_players, own.hand_id == hands.c.id)
    query = query.where(own.player_id == player, own.game == game, is_indexed, ~HAND_IS_SET_ASIDE)
    rows = connection.execute(query.order_by(measure.desc(), own.hand_id.desc()).limit(SHOWN))
    found = [Stored(*row) for row in rows]
    records.check((stored.id, stored.record) for stored in found)
    return found


def against_rivals(connection: sa.Connection, player: str, game: GameName) -> dict[str, Rivalry]:
    query = sa.select(*(rivalries.c[name] for name in Rivalry.__struct_fields__))
    rows = connection.execute(
        query.where(rivalries.c.player_id == player, rivalries.c.game == game)
    )
    return {row.rival: Rivalry(*row) for row in rows}


def tournaments(connection: sa.Connection, player: str) -> TournamentRecord:
    """In every game. A match is no tournament."""
    own, is_first = (
        (results.c.player_id == player, results.c.format == "tournament"),
        results.c.place == 1,
    )
    counts = sa.select(sa.func.count(), sa.func.count().filter(is_first)).where(*own)
    played, won = connection.execute(counts).one()
    field = results.alias()
    same = field.c.table_id == results.c.table_id, field.c.event == results.c.event
    entrants = sa.select(sa.func.count()).select_from(field).where(*same).scalar_subquery()
    wins = sa.select(results.c.game, results.c.ended_at, entrants).where(*own, is_first)
    rows = connection.execute(wins.order_by(results.c.ended_at.desc()).limit(SHOWN))
    return TournamentRecord(played, won, [TournamentWon(*row) for row in rows])


def accuracy(
    connection: sa.Connection, player: str, game: GameName, utc_offset: int
) -> list[DayAccuracy]:
    """The latest days on which hands played here have grades, oldest first. Takes minutes."""
    own = analyses.c
    day = (sa.cast(own.ended_at, sa.BigInteger) + 60 * utc_offset) // _DAY
    graded = sa.select(day.label("day"), own.graded, own.sound).where(
        own.player_id == player, own.game == game, ~own.imported, own.graded > 0
    )
    each = graded.subquery().c
    query = sa.select(each.day, sa.func.sum(each.graded), sa.func.sum(each.sound))
    rows = connection.execute(query.group_by(each.day).order_by(each.day.desc()).limit(DAYS_SHOWN))
    epoch = datetime.date(1970, 1, 1)
    return [
        DayAccuracy(str(epoch + datetime.timedelta(number)), int(count), int(sound))
        for number, count, sound in reversed(rows.all())
    ]
