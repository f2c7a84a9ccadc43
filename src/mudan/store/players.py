"""Players, their devices, and the secrets that identify them."""

import hashlib
import secrets
import time

import sqlalchemy as sa
from msgspec import Struct

from mudan.room.steps import HOUSE, wallet_account
from mudan.store import ledger
from mudan.store.schema import credentials, device_links, players

STARTING_COINS = 100_000
LINK_SECONDS = 600
_DEVICE_ID_BYTES = 8
_VISIT_SECONDS = 3_600


class Player(Struct, frozen=True):
    id: str
    name: str


class Device(Struct, frozen=True):
    id: str
    label: str | None
    """Its browser and system, if they are known."""
    signed_in_at: float
    seen_at: float
    """When it last opened a page, to within an hour."""


def digest_of(secret: str) -> bytes:
    # The secrets are random, not chosen, so a slow hash would add nothing.
    return hashlib.sha256(secret.encode(errors="replace")).digest()


def device_of(token: str) -> str:
    """A device's id. It is part of the token's hash, so it signs nobody in."""
    return digest_of(token)[:_DEVICE_ID_BYTES].hex()


def _sign_in(connection: sa.Connection, player: str, label: str | None) -> str:
    token = secrets.token_urlsafe(32)
    row = {"digest": digest_of(token), "player_id": player, "label": label}
    connection.execute(credentials.insert(), row | {"created_at": time.time()})
    return token


def create(connection: sa.Connection, name: str, label: str | None = None) -> tuple[Player, str]:
    """A new player with a full wallet, and the token of their first device."""
    player = Player(secrets.token_hex(8), name)
    connection.execute(players.insert(), {"id": player.id, "name": name, "created_at": time.time()})
    wallet = wallet_account(player.id)
    ledger.open_account(connection, wallet)
    ledger.post(connection, [ledger.Payment(HOUSE, wallet, STARTING_COINS, "welcome")])
    return player, _sign_in(connection, player.id, label)


_BY_DIGEST = (
    sa.select(players.c.id, players.c.name)
    .join(credentials)
    .where(credentials.c.digest == sa.bindparam("digest"))
)


def identify(connection: sa.Connection, token: str) -> Player | None:
    row = connection.execute(_BY_DIGEST, {"digest": digest_of(token)}).first()
    return Player(*row) if row else None


def rename(connection: sa.Connection, player: str, name: str) -> None:
    connection.execute(players.update().where(players.c.id == player).values(name=name))


def offer_link(connection: sa.Connection, player: str, code: str) -> None:
    """Lets `code` sign one more device in. It replaces the player's earlier code."""
    connection.execute(device_links.delete().where(device_links.c.player_id == player))
    row = {"player_id": player, "digest": digest_of(code), "expires_at": time.time() + LINK_SECONDS}
    connection.execute(device_links.insert(), row)


def claim_link(
    connection: sa.Connection, code: str, label: str | None = None
) -> tuple[Player, str] | None:
    """Spends a code, and returns its player and the new device's token."""
    player = connection.scalar(
        device_links.delete()
        .where(device_links.c.digest == digest_of(code), device_links.c.expires_at > time.time())
        .returning(device_links.c.player_id)
    )
    if player is None:
        return None
    name = connection.execute(sa.select(players.c.name).where(players.c.id == player)).scalar_one()
    return Player(player, name), _sign_in(connection, player, label)


_SEEN_AT = sa.func.coalesce(credentials.c.seen_at, credentials.c.created_at)


def devices(connection: sa.Connection, player: str) -> list[Device]:
    """The most recently used come first."""
    rows = connection.execute(
        sa.select(credentials.c.digest, credentials.c.label, credentials.c.created_at, _SEEN_AT)
        .where(credentials.c.player_id == player)
        .order_by(_SEEN_AT.desc())
    )
    return [Device(digest[:_DEVICE_ID_BYTES].hex(), *rest) for digest, *rest in rows]


def is_new_visit(connection: sa.Connection, token: str) -> bool:
    seen_at = connection.scalar(sa.select(_SEEN_AT).where(credentials.c.digest == digest_of(token)))
    return seen_at is not None and abs(time.time() - seen_at) > _VISIT_SECONDS


def note_visit(connection: sa.Connection, token: str, label: str | None) -> None:
    device = credentials.update().where(credentials.c.digest == digest_of(token))
    connection.execute(device.values(label=label, seen_at=time.time()))


def sign_out(connection: sa.Connection, player: str, device: str | None = None) -> list[str]:
    """Signs out one of the player's devices, or all of them, and returns their ids."""
    own = credentials.c.player_id == player
    digests = connection.scalars(sa.select(credentials.c.digest).where(own))
    by_id = {digest[:_DEVICE_ID_BYTES].hex(): digest for digest in digests}
    chosen = [each for each in by_id if device in (None, each)]
    if chosen:
        # A code that the device made would let it back in.
        connection.execute(device_links.delete().where(device_links.c.player_id == player))
        gone = credentials.c.digest.in_([by_id[each] for each in chosen])
        connection.execute(credentials.delete().where(own, gone))
    return chosen


def exists(connection: sa.Connection, player: str) -> bool:
    return bool(connection.scalar(sa.select(sa.exists().where(players.c.id == player))))
