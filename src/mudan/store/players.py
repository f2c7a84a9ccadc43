"""Players, and the secrets that identify them."""

import hashlib
import secrets
import time

import sqlalchemy as sa
from msgspec import Struct

from mudan.room.steps import wallet_account
from mudan.store import ledger
from mudan.store.schema import credentials, device_links, players

STARTING_COINS = 100_000
LINK_SECONDS = 600


class Player(Struct, frozen=True):
    id: str
    name: str


def _digest(secret: str) -> bytes:
    # The secrets are random, not chosen, so a slow hash would add nothing.
    return hashlib.sha256(secret.encode(errors="replace")).digest()


def _sign_in(connection: sa.Connection, player: str) -> str:
    token = secrets.token_urlsafe(32)
    row = {"digest": _digest(token), "player_id": player, "created_at": time.time()}
    connection.execute(credentials.insert(), row)
    return token


def create(connection: sa.Connection, name: str) -> tuple[Player, str]:
    """A new player with a full wallet, and the token of their first device."""
    player = Player(secrets.token_hex(8), name)
    connection.execute(players.insert(), {"id": player.id, "name": name, "created_at": time.time()})
    wallet = wallet_account(player.id)
    ledger.open_account(connection, wallet)
    ledger.post(connection, [ledger.Grant(wallet, STARTING_COINS, "welcome")])
    return player, _sign_in(connection, player.id)


_BY_DIGEST = (
    sa.select(players.c.id, players.c.name)
    .join(credentials)
    .where(credentials.c.digest == sa.bindparam("digest"))
)


def identify(connection: sa.Connection, token: str) -> Player | None:
    row = connection.execute(_BY_DIGEST, {"digest": _digest(token)}).first()
    return Player(*row) if row else None


def rename(connection: sa.Connection, player: str, name: str) -> None:
    connection.execute(players.update().where(players.c.id == player).values(name=name))


def offer_link(connection: sa.Connection, player: str, code: str) -> None:
    """Lets `code` sign one more device in. It replaces the player's earlier code."""
    connection.execute(device_links.delete().where(device_links.c.player_id == player))
    row = {"player_id": player, "digest": _digest(code), "expires_at": time.time() + LINK_SECONDS}
    connection.execute(device_links.insert(), row)


def claim_link(connection: sa.Connection, code: str) -> tuple[Player, str] | None:
    """Spends a code, and returns its player and the new device's token."""
    player = connection.scalar(
        device_links.delete()
        .where(device_links.c.digest == _digest(code), device_links.c.expires_at > time.time())
        .returning(device_links.c.player_id)
    )
    if player is None:
        return None
    name = connection.execute(sa.select(players.c.name).where(players.c.id == player)).scalar_one()
    return Player(player, name), _sign_in(connection, player)
