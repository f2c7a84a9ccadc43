import time

import pytest
import sqlalchemy as sa

from mudan.store import database, in_person, schema
from mudan.store.admin import pruning
from mudan.store.admin.audit import audit
from mudan.store.admin.copying import copy_room
from mudan.store.admin.repair import repair
from mudan.store.tables import leases, tournaments
from mudan.tournaments.in_person.event import EventPlan
from mudan.tournaments.online.plan import TournamentPlan
from mudan.tournaments.online.state import Entrant, TournamentState


def create(engine, id, chips=10_000, **plan):
    state = TournamentState(id=id, plan=TournamentPlan(fill_to=2, **plan), host="ann")
    state.entrants["bob"] = Entrant("bob", "Bob", chips=chips)
    with engine.begin() as connection:
        tournaments.create(connection, state)


def test_only_a_sleeping_one_that_is_about_to_start_is_woken(engine, node):
    for id, starts_at in ("T1", 50), ("T2", 50), ("T3", 500), ("T4", None):
        create(engine, id, starts_at=starts_at)
    with engine.begin() as connection:
        assert leases.claim(connection, node, "T2") == node
        assert tournaments.due(connection, 100) == ["T1"]


def test_pruning_drops_those_that_never_began_unless_they_are_still_expected(engine):
    create(engine, "T1")
    create(engine, "T2", starts_at=time.time() + 1_000)
    list(pruning.drop_old(engine, time.time() + 10))
    with database.reading(engine) as connection:
        assert [each.id for each in tournaments.of_player(connection, "bob")] == ["T2"]
        assert set(connection.scalars(sa.select(schema.tournament_people.c.tournament_id))) == {
            "T2"
        }


def test_a_copy_of_the_room_takes_over_a_running_tournament(engine, node, tmp_path):
    create(engine, "T1")
    with engine.begin() as connection:
        leases.claim(connection, node, "T1")
    copy = database.connect(database.locate(tmp_path / "copy"), create=True)
    copy_room(engine, copy)
    with copy.begin() as connection:
        assert leases.adopt(connection, leases.join(connection, clustered=False), 10) == ["T1"]
    copy.dispose()


def test_the_audit_notices_wrong_chips_and_a_damaged_row(engine):
    for id, chips in ("T1", 10_000), ("T2", 10_001), ("T3", 10_000):
        create(engine, id, chips)
    with engine.begin() as connection:
        rows = schema.tournaments
        connection.execute(rows.update().where(rows.c.id == "T3").values(state=b"\xc1"))
        assert tournaments.find(connection, "T3") is None
    assert {fault.params["id"]: fault.key for fault in audit(engine).faults} == {
        "T2": "cli.check.wrong_tournament",
        "T3": "cli.check.unreadable_tournament",
    }


def hold_event(engine, code):
    with engine.begin() as connection:
        return in_person.create(connection, "ann", EventPlan(), None, code)


def test_pruning_drops_events_with_real_cards_that_are_long_untouched(engine):
    hold_event(engine, "OLD")
    before, new = time.time(), hold_event(engine, "NEW")
    list(pruning.drop_old(engine, before))
    with database.reading(engine) as connection:
        assert list(in_person.hosted_by(connection, "ann")) == [new]


@pytest.mark.parametrize(
    ("kind", "column", "rubbish"),
    [
        ("tournament", schema.tournaments.c.state, b"\xc1"),
        ("event", schema.in_person_events.c.data, "{"),
    ],
)
def test_repair_keeps_a_damaged_one_aside_until_it_is_restored(engine, kind, column, rubbish):
    create(engine, "T1")
    hold_event(engine, "CODE")
    with database.reading(engine) as connection:
        sound = connection.scalar(sa.select(column))
    for stored, faults, done in (rubbish, [f"unreadable_{kind}"], "kept"), (sound, [], "back"):
        with engine.begin() as connection:
            connection.execute(column.table.update().values({column: stored}))
        assert [fault.key.removeprefix("cli.check.") for fault in audit(engine).faults] == faults
        assert [each.key for each in repair(engine)] == [f"cli.repair.{kind}_{done}"]
        assert audit(engine).faults == []
