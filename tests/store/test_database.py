"""Databases as people really have them."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest
import sqlalchemy as sa

from mudan.errors import MudanError
from mudan.store import database
from mudan.store.admin.audit import audit
from mudan.store.schema import players
from mudan.store.tables import leases
from tests.support.services import PgBouncer
from tests.support.stored import StoredTable, new_player


def create_database(postgres, name, options=""):
    with psycopg.connect(postgres.url, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name} {options}")


def play_at_once(engine, tables):
    with engine.begin() as connection:
        node = leases.join(connection, clustered=True)

    def play(_):
        table = StoredTable(engine, node)
        table.store(table.sitting(new_player(engine, "さくら")))
        table.play_a_hand()

    with ThreadPoolExecutor(tables) as threads:
        list(threads.map(play, range(tables)))
    with database.reading(engine) as connection:
        assert connection.scalars(sa.select(players.c.name)).all() == ["さくら"] * tables
    assert audit(engine).faults == []


def test_an_old_sqlite_is_refused_before_a_file_is_made(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    with pytest.raises(MudanError, match=r"has SQLite 3\.34\.1, and Mudan needs 3\.35"):
        database.connect(database.locate(tmp_path), create=True, serving=True)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.slow
def test_a_sql_ascii_database_works(postgres, open_database):
    create_database(postgres, "ascii", "ENCODING 'SQL_ASCII' TEMPLATE template0")
    play_at_once(open_database(database.locate(db=postgres.url).set(database="ascii")), 1)


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["session", "transaction"])
def test_a_room_works_through_pgbouncer(program, postgres, open_database, mode):
    create_database(postgres, f"by_{mode}")
    with PgBouncer(program("pgbouncer"), postgres, mode) as pooler:
        url = database.locate(db=postgres.url).set(port=pooler.port, database=f"by_{mode}")
        engine = open_database(url)
        play_at_once(engine, 3)
        with engine.begin() as connection:
            assert connection.scalar(sa.text("SHOW idle_in_transaction_session_timeout")) == "4s"
        engine.dispose()
