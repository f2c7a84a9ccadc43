"""A damaged row is set aside, and spoils nothing else."""

import asyncio
import json
from contextlib import closing

import msgspec
import pytest
import sqlalchemy as sa

from mudan import Holdem, MudanError
from mudan.room import FinishedHand, Settings
from mudan.room.protocol.commands import Start
from mudan.room.steps import HOUSE, Transfer, table_account
from mudan.store import database, ledger, refills
from mudan.store.access import Store
from mudan.store.admin.audit import audit
from mudan.store.hands import records, review
from mudan.store.hands.review import HandFilter
from mudan.store.schema import hands, sittings, table_log
from mudan.store.tables import directory, journal, leases, scores
from tests.support.stored import StoredTable, new_player


def read(engine, query, *args):
    with closing(Store(engine)) as store:
        return asyncio.run(store.read(query, *args))


def run(engine, statement):
    with engine.begin() as connection:
        connection.execute(statement)


def faults(engine):
    return [fault.key.removeprefix("cli.check.") for fault in audit(engine).faults]


def load(connection, table):
    return directory.find(connection, table) and journal.sound_entries(connection, table)


@pytest.fixture
def ann(engine):
    return new_player(engine)


@pytest.fixture
def table(engine, node, ann):
    table = StoredTable(engine, node)
    table.store(table.sitting(ann))
    for _ in range(3):
        table.play_a_hand()
    return table


@pytest.fixture
def db(engine):
    return engine.url.render_as_string()


def test_a_damaged_table_is_kept_and_its_coins_are_returned_once(
    engine, ann, table, mudan, db, caplog
):
    before = read(engine, refills.worth, ann.id)
    run(engine, table_log.update().values(data=b"\x85cut short"))
    assert read(engine, refills.worth, ann.id) == before
    assert faults(engine) == ["unreadable_table"]

    assert read(engine, load, table.address.id) is None
    assert [(line.msg, line.table) for line in caplog.records] == [("set_aside", table.address.id)]
    assert read(engine, journal.entries, table.address.id) == [b"\x85cut short"]
    assert read(engine, directory.fullest_with_room, table.address.room, 6, []) is None
    worth = read(engine, refills.worth, ann.id)
    assert worth == refills.Worth(before.wallet, 0, [], held=before.at_tables)
    assert faults(engine) == ["table_set_aside"]

    assert f"Returned {before.at_tables:,} to player {ann.id}" in mudan("repair", "--db", db)[1]
    assert "No table or hand needs repair" in mudan("repair", "--db", db)[1]
    assert read(engine, refills.worth, ann.id) == refills.Worth(
        before.wallet + before.at_tables, 0, []
    )
    assert read(engine, ledger.balance, table_account(table.address.id)) == 0
    status, output = mudan("check", "--db", db, "--json")
    assert (status, json.loads(output)["set_aside"]) == (0, 1)


def test_a_table_whose_chips_differ_from_its_account_is_damaged_too(engine, ann, table, mudan, db):
    before, account = read(engine, refills.worth, ann.id), table_account(table.address.id)
    with engine.begin() as connection:
        ledger.post(connection, [Transfer(account, HOUSE, table.table.coins - 1, "cash_out")])
    assert read(engine, load, table.address.id) is None
    mudan("repair", "--db", db)
    assert read(engine, ledger.wallet, ann.id) == before.wallet + before.at_tables
    assert faults(engine) == []


def test_repair_leaves_a_table_to_the_server_that_runs_it(engine, node, table, mudan, db):
    run(engine, table_log.update().values(data=b""))
    with database.sole_use(engine.url):
        assert "a server is running it" in mudan("repair", "--db", db)[1]
    with engine.begin() as connection:
        leases.leave(connection, node)
    assert "is closed" in mudan("repair", "--db", db)[1]
    assert faults(engine) == []


def test_a_friend_room_keeps_its_score_and_comes_back_if_its_log_is_mended(
    engine, node, ann, mudan, db
):
    room = StoredTable(engine, node, kind="friends", settings=Settings(game=Holdem(), ai_fill=True))
    room.store(room.sitting(ann))
    room.do(ann, Start)
    room.play_a_hand()
    [sound] = read(engine, load, room.address.id)
    before = read(engine, scores.score, room.address.id, ann.id)
    run(engine, table_log.update().values(data=sound[:-9]))
    assert read(engine, load, room.address.id) is None
    assert read(engine, scores.score, room.address.id, ann.id) == before
    run(engine, table_log.update().values(data=sound))
    assert "was put back" in mudan("repair", "--db", db)[1]
    assert read(engine, load, room.address.id) == [sound]
    assert faults(engine) == []


def without_a_seat(record):
    hand = FinishedHand.from_bytes(record)
    return msgspec.structs.replace(hand, seats=hand.seats[1:]).to_bytes()


@pytest.mark.parametrize(
    ("engine", "spoil"),
    [
        ("sqlite", without_a_seat),
        pytest.param("postgresql", lambda record: record[:100], marks=pytest.mark.slow),
    ],
    indirect=["engine"],
)
def test_a_damaged_hand_is_passed_by_and_reported(engine, ann, table, mudan, db, spoil):
    newest, middle, oldest = read(engine, review.page, ann.id, HandFilter(), 9)
    totals, this = read(engine, review.totals, ann.id, HandFilter()), hands.c.id == middle.id
    run(engine, hands.update().where(this).values(record=spoil(middle.record)))
    assert faults(engine) == ["unreadable_hand"]
    assert read(engine, review.page, ann.id, HandFilter(), 2) == [newest, oldest]
    assert read(engine, review.totals, ann.id, HandFilter()) == totals
    with pytest.raises(MudanError, match="damaged"):
        read(engine, review.find, ann.id, middle.id)
    assert faults(engine) == ["hand_set_aside"]
    mudan("repair", "--db", db)
    assert faults(engine) == []
    run(engine, hands.update().where(this).values(record=middle.record))
    mudan("repair", "--db", db)
    assert read(engine, review.page, ann.id, HandFilter(), 9) == [newest, middle, oldest]


@pytest.mark.parametrize("engine", ["sqlite"], indirect=True)
def test_text_where_bytes_belong_is_damage_and_no_failure_of_the_database(engine, ann, table):
    run(engine, sa.text("UPDATE hands SET record = x'ff' || record WHERE id = 1"))
    run(engine, sa.text("UPDATE table_log SET data = x'ff' || data"))
    assert faults(engine) == ["unreadable_table", "unreadable_hand"]
    assert len(read(engine, review.page, ann.id, HandFilter(), 9)) == 2


def test_a_damaged_name_in_a_score_is_reported_and_costs_nobody_their_coins(
    engine, ann, table, mudan, db
):
    before = read(engine, refills.worth, ann.id)
    run(engine, sittings.update().values(name='"cut short'))
    assert faults(engine) == ["wrong_score"]
    run(engine, table_log.update().values(data=b""))
    assert read(engine, load, table.address.id) is None
    mudan("repair", "--db", db)
    assert read(engine, ledger.wallet, ann.id) == before.wallet + before.at_tables


@pytest.mark.parametrize("engine", ["sqlite"], indirect=True)
def test_a_failure_of_the_machine_sets_nothing_aside(engine, ann, table, monkeypatch):
    def no_files(*_):
        raise OSError("Too many open files")

    with monkeypatch.context() as patch:
        patch.setattr(records, "word", no_files)
        with pytest.raises(OSError, match="open files"):
            read(engine, review.page, ann.id, HandFilter(), 9)
    assert len(read(engine, review.page, ann.id, HandFilter(), 9)) == 3
