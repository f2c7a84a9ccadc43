"""Which tables there are, and who sits where."""

from collections.abc import Collection
from typing import Any

import sqlalchemy as sa
from msgspec import Struct

from mudan.room.kinds import POLICIES, Policy
from mudan.room.settings import Kind
from mudan.store.schema import players, seats, tables


class Address(Struct, frozen=True):
    id: str
    kind: Kind
    game: str
    room: str
    code: str | None = None

    @property
    def policy(self) -> Policy:
        return POLICIES[self.kind]


class Crowd(Struct, frozen=True):
    """The people at one public table."""

    table: str
    chairs: int
    names: list[str]


_ADDRESSES = sa.select(*(tables.c[field] for field in Address.__struct_fields__))
_SEATED_AT = (
    _ADDRESSES.join(seats, seats.c.table_id == tables.c.id)
    .where(seats.c.player_id == sa.bindparam("player"))
    .order_by(tables.c.created_at.desc())
)
_SEAT_IN = _SEATED_AT.where(seats.c.room == sa.bindparam("room"))
_SEAT_AT = _SEATED_AT.where(seats.c.table_id == sa.bindparam("table"))


def _address(rows: sa.Result[*tuple[Any, ...]]) -> Address | None:
    row = rows.first()
    return Address(*row) if row else None


def _first(connection: sa.Connection, *conditions: sa.ColumnElement[bool]) -> Address | None:
    return _address(connection.execute(_ADDRESSES.where(*conditions)))


def find(connection: sa.Connection, table: str) -> Address | None:
    return _first(connection, tables.c.id == table)


def find_code(connection: sa.Connection, code: str) -> Address | None:
    return _first(connection, tables.c.code == code)


def find_owned(connection: sa.Connection, table: str, node: str) -> Address | None:
    return _first(connection, tables.c.id == table, tables.c.owner == node)


def seated_at(connection: sa.Connection, player: str) -> list[Address]:
    """The tables at which a player has a chair, newest first. There is no limit to them."""
    return [Address(*row) for row in connection.execute(_SEATED_AT, {"player": player})]


def seat_in(connection: sa.Connection, player: str, room: str) -> Address | None:
    return _address(connection.execute(_SEAT_IN, {"player": player, "room": room}))


def sits_at(connection: sa.Connection, player: str, table: str) -> bool:
    return connection.execute(_SEAT_AT, {"player": player, "table": table}).first() is not None


def fullest_with_room(
    connection: sa.Connection, room: str, chairs: int, but: Collection[str]
) -> tuple[Address, int] | None:
    """The table to send the next person to, and how many it has room for."""
    row = connection.execute(
        _ADDRESSES.add_columns(tables.c.people)
        .where(tables.c.room == room, tables.c.chairs == chairs, tables.c.people < chairs)
        .where(tables.c.id.not_in(but))
        .order_by(tables.c.people.desc())
        .limit(1)
    ).first()
    return (Address(*row[:-1]), chairs - row.people) if row else None


def crowds(connection: sa.Connection, room: str, most: int) -> tuple[int, list[Crowd]]:
    """How many people a room has, and some of its tables: first those with a chair free."""
    total = connection.scalar(sa.select(sa.func.sum(tables.c.people)).where(tables.c.room == room))
    shown = connection.execute(
        sa.select(tables.c.id, tables.c.chairs)
        .where(tables.c.room == room, tables.c.people > 0)
        .order_by(tables.c.people == tables.c.chairs, tables.c.created_at)
        .limit(most)
    )
    found = {table: Crowd(table, chairs, []) for table, chairs in shown}
    for table, name in connection.execute(
        sa.select(seats.c.table_id, players.c.name)
        .join(players, players.c.id == seats.c.player_id)
        .where(seats.c.table_id.in_(found))
        .order_by(players.c.name)
    ):
        found[table].names.append(name)
    return total or 0, list(found.values())
