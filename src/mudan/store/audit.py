"""Checks that the ledger, the balances and the chips on the tables all tell one story."""

from collections import Counter
from collections.abc import Iterator

import msgspec
import sqlalchemy as sa
from msgspec import Struct

from mudan.errors import MudanError
from mudan.room import Table
from mudan.room.steps import HOUSE, table_account
from mudan.store import journal, migrate
from mudan.store.database import reading
from mudan.store.schema import accounts, players, seats, tables, transfers
from mudan.text import Phrase


class Audit(Struct, frozen=True):
    players: int
    tables: int
    transfers: int
    coins: int
    """What the house has paid out, less what it has taken in."""
    faults: list[Phrase]


def audit(engine: sa.Engine) -> Audit:
    """Looks at one moment of the database, so the room may be running."""
    with reading(engine) as connection:
        migrate.require_room(connection)
        totals = _totals(connection)
        coins = -totals.pop(HOUSE, 0)
        faults = [
            *_damage(connection),
            *_wrong_balances(connection, totals),
            *_wrong_tables(connection, totals),
        ]
        counts = [
            connection.execute(sa.select(sa.func.count()).select_from(table)).scalar_one()
            for table in (players, tables, transfers)
        ]
    return Audit(counts[0], counts[1], counts[2], coins, faults)


def _fault(name: str, /, **params: object) -> Phrase:
    return Phrase(f"cli.check.{name}", params)


def _totals(connection: sa.Connection) -> Counter[str]:
    totals: Counter[str] = Counter()
    for side, sign in ((transfers.c.target, 1), (transfers.c.source, -1)):
        sums = sa.select(side, sa.func.sum(transfers.c.amount)).group_by(side)
        for account, amount in connection.execute(sums):
            totals[account] += sign * int(amount)
    return totals


def _damage(connection: sa.Connection) -> Iterator[Phrase]:
    if connection.dialect.name == "sqlite":
        for finding in connection.exec_driver_sql("PRAGMA quick_check").scalars():
            if finding != "ok":
                yield _fault("damaged", cause=finding)


def _wrong_balances(connection: sa.Connection, totals: Counter[str]) -> Iterator[Phrase]:
    balances = {row.id: row.balance for row in connection.execute(accounts.select())}
    for account in sorted(balances.keys() | totals.keys()):
        balance = balances.get(account, 0)
        if balance != totals[account] or balance < 0:
            yield _fault("wrong_balance", account=account, balance=balance, ledger=totals[account])


def _wrong_tables(connection: sa.Connection, totals: Counter[str]) -> Iterator[Phrase]:
    unclaimed = {name for name, total in totals.items() if total and name.startswith("table:")}
    for table_id in connection.scalars(sa.select(tables.c.id)).all():
        account = table_account(table_id)
        unclaimed.discard(account)
        try:
            table = Table.restore(journal.entries(connection, table_id))
        except (MudanError, msgspec.DecodeError, LookupError, ValueError):
            yield _fault("unreadable_table", table=table_id)
            continue
        coins = table.coins if table.kind == "public" else 0
        if coins != totals[account]:
            yield _fault("wrong_chips", table=table_id, chips=coins, ledger=totals[account])
        listed = connection.scalars(
            sa.select(seats.c.player_id).where(seats.c.table_id == table_id)
        )
        if set(listed) != {person.id for person in table.listing.people}:
            yield _fault("wrong_seats", table=table_id)
    for account in sorted(unclaimed):
        yield _fault("stranded", account=account, ledger=totals[account])
