"""Stored rows that cannot be read. Each is set aside and kept, so that one fault stays one fault.

A query that meets one raises `Damaged`. `Store.read` sets the row aside and asks again, and this
time the query passes it by. `mudan check` fails until `mudan repair` has settled it.
"""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Literal, NamedTuple

import msgspec
import sqlalchemy as sa

from mudan.errors import MudanError
from mudan.store.schema import damaged, hands, seats, sittings, tables
from mudan.store.tables import directory


class Damage(NamedTuple):
    kind: Literal["table", "hand", "tournament", "event"]
    id: str
    cause: str


class Damaged(Exception):
    def __init__(self, found: Sequence[Damage]) -> None:
        self.found = found


@contextmanager
def opening(kind: Literal["table", "hand"], id: str) -> Iterator[None]:
    """Damaged data can fail in any way, so an error in opening a row is raised as `Damaged`."""
    try:
        yield
    except OSError:
        raise  # The machine is at fault, as when it has no file left for loading a catalogue.
    except Exception as error:
        # The cause is a code or a type, since a message might quote a card.
        cause = error.code if isinstance(error, MudanError) else type(error).__name__
        raise Damaged([Damage(kind, id, cause)]) from None


def blob(column: sa.Column[bytes]) -> sa.Label[bytes]:
    """SQLite may hold text in a damaged row, which its driver would refuse to read."""
    return sa.cast(column, sa.LargeBinary).label(column.name)


HAND_IS_SET_ASIDE = sa.exists().where(
    damaged.c.kind == "hand", damaged.c.id == sa.cast(hands.c.id, sa.Text)
)


def set_aside(connection: sa.Connection, found: Sequence[Damage]) -> list[Damage]:
    """Returns those that were not known. A table's log, account and sittings stay as they are."""
    new = []
    for damage in found:
        known = damaged.select().where(damaged.c.kind == damage.kind, damaged.c.id == damage.id)
        address = _unlist(connection, damage.id) if damage.kind == "table" else None
        if connection.execute(known).first() is None:
            row = {"found_at": time.time(), "address": address}
            connection.execute(damaged.insert(), damage._asdict() | row)
            new.append(damage)
    return new


def ids_set_aside(connection: sa.Connection, kind: str) -> set[str]:
    return set(connection.scalars(sa.select(damaged.c.id).where(damaged.c.kind == kind)))


def _unlist(connection: sa.Connection, table: str) -> str:
    """Nobody is sent to the table any more, and its players are free to sit elsewhere."""
    address = directory.find(connection, table)
    connection.execute(seats.delete().where(seats.c.table_id == table))
    connection.execute(tables.delete().where(tables.c.id == table))
    return msgspec.json.encode(address).decode()


def address_of(stored: str) -> directory.Address | None:
    return msgspec.json.decode(stored, type=directory.Address | None)


def coins_held(connection: sa.Connection, player: str) -> int:
    """What a player had at public tables that were set aside, until the operator returns it."""
    rows = connection.execute(
        sa.select(sittings.c.chips, damaged.c.address)
        .join(damaged, (damaged.c.kind == "table") & (damaged.c.id == sittings.c.table_id))
        .where(sittings.c.player_id == player, damaged.c.settled_at.is_(None))
    )
    return sum(chips for chips, at in rows if (was := address_of(at)) and was.policy.holds_coins)
