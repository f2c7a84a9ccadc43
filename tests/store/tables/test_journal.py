import asyncio
from unittest import mock

import pytest
import sqlalchemy as sa

from mudan.room import Table
from mudan.store import database
from mudan.store.access import ConflictError, Store
from mudan.store.admin.audit import audit
from mudan.store.schema import hands
from mudan.store.tables import directory, journal, leases
from mudan.store.tables.commits import Clerk
from tests.support.stored import StoredTable, new_player


def commit_together(engine, node, steps):
    """What became of each step, and the sizes of the transactions that succeeded."""
    groups = []

    async def run():
        clerk = Clerk(store := Store(engine), node, lambda size, _: groups.append(size))
        results = await asyncio.gather(*map(clerk.commit, steps), return_exceptions=True)
        store.close()
        return results

    return asyncio.run(run()), groups


def test_a_table_comes_back_from_a_log_that_does_not_grow_with_its_history(engine, node):
    table = StoredTable(engine, node, "zhajinhua")
    table.store(table.sitting(player := new_player(engine)))
    table.play_a_hand()
    with database.reading(engine) as connection:
        entries = journal.entries(connection, table.address.id)
        assert directory.seated_at(connection, player.id) == [table.address]
        assert directory.seat_in(connection, player.id, table.address.room) == table.address
        assert directory.seat_in(connection, player.id, "another room") is None
        assert directory.sits_at(connection, player.id, table.address.id)
        assert not directory.sits_at(connection, player.id, "another table")
        assert connection.scalars(sa.select(hands.c.number)).all() == [1]
    assert len(entries) == 1
    assert Table.restore(entries).listing.people == table.table.listing.people


def test_steps_of_many_tables_share_one_transaction(engine, node):
    steps = [StoredTable(engine, node).sitting(new_player(engine)) for _ in range(12)]
    assert commit_together(engine, node, steps) == ([None] * 12, [12])


def test_a_step_that_overdraws_a_wallet_or_takes_a_second_seat_fails_alone(engine, node):
    ann, bo, cy = (new_player(engine) for _ in range(3))
    steps = [
        StoredTable(engine, node, "holdem", "high_roller").sitting(ann),
        StoredTable(engine, node, "short-deck", "high_roller").sitting(ann),
        StoredTable(engine, node).sitting(bo),
        StoredTable(engine, node).sitting(bo),
        StoredTable(engine, node).sitting(cy),
    ]
    results, _ = commit_together(engine, node, steps)
    assert [isinstance(result, ConflictError) for result in results] == [0, 1, 0, 1, 0]
    found = audit(engine)
    assert (found.tables, found.faults) == (3, [])


def test_the_next_node_adopts_the_tables_that_were_awake(engine, node):
    awake, asleep = StoredTable(engine, node), StoredTable(engine, node)
    for table in (awake, asleep):
        table.store(table.sitting(new_player(engine)))
    with engine.begin() as connection:
        leases.put_away(connection, node, asleep.address.id)
        leases.leave(connection, node)
        heir = leases.join(connection, clustered=False)
        assert leases.adopt(connection, heir, 10) == [awake.address.id]
        assert leases.claim(connection, heir, asleep.address.id) == heir
        assert leases.claim(connection, heir, "no such table") is None


@pytest.mark.slow
@pytest.mark.parametrize("engine", ["postgresql"], indirect=True)
def test_a_table_has_one_owner_and_an_evicted_one_cannot_write(engine, node):
    table = StoredTable(engine, node)
    table.store(table.sitting(new_player(engine)))
    with engine.begin() as connection:
        assert leases.join(connection, clustered=False) is None
        leases.renew(connection, node)
        other = leases.join(connection, clustered=True)
        watch = leases.Watch()
        # Renewals count, whatever the clock says: here it leaps a day back and forth.
        for beat in range(2 * leases.MISSED_BEATS):
            with mock.patch("time.time", return_value=86_400.0 * (beat % 2)):
                leases.renew(connection, node)
            leases.renew(connection, other)
            assert watch.evict_silent(connection) == []
        for _ in range(leases.MISSED_BEATS):
            assert leases.claim(connection, other, table.address.id) == node
            leases.renew(connection, other)
            watch.evict_silent(connection)
        assert leases.claim(connection, other, table.address.id) == other
    with pytest.raises(leases.Evicted):
        table.store(table.sitting(new_player(engine)))
