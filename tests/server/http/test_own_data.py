"""A person's devices, links and data are theirs to end. Damage ends nothing of anyone else's."""

import json
import sqlite3
from contextlib import closing

import pytest

from mudan.store import database
from mudan.store.admin.audit import audit
from mudan.store.admin.repair import repair
from tests.support.client import Player
from tests.support.rooms import deal_in
from tests.support.server import Server, wait_until

pytestmark = pytest.mark.slow

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Version/17.5 Safari/604.1"


def refusal(player, path):
    response = player.http.get(player.url + path)
    return response.status_code, response.json()["error"]["code"]


def sql(server, statement, *values):
    with closing(sqlite3.connect(server.data / database.FILE_NAME)) as connection, connection:
        return connection.execute(statement, values).fetchall()


def on_database(server, work):
    engine = database.connect(database.locate(server.data))
    result = work(engine)
    engine.dispose()
    return result


def fold_a_hand(players, game="holdem"):
    link, sockets = deal_in(players, game)
    next(socket for socket in sockets if socket.my_turn).act("fold")
    sockets[0].wait(lambda socket: socket.hand_over)
    sockets[0].do("pause")
    return link, sockets


def test_a_device_that_is_signed_out_loses_its_cookie_and_its_sockets(server):
    laptop, stranger = server.player(), server.player()
    link = laptop.post("/api/practice", game="holdem")
    with closing(Player(server.url, headers={"User-Agent": IPHONE})) as phone:
        phone.post("/api/me/claim", code=laptop.post("/api/me/link")["code"])
        kept, lost = laptop.connect(link), phone.connect(link)
        way_back = phone.post("/api/me/link")["code"]
        listed = laptop.get("/api/me/devices")
        [other] = [device for device in listed["devices"] if device["id"] != listed["current"]]
        assert other["label"] == "Safari, iPhone"
        path = f"/api/me/devices/{other['id']}/sign-out"
        assert stranger.error(path) == "device_not_found"
        assert len(laptop.post(path)["devices"]) == 1
        assert lost.closed() == 4401
        assert refusal(phone, "/api/me") == (401, "not_signed_in")
        assert phone.error("/api/me/claim", code=way_back) == "link_not_found"
    kept.do("chat", text="still here")


def test_a_link_can_be_found_and_revoked_by_its_maker_alone(server):
    ann, bo = server.player(), server.player()
    fold_a_hand([ann, bo])
    hand = ann.get("/api/hands")["hands"][0]["id"]
    shared = ann.post(f"/api/hands/{hand}/share")["path"].replace("/h/", "/api/shared/")
    assert [len(each.get("/api/hands", shared=True)["hands"]) for each in (ann, bo)] == [1, 0]
    bo.post(f"/api/hands/{hand}/revoke")
    assert bo.get(shared)["seat"] is not None
    ann.post(f"/api/hands/{hand}/revoke")
    assert refusal(bo, shared) == (404, "hand_not_found")
    assert shared[-16:] not in ann.post(f"/api/hands/{hand}/share")["path"]


def test_an_export_that_would_leave_out_every_hand_says_why(server):
    ann, bo = server.player(), server.player()
    for format in "phh", "pokerstars":
        nothing = ann.http.get(f"{ann.url}/api/hands/export?format={format}")
        assert (nothing.status_code, nothing.content) == (200, b"")
    fold_a_hand([ann, bo], "zhajinhua")
    assert refusal(ann, "/api/hands/export?format=pokerstars")[1] == "zhajinhua_not_in_pokerstars"
    assert "ZJH" in ann.http.get(f"{ann.url}/api/hands/export").text


def test_a_deleted_player_leaves_no_name_and_spoils_nobodys_game(server):
    ann, bo = server.player("Zzyzx"), server.player("Bo")
    link, (host, guest) = fold_a_hand([ann, bo])
    host.do("chat", text="my secret")
    hand = ann.get("/api/hands")["hands"][0]["id"]
    shared = ann.post(f"/api/hands/{hand}/share")["path"].replace("/h/", "/api/shared/")
    ann.post("/api/seat", game="short-deck", tier="high_roller", buy_in=80_000)
    before, cookie = bo.get("/api/hands/results"), {"Cookie": f"mudan={ann.http.cookies['mudan']}"}

    assert ann.error("/api/me/delete", player=bo.id) == "another_player"
    ann.post("/api/me/delete", player=ann.id)
    assert host.closed() == 4401
    assert bo.http.get(f"{bo.url}/api/me", headers=cookie).status_code == 401
    assert refusal(bo, shared) == (404, "hand_not_found")
    guest.wait(lambda socket: socket.room["host"] == bo.id)

    def traces():
        rows = [
            str(sql(server, f"SELECT * FROM {table}"))
            for (table,) in sql(server, "SELECT name FROM sqlite_master WHERE type = 'table'")
        ]
        return [text for text in rows if "Zzyzx" in text or "my secret" in text]

    wait_until(lambda: not traces(), seconds=20)
    wallet = "SELECT SUM(amount) FROM transfers WHERE source = ? AND reason = 'deleted'"
    wait_until(lambda: sql(server, wallet, f"wallet:{ann.id}")[0][0], seconds=20)
    assert "Deleted player" in bo.get(f"/api/hands/{hand}")["phh"]
    assert "Deleted player" in bo.http.get(f"{bo.url}/api/tables/{link['table']}/score.csv").text
    assert bo.get("/api/hands/results") == before
    assert not sql(server, "SELECT * FROM seats WHERE player_id = ?", ann.id)
    assert on_database(server, audit).faults == []


def test_a_damaged_table_and_a_damaged_hand_stop_nobody(tmp_path):
    with Server(tmp_path, pace=0.1, ai="folding") as server:
        ann, bo = server.player(), server.player()
        for _ in range(2):
            fold_a_hand([ann, bo])
        damaged = ann.post("/api/seat", game="holdem")["table"]
        server.kill()
        sql(server, "UPDATE table_log SET data = substr(data, 1, 40) WHERE table_id = ?", damaged)
        sql(server, "UPDATE hands SET record = x'00' WHERE id = 1")
        server.start()

        assert bo.post("/api/seat", game="holdem")["table"] != damaged
        assert ann.post("/api/seat", game="holdem")["table"] != damaged
        assert ann.dial(damaged).closed() == 4404
        assert [ann.get("/api/me")[each] for each in ("wallet", "held")] == [80_000, 10_000]
        assert bo.http.get(f"{bo.url}/api/hands/export").text.count("variant") == 1
        assert [row["id"] for row in ann.get("/api/hands")["hands"]] == [2]
        assert refusal(ann, "/api/hands/1") == (410, "hand_damaged")
        lines = [json.loads(line) for line in server.log.splitlines()]
        reported = [line.get("table") or line["hand"] for line in lines if line["level"] == "error"]
        assert reported == [damaged, "1"]
        assert len(on_database(server, audit).faults) == 2

        on_database(server, repair)
        assert [ann.get("/api/me")[each] for each in ("wallet", "held")] == [90_000, 0]
        assert on_database(server, audit).faults == []
