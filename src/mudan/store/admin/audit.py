"""Checks that the ledger, the balances and the tables agree, and that all that is stored opens."""

from collections import Counter
from collections.abc import Iterator

import sqlalchemy as sa
from msgspec import Struct

from mudan.room.kinds import POLICIES
from mudan.room.steps import HOUSE, table_account
from mudan.store import daily, in_person, migrate
from mudan.store.admin import review_audit
from mudan.store.admin.club_audit import club_faults
from mudan.store.admin.tournament_audit import tournament_faults
from mudan.store.damage import HAND_IS_SET_ASIDE, Damage, Damaged
from mudan.store.database import reading
from mudan.store.hands import records
from mudan.store.schema import accounts, damaged, hands, players, seats, tables, transfers
from mudan.store.tables import journal, scores
from mudan.text import Phrase


class Audit(Struct, frozen=True):
    players: int
    tables: int
    transfers: int
    coins: int
    """What the house has paid out, less what it has taken in."""
    faults: list[Phrase]
    set_aside: int
    """Damaged tables and hands that are kept. Each is a fault until it has been settled."""


def audit(engine: sa.Engine) -> Audit:
    """Looks at one moment of the database, so the room may be running.

    A room that no server of this version has opened yet is checked as far as its schema goes.
    """
    with reading(engine) as connection:
        is_current = migrate.is_current(connection)
        totals = _totals(connection)
        coins = -totals.pop(HOUSE, 0)
        faults = [
            *_damaged_file(connection),
            *_wrong_balances(connection, totals),
            *_wrong_tables(connection, totals, is_current),
            *(_fault("unreadable_hand", id=d.id) for d in damaged_hands(connection, is_current)),
        ]
        if is_current:
            faults += [_fault(f"{kind}_set_aside", id=key) for kind, key in _unsettled(connection)]
            events = in_person.damaged_events(connection)
            faults += [_fault("unreadable_event", id=event.id) for event in events]
            faults += [
                _fault(f"unreadable_{kind}", player=player, id=hand)
                for kind, player, hand in review_audit.unreadable(connection)
            ]
            faults += club_faults(connection)
            faults += tournament_faults(connection)
            faults += daily.faults(connection)
        return Audit(
            players=_count(connection, players),
            tables=_count(connection, tables),
            transfers=_count(connection, transfers),
            coins=coins,
            faults=faults,
            set_aside=_count(connection, damaged) if is_current else 0,
        )


def _count(connection: sa.Connection, table: sa.Table) -> int:
    return connection.execute(sa.select(sa.func.count()).select_from(table)).scalar_one()


def _fault(name: str, /, **params: object) -> Phrase:
    return Phrase(f"cli.check.{name}", params)


def _totals(connection: sa.Connection) -> Counter[str]:
    totals: Counter[str] = Counter()
    for side, sign in ((transfers.c.target, 1), (transfers.c.source, -1)):
        sums = sa.select(side, sa.func.sum(transfers.c.amount)).group_by(side)
        for account, amount in connection.execute(sums):
            totals[account] += sign * int(amount)
    return totals


def _damaged_file(connection: sa.Connection) -> Iterator[Phrase]:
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


def _wrong_tables(
    connection: sa.Connection, totals: Counter[str], is_current: bool
) -> Iterator[Phrase]:
    unclaimed = {name for name, total in totals.items() if total and name.startswith("table:")}
    for table_id in connection.scalars(sa.select(tables.c.id)).all():
        account = table_account(table_id)
        unclaimed.discard(account)
        try:
            table = journal.examine(journal.entries(connection, table_id), table_id)
        except Damaged:
            yield _fault("unreadable_table", table=table_id)
            continue
        if table.coins != totals[account]:
            yield _fault("wrong_chips", table=table_id, chips=table.coins, ledger=totals[account])
        listed = sa.select(seats.c.player_id).where(seats.c.table_id == table_id)
        if set(connection.scalars(listed)) != table.listing.people.keys():
            yield _fault("wrong_seats", table=table_id)
        if is_current and not _score_agrees(connection, table_id, table):
            yield _fault("wrong_score", table=table_id)
    if is_current:
        unclaimed -= {table_account(key) for kind, key in _unsettled(connection) if kind == "table"}
    for account in sorted(unclaimed):
        yield _fault("stranded", account=account, ledger=totals[account])


def _score_agrees(connection: sa.Connection, table_id: str, table: journal.Examined) -> bool:
    """A public table's rows are what would be refunded, and a friend room's nets sum to zero."""
    rows = {sitting.player: sitting for sitting in scores.sittings_at(connection, table_id)}
    seated, policy = table.listing.people, POLICIES[table.kind]
    if not seated.keys() <= rows.keys() or not all(row.name for row in rows.values()):
        return False
    if policy.holds_coins:
        return all(rows[player].chips == chips for player, chips in seated.items())
    return not policy.is_hosted or not sum(s.chips - s.bought_in for s in rows.values())


def _unsettled(connection: sa.Connection) -> list[tuple[str, str]]:
    query = sa.select(damaged.c.kind, damaged.c.id).where(damaged.c.settled_at.is_(None))
    return [(kind, key) for kind, key in connection.execute(query.order_by(damaged.c.found_at))]


def damaged_tables(connection: sa.Connection) -> Iterator[Damage]:
    """Those that nobody has met yet, and that are therefore not set aside."""
    for table in connection.scalars(sa.select(tables.c.id)).all():
        try:
            journal.sound_entries(connection, table)
        except Damaged as error:
            yield from error.found


def damaged_hands(connection: sa.Connection, is_current: bool = True) -> list[Damage]:
    """Likewise. It opens every hand."""
    query = sa.select(hands.c.id, records.RECORD).execution_options(yield_per=1_000)
    return records.damage_in(
        connection.execute(query.where(~HAND_IS_SET_ASIDE) if is_current else query)
    )
