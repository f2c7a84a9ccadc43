import json
import subprocess
import sys

import pytest

from bench.rig.ports import free_port
from mudan.store import database
from mudan.store.admin.audit import audit
from tests.support.client import catch_up, play_out, play_turn
from tests.support.rooms import deal_in
from tests.support.server import ROOT, Server, wait_until


@pytest.mark.slow
def test_a_hand_is_finished_after_kill_9(tmp_path):
    with Server(tmp_path, decks=["As Kh Ad Kd 2c 7s 8d Jc 3c 4h 5c 9d"]) as server:
        players = [server.player("Ann"), server.player("Bo")]
        link, before = deal_in(players)
        for _ in range(3):
            play_turn(before)
        server.kill()
        server.start()
        after = [player.connect(link) for player in players]
        catch_up(after)
        for old, new in zip(before, after, strict=True):
            assert (new.played, new.to_act) == (old.played, old.to_act)
        play_out(after)
        assert after[0].played[-1]["stacks"] == [10_100, 9_900]


@pytest.mark.slow
def test_coins_and_a_fresh_clock_survive_kill_9(tmp_path):
    with Server(tmp_path, pace=0.05, ai="calling") as server:
        ann = server.player()
        link = ann.post("/api/seat", game="zhajinhua")
        before = ann.connect(link)
        before.wait(lambda socket: socket.my_turn)
        server.kill()
        server.start()
        after = ann.connect(link)
        assert after.played == before.played
        assert after.turn["ms"] > 5_000
        after.act("fold")
        after.do("stand")
        wait_until(lambda: not ann.get("/api/me")["tables"])
        assert ann.get("/api/me")["wallet"] == 99_900
        assert audit(database.connect(database.locate(server.data))).faults == []


@pytest.mark.slow
def test_a_full_disk_pauses_the_table_which_says_so_and_then_goes_on(tmp_path):
    with Server(tmp_path) as server:
        players = [server.player(), server.player()]
        _, sockets = deal_in(players)
        actor = next(socket for socket in sockets if socket.my_turn)
        played = actor.played
        with server.full_disk():
            answer = actor.send("act", turn=actor.turn["turn"], action={"type": "call"})
            assert answer["code"] == "storage_failed"
            assert [socket.until("stalled")["stalled"] for socket in sockets] == [True, True]
            assert players[0].http.get(server.url + "/healthz").status_code == 503
        for socket in sockets:
            assert socket.until("stalled")["stalled"] is False
            socket.until("snapshot")
        assert actor.played == played
        play_out(sockets)
        assert players[0].get("/healthz") == {"status": "ok"}


@pytest.mark.slow
def test_an_empty_table_closes_and_a_deserted_friend_room_keeps_its_score(tmp_path):
    with Server(
        tmp_path, pace=0.5, ai="folding", linger=2, metrics_port=(port := free_port())
    ) as server:
        ann, bo = server.player(), server.player()
        link, sockets = deal_in([ann, bo])
        play_out(sockets)
        sockets[0].do("pause")
        score = [player["chips"] for player in sockets[0].room["players"]]
        public = ann.post("/api/seat", game="holdem")
        sockets.append(ann.connect(public))
        sockets[-1].do("stand")
        bo.post("/api/practice", game="holdem")
        for socket in sockets:
            socket.close()
        wait_until(lambda: "mudan_tables 0.0" in ann.http.get(f"http://127.0.0.1:{port}").text)
        assert ann.dial(public).closed() == 4404
        assert [player["chips"] for player in bo.connect(link).room["players"]] == score
        assert audit(database.connect(database.locate(server.data))).faults == []


@pytest.mark.slow
def test_a_second_server_on_the_same_file_is_refused(server, tmp_path):
    with pytest.raises(AssertionError, match="already in use by another Mudan server"):
        Server(tmp_path, data=str(server.data)).start()


@pytest.mark.slow
def test_a_stop_is_graceful_and_the_log_holds_no_secret(tmp_path):
    with Server(tmp_path, decks=["As Kh Ad Kd"], log_level="debug") as server:
        players = [server.player(), server.player()]
        link, sockets = deal_in(players)
        play_turn(sockets)
        assert server.stop() == 0
        assert [socket.closed() for socket in sockets] == [1012, 1012]
        server.start()
        wait_until(lambda: "tables_resumed" in server.log)
        assert players[0].connect(link).played == sockets[0].played
    events = [json.loads(line)["event"] for line in server.log.splitlines()]
    assert events == ["node_joined", "node_left", "node_joined", "tables_resumed"]
    for secret in (players[0].http.cookies["mudan"], link["code"], "As", "Kh"):
        assert secret not in server.log


def bench(script, *options):
    command = [sys.executable, ROOT / "bench" / script, *options]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


@pytest.mark.slow
def test_the_fault_run_finds_every_acknowledged_action():
    figures = bench("faults.py", "--kills", "2", "--players", "12")
    assert figures["acknowledged"] > 0
    assert (figures["lost"], figures["stored_but_never_acknowledged"]) == (0, 0)


@pytest.mark.slow
def test_the_load_bench_plays_and_stops_by_itself():
    pace = ("--seconds", "1", "--rate", "5", "--reconnects", "3")
    figures = bench("load.py", "--players", "12", *pace, "--json")
    assert (figures["players"], figures["lost"]) == (12, 0)
    assert {"actions_per_s", "p99_ms", "rss_mb", "ratio_to_relay"} <= figures.keys()
