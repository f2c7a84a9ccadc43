"""What a player is worth, and the free refill for one who is too poor for Beginner."""

import sqlalchemy as sa
from msgspec import Struct

from mudan.room.settings import PUBLIC_CHAIRS, least_buy_in, public_settings
from mudan.room.steps import HOUSE, wallet_account
from mudan.store import damage, ledger
from mudan.store.schema import sittings, tables
from mudan.store.tables import directory

_BEGINNER = [public_settings(game, "beginner") for game in PUBLIC_CHAIRS]
POOR_BELOW = max(least_buy_in(settings) for settings in _BEGINNER)
REFILL_TO = max(settings.chips for settings in _BEGINNER)

_STACKS = (
    sa.select(tables.c.id, tables.c.chairs, sittings.c.chips)
    .join_from(sittings, tables, tables.c.id == sittings.c.table_id)
    .where(sittings.c.player_id == sa.bindparam("player"))
)


class Seat(Struct, frozen=True):
    address: directory.Address
    chairs: int
    chips: int
    """As in the table's score, so with any that were put by when a tournament began."""


class Worth(Struct, frozen=True):
    wallet: int
    at_tables: int
    seats: list[Seat]
    held: int = 0
    """At tables that were set aside. They cannot be played with, so they do not stop a refill."""

    @property
    def poor(self) -> bool:
        return self.wallet + self.at_tables < POOR_BELOW


def worth(connection: sa.Connection, player: str, lock: bool = False) -> Worth:
    wallet = ledger.wallet(connection, player, lock=lock)
    stacks = {table: row for table, *row in connection.execute(_STACKS, {"player": player})}
    addresses = directory.seated_at(connection, player)
    taken = [Seat(address, *stacks[address.id]) for address in addresses if address.id in stacks]
    at_tables = sum(seat.chips for seat in taken if seat.address.policy.holds_coins)
    return Worth(wallet, at_tables, taken, damage.coins_held(connection, player))


def refill(connection: sa.Connection, player: str) -> Worth:
    """Gives the refill if it is due. The lock on the wallet makes two requests give one."""
    before = worth(connection, player, lock=True)
    if not before.poor:
        return before
    amount = REFILL_TO - before.wallet - before.at_tables
    ledger.post(connection, [ledger.Payment(HOUSE, wallet_account(player), amount, "refill")])
    return Worth(before.wallet + amount, before.at_tables, before.seats, before.held)
