"""Getting a player to a chair, or out of one, on behalf of an HTTP request."""

import itertools
import secrets
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Protocol, TypeVar

from mudan.errors import MudanError
from mudan.room import Table
from mudan.room.protocol.commands import Sit, Stand
from mudan.room.settings import (
    STAKES,
    AiLevel,
    Kind,
    Settings,
    Tier,
    check_settings,
    least_buy_in,
    practice_settings,
    public_settings,
)
from mudan.server.config import Staging
from mudan.server.tables.codes import new_code
from mudan.server.tables.matchmaking import Matchmaker
from mudan.server.tables.viewers import Caller, TableHandle
from mudan.store import refills
from mudan.store.access import Store
from mudan.store.players import Player
from mudan.store.tables import directory
from mudan.store.tables.directory import Address

T = TypeVar("T")

CODE_LENGTH = 6

# Another request got there first, so a second look will find a different answer.
_RACES = {"try_again", "seated_elsewhere", "already_seated", "table_full", "table_not_found"}
_ATTEMPTS = 5


class Tables(Protocol):
    """The running tables, on whichever node."""

    def open(self, address: Address, table: Table) -> TableHandle: ...

    async def find(self, table: str) -> TableHandle: ...


class Venue(Protocol):
    """What seating needs of the server. Its node is replaced whenever a lease is lost."""

    @property
    def node(self) -> Tables: ...

    def admit(self, *, new_table: bool = False) -> None: ...


def public_room(game: str, tier: Tier) -> str:
    return f"{game}/{tier}"


def tier_of(address: Address) -> Tier | None:
    """The stakes of the public room that a table is in, if it is in one."""
    return next((tier for tier in STAKES if address.room == public_room(address.game, tier)), None)


class Seating:
    def __init__(self, store: Store, staging: Staging, venue: Venue) -> None:
        self._store = store
        self._staging = staging
        self._venue = venue
        self._matchmaker = Matchmaker(store)

    async def quick_seat(
        self, player: Player, game: str, tier: Tier | None, chairs: int | None, buy_in: int | None
    ) -> Address:
        """A seat that the player holds and that is all they asked for, or else a new one."""
        chosen = tier or "beginner"
        settings, room = public_settings(game, chosen, chairs), public_room(game, chosen)
        rooms = {public_room(game, each) for each in ([tier] if tier else STAKES)}
        attempts = itertools.count(1)

        async def attempt() -> Address:
            # No other node knows of a table that is only now opened, so that race cannot be lost.
            is_last = next(attempts) == _ATTEMPTS
            worth = await self._store.read(refills.worth, player.id)
            for seat in worth.seats:
                if seat.address.room in rooms and chairs in (None, seat.chairs):
                    return await self._sit(player, seat.address, buy_in)  # It undoes leaving.
            if held := next((seat for seat in worth.seats if seat.address.room == room), None):
                table = held.address.id
                raise MudanError("seat_held", table=table, chairs=held.chairs, chips=held.chips)
            self._venue.admit()
            # The table checks again, and gives the refill. This spares opening one in vain.
            wallet = refills.REFILL_TO - worth.at_tables if worth.poor else worth.wallet
            if wallet < least_buy_in(settings):
                raise MudanError("cannot_afford", need=least_buy_in(settings), have=wallet)
            open_table = partial(self._open, "public", settings, room=room, tier=chosen)
            chair = self._matchmaker.promise(room, settings.chairs, open_table, new=is_last)
            async with chair as address:
                return await self._sit(player, address, buy_in)

        return await _retry(attempt)

    async def practise(
        self, player: Player, game: str, level: AiLevel | None, chairs: int | None
    ) -> Address:
        """Each set-up has a table of its own, so choosing another cuts no hand short."""
        settings, room = practice_settings(game, level, chairs), f"{game}/practice"
        if settings != practice_settings(game):
            room += f"/{settings.ai_level}/{settings.chairs}"

        async def attempt() -> Address:
            seat = await self._store.look_up(directory.seat_in, player.id, room)
            address = seat or self._open("practice", settings, room=room)
            return await self._sit(player, address)

        return await _retry(attempt)

    async def host(
        self,
        player: Player,
        settings: Settings,
        prepare: Callable[[Address], Awaitable[None]] | None = None,
    ) -> Address:
        """`prepare` runs before the room is stored, so before anyone else can find it."""
        check_settings(settings)

        async def attempt() -> Address:
            address = self._open("friends", settings, code=new_code(CODE_LENGTH))
            if prepare:
                await prepare(address)
            return await self._sit(player, address)

        return await _retry(attempt)

    async def leave(self, player: Player, table_id: str) -> None:
        """Does nothing if the player has no chair there, so a second tap is harmless."""

        async def attempt() -> None:
            if await self._store.look_up(directory.sits_at, player.id, table_id):
                table = await self._venue.node.find(table_id)
                await Caller(player.id, player.name).ask(table, Stand(secrets.token_hex(8)))

        await _retry(attempt)

    def _open(
        self,
        kind: Kind,
        settings: Settings,
        *,
        room: str | None = None,
        tier: Tier | None = None,
        code: str | None = None,
    ) -> Address:
        self._venue.admit(new_table=True)
        table_id, pace, shuffle = secrets.token_hex(12), self._staging.pace, self._staging.shuffle
        address = Address(table_id, kind, settings.game.name, room or table_id, code)
        table = Table.open(table_id, kind, settings, tier=tier, pace=pace, shuffle=shuffle)
        self._venue.node.open(address, table)
        return address

    async def _sit(self, player: Player, address: Address, buy_in: int | None = None) -> Address:
        table = await self._venue.node.find(address.id)
        await Caller(player.id, player.name).ask(table, Sit(secrets.token_hex(8), buy_in=buy_in))
        return address


async def _retry(attempt: Callable[[], Awaitable[T]]) -> T:
    for _ in range(_ATTEMPTS - 1):
        try:
            return await attempt()
        except MudanError as error:
            if error.code not in _RACES:
                raise
    return await attempt()
