"""The double-entry ledger. Nothing else changes a balance."""

import time
from collections import Counter
from collections.abc import Sequence
from typing import Literal

import sqlalchemy as sa
from msgspec import Struct

from mudan.room.steps import HOUSE, Transfer, wallet_account
from mudan.store.bulk import Inserter
from mudan.store.schema import accounts, transfers

_TRANSFERS = Inserter(transfers, "source", "target", "amount", "reason", "made_at")
_ADD = (
    accounts.update()
    .where(accounts.c.id == sa.bindparam("account"))
    .values(balance=accounts.c.balance + sa.bindparam("change"))
)
_BALANCE = sa.select(accounts.c.balance).where(accounts.c.id == sa.bindparam("account"))
_BALANCES = accounts.select().where(accounts.c.id.in_(sa.bindparam("ids", expanding=True)))


class Payment(Struct, frozen=True):
    """A transfer that no table made."""

    source: str
    target: str
    amount: int
    reason: Literal["welcome", "refill", "refund", "deleted"]


def open_account(connection: sa.Connection, account: str) -> None:
    connection.execute(accounts.insert(), {"id": account, "balance": 0})


def post(connection: sa.Connection, moves: Sequence[Transfer | Payment]) -> None:
    """Records transfers. An overdraft breaks a constraint, and so fails the whole transaction."""
    if not moves:
        return
    changes: Counter[str] = Counter()
    for move in moves:
        changes[move.source] -= move.amount
        changes[move.target] += move.amount
    del changes[HOUSE]
    # Every node locks accounts in the same order, so none deadlocks with another.
    updates = [{"account": account, "change": changes[account]} for account in sorted(changes)]
    if connection.execute(_ADD, updates).rowcount != len(updates):
        raise LookupError("a transfer names an account that was never opened")
    now = time.time()
    _TRANSFERS.add(connection, [(m.source, m.target, m.amount, m.reason, now) for m in moves])


def balance(connection: sa.Connection, account: str, *, lock: bool = False) -> int:
    query = _BALANCE.with_for_update() if lock else _BALANCE
    return connection.scalar(query, {"account": account}) or 0


def wallet(connection: sa.Connection, player: str, *, lock: bool = False) -> int:
    return balance(connection, wallet_account(player), lock=lock)


def wallets(connection: sa.Connection, players: Sequence[str]) -> dict[str, int]:
    owners = {wallet_account(player): player for player in players}
    rows = connection.execute(_BALANCES, {"ids": list(owners)})
    return {owners[account]: balance for account, balance in rows}
