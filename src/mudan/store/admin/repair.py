"""Settling what was set aside: coins go home, and what opens again is put back."""

import time
from collections.abc import Iterator
from contextlib import suppress

import sqlalchemy as sa

from mudan.errors import MudanError
from mudan.room.steps import HOUSE, table_account, wallet_account
from mudan.store import damage, database, in_person, ledger, migrate
from mudan.store.admin import audit, review_audit
from mudan.store.admin.tournament_audit import damaged_tournaments
from mudan.store.clubs import activities
from mudan.store.hands import records
from mudan.store.ledger import Payment
from mudan.store.schema import damaged, hands, nodes, players, tables, tournaments
from mudan.store.tables import journal, scores
from mudan.store.tables import tournaments as online
from mudan.store.tables.directory import Address
from mudan.text import Phrase
from mudan.tournaments.online.ids import tournament_of


def repair(engine: sa.Engine) -> list[Phrase]:
    """Says what it did. The room may be running."""
    with database.reading(engine) as connection:
        migrate.require_current(connection)
        found = [*audit.damaged_tables(connection), *audit.damaged_hands(connection)]
        found += [*damaged_tournaments(connection), *in_person.damaged_events(connection)]
        copies = review_audit.unreadable(connection)
    _free_a_dead_servers_tables(engine)
    done = []
    for copy in copies:
        with engine.begin() as connection:
            review_audit.delete(connection, copy)
        done.append(_did(f"{copy.kind}_deleted", player=copy.player, id=copy.hand))
    for each in found:
        with engine.begin() as connection:
            if each.kind in ("table", "tournament") and _is_running(connection, each.id):
                done.append(_did("in_play", table=each.id))
            else:
                damage.set_aside(connection, [each])
    with database.reading(engine) as connection:
        keys = connection.execute(sa.select(damaged.c.kind, damaged.c.id)).all()
    for kind, key in keys:
        with engine.begin() as connection:
            done += _settle(connection, kind, key)
    return done


def _did(name: str, /, **params: object) -> Phrase:
    return Phrase(f"cli.repair.{name}", params)


def _free_a_dead_servers_tables(engine: sa.Engine) -> None:
    if database.file_of(engine.url):
        with suppress(MudanError), database.sole_use(engine.url), engine.begin() as connection:
            connection.execute(nodes.delete())


def _is_running(connection: sa.Connection, table: str) -> bool:
    """Its server has the table in memory, and writes a sound log with its next checkpoint."""
    rows = tournaments if (tournament := tournament_of(table)) else tables
    owner = sa.select(rows.c.owner).where(rows.c.id == (tournament or table)).with_for_update()
    return connection.scalar(owner) is not None


def _settle(connection: sa.Connection, kind: str, key: str) -> list[Phrase]:
    this = damaged.c.kind == kind, damaged.c.id == key
    row = connection.execute(damaged.select().where(*this).with_for_update()).first()
    if row is None:
        return []
    address = damage.address_of(row.address) if row.address else None
    if _put_back(connection, address) if address else _opens(connection, kind, key):
        connection.execute(damaged.delete().where(*this))
        return [_did(f"{kind}_back", id=key)]
    if row.settled_at is not None:
        return []
    connection.execute(damaged.update().where(*this).values(settled_at=time.time()))
    if kind == "tournament":
        online.give_up(connection, key)
    if kind in ("tournament", "event"):
        activities.close(connection, key)
    refunds = _refund(connection, key) if address and address.policy.holds_coins else []
    return [_did(f"{kind}_kept", id=key), *refunds]


def _opens(connection: sa.Connection, kind: str, key: str) -> bool:
    if kind == "event":
        return in_person.opens(connection, key)
    if kind == "tournament":
        return online.put_back(connection, key)
    if kind != "hand":
        return False
    found = sa.select(hands.c.id, records.RECORD).where(hands.c.id == int(key))
    return not records.damage_in(connection.execute(found))


def _put_back(connection: sa.Connection, address: Address) -> bool:
    """Only a friend room is worth having back. Other tables' players have sat elsewhere."""
    if not address.policy.is_hosted:
        return False
    try:
        listing = journal.examine(journal.entries(connection, address.id), address.id).listing
    except damage.Damaged:
        return False
    journal.relist(connection, address, listing)
    return True


def _refund(connection: sa.Connection, table: str) -> Iterator[Phrase]:
    """Each person gets what they had after the last finished hand. The house takes the rest."""
    account, sittings = table_account(table), scores.sittings_at(connection, table)
    living = sa.select(players.c.id).where(players.c.id.in_([s.player for s in sittings]))
    people = set(connection.scalars(living))
    owed = {s.player: s.chips for s in sittings if s.player in people and s.chips > 0}
    payments = [Payment(account, wallet_account(p), coins, "refund") for p, coins in owed.items()]
    if rest := ledger.balance(connection, account) - sum(owed.values()):
        source, target = (account, HOUSE) if rest > 0 else (HOUSE, account)
        payments.append(Payment(source, target, abs(rest), "refund"))
    ledger.post(connection, payments)
    return (_did("returned", player=player, coins=coins) for player, coins in owed.items())
