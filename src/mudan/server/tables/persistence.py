"""Keeps one table and its stored copy in step."""

import time
from collections.abc import Sequence

import msgspec
import sqlalchemy as sa

from mudan.errors import MudanError
from mudan.room import Table
from mudan.room.steps import Funds, Input, Listing, Outcome, Request
from mudan.server.config import Staging
from mudan.store import refills
from mudan.store.tables import directory, journal, leases
from mudan.store.tables.commits import Clerk
from mudan.store.tables.directory import Address


class TableGone(Exception):
    """The table has closed, or is no longer this node's."""


class InputRefused(Exception):
    """The table refused an input, and is as it was."""

    def __init__(self, error: MudanError) -> None:
        self.error = error


class StoredTable:
    """After any error but `InputRefused`, `table` may be ahead of the database: `load` it again."""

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
        return address, journal.sound_entries(connection, self.id)

    async def step(self, given: Input) -> Outcome:
        """Gives the table an input, and returns its outcome once that is on disk."""
        try:
            outcome = self.table.handle(given, time.monotonic(), time.time())
        except MudanError as error:
            raise InputRefused(error) from None
        if outcome.entry is not None:
            listing = self._new_listing() if outcome.listing_changed or not self.stored else None
            step = journal.Change(
                self.address, outcome, listing, not self.stored, self.table.closed
            )
            await self._clerk.commit(step)
            self.stored = True
        return outcome

    def _new_listing(self) -> Listing | None:
        listing = self.table.listing
        self.people = frozenset(listing.people)
        before, self._listed = self._listed, (listing.game, listing.chairs, self.people)
        return None if before == self._listed else listing

    async def with_wallet(self, request: Request) -> Request:
        player = request.player
        if player not in self.people:
            seat = await self._store.look_up(directory.seat_in, player, self.address.room)
            if seat is not None:
                raise InputRefused(MudanError("seated_elsewhere"))
        funds = await self.funds([player])
        wallet, refill = funds.wallets[player], funds.refills.get(player, 0)
        return msgspec.structs.replace(request, wallet=wallet, refill=refill)

    async def funds(self, players: Sequence[str]) -> Funds:
        """Balances, after any refill that is due. Only the commit makes spending them final."""
        wallets, given = await self._clerk.wallets(players), {}
        for player, wallet in wallets.items():
            if wallet < refills.POOR_BELOW and (await self._store.read(refills.worth, player)).poor:
                wallets[player] = (await self._store.write(refills.refill, player)).wallet
                given[player] = max(0, wallets[player] - wallet)
        return Funds(wallets, given)

    async def put_away(self) -> None:
        await self._store.write(leases.put_away, self._clerk.node, self.id)
