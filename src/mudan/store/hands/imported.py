"""Hands from a player's files. They touch no coins, and are in none of the played hands' totals."""

import secrets
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sa
from msgspec import Struct

from mudan.errors import MudanError
from mudan.history.identity import Identity
from mudan.store.bulk import Inserter
from mudan.store.damage import blob
from mudan.store.hands import analyses
from mudan.store.hands.own import OwnHand
from mudan.store.schema import imported_files, imported_hands

AT_ONCE = 100
"""SQLite's writes hold up the tables, so each takes only this many hands."""
_HANDS = Inserter(
    imported_hands,
    *("player_id", "key", "file_id", "position", "ended_at", *Identity._fields),
    *("game", "pot", "record"),
)


class NewHand(NamedTuple):
    identity: Identity
    game: str
    pot: float
    """In big blinds or antes."""
    record: bytes
    """PHH, as the hero saw it."""


class KeptFile(Struct, frozen=True):
    id: str
    name: str
    added_at: float
    hands: int
    """Those that it added. A hand that is in two files belongs to the first."""


class Room(NamedTuple):
    """How many hands and files one player may keep."""

    hands: int
    files: int


def admit(
    connection: sa.Connection, player: str, found: Sequence[NewHand], room: Room
) -> list[NewHand]:
    """Those that the player does not have yet. It raises unless there is room for them all."""
    kept, own = imported_hands.c, imported_hands.c.player_id == player
    known: defaultdict[str, list[Identity]] = defaultdict(list)
    query = sa.select(*(kept[field] for field in Identity._fields))
    plays = {hand.identity.play for hand in found}
    for row in connection.execute(query.where(own, kept.play.in_(plays))):
        known[row.play].append(Identity(*row))
    new = []
    for hand in found:
        if not any(map(hand.identity.matches, alike := known[hand.identity.play])):
            alike.append(hand.identity)
            new.append(hand)
    count = connection.execute(sa.select(sa.func.count()).where(own)).scalar_one()
    if new and count + len(new) > room.hands:
        raise MudanError("too_many_kept", limit=room.hands, kept=count, new=len(new))
    return new


def keep_some(
    connection: sa.Connection, player: str, file: KeptFile, found: Sequence[NewHand], room: Room
) -> int:
    """Adds a few hands to a file that has `file.hands` so far, and returns how many were new.

    They are admitted again here, since another tab may be sending the same file.
    """
    if not analyses.hold_player(connection, player):
        raise MudanError("not_signed_in")
    if not (new := admit(connection, player, found, room)):
        return 0
    own = imported_files.c.player_id == player
    ids = connection.scalars(sa.select(imported_files.c.id).where(own)).all()
    if file.id not in ids:
        if len(ids) >= room.files:
            raise MudanError("too_many_kept_files", limit=room.files)
        row = {"player_id": player, "id": file.id, "name": file.name, "added_at": file.added_at}
        connection.execute(imported_files.insert(), row)
    rows = [
        (player, f"i{secrets.token_hex(8)}", file.id, n, it.played_at or file.added_at, *it, *rest)
        for n, (it, *rest) in enumerate(new, file.hands + 1)
    ]
    _HANDS.add(connection, rows)
    return len(new)


def files(connection: sa.Connection, player: str) -> list[KeptFile]:
    """Newest first."""
    kept, file = imported_hands.c, imported_files.c
    count = sa.select(sa.func.count()).where(kept.player_id == player, kept.file_id == file.id)
    query = sa.select(file.id, file.name, file.added_at, count.scalar_subquery())
    query = query.where(file.player_id == player).order_by(file.added_at.desc())
    return [KeptFile(*row) for row in connection.execute(query)]


def added_before(connection: sa.Connection, before: float) -> list[tuple[str, str, int]]:
    """Everyone's older files, each as its player, its id and its number of hands."""
    kept, file = imported_hands.c, imported_files.c
    its = kept.player_id == file.player_id, kept.file_id == file.id
    count = sa.select(sa.func.count()).where(*its).scalar_subquery()
    query = sa.select(file.player_id, file.id, count).where(file.added_at < before)
    return [(player, id, hands) for player, id, hands in connection.execute(query)]


def page(
    connection: sa.Connection, player: str, file: str, after: int, limit: int
) -> list[tuple[int, OwnHand]]:
    """A file's hands in its own order, each with its position."""
    kept = imported_hands.c
    query = sa.select(kept.position, kept.key, blob(kept.record))
    query = query.where(kept.player_id == player, kept.file_id == file, kept.position > after)
    rows = connection.execute(query.order_by(kept.position).limit(limit))
    return [(position, OwnHand(player, key, record)) for position, key, record in rows]


def delete_some(
    connection: sa.Connection, player: str, file: str | None = None, hand: str | None = None
) -> int:
    """Some of one hand, one file's or all, with their analyses. Call it until it gives 0."""
    analyses.hold_player(connection, player)
    kept, own = imported_hands.c, imported_hands.c.player_id == player
    query = sa.select(kept.key).where(own).limit(AT_ONCE)
    if file is not None:
        query = query.where(kept.file_id == file)
    if hand is not None:
        query = query.where(kept.key == hand)
    keys = connection.scalars(query).all()
    connection.execute(imported_hands.delete().where(own, kept.key.in_(keys)))
    analyses.forget(connection, player, keys)
    is_empty = ~sa.exists().where(own, kept.file_id == imported_files.c.id)
    connection.execute(
        imported_files.delete().where(imported_files.c.player_id == player, is_empty)
    )
    return len(keys)
