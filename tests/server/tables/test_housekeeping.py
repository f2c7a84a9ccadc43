import asyncio
from contextlib import closing
from types import SimpleNamespace

import pytest
import sqlalchemy as sa

from mudan.room import FinishedHand
from mudan.room.settings import practice_settings
from mudan.server.tables.housekeeping import PRACTICE_KEPT_SECONDS, Housekeeping
from mudan.store import database, deletion, ledger
from mudan.store.access import Store
from mudan.store.admin.audit import audit
from mudan.store.hands import review
from mudan.store.schema import deletions, hands, sittings, table_log, tables
from mudan.store.tables import leases
from tests.store.conftest import (  # noqa: F401
    empty_postgres,
    empty_sqlite,
    engine,
    node,
    open_database,
    postgres,
)
from tests.support.stored import StoredTable, new_player


@pytest.mark.slow
def test_only_practice_tables_that_nobody_has_visited_for_a_day_go(engine, node):  # noqa: F811
    def put_away(kind, seconds):
        table = StoredTable(engine, node, kind=kind, settings=practice_settings("holdem"))
        table.store(table.sitting(new_player(engine)))
        if kind == "practice":
            table.play_a_hand()
        with engine.begin() as connection:
            leases.put_away(connection, node, table.address.id)
            this = tables.update().where(tables.c.id == table.address.id)
            connection.execute(this.values(put_away_at=tables.c.put_away_at - seconds))
        return table.address.id

    long_ago = PRACTICE_KEPT_SECONDS + 1
    put_away("practice", long_ago)
    kept = (
        put_away("practice", 3_600),
        put_away("friends", long_ago),
        put_away("practice", long_ago),
    )
    with engine.begin() as connection:
        leases.claim(connection, node, kept[-1])
    with closing(Store(engine)) as store:
        asyncio.run(Housekeeping(store, None).do_round())
    with database.reading(engine) as connection:
        for column in tables.c.id, table_log.c.table_id, sittings.c.table_id:
            assert set(connection.scalars(sa.select(column))) == set(kept)
        assert connection.scalars(sa.select(hands.c.format)).all() == ["practice"] * 3
    assert audit(engine).faults == []


@pytest.mark.slow
def test_a_deletion_is_finished_by_later_rounds_and_others_keep_their_hands(engine, node):  # noqa: F811
    ann, bo, table = new_player(engine), new_player(engine, "Bo"), StoredTable(engine, node)
    for player in ann, bo:
        table.store(table.sitting(player))
    played = [table.play_a_hand() for _ in range(3)]

    async def find(_):
        return SimpleNamespace(tell=lambda given: table.store(table.step(given)))

    def delete(player):
        with engine.begin() as connection:
            deletion.begin(connection, player.id)
            connection.execute(deletions.update().values(asked_at=0))
        with closing(Store(engine)) as store:
            asyncio.run(Housekeeping(store, find).do_round())
        with database.reading(engine) as connection:
            assert (deletion.pending(connection), ledger.wallet(connection, player.id)) == ([], 0)
            assert review.page(connection, player.id, review.HandFilter(), 9) == []
            records = connection.scalars(sa.select(hands.c.record))
            return [FinishedHand.from_bytes(record) for record in records]

    kept = delete(ann)
    assert len(kept) == sum(any(seat.name == "Bo" for seat in hand.seats) for hand in played) > 0
    names = [seat.name for hand in kept for seat in hand.seats if seat.player == ann.id]
    assert names
    assert all(name == deletion.NOBODY for name in names)
    assert delete(bo) == []
    assert audit(engine).faults == []
