"""What the migrations make of release 0.1.0's room. tests/released plays on in it."""

import subprocess
import sys

import pytest
import sqlalchemy as sa

from mudan.store import database, migrate, refills
from mudan.store.admin.audit import audit
from mudan.store.schema import hands, table_log
from mudan.store.tables import scores
from tests.released import stored

RELEASE = stored.RELEASES[0]
THEN = stored.seen(RELEASE)
TABLES = {title: table["link"]["table"] for title, table in THEN["tables"].items()}
ME = {name: person["pages"]["/api/me"] for name, person in THEN["people"].items()}

KILLED_HALF_WAY = """
import os, sys
import sqlalchemy as sa
from mudan.store import database, migrate

with database.connect(database.locate(db=sys.argv[1])).begin() as connection:
    def die(_connection, _cursor, statement, *_):
        if statement.startswith("INSERT INTO sittings"):
            os._exit(9)
    sa.event.listen(connection, "after_cursor_execute", die)
    migrate.upgrade(connection)
"""


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)])
def released(request, tmp_path):
    postgres = request.getfixturevalue("postgres") if request.param == "postgresql" else None
    return stored.unpack(RELEASE, tmp_path, postgres)


def marks(connection, title):
    query = sa.select(hands.c.format, hands.c.event).where(hands.c.table_id == TABLES[title])
    return [tuple(row) for row in connection.execute(query.order_by(hands.c.number))]


def test_the_last_tournament_gets_its_places_and_its_hands(released, open_database):
    room = THEN["tables"]["finished tournament"]["snapshots"]["Ann"]["room"]
    with database.reading(open_database(database.locate(db=released))) as connection:
        past = {
            title: scores.past_events(connection, TABLES[title], ME["Ann"]["id"], 9)
            for title in ("finished tournament", "paused tournament", "several sittings")
        }
        [event] = past.pop("finished tournament")
        assert {(each.name, each.place) for each in event.places} == {
            (player["name"], player["place"]) for player in room["players"]
        }
        assert list(past.values()) == [[], []]
        ring_game, *tournament = marks(connection, "finished tournament")
        assert (ring_game, set(tournament)) == (("ring", None), {("tournament", event.event)})
        assert marks(connection, "paused tournament") == [("tournament", 0)]
        assert marks(connection, "several sittings") == [("ring", None)] * 2


def test_a_table_that_was_already_damaged_is_refunded_from_the_ledger(
    released, open_database, mudan
):
    engine = database.connect(database.locate(db=released))
    with engine.begin() as connection:
        public = table_log.c.table_id == TABLES["public table"]
        connection.execute(table_log.update().where(public).values(data=b"\xc1"))
        connection.execute(sa.text("DELETE FROM nodes"))
    engine.dispose()
    assert "older schema" in mudan("repair", "--db", released)[1]
    engine = open_database(engine.url)
    mudan("repair", "--db", released)
    assert audit(engine).faults == []
    with database.reading(engine) as connection:
        for then in ME.values():
            wallet = refills.worth(connection, then["id"]).wallet
            assert wallet == then["wallet"] + then["at_tables"]


@pytest.mark.slow
def test_an_upgrade_that_is_killed_changes_nothing(released, open_database):
    killed = subprocess.run([sys.executable, "-c", KILLED_HALF_WAY, released], check=False)
    assert killed.returncode == 9
    engine = database.connect(database.locate(db=released))
    with database.reading(engine) as connection:
        assert migrate.revision_of(connection) == "0001"
        assert not sa.inspect(connection).has_table("sittings")
    engine.dispose()
    assert audit(open_database(engine.url)).faults == []


def test_a_room_can_be_checked_and_backed_up_before_it_is_upgraded(
    released, mudan, tmp_path, open_database
):
    assert mudan("check", "--db", released)[0] == 0
    assert mudan("backup", tmp_path / "copy" / database.FILE_NAME, "--db", released)[0] == 0
    found = audit(open_database(database.locate(tmp_path / "copy")))
    assert (found.players, found.tables, found.faults) == (len(ME), len(TABLES), [])


@pytest.mark.slow
def test_a_room_can_be_moved_before_it_is_upgraded(postgres, mudan, tmp_path, open_database):
    url = postgres.new_database()
    assert mudan("move", url, "--db", stored.unpack(RELEASE, tmp_path))[0] == 0
    found = audit(open_database(database.locate(db=url)))
    assert (found.players, found.tables, found.faults) == (len(ME), len(TABLES), [])
