"""Which node owns which table, or which tournament with all its tables.

A node holds one lease, and each of its writes renews that lease in the same transaction. To
evict a node is to delete its lease, which waits for a write in progress and frees its tables.
So once another node can claim a table, its old owner can write nothing.
"""

import secrets
import time

import sqlalchemy as sa

from mudan.store.schema import nodes, tables, tournaments
from mudan.tournaments.online.ids import tournament_of

BEAT_SECONDS = 1.0
MISSED_BEATS = 5


class Evicted(Exception):
    """This node's lease has gone, and its tables with it."""


def _expiry() -> float:
    """Only a change in it counts, so no machine's clock need be right."""
    return time.time() + MISSED_BEATS * BEAT_SECONDS


def join(connection: sa.Connection, clustered: bool) -> str | None:
    """A new lease, or None while there is a node that this one could not exchange messages with."""
    if connection.dialect.name == "sqlite":
        connection.execute(nodes.delete())  # The file lock shows that their holders are dead.
    else:
        connection.execute(sa.text("LOCK TABLE nodes IN EXCLUSIVE MODE"))
    others = connection.scalars(sa.select(nodes.c.clustered)).all()
    if others and not (clustered and all(others)):
        return None
    node = secrets.token_hex(8)
    connection.execute(nodes.insert().values(id=node, clustered=clustered, expires_at=_expiry()))
    return node


def renew(connection: sa.Connection, node: str) -> None:
    update = nodes.update().where(nodes.c.id == node).values(expires_at=_expiry())
    if not connection.execute(update).rowcount:
        raise Evicted


def fence(connection: sa.Connection, node: str) -> None:
    """Begins each write to a table. On SQLite the file lock has done the same job."""
    if connection.dialect.name != "sqlite":
        renew(connection, node)


def leave(connection: sa.Connection, node: str) -> None:
    connection.execute(nodes.delete().where(nodes.c.id == node))


class Watch:
    """Finds dead nodes by counting the beats in which their leases were not renewed."""

    def __init__(self) -> None:
        self._missed: dict[tuple[str, float], int] = {}

    def evict_silent(self, connection: sa.Connection) -> list[str]:
        """Call it once a beat. Returns the nodes that it evicted."""
        lease = (nodes.c.id, nodes.c.expires_at)
        seen = [(node, expiry) for node, expiry in connection.execute(sa.select(*lease))]
        self._missed = {each: self._missed.get(each, -1) + 1 for each in seen}
        silent = [each for each, missed in self._missed.items() if missed >= MISSED_BEATS]
        if not silent:
            return []
        # A locked lease is being renewed, or its holder is frozen and will soon lose its session.
        dead = sa.select(nodes.c.id).where(sa.tuple_(*lease).in_(silent))
        evict = nodes.delete().where(nodes.c.id.in_(dead.with_for_update(skip_locked=True)))
        return list(connection.scalars(evict.returning(nodes.c.id)))


def members(connection: sa.Connection) -> set[str]:
    return set(connection.scalars(sa.select(nodes.c.id)))


def _rows_of(id: str) -> sa.Table:
    return tournaments if tournament_of(id) else tables


def claim(connection: sa.Connection, node: str, id: str) -> str | None:
    """Takes a table or tournament if nobody has it. Returns its owner, or None if there is none."""
    fence(connection, node)
    rows = _rows_of(id)
    free = rows.update().where(rows.c.id == id, rows.c.owner.is_(None))
    connection.execute(free.values(owner=node, awake=True))
    owner: str | None = connection.scalar(sa.select(rows.c.owner).where(rows.c.id == id))
    return owner


def adopt(connection: sa.Connection, node: str, most: int) -> list[str]:
    """Takes tournaments, or else tables, that were in play when their node stopped."""
    fence(connection, node)
    for rows in tournaments, tables:
        orphans = sa.select(rows.c.id).where(rows.c.owner.is_(None), rows.c.awake).limit(most)
        if taken := list(connection.scalars(orphans.with_for_update(skip_locked=True))):
            connection.execute(rows.update().where(rows.c.id.in_(taken)).values(owner=node))
            return taken
    return []


def owned(connection: sa.Connection, node: str) -> set[str]:
    mine = (sa.select(rows.c.id).where(rows.c.owner == node) for rows in (tournaments, tables))
    return set(connection.scalars(sa.union_all(*mine)))


def put_away(connection: sa.Connection, node: str, id: str) -> None:
    rows = _rows_of(id)
    mine = rows.update().where(rows.c.id == id, rows.c.owner == node)
    connection.execute(mine.values(owner=None, awake=False, put_away_at=time.time()))
