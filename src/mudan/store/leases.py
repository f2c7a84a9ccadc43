"""Which node owns which table.

A node holds one lease, and each of its writes renews that lease in the same transaction. To
evict a node is to delete its lease, which waits for a write in progress and frees its tables.
So once another node can claim a table, its old owner can write nothing.
"""

import secrets
import time

import sqlalchemy as sa

from mudan.store.schema import nodes, tables

LEASE_SECONDS = 5.0


class Evicted(Exception):
    """This node's lease has gone, and its tables with it."""


def _now(connection: sa.Connection) -> sa.ColumnElement[float]:
    # Nodes' clocks may differ, so leases go by the database's.
    if connection.dialect.name == "postgresql":
        return sa.cast(sa.extract("epoch", sa.func.clock_timestamp()), sa.Double)
    return sa.literal(time.time())


def join(connection: sa.Connection, clustered: bool) -> str | None:
    """A new lease, or None while there is a node that this one could not exchange messages with."""
    if connection.dialect.name == "sqlite":
        connection.execute(nodes.delete())  # The file lock shows that their holders are dead.
    else:
        connection.execute(sa.text("LOCK TABLE nodes IN EXCLUSIVE MODE"))
        evict_expired(connection)
    others = connection.scalars(sa.select(nodes.c.clustered)).all()
    if others and not (clustered and all(others)):
        return None
    node = secrets.token_hex(8)
    expiry = _now(connection) + LEASE_SECONDS
    connection.execute(nodes.insert().values(id=node, clustered=clustered, expires_at=expiry))
    return node


def renew(connection: sa.Connection, node: str) -> None:
    expiry = _now(connection) + LEASE_SECONDS
    update = nodes.update().where(nodes.c.id == node).values(expires_at=expiry)
    if not connection.execute(update).rowcount:
        raise Evicted


def fence(connection: sa.Connection, node: str) -> None:
    """Begins each write to a table. On SQLite the file lock has done the same job."""
    if connection.dialect.name != "sqlite":
        renew(connection, node)


def leave(connection: sa.Connection, node: str) -> None:
    connection.execute(nodes.delete().where(nodes.c.id == node))


def evict_expired(connection: sa.Connection) -> list[str]:
    # A locked lease is being renewed, or its holder is frozen and will soon lose its session.
    expired = sa.select(nodes.c.id).where(nodes.c.expires_at < _now(connection))
    evict = nodes.delete().where(nodes.c.id.in_(expired.with_for_update(skip_locked=True)))
    return list(connection.scalars(evict.returning(nodes.c.id)))


def members(connection: sa.Connection) -> set[str]:
    return set(connection.scalars(sa.select(nodes.c.id)))


def claim(connection: sa.Connection, node: str, table: str) -> str | None:
    """Takes a table if nobody has it. Returns its owner, or None if there is no such table."""
    fence(connection, node)
    free = tables.update().where(tables.c.id == table, tables.c.owner.is_(None))
    connection.execute(free.values(owner=node, awake=True))
    owner: str | None = connection.scalar(sa.select(tables.c.owner).where(tables.c.id == table))
    return owner


def adopt(connection: sa.Connection, node: str, most: int) -> list[str]:
    """Takes tables that were in play when their node stopped."""
    fence(connection, node)
    orphans = sa.select(tables.c.id).where(tables.c.owner.is_(None), tables.c.awake).limit(most)
    taken = list(connection.scalars(orphans.with_for_update(skip_locked=True)))
    if taken:
        connection.execute(tables.update().where(tables.c.id.in_(taken)).values(owner=node))
    return taken


def owned(connection: sa.Connection, node: str) -> set[str]:
    return set(connection.scalars(sa.select(tables.c.id).where(tables.c.owner == node)))


def put_away(connection: sa.Connection, node: str, table: str) -> None:
    mine = tables.update().where(tables.c.id == table, tables.c.owner == node)
    connection.execute(mine.values(owner=None, awake=False))
