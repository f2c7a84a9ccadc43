"""Finding finished hands, adding them up, and sharing them."""

import secrets
import time
from itertools import accumulate
from typing import Annotated, Any, Literal, NamedTuple

import sqlalchemy as sa
from msgspec import Meta, Struct

from mudan.errors import MudanError
from mudan.games import GameName
from mudan.room import FinishedHand, Table
from mudan.room.settings import Kind
from mudan.store import journal
from mudan.store.hands import hand_players, hands, shares

CURVE_POINTS = 200
LARGEST = 2**63 - 1

Whole = Annotated[int, Meta(ge=0, le=LARGEST)]


class HandFilter(Struct, frozen=True, omit_defaults=True):
    table: Annotated[str, Meta(pattern=r"^[\w-]{1,64}\Z")] | None = None
    """A friend room: all of its hands, in place of the player's own."""
    game: GameName | Literal["poker"] | None = None
    kind: Kind | None = None
    result: Literal["won", "lost"] | None = None
    showdown: bool = False
    least_pot: Whole = 0
    days: Annotated[int, Meta(ge=1, le=36_500)] | None = None


class Totals(Struct, frozen=True):
    """One game's. All but `net` are counts."""

    game: GameName
    hands: int
    net: int
    vpip: int
    preflop_raise: int
    showdown: int
    showdown_won: int
    rounds: int
    blind_rounds: int
    compares: int
    compares_won: int


class Stored(NamedTuple):
    id: int
    record: bytes
    position: int = 0
    """Where it stands in the list that it was found in, for paging."""


def page(
    connection: sa.Connection,
    player: str,
    chosen: HandFilter,
    limit: int,
    before: int | None = None,
    after: int | None = None,
) -> list[Stored]:
    """The hands next to a position, nearest first: older ones, or with `after` newer ones."""
    position: sa.ColumnElement[int]
    if chosen.table is None:
        position, labels = hand_players.c.hand_id, hand_players
        source = hand_players.join(hands, hands.c.id == position)
        scope = hand_players.c.player_id == player
    else:
        _check_guest(connection, player, chosen.table)
        position, labels = hands.c.number, hands
        own_row = (hand_players.c.hand_id == hands.c.id) & (hand_players.c.player_id == player)
        source = hands.outerjoin(hand_players, own_row)
        scope = hands.c.table_id == chosen.table
    query = sa.select(hands.c.id, hands.c.record, position.label("position")).select_from(source)
    query = query.where(scope, *_conditions(chosen, labels)).limit(limit)
    if before is not None:
        query = query.where(position < sa.literal(before, sa.BigInteger))
    if after is not None:
        query = query.where(position > sa.literal(after, sa.BigInteger))
    rows = connection.execute(query.order_by(position.desc() if after is None else position))
    return [Stored(*row) for row in rows]


def totals(connection: sa.Connection, player: str, chosen: HandFilter) -> list[Totals]:
    sums = [sa.func.sum(hand_players.c[name]) for name in Totals.__struct_fields__[2:]]
    query = sa.select(hand_players.c.game, sa.func.count(), *sums).where(*_own(player, chosen))
    rows = connection.execute(query.group_by(hand_players.c.game).order_by(hand_players.c.game))
    return [Totals(game, *map(int, counts)) for game, *counts in rows]


def curve(connection: sa.Connection, player: str, chosen: HandFilter) -> list[tuple[int, int]]:
    """The running net as (hands played, net), from (0, 0), at evenly spaced hands."""
    query = sa.select(hand_players.c.net).where(*_own(player, chosen))
    nets = list(accumulate(connection.scalars(query.order_by(hand_players.c.hand_id)), initial=0))
    count = len(nets) - 1
    marks = {count * point // CURVE_POINTS for point in range(CURVE_POINTS + 1)}
    return [(mark, nets[mark]) for mark in sorted(marks)]


def find(connection: sa.Connection, player: str, hand_id: int) -> Stored:
    """A hand that `player` was dealt into, or one from a friend room that they were in."""
    query = sa.select(hands.c.record).where(hands.c.id == hand_id)
    record = connection.scalar(query) if hand_id <= LARGEST else None
    if record is None:
        raise MudanError("hand_not_found")
    hand = FinishedHand.from_bytes(record)
    if all(seat.player != player for seat in hand.seats):
        _check_guest(connection, player, hand.table, "hand_not_found")
    return Stored(hand_id, record)


def share(connection: sa.Connection, player: str, hand_id: int) -> str:
    """The token of the player's link to a hand. Asking again gives the same one."""
    find(connection, player, hand_id)
    own = shares.c.hand_id == hand_id, shares.c.player_id == player
    token: str | None = connection.scalar(sa.select(shares.c.token).where(*own))
    if token is None:
        token = secrets.token_urlsafe(12)
        row = {"token": token, "hand_id": hand_id, "player_id": player}
        connection.execute(shares.insert(), row)
    return token


def find_shared(connection: sa.Connection, token: str) -> tuple[Stored, str]:
    """A link's hand, and the player who shared it."""
    query = sa.select(hands.c.id, hands.c.record, shares.c.player_id)
    query = query.join_from(shares, hands, hands.c.id == shares.c.hand_id)
    row = connection.execute(query.where(shares.c.token == token)).first()
    if row is None:
        raise MudanError("hand_not_found")
    return Stored(row.id, row.record), row.player_id


def _own(player: str, chosen: HandFilter) -> list[Any]:
    at_table = [hand_players.c.table_id == chosen.table] if chosen.table else []
    return [hand_players.c.player_id == player, *at_table, *_conditions(chosen, hand_players)]


def _conditions(chosen: HandFilter, labels: sa.Table) -> list[Any]:
    """`labels` is either table: both have a hand's game, kind, pot and time."""
    conditions: list[Any] = []
    if chosen.game == "poker":
        conditions.append(labels.c.game != "zhajinhua")
    elif chosen.game:
        conditions.append(labels.c.game == chosen.game)
    if chosen.kind:
        conditions.append(labels.c.kind == chosen.kind)
    if chosen.result:
        net = hand_players.c.net
        conditions.append(net > 0 if chosen.result == "won" else net < 0)
    if chosen.showdown:
        conditions.append(hand_players.c.showdown == 1)
    if chosen.least_pot:
        conditions.append(labels.c.pot >= chosen.least_pot)
    if chosen.days:
        conditions.append(labels.c.ended_at >= time.time() - chosen.days * 86_400)
    return conditions


def _check_guest(
    connection: sa.Connection, player: str, table: str, refusal: str = "table_not_found"
) -> None:
    """A friend room's hands are for those who have played there, or whom it knows."""
    kind = connection.scalar(sa.select(hands.c.kind).where(hands.c.table_id == table).limit(1))
    if kind in ("friends", None):
        played = hand_players.c.player_id == player, hand_players.c.table_id == table
        if connection.scalar(sa.select(sa.exists().where(*played))):
            return
        entries = journal.entries(connection, table)
        if entries and Table.restore(entries).knows(player):
            return
    raise MudanError(refusal)
