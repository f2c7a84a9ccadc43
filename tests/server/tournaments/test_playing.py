"""Whole tournaments through real sockets, and through the death of their server."""

import time

import pytest
import sqlalchemy as sa

from mudan.store import database, schema
from mudan.store.admin.audit import audit
from mudan.store.admin.repair import repair
from tests.support.server import Server, wait_until
from tests.support.tournaments import Field, check_places, enter, go_along

pytestmark = pytest.mark.slow


@pytest.fixture
def own(tmp_path):
    """A server that may be killed, and its database."""
    with Server(tmp_path, pace=0.01, ai="calling", linger=0.3) as server:
        server.engine = database.connect(database.locate(server.data))
        yield server
    assert audit(server.engine).faults == []
    assert "tournament_failed" not in server.log
    server.engine.dispose()


def rows(server, query):
    with database.reading(server.engine) as connection:
        return connection.execute(sa.text(query)).all()


def left(lobby):
    return sum(not entrant["out"] for entrant in lobby["entrants"])


def test_three_tables_are_played_to_the_end_through_a_full_disk_and_a_kill(own):
    players = [own.player() for _ in range(9)]
    route = enter(players[0], players, chairs=3, chips=2_000)
    assert len(players[0].post(f"{route}/start")["tables"]) == 3
    field = Field(route, players, go_along)
    field.play_until(lambda lobby: lobby["entrants"][0]["chips"] > 2_000)
    with own.full_disk():
        assert players[0].error(f"{route}/pause") == "storage_failed"
        for _, socket in field.sockets.values():
            assert socket.until("stalled")["stalled"]
    for _, socket in field.sockets.values():
        socket.until("snapshot")
    field = Field(route, players)
    field.play_until(lambda lobby: left(lobby) < 9)
    own.kill()
    assert audit(own.engine).faults == []
    own.start()
    lobby = field.finish()
    check_places(lobby)
    assert lobby["entrants"][0]["chips"] == 18_000
    assert set(rows(own, "SELECT format, event FROM hands")) == {("tournament", 1)}
    (past,) = players[3].get(f"/api/tables/{lobby['id']}/results")["events"]
    assert {p["player"]: p["place"] for p in past["places"]} == {
        entrant["player"]: entrant["place"] for entrant in lobby["entrants"]
    }
    for player in players:
        player.close()
    wait_until(lambda: not rows(own, "SELECT id FROM tournaments WHERE awake"))
    assert rows(own, "SELECT id FROM tables UNION SELECT table_id FROM seats") == []


def test_a_restart_starts_one_that_is_due_and_reseats_a_damaged_tables_players(own):
    ann, *players = [own.player() for _ in range(5)]
    route = enter(ann, players, chairs=2)
    lost = ann.post(f"{route}/start")["tables"][0]["table"]
    timed = enter(ann, [ann], fill_to=4, chairs=2, chips=400, starts_at=time.time() + 1)
    own.kill()
    with own.engine.begin() as connection:
        log = schema.table_log
        connection.execute(log.update().where(log.c.table_id == lost).values(data=b"\xc1"))
    assert "cli.check.unreadable_tournament" in [fault.key for fault in audit(own.engine).faults]
    own.start()
    wait_until(lambda: ann.get(timed)["status"] != "registering")
    lobby = Field(timed, [ann]).finish()
    check_places(lobby)
    assert sum(bool(entrant["ai"]) for entrant in lobby["entrants"]) == 3
    assert lost not in [table["table"] for table in ann.get(route)["tables"]]
    check_places(Field(route, players).finish())
    assert [done.key for done in repair(own.engine)] == ["cli.repair.table_kept"]


def test_a_moved_player_is_told_where_to_go_and_again_at_the_old_table(server):
    host, *players = [server.player() for _ in range(5)]
    route = enter(host, players, chairs=3)
    entrants = host.post(f"{route}/start")["entrants"]
    first, second = sorted({entrant["table"] for entrant in entrants})
    mover, leaver = (
        next(p for p in players if p.id == e["player"]) for e in entrants if e["table"] == second
    )
    watching, socket = host.connect(second), mover.connect(second)
    assert watching.send("sit")["code"] == "tournament_running"
    assert watching.send("pause")["code"] == "host_only"
    leaver.post(f"{route}/leave")
    Field(route, players, go_along).play_until(lambda lobby: len(lobby["tables"]) == 1)
    way = {"type": "moved", "table": first, "number": 1}
    for each, seated in (socket, True), (watching, False), (mover.dial(second), True):
        assert (each.closed(), each.messages[-1]) == (4301, way | {"seated": seated})
    assert host.dial(route.rpartition("/")[2]).closed() == 4404
