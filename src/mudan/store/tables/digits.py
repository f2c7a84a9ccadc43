"""Six digits that stand for a friend room while it is in use, and can be read aloud.

A million is few enough to guess among, so the whole server has a budget of misses. Once that is
spent, digits only knock at a room's door, and wrong ones look the same as right ones.
docs/hosting.md has the arithmetic.
"""

import secrets

import sqlalchemy as sa
from msgspec import Struct

from mudan.errors import MudanError
from mudan.store.clubs import activities
from mudan.store.schema import knocks, players, room_digits, tables, wrong_digits
from mudan.store.tables import directory, scores
from mudan.store.tables.directory import Address

LENGTH = 6
KEPT_SECONDS = 3_600
KNOCK_SECONDS = 600
WEEK_SECONDS = 7 * 86_400
BUDGET = 10_000
"""Each miss costs the number of rooms that it could have hit. This is 1% of all digits."""

_DRAWS = 20
_KNOCKS_SHOWN = 10


class Knock(Struct, frozen=True):
    player: str
    name: str


class Attempt(Struct, frozen=True):
    """With neither a room nor a knock, the digits were wrong."""

    room: Address | None = None
    has_knocked: bool = False


def are_digits(code: str) -> bool:
    return len(code) == LENGTH and code.isdigit()


def _is_live(now: float) -> sa.ColumnElement[bool]:
    since = now - KEPT_SECONDS
    is_used = sa.or_(tables.c.awake, tables.c.put_away_at > since, room_digits.c.given_at > since)
    return sa.exists().where(tables.c.id == room_digits.c.table_id, is_used)


def check_inside(connection: sa.Connection, table: str, player: str) -> None:
    """Only those in a friend room may see its digits and answer its door."""
    room = directory.find(connection, table)
    is_inside = room and room.code and scores.knows(connection, table, player)
    if not (is_inside and activities.admission_to_table(connection, table, player)):
        raise MudanError("table_not_found")


def of_room(connection: sa.Connection, table: str, now: float) -> str | None:
    query = sa.select(room_digits.c.digits).where(room_digits.c.table_id == table, _is_live(now))
    digits: str | None = connection.scalar(query)
    return digits


def give(connection: sa.Connection, table: str, now: float) -> str:
    """The room's digits, which are drawn now if it has none."""
    _take_turns(connection)
    if digits := of_room(connection, table, now):
        return digits
    connection.execute(room_digits.delete().where(room_digits.c.table_id == table))
    for _ in range(_DRAWS):
        digits = f"{secrets.randbelow(10**LENGTH):0{LENGTH}}"
        is_taken = connection.scalar(sa.select(sa.exists().where(room_digits.c.digits == digits)))
        # A room's lasting code may happen to have no letter in it.
        if not is_taken and directory.find_code(connection, digits) is None:
            row = {"digits": digits, "table_id": table, "given_at": now}
            connection.execute(room_digits.insert(), row)
            return digits
    raise MudanError("try_again")


def attempt(
    connection: sa.Connection, digits: str, player: str | None, now: float, may_miss: bool = True
) -> Attempt:
    """One who has had their share of misses knocks, whatever is left of the budget."""
    _take_turns(connection)
    live = sa.select(room_digits.c.table_id).where(_is_live(now))
    table = connection.scalar(live.where(room_digits.c.digits == digits))
    room = directory.find(connection, table) if table else None
    admission = activities.admission(connection, room.room, player) if room else None
    if room is None or admission is None:
        room = None  # To an outsider, a club's room is not there.
    elif admission.club or (player and scores.knows(connection, room.id, player)):
        return Attempt(room)  # They have the room's link already.

    rooms = connection.execute(sa.select(sa.func.count()).select_from(live.subquery())).scalar_one()
    this_week = wrong_digits.c.tried_at > now - WEEK_SECONDS
    spent = connection.scalar(sa.select(sa.func.sum(wrong_digits.c.rooms)).where(this_week)) or 0
    if may_miss and spent + rooms <= BUDGET:
        if room is None and rooms:
            connection.execute(wrong_digits.insert(), {"tried_at": now, "rooms": rooms})
        return Attempt(room)
    if player is None:
        raise MudanError("not_signed_in")
    forget(connection, player)
    knock = {"player_id": player, "table_id": room and room.id, "knocked_at": now}
    connection.execute(knocks.insert(), knock | {"admitted": False})
    return Attempt(has_knocked=True)


def _take_turns(connection: sa.Connection) -> None:
    """Or two nodes could each spend the last of the budget. SQLite has one writer anyway."""
    if connection.dialect.name != "sqlite":
        connection.execute(sa.text("LOCK TABLE wrong_digits IN EXCLUSIVE MODE"))


def _is_waiting(now: float) -> sa.ColumnElement[bool]:
    return knocks.c.knocked_at > now - KNOCK_SECONDS


def at_the_door(connection: sa.Connection, table: str, now: float) -> list[Knock]:
    """The newest first."""
    rows = connection.execute(
        sa.select(players.c.id, players.c.name)
        .join(knocks, knocks.c.player_id == players.c.id)
        .where(knocks.c.table_id == table, ~knocks.c.admitted, _is_waiting(now))
        .order_by(knocks.c.knocked_at.desc())
        .limit(_KNOCKS_SHOWN)
    )
    return [Knock(*row) for row in rows]


def let_in(connection: sa.Connection, table: str, player: str, now: float) -> None:
    theirs = knocks.c.player_id == player, knocks.c.table_id == table, _is_waiting(now)
    update = knocks.update().where(*theirs).values(admitted=True, knocked_at=now)
    if not connection.execute(update).rowcount:
        raise MudanError("knock_not_found")


def answer_to(connection: sa.Connection, player: str, now: float) -> Address | None:
    """The room that has let a player in, or None while they wait."""
    query = knocks.select().where(knocks.c.player_id == player, _is_waiting(now))
    knock = connection.execute(query).first()
    if knock is None:
        raise MudanError("knock_not_found")
    return directory.find(connection, knock.table_id) if knock.admitted else None


def forget(connection: sa.Connection, player: str) -> None:
    connection.execute(knocks.delete().where(knocks.c.player_id == player))


def _expired(now: float) -> dict[sa.Table, sa.ColumnElement[bool]]:
    return {
        room_digits: ~_is_live(now),
        wrong_digits: wrong_digits.c.tried_at <= now - WEEK_SECONDS,
        knocks: ~_is_waiting(now),
    }


def any_expired(connection: sa.Connection, now: float) -> bool:
    return any(
        connection.execute(rows.select().where(is_expired).limit(1)).first()
        for rows, is_expired in _expired(now).items()
    )


def drop_expired(connection: sa.Connection, now: float) -> None:
    _take_turns(connection)
    for rows, is_expired in _expired(now).items():
        connection.execute(rows.delete().where(is_expired))
