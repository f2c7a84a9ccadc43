"""Keeps one table and its stored copy in step."""

import time
from collections.abc import Sequence

import sqlalchemy as sa

from mudan.errors import MudanError
from mudan.room import Table
from mudan.room.steps import Input, Listing, Outcome
from mudan.server.config import Staging
from mudan.store import directory, journal, leases, refills
from mudan.store.directory import Address
from mudan.store.grouping import Clerk


class TableGone(Exception):
    """The table has closed, or is no longer this node's."""


class Refusal(Exception):
    """The table refused an input, and is as it was."""

    def __init__(self, error: MudanError) -> None:
        self.error = error


class Keeper:
    """After any error but `Refusal`, `table` may be ahead of the database: `load` it again."""

    table: Table
    address: Address

    def __init__(self, table_id: str, clerk: Clerk, staging: Staging) -> None:
        self.id = table_id
        self.stored = True
        self.people: frozenset[str] = frozenset()
        self._clerk = clerk
        self._store = clerk.store
        self._staging = staging
        self._listed: tuple[str, int, frozenset[str]] | None = None

    def begin(self, address: Address, table: Table) -> None:
        """Takes a new table, which is stored with its first step."""
        self.address, self.table, self.stored = address, table, False

    async def load(self) -> None:
        self.address, entries = await self._store.read(self._read)
        self.table = Table.restore(entries, pace=self._staging.pace, shuffle=self._staging.shuffle)
        self.stored = True
        self._listed = None
        self._new_listing()

    def _read(self, connection: sa.Connection) -> tuple[Address, list[bytes]]:
        address = directory.find_owned(connection, self.id, self._clerk.node)
        if address is None:
            raise TableGone
        return address, journal.entries(connection, self.id)

    async def step(self, given: Input) -> Outcome:
        """Gives the table an input, and returns its outcome once that is on disk."""
        try:
            outcome = self.table.handle(given, time.time())
        except MudanError as error:
            raise Refusal(error) from None
        if outcome.entry is not None:
            listing = self._new_listing() if outcome.listing_changed or not self.stored else None
            step = journal.Step(self.address, outcome, listing, not self.stored, self.table.closed)
            await self._clerk.commit(step)
            self.stored = True
        return outcome

    def _new_listing(self) -> Listing | None:
        listing = self.table.listing
        self.people = frozenset(person.id for person in listing.people)
        before, self._listed = self._listed, (listing.game, listing.chairs, self.people)
        return None if before == self._listed else listing

    async def wallet_for_sitting(self, player: str) -> int:
        if player not in self.people:
            seat = await self._store.look_up(directory.seat_in, player, self.address.room)
            if seat is not None:
                raise Refusal(MudanError("seated_elsewhere"))
        return (await self.wallets([player]))[player]

    async def wallets(self, players: Sequence[str]) -> dict[str, int]:
        """Balances, after any refill that is due. Only the commit makes spending them final."""
        wallets = await self._clerk.wallets(players)
        for player, wallet in wallets.items():
            if wallet >= refills.POOR_BELOW:
                continue
            if (await self._store.read(refills.worth, player)).poor:
                wallets[player] = (await self._store.write(refills.refill, player)).wallet
        return wallets

    async def put_away(self) -> None:
        await self._store.write(leases.put_away, self._clerk.node, self.id)
