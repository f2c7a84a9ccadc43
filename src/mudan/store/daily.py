"""Today's deals: each deal's secret, each player's try, and the day's board."""

from collections.abc import Iterator

import msgspec
import sqlalchemy as sa
from msgspec import Struct

from mudan.errors import MudanError
from mudan.games import GameName
from mudan.learn.daily import days
from mudan.learn.daily.deals import DailyDeal
from mudan.learn.daily.tries import Try
from mudan.room import FinishedHand
from mudan.store.damage import blob
from mudan.store.hands.analyses import hold_player
from mudan.store.hands.saving import save_hands
from mudan.store.schema import daily_deals, daily_tries, hands, players
from mudan.text import Phrase

_DEALS, _TRIES = daily_deals.c, daily_tries.c


class DailyPlace(Struct, frozen=True):
    place: int
    name: str
    score: int
    is_you: bool


def find_deal(connection: sa.Connection, day: str, game: GameName, number: int) -> DailyDeal | None:
    query = sa.select(blob(_DEALS.secret), _DEALS.par)
    query = query.where(_DEALS.day == day, _DEALS.game == game, _DEALS.number == number)
    row = connection.execute(query).first()
    return None if row is None else DailyDeal(day, game, number, row.secret, row.par)


def add_deal(connection: sa.Connection, deal: DailyDeal) -> None:
    """The key refuses a second one, so of two nodes that draw at once, one's deal is everyone's."""
    connection.execute(daily_deals.insert(), msgspec.structs.asdict(deal))


def _whose(player: str, day: str, game: str) -> tuple[sa.ColumnElement[bool], ...]:
    return _TRIES.player_id == player, _TRIES.day == day, _TRIES.game == game


def find_try(connection: sa.Connection, player: str, day: str, game: GameName) -> Try | None:
    state = connection.scalar(sa.select(blob(_TRIES.state)).where(*_whose(player, day, game)))
    try:
        return None if state is None else msgspec.msgpack.decode(state, type=Try)
    except (msgspec.DecodeError, ValueError):
        raise MudanError("daily_damaged") from None


def _summary(attempt: Try) -> dict[str, object]:
    score = attempt.score if attempt.is_finished else None
    return {"turn": attempt.turn, "in_hand": attempt.is_in_hand, "score": score}


def save_step(connection: sa.Connection, attempt: Try, hand: FinishedHand | None) -> bool:
    """False if another request has taken this step first. Then nothing is changed."""
    if not hold_player(connection, attempt.player):
        raise MudanError("not_signed_in")
    whose = _whose(attempt.player, attempt.day, attempt.game)
    if (connection.scalar(sa.select(_TRIES.turn).where(*whose)) or 0) != attempt.turn - 1:
        return False
    row = _summary(attempt) | {"state": msgspec.msgpack.encode(attempt)}
    if attempt.turn == 1:
        key = {"player_id": attempt.player, "day": attempt.day, "game": attempt.game}
        connection.execute(daily_tries.insert(), key | row)
    else:
        connection.execute(daily_tries.update().where(*whose).values(row))
    if hand:
        save_hands(connection, [hand])
    return True


def hand_ids(connection: sa.Connection, attempt: Try) -> dict[int, int]:
    """By the deal's number. A hand that was pruned has none."""
    query = sa.select(hands.c.number, hands.c.id).where(hands.c.table_id == attempt.table)
    return {row.number: row.id for row in connection.execute(query)}


def is_unfinished(connection: sa.Connection, player: str, day: str, game: GameName) -> bool:
    found = sa.exists().where(*_whose(player, day, game), _TRIES.score.is_(None))
    return bool(connection.scalar(sa.select(found)))


def game_in_hand(connection: sa.Connection, player: str, now: float) -> str | None:
    """A game in which the player holds cards that they can still play."""
    is_open = _TRIES.day >= days.oldest_open(now)
    query = sa.select(_TRIES.game).where(_TRIES.player_id == player, is_open, _TRIES.in_hand)
    game: str | None = connection.scalar(query.limit(1))
    return game


def board(
    connection: sa.Connection, player: str, day: str, game: GameName, most: int
) -> tuple[list[DailyPlace], int]:
    """The best, then the player if they are not among them; and how many have finished.

    Equal scores share a place.
    """
    order = _TRIES.score.desc()
    ranked = (
        sa.select(
            _TRIES.player_id,
            _TRIES.score,
            sa.func.rank().over(order_by=order).label("place"),
            sa.func.row_number().over(order_by=(order, _TRIES.player_id)).label("line"),
            sa.func.count().over().label("finished"),
        )
        .where(_TRIES.day == day, _TRIES.game == game, _TRIES.score.is_not(None))
        .subquery()
    )
    query = sa.select(ranked, players.c.name).join(players, players.c.id == ranked.c.player_id)
    query = query.where((ranked.c.line <= most) | (ranked.c.player_id == player))
    rows = connection.execute(query.order_by(ranked.c.line)).all()
    places = [DailyPlace(row.place, row.name, row.score, row.player_id == player) for row in rows]
    return places, rows[0].finished if rows else 0


def forget(connection: sa.Connection, player: str) -> None:
    connection.execute(daily_tries.delete().where(_TRIES.player_id == player))


def drop_old(connection: sa.Connection, before: float, now: float) -> None:
    """Open days always stay, or their players would get a second try."""
    first_kept = min(days.day_of(before), days.oldest_open(now))
    for table in daily_tries, daily_deals:
        connection.execute(table.delete().where(table.c.day < first_kept))


def faults(connection: sa.Connection) -> Iterator[Phrase]:
    """Each try must open, replay on its deal, and agree with the day's pars and the board."""
    columns = _TRIES.player_id, _TRIES.day, _TRIES.game, _TRIES.turn, _TRIES.in_hand, _TRIES.score
    for player, day, game, *summary in connection.execute(sa.select(*columns)).all():
        try:
            attempt = find_try(connection, player, day, game)
            if attempt and summary == [*_summary(attempt).values()] and _fits(connection, attempt):
                continue
        except MudanError:
            pass
        yield Phrase("cli.check.wrong_daily_try", {"player": player, "day": day, "game": game})


def _fits(connection: sa.Connection, attempt: Try) -> bool:
    of_the_day = _DEALS.day == attempt.day, _DEALS.game == attempt.game
    pars = connection.scalars(sa.select(_DEALS.par).where(*of_the_day).order_by(_DEALS.number))
    if pars.all()[: len(attempt.results)] != [result.par for result in attempt.results]:
        return False
    if (deal := find_deal(connection, attempt.day, attempt.game, attempt.number)) is None:
        return False
    hand = deal.replay(attempt.moves)
    if attempt.is_in_hand:
        return hand.to_act == deal.seat
    return hand.is_over and hand.payoffs[deal.seat] == attempt.results[-1].net
