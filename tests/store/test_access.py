"""The store as the event loop uses it."""

import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest
import sqlalchemy as sa

from mudan.store import database, ledger, sqlite_writer
from mudan.store.access import ConflictError, StorageError, Store
from mudan.store.schema import accounts


def accounts_in(connection):
    return sorted(connection.scalars(sa.select(accounts.c.id)))


def using(engine, scenario):
    with closing(Store(engine)) as store:
        return asyncio.run(scenario(store))


@pytest.fixture
def sqlite(tmp_path, open_database):
    return open_database(database.locate(tmp_path))


@pytest.fixture
def outsider(sqlite):
    """Another program, which holds the write lock."""
    with closing(sqlite3.connect(sqlite.url.database, isolation_level=None)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        yield connection


def test_a_refused_write_keeps_nothing_and_the_next_one_works(engine):
    def open_twice(connection):
        ledger.open_account(connection, "twice")
        ledger.open_account(connection, "twice")

    async def scenario(store):
        with pytest.raises(ConflictError):
            await store.write_first(open_twice)
        await store.write_first(ledger.open_account, "once")
        return await store.look_up(accounts_in), await store.read(accounts_in)

    assert using(engine, scenario) == (["once"], ["once"])


def test_refused_writes_close_no_connection(sqlite):
    closed = []
    for event in ("close", "close_detached"):
        sa.event.listen(sqlite, event, lambda *_: closed.append(True))

    async def scenario(store):
        await store.write(ledger.open_account, "taken")
        for _ in range(3):
            with pytest.raises(ConflictError):
                await store.write(ledger.open_account, "taken")
        return len(closed)

    assert using(sqlite, scenario) == 0


def test_a_write_waits_for_another_programs_lock_while_the_loop_goes_on(sqlite, outsider):
    async def scenario(store):
        write = asyncio.create_task(store.write(ledger.open_account, "late"))
        await asyncio.sleep(0)
        assert (write.done(), await store.look_up(accounts_in)) == (False, [])
        outsider.execute("COMMIT")
        await write
        return await store.look_up(accounts_in)

    assert using(sqlite, scenario) == ["late"]


def test_a_lock_that_is_kept_is_a_storage_failure_until_it_goes(sqlite, outsider, monkeypatch):
    monkeypatch.setattr(sqlite_writer, "SQLITE_PATIENCE", 0)

    async def scenario(store):
        with pytest.raises(StorageError):
            await store.write(ledger.open_account, "refused")
        assert store.failing
        outsider.execute("COMMIT")
        await store.write(ledger.open_account, "kept")
        return store.failing, await store.look_up(accounts_in)

    assert using(sqlite, scenario) == (False, ["kept"])


def test_a_commit_whose_caller_is_cancelled_ends_before_the_next_write_begins(sqlite):
    committing, may_finish = threading.Event(), threading.Event()

    @sa.event.listens_for(sqlite, "commit")
    def slow_disk(connection):
        if not connection.get_execution_options().get("reading"):
            committing.set()
            may_finish.wait(60)

    async def scenario(store):
        first = asyncio.create_task(store.write_first(ledger.open_account, "first"))
        await asyncio.to_thread(committing.wait, 60)
        first.cancel()
        await asyncio.wait([first])
        second = asyncio.create_task(store.write_first(ledger.open_account, "second"))
        await asyncio.sleep(0)
        meanwhile = second.done(), await store.look_up(accounts_in)
        may_finish.set()
        await second
        return meanwhile, await store.look_up(accounts_in)

    assert using(sqlite, scenario) == ((False, []), ["first", "second"])
