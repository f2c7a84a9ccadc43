"""Writing tables' steps, many to a transaction, and reading a table back."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import sqlalchemy as sa
from msgspec.structs import asdict

from mudan.room import Table
from mudan.room.kinds import POLICIES
from mudan.room.settings import Kind
from mudan.room.steps import Listing, Outcome, Resume, table_account
from mudan.store import ledger
from mudan.store.bulk import Inserter
from mudan.store.clubs.recording import record_steps
from mudan.store.damage import Damage, Damaged, blob, opening
from mudan.store.hands.saving import save_hands
from mudan.store.schema import accounts, seats, table_log, tables
from mudan.store.tables import leases, scores
from mudan.store.tables.directory import Address

_LOG = Inserter(table_log, "table_id", "number", "data")
_TRIM = table_log.delete().where(
    table_log.c.table_id == sa.bindparam("table"), table_log.c.number < sa.bindparam("checkpoint")
)
_DESCRIBE = tables.update().where(tables.c.id == sa.bindparam("table"))
_UNSEAT = seats.delete().where(seats.c.table_id == sa.bindparam("table"))
_ENTRIES = (
    sa.select(blob(table_log.c.data))
    .where(table_log.c.table_id == sa.bindparam("table"))
    .order_by(table_log.c.number)
)


@dataclass(slots=True)
class Change:
    """All that one step of one table changes in the database."""

    address: Address
    outcome: Outcome
    listing: Listing | None = None
    """Given when the table opens, and when its game, chairs or people change."""
    opens: bool = False
    closes: bool = False


def write(connection: sa.Connection, node: str, steps: Sequence[Change]) -> None:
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
    outcomes = {step.address.id: step.outcome for step in steps}
    scores.save_sittings(
        connection, {at: now.sittings for at, now in outcomes.items() if now.sittings is not None}
    )
    scores.save_results(connection, {at: now.results for at, now in outcomes.items()})
    save_hands(
        connection,
        [hand for step in steps for hand in step.outcome.hands],
        [hand for step in steps for hand in step.outcome.amended],
    )
    record_steps(connection, {s.address.id: s.outcome for s in steps if s.address.policy.is_hosted})
    for step in steps:
        if step.closes:
            _delete(connection, step.address.id)


def entries(connection: sa.Connection, table: str) -> list[bytes]:
    """What `Table.restore` takes. Empty if there is no such table."""
    return list(connection.scalars(_ENTRIES, {"table": table}))


class Examined(NamedTuple):
    kind: Kind
    coins: int
    listing: Listing


def examine(log: Sequence[bytes], table: str) -> Examined:
    """What the table held when it was stored. Raises `Damaged` unless it would also play on."""
    with opening("table", table):
        trial = Table.restore(log)
        found = Examined(trial.kind, trial.coins, trial.listing)
        trial.handle(Resume(), time.time())
        trial.welcome("")
        return found


def sound_entries(connection: sa.Connection, table: str) -> list[bytes]:
    """As `entries`, but raises `Damaged` unless the table opens, with the coins that it should."""
    log = entries(connection, table)
    if examine(log, table).coins != ledger.balance(connection, table_account(table)):
        raise Damaged([Damage("table", table, "wrong_chips")])
    return log


def relist(connection: sa.Connection, address: Address, listing: Listing) -> None:
    """Puts back a friend room that was set aside."""
    _open(connection, None, address)
    _list(connection, [(address, listing)])


def _abandoned(before: float) -> sa.Select[str]:
    asleep = tables.c.owner.is_(None), tables.c.awake == sa.false()
    is_disposable = tables.c.kind.in_([kind for kind in POLICIES if POLICIES[kind].is_disposable])
    return sa.select(tables.c.id).where(*asleep, is_disposable, tables.c.put_away_at < before)


def abandoned(connection: sa.Connection, before: float, most: int) -> list[str]:
    """Practice tables that were put away before that time, and have had no visitor since."""
    return list(connection.scalars(_abandoned(before).limit(most)))


def drop_abandoned(connection: sa.Connection, before: float, among: Sequence[str]) -> int:
    """Deletes those that are still abandoned, and says how many."""
    query = _abandoned(before).where(tables.c.id.in_(among)).with_for_update(skip_locked=True)
    found = connection.scalars(query).all()
    for table in found:
        _delete(connection, table)
    return len(found)


def _open(connection: sa.Connection, node: str | None, address: Address) -> None:
    row = {"chairs": 0, "people": 0, "owner": node, "awake": True, "created_at": time.time()}
    if address.policy.is_directed:
        row |= {"owner": None, "awake": False}
    connection.execute(tables.insert(), asdict(address) | row)
    if address.policy.holds_coins:
        ledger.open_account(connection, table_account(address.id))


def _list(connection: sa.Connection, listed: list[tuple[Address, Listing]]) -> None:
    descriptions = [
        {"table": at.id, "game": now.game, "chairs": now.chairs, "people": len(now.people)}
        for at, now in listed
    ]
    connection.execute(_DESCRIBE, descriptions)
    connection.execute(_UNSEAT, [{"table": address.id} for address, _ in listed])
    taken = [
        {"player_id": player, "room": address.room, "table_id": address.id}
        for address, listing in listed
        for player in listing.people
    ]
    if taken:
        connection.execute(seats.insert(), taken)


def _delete(connection: sa.Connection, table: str) -> None:
    """Its hands, results and transfers stay. So would its account, for the audit, if not empty."""
    emptied = sa.and_(accounts.c.id == table_account(table), accounts.c.balance == 0)
    connection.execute(accounts.delete().where(emptied))
    connection.execute(_UNSEAT, {"table": table})
    scores.save_sittings(connection, {table: ()})
    connection.execute(table_log.delete().where(table_log.c.table_id == table))
    connection.execute(tables.delete().where(tables.c.id == table))
