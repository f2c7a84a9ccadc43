import json
import os

import pytest
import sqlalchemy as sa

from mudan.store import database
from mudan.store.admin.audit import audit
from mudan.store.schema import accounts, metadata
from mudan.store.tables import leases
from tests.support.stored import StoredTable, new_player


@pytest.fixture
def db(engine, node):
    """The --db of a room in which a hand has been played."""
    table = StoredTable(engine, node)
    table.store(table.sitting(new_player(engine, "さくら")))
    table.play_a_hand()
    return engine.url.render_as_string()


def contents(engine):
    with database.reading(engine) as connection:
        return {
            name: set(connection.execute(sa.select(*(c for c in table.c if c.name != "owner"))))
            for name, table in metadata.tables.items()
            if name != "nodes"
        }


def test_check_passes_a_sound_room_and_names_what_is_wrong_with_another(mudan, engine, db):
    status, output = mudan("check", "--db", db, "--json")
    assert (status, json.loads(output)["ok"], json.loads(output)["players"]) == (0, True, 1)
    with engine.begin() as connection:
        connection.execute(accounts.update().values(balance=7))
    status, output = mudan("check", "--db", db)
    assert status == 1
    assert "holds 7, but its transfers come to 90,000" in output


def test_check_does_not_pass_or_make_a_room_that_is_not_there(mudan, tmp_path):
    status, output = mudan("check", "--data", tmp_path / "typo")
    assert (status, "There is no room" in output, list(tmp_path.iterdir())) == (1, True, [])
    (tmp_path / database.FILE_NAME).write_text("Not a database. " * 100)
    status, output = mudan("check", "--data", tmp_path)
    assert (status, "not a database" in output) == (1, True)


def test_a_backup_is_a_whole_room_and_overwrites_nothing(
    mudan, engine, db, tmp_path, open_database
):
    file = tmp_path / "copies" / "evening.sqlite3"
    with engine.begin() as unfinished:
        unfinished.execute(accounts.update().values(balance=7))
        assert mudan("backup", file, "--db", db)[0] == 0
        unfinished.rollback()
    assert list(file.parent.iterdir()) == [file]
    assert contents(open_database(database.locate(db=f"sqlite:///{file}"))) == contents(engine)
    status, output = mudan("backup", file, "--db", db)
    assert (status, "already exists" in output) == (1, True)


@pytest.mark.parametrize("engine", ["sqlite"], indirect=True)
def test_a_backup_makes_the_folder_that_it_is_given_and_names_its_source(
    mudan, engine, db, tmp_path
):
    status, output = mudan("backup", f"{tmp_path}/nightly/", "--db", db, "--json")
    (file,) = (tmp_path / "nightly").glob("mudan-*.sqlite3")
    report = json.loads(output)
    assert (status, report["file"], report["database"]) == (0, str(file), engine.url.database)
    assert f"Reading {engine.url.database}" in mudan("check", "--db", db)[1]


@pytest.mark.parametrize("engine", ["sqlite"], indirect=True)
def test_another_users_file_is_said_to_be_forbidden(mudan, db, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)  # Root may read anything.
    status, output = mudan("check", "--db", db)
    assert (status, "Permission denied" in output) == (1, True)


@pytest.mark.parametrize("engine", ["sqlite"], indirect=True)
@pytest.mark.slow
def test_a_room_moves_to_postgresql_whole_and_goes_on(mudan, engine, db, postgres, open_database):
    url = postgres.new_database()
    with database.sole_use(engine.url):
        assert "already in use" in mudan("move", url, "--db", db)[1]
    assert mudan("move", url, "--db", db)[0] == 0
    moved = open_database(database.locate(db=url))
    assert contents(moved) == contents(engine)
    assert "already holds a room" in mudan("move", url, "--db", db)[1]
    with moved.begin() as connection:
        node = leases.join(connection, clustered=False)
        assert len(leases.adopt(connection, node, 10)) == 1
    table = StoredTable(moved, node)
    table.store(table.sitting(new_player(moved)))
    table.play_a_hand()
    assert audit(moved).faults == []
