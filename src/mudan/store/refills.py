"""What a player is worth, and the free refill for one who is too poor for Beginner."""

import sqlalchemy as sa
from msgspec import Struct

from mudan.room import Table
from mudan.room.settings import PUBLIC_CHAIRS, least_buy_in, public_settings
from mudan.room.steps import wallet_account
from mudan.store import directory, journal, ledger

_BEGINNER = [public_settings(game, "beginner") for game in PUBLIC_CHAIRS]
POOR_BELOW = max(least_buy_in(settings) for settings in _BEGINNER)
REFILL_TO = max(settings.chips for settings in _BEGINNER)


class Worth(Struct, frozen=True):
    wallet: int
    at_tables: int
    seats: list[directory.Address]

    @property
    def poor(self) -> bool:
        return self.wallet + self.at_tables < POOR_BELOW


def worth(connection: sa.Connection, player: str, lock: bool = False) -> Worth:
    wallet = ledger.wallet(connection, player, lock=lock)
    at_tables = 0
    seats = directory.seated_at(connection, player)
    for address in seats:
        if address.kind == "public" and (entries := journal.entries(connection, address.id)):
            people = Table.restore(entries).listing.people
            at_tables += sum(person.chips for person in people if person.id == player)
    return Worth(wallet, at_tables, seats)


def refill(connection: sa.Connection, player: str) -> Worth:
    """Gives the refill if it is due. The lock on the wallet makes two requests give one."""
    before = worth(connection, player, lock=True)
    if not before.poor:
        return before
    amount = REFILL_TO - before.wallet - before.at_tables
    ledger.post(connection, [ledger.Grant(wallet_account(player), amount, "refill")])
    return Worth(before.wallet + amount, before.at_tables, before.seats)
