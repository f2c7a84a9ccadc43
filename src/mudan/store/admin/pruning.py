"""Dropping old hands, when the operator asks."""

import time
from collections.abc import Iterator

import msgspec
import sqlalchemy as sa

from mudan.room import DealtIn
from mudan.store import daily, database, in_person, migrate
from mudan.store.clubs import meetings
from mudan.store.damage import HAND_IS_SET_ASIDE
from mudan.store.hands import analyses, imported
from mudan.store.hands.records import RECORD
from mudan.store.schema import hand_players, hands, shares
from mudan.store.tables import tournaments

_AT_ONCE = 500
_UNLIST = hand_players.delete().where(
    hand_players.c.player_id == sa.bindparam("player"),
    hand_players.c.hand_id == sa.bindparam("hand"),
)


class _Seats(msgspec.Struct):
    seats: tuple[DealtIn, ...]


def _old(before: float) -> list[sa.ColumnElement[bool]]:
    """The newest hand stays too, or SQLite would use its number again."""
    newest = sa.select(sa.func.max(hands.alias().c.id)).scalar_subquery()
    is_shared = sa.exists().where(shares.c.hand_id == hands.c.id)
    return [hands.c.ended_at < before, hands.c.id < newest, ~is_shared, ~HAND_IS_SET_ASIDE]


def count_old(engine: sa.Engine, before: float) -> int:
    with database.reading(engine) as connection:
        migrate.require_current(connection)
        query = sa.select(sa.func.count()).select_from(hands).where(*_old(before))
        kept = sum(count for _, _, count in imported.added_before(connection, before))
        return connection.execute(query).scalar_one() + kept


def drop_old(engine: sa.Engine, before: float) -> Iterator[int]:
    """Yields how many went in each short transaction. The room may be running."""
    with engine.begin() as connection:
        meetings.drop_past(connection, before)
        tournaments.drop_unplayed(connection, before)
        in_person.drop_old(connection, before)
        daily.drop_old(connection, before, time.time())
    yield from _drop_played(engine, before)
    with database.reading(engine) as connection:
        files = imported.added_before(connection, before)
    for player, file, _ in files:
        gone = 1
        while gone:
            began = time.monotonic()
            with engine.begin() as connection:
                gone = imported.delete_some(connection, player, file)
            yield gone
            time.sleep(time.monotonic() - began)


def _drop_played(engine: sa.Engine, before: float) -> Iterator[int]:
    query = sa.select(hands.c.id, RECORD).where(*_old(before)).order_by(hands.c.id).limit(_AT_ONCE)
    last = 0
    while True:
        with database.reading(engine) as connection:
            rows = connection.execute(query.where(hands.c.id > last)).all()
        if not rows:
            return
        last, began = rows[-1].id, time.monotonic()
        seats = {hand: dealt for hand, record in rows if (dealt := _seats(record))}
        with engine.begin() as connection:
            # Asked again, since one of them may have been shared meanwhile.
            drop = hands.delete().where(hands.c.id.in_(seats), *_old(before)).returning(hands.c.id)
            gone = connection.scalars(drop).all()
            if people := [
                {"player": s.player, "hand": n} for n in gone for s in seats[n] if not s.ai
            ]:
                connection.execute(_UNLIST, people)
                analyses.forget_played(connection, people)
        yield len(gone)
        time.sleep(time.monotonic() - began)  # SQLite has one writer, so the tables need a turn.


def _seats(record: bytes) -> tuple[DealtIn, ...]:
    """None for a damaged hand, which is left for `mudan check` to report."""
    try:
        return msgspec.msgpack.decode(record, type=_Seats).seats
    except (msgspec.DecodeError, ValueError, RecursionError):
        return ()
