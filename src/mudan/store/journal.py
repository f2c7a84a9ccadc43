"""Writing tables' steps, many to a transaction, and reading a table back."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

import sqlalchemy as sa
from msgspec.structs import asdict

from mudan.room.steps import Listing, Outcome, table_account
from mudan.store import leases, ledger
from mudan.store.bulk import Inserter
from mudan.store.directory import Address
from mudan.store.hands import save_hands
from mudan.store.schema import accounts, seats, table_log, tables

_LOG = Inserter(table_log, "table_id", "number", "data")
_TRIM = table_log.delete().where(
    table_log.c.table_id == sa.bindparam("table"), table_log.c.number < sa.bindparam("checkpoint")
)
_DESCRIBE = tables.update().where(tables.c.id == sa.bindparam("table"))
_UNSEAT = seats.delete().where(seats.c.table_id == sa.bindparam("table"))
_ENTRIES = (
    sa.select(table_log.c.data)
    .where(table_log.c.table_id == sa.bindparam("table"))
    .order_by(table_log.c.number)
)


@dataclass(slots=True)
class Step:
    """All that one step of one table changes in the database."""

    address: Address
    outcome: Outcome
    listing: Listing | None = None
    """Given when the table opens, and when its game, chairs or people change."""
    opens: bool = False
    closes: bool = False


def write(connection: sa.Connection, node: str, steps: Sequence[Step]) -> None:
    """Stores steps of different tables, with one statement for each kind of row where it can."""
    leases.fence(connection, node)
    for step in steps:
        if step.opens:
            _open(connection, node, step.address)
    if listed := [(step.address, step.listing) for step in steps if step.listing is not None]:
        _list(connection, listed)
    entries = [(step.address.id, step.outcome.entry) for step in steps if step.outcome.entry]
    _LOG.add(connection, [(table, entry.number, entry.data) for table, entry in entries])
    if trims := [{"table": table, "checkpoint": e.number} for table, e in entries if e.checkpoint]:
        connection.execute(_TRIM, trims)
    ledger.post(connection, [move for step in steps for move in step.outcome.transfers])
    save_hands(
        connection,
        [hand for step in steps for hand in step.outcome.hands],
        [hand for step in steps for hand in step.outcome.amended],
    )
    for step in steps:
        if step.closes:
            _delete(connection, step.address.id)


def entries(connection: sa.Connection, table: str) -> list[bytes]:
    """What `Table.restore` takes. Empty if there is no such table."""
    return list(connection.scalars(_ENTRIES, {"table": table}))


def _open(connection: sa.Connection, node: str, address: Address) -> None:
    row = {"chairs": 0, "people": 0, "owner": node, "awake": True, "created_at": time.time()}
    connection.execute(tables.insert(), asdict(address) | row)
    if address.kind == "public":
        ledger.open_account(connection, table_account(address.id))


def _list(connection: sa.Connection, listed: list[tuple[Address, Listing]]) -> None:
    descriptions = [
        {"table": at.id, "game": now.game, "chairs": now.chairs, "people": len(now.people)}
        for at, now in listed
    ]
    connection.execute(_DESCRIBE, descriptions)
    connection.execute(_UNSEAT, [{"table": address.id} for address, _ in listed])
    taken = [
        {"player_id": person.id, "room": address.room, "table_id": address.id}
        for address, listing in listed
        for person in listing.people
    ]
    if taken:
        connection.execute(seats.insert(), taken)


def _delete(connection: sa.Connection, table: str) -> None:
    """Its hands and its transfers stay. So would its account, for the audit, if not empty."""
    emptied = sa.and_(accounts.c.id == table_account(table), accounts.c.balance == 0)
    connection.execute(accounts.delete().where(emptied))
    connection.execute(_UNSEAT, {"table": table})
    connection.execute(table_log.delete().where(table_log.c.table_id == table))
    connection.execute(tables.delete().where(tables.c.id == table))
