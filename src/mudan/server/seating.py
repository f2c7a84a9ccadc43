"""Getting a player to a chair: at a public table, at practice, or in a new friend room."""

import itertools
import secrets
from collections.abc import Awaitable, Callable
from functools import partial

from mudan.errors import MudanError
from mudan.room import Table
from mudan.room.commands import Sit
from mudan.room.settings import (
    Kind,
    Settings,
    Tier,
    check_settings,
    least_buy_in,
    practice_settings,
    public_settings,
)
from mudan.server.codes import new_code
from mudan.server.site import Site
from mudan.server.viewers import Caller
from mudan.store import directory, refills
from mudan.store.directory import Address
from mudan.store.players import Player

CODE_LENGTH = 6

# Another request got there first, so a second look will find a different answer.
_RACES = {"try_again", "seated_elsewhere", "already_seated", "table_full", "table_not_found"}
_ATTEMPTS = 5


def public_room(game: str, tier: Tier) -> str:
    return f"{game}/{tier}"


async def quick_seat(
    site: Site, player: Player, game: str, tier: Tier | None, chairs: int | None, buy_in: int | None
) -> Address:
    """The player's seat in that room, or with no `tier` in that game; or else a new one."""
    chosen = tier or "beginner"
    settings = public_settings(game, chosen, chairs)
    room = public_room(game, chosen)
    attempts = itertools.count(1)

    async def attempt() -> Address:
        # No other node knows of a table that is only now opened, so that race cannot be lost.
        is_last = next(attempts) == _ATTEMPTS
        worth = await site.store.read(refills.worth, player.id)
        for seat in worth.seats:
            if seat.room == room or (tier is None and (seat.kind, seat.game) == ("public", game)):
                return await _sit(site, player, seat, buy_in)  # It undoes leaving, if need be.
        site.admit()
        if worth.poor:
            worth = await site.store.write(refills.refill, player.id)
        # The table checks again. This spares opening one for a player who cannot sit at it.
        if worth.wallet < least_buy_in(settings):
            raise MudanError("cannot_afford", need=least_buy_in(settings), have=worth.wallet)
        open_table = partial(_open, site, "public", settings, room, chosen)
        chair = site.vacancies.promise(room, settings.chairs, open_table, new=is_last)
        async with chair as address:
            return await _sit(site, player, address, buy_in)

    return await _persist(attempt)


async def practise(site: Site, player: Player, game: str) -> Address:
    room = f"{game}/practice"

    async def attempt() -> Address:
        if seat := await site.store.look_up(directory.seat_in, player.id, room):
            return await _sit(site, player, seat)
        return await _sit(site, player, _open(site, "practice", practice_settings(game), room))

    return await _persist(attempt)


async def host(site: Site, player: Player, settings: Settings) -> Address:
    check_settings(settings)
    return await _persist(lambda: _sit(site, player, _open(site, "friends", settings)))


def _open(
    site: Site, kind: Kind, settings: Settings, room: str | None = None, tier: Tier | None = None
) -> Address:
    site.admit(new_table=True)
    table_id = secrets.token_hex(12)
    code = new_code(CODE_LENGTH) if kind == "friends" else None
    address = Address(table_id, kind, settings.game.name, room or table_id, code)
    staging = site.staging
    table = Table.open(
        table_id, kind, settings, tier=tier, pace=staging.pace, shuffle=staging.shuffle
    )
    site.node.open(address, table)
    return address


async def _sit(site: Site, player: Player, address: Address, buy_in: int | None = None) -> Address:
    table = await site.node.find(address.id)
    await Caller(player.id, player.name).ask(table, Sit(secrets.token_hex(8), buy_in=buy_in))
    return address


async def _persist(attempt: Callable[[], Awaitable[Address]]) -> Address:
    for _ in range(_ATTEMPTS - 1):
        try:
            return await attempt()
        except MudanError as error:
            if error.code not in _RACES:
                raise
    return await attempt()
