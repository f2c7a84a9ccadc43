"""Finding finished hands, adding them up, and sharing them."""

import secrets
import time
from itertools import accumulate
from typing import Annotated, Any, Literal, NamedTuple

import sqlalchemy as sa
from msgspec import Meta, Struct

from mudan.errors import MudanError
from mudan.games import GAMES, GameName
from mudan.room.kinds import POLICIES
from mudan.room.settings import Kind
from mudan.store.clubs import activities
from mudan.store.damage import HAND_IS_SET_ASIDE
from mudan.store.hands import records
from mudan.store.schema import hand_players, hands, shares
from mudan.store.tables import scores
from mudan.tournaments.online.ids import tournament_of

CURVE_POINTS = 200
LARGEST = 2**63 - 1
POKER_GAMES = [name for name, game in GAMES.items() if game.has_board]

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
    shared: bool = False
    """Only the hands to which the player has made a link."""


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
    if chosen.table is None or tournament_of(chosen.table):
        position, labels = hand_players.c.hand_id, hand_players
        source = hand_players.join(hands, hands.c.id == position)
        scope = sa.and_(hand_players.c.player_id == player, *_played_at(chosen.table))
    else:
        _check_guest(connection, player, chosen.table)
        position, labels = hands.c.number, hands
        own_row = (hand_players.c.hand_id == hands.c.id) & (hand_players.c.player_id == player)
        source = hands.outerjoin(hand_players, own_row)
        scope = hands.c.table_id == chosen.table
    query = sa.select(hands.c.id, records.RECORD, position.label("position")).select_from(source)
    query = query.where(scope, ~HAND_IS_SET_ASIDE, *_conditions(player, chosen, labels))
    if before is not None:
        query = query.where(position < sa.literal(before, sa.BigInteger))
    if after is not None:
        query = query.where(position > sa.literal(after, sa.BigInteger))
    query = query.order_by(position.desc() if after is None else position).limit(limit)
    found = [Stored(*row) for row in connection.execute(query)]
    records.check((stored.id, stored.record) for stored in found)
    return found


def totals(connection: sa.Connection, player: str, chosen: HandFilter) -> list[Totals]:
    sums = [sa.func.sum(hand_players.c[name]) for name in Totals.__struct_fields__[2:]]
    query = sa.select(hand_players.c.game, sa.func.count(), *sums).where(
        *own_conditions(player, chosen)
    )
    rows = connection.execute(query.group_by(hand_players.c.game).order_by(hand_players.c.game))
    return [Totals(game, *map(int, counts)) for game, *counts in rows]


def curve(connection: sa.Connection, player: str, chosen: HandFilter) -> list[tuple[int, int]]:
    """The running net as (hands played, net), from (0, 0), at evenly spaced hands."""
    query = sa.select(hand_players.c.net).where(*own_conditions(player, chosen))
    nets = list(accumulate(connection.scalars(query.order_by(hand_players.c.hand_id)), initial=0))
    count = len(nets) - 1
    marks = {count * point // CURVE_POINTS for point in range(CURVE_POINTS + 1)}
    return [(mark, nets[mark]) for mark in sorted(marks)]


def find(connection: sa.Connection, player: str, hand_id: int) -> Stored:
    """A hand that `player` was dealt into, or one from a friend room that they were in."""
    _check_entitled(connection, player, hand_id)
    return _open(connection, hand_id)


def _check_entitled(connection: sa.Connection, player: str, hand_id: int) -> None:
    query = sa.select(hands.c.table_id).where(hands.c.id == hand_id)
    table = connection.scalar(query) if hand_id <= LARGEST else None
    if table is None:
        raise MudanError("hand_not_found")
    dealt_in = hand_players.c.player_id == player, hand_players.c.hand_id == hand_id
    if not connection.scalar(sa.select(sa.exists().where(*dealt_in))):
        _check_guest(connection, player, table, "hand_not_found")


def _open(connection: sa.Connection, hand_id: int) -> Stored:
    query = sa.select(records.RECORD, HAND_IS_SET_ASIDE).where(hands.c.id == hand_id)
    row = connection.execute(query).first()
    if row is None or row[1]:
        raise MudanError("hand_damaged" if row else "hand_not_found")
    records.check([(hand_id, row.record)])
    return Stored(hand_id, row.record)


def share(connection: sa.Connection, player: str, hand_id: int) -> str:
    """The token of the player's link to a hand. Asking again gives the same one."""
    _check_entitled(connection, player, hand_id)
    own = shares.c.hand_id == hand_id, shares.c.player_id == player
    token: str | None = connection.scalar(sa.select(shares.c.token).where(*own))
    if token is None:
        token = secrets.token_urlsafe(12)
        row = {"token": token, "hand_id": hand_id, "player_id": player}
        connection.execute(shares.insert(), row)
    return token


def revoke(connection: sa.Connection, player: str, hand_id: int) -> None:
    """Ends the player's link to a hand, if they have one. Sharing it again makes another."""
    if hand_id <= LARGEST:
        own = shares.c.hand_id == hand_id, shares.c.player_id == player
        connection.execute(shares.delete().where(*own))


def find_shared(connection: sa.Connection, token: str) -> tuple[Stored, str]:
    """A link's hand, and the player who shared it."""
    row = connection.execute(shares.select().where(shares.c.token == token)).first()
    if row is None:
        raise MudanError("hand_not_found")
    return _open(connection, row.hand_id), row.player_id


def own_conditions(player: str, chosen: HandFilter) -> list[Any]:
    """Those on `hand_players` that find the hands which the player was dealt into."""
    own = hand_players.c.player_id == player
    return [own, *_played_at(chosen.table), *_conditions(player, chosen, hand_players)]


def _played_at(table: str | None) -> list[sa.ColumnElement[bool]]:
    """A tournament's id stands for all its tables."""
    if table and tournament_of(table) == table:
        return [hand_players.c.table_id.startswith(f"{table}-", autoescape=True)]
    return [hand_players.c.table_id == table] if table else []


def _conditions(player: str, chosen: HandFilter, labels: sa.Table) -> list[Any]:
    """`labels` is either table: both have a hand's game, kind, pot and time."""
    conditions: list[Any] = []
    if chosen.game == "poker":
        conditions.append(labels.c.game.in_(POKER_GAMES))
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
    if chosen.shared:
        hand_id = hands.c.id if labels is hands else hand_players.c.hand_id
        conditions.append(
            hand_id.in_(sa.select(shares.c.hand_id).where(shares.c.player_id == player))
        )
    return conditions


def _check_guest(
    connection: sa.Connection, player: str, table: str, refusal: str = "table_not_found"
) -> None:
    """A friend room's hands are for those who have played there, or whom it knows."""
    if activities.admission_to_table(connection, table, player) is None:
        raise MudanError(refusal)
    kind = connection.scalar(sa.select(hands.c.kind).where(hands.c.table_id == table).limit(1))
    if kind is None or POLICIES[kind].is_hosted:
        played = hand_players.c.player_id == player, hand_players.c.table_id == table
        if connection.scalar(sa.select(sa.exists().where(*played))):
            return
        if scores.knows(connection, table, player):
            return
    raise MudanError(refusal)
