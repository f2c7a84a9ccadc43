"""Two nodes, with a real PostgreSQL and a real Redis."""

import signal
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed

from mudan.store import database
from mudan.store.audit import audit
from mudan.store.schema import tables
from tests.support.client import catch_up, play_out, play_turn
from tests.support.rooms import deal_in
from tests.support.server import Server, wait_until
from tests.support.services import Postgres


@pytest.fixture(scope="module")
def postgres(program):
    with Postgres(program("pg_ctl")) as service:
        yield service


@pytest.fixture
def nodes(postgres, redis, tmp_path):
    shared = {"db": postgres.new_database(), "redis": redis.url}
    with Server(tmp_path / "a", **shared) as first, Server(tmp_path / "b", **shared) as second:
        yield first, second
    engine = database.connect(database.locate(db=shared["db"]))
    assert audit(engine).faults == []
    engine.dispose()


def mid_hand(nodes):
    """The first node owns the table, and each node has one of its players."""
    players = [node.player() for node in nodes]
    link, sockets = deal_in(players)
    play_turn(sockets)
    return players, link, sockets


def resume(players, link, node=None):
    """Connects again and again, as a browser does, until the table is there."""

    def attempt(player):
        try:
            return player.connect(link, url=node and node.url)
        except ConnectionClosed:
            return None

    sockets = [wait_until(lambda player=player: attempt(player)) for player in players]
    catch_up(sockets)
    return sockets


def test_a_hand_is_played_through_two_nodes_and_a_failover(nodes):
    players, link, before = mid_hand(nodes)
    nodes[0].kill()
    assert before[1].closed() == 1012
    after = resume(players, link, nodes[1])
    assert [socket.played for socket in after] == [socket.played for socket in before]
    play_out(after)
    assert "node_lost" in nodes[1].log


def test_a_frozen_node_that_wakes_cannot_write(nodes):
    players, link, before = mid_hand(nodes)
    nodes[0].process.send_signal(signal.SIGSTOP)
    before[0].connection.send('{"type": "chat", "id": "stale", "text": "from the past"}')
    after = resume(players, link, nodes[1])
    play_turn(after)
    nodes[0].process.send_signal(signal.SIGCONT)
    before[0].closed()
    assert {"type": "ack", "id": "stale"} not in before[0].messages
    rejoined = resume(players, link, nodes[0])
    assert rejoined[0].played == after[0].played
    assert "from the past" not in str(rejoined[0].messages)
    wait_until(lambda: "mudan.server.runner.Runner" not in nodes[0].census(), seconds=20)
    play_out(rejoined)


def test_a_wallet_cannot_be_spent_twice_from_two_nodes(nodes):
    def buy_in(player, node, game):
        wish = {"game": game, "tier": "high_roller"}
        return player.http.post(node.url + "/api/seat", json=wish).status_code

    for _ in range(5):
        ann = nodes[0].player()
        with ThreadPoolExecutor(2) as threads:
            answers = list(threads.map(buy_in, [ann] * 2, nodes, ["holdem", "short-deck"]))
        me = ann.get("/api/me")
        assert (sorted(answers), me["wallet"], len(me["tables"])) == ([200, 400], 0, 1)


def test_a_rush_through_two_nodes_seats_everyone(nodes):
    crowd = [node.player() for _ in range(60) for node in nodes]
    with ThreadPoolExecutor(len(crowd)) as threads:
        links = threads.map(lambda player: player.post("/api/seat", game="holdem"), crowd)
        seated = Counter(link["table"] for link in links)
    assert seated.total() == len(crowd)
    assert max(seated.values()) == 6


def test_a_newcomer_who_keeps_losing_the_last_chair_gets_a_new_table(postgres, tmp_path):
    db, wish = postgres.new_database(), {"game": "zhajinhua"}
    with Server(tmp_path, db=db) as server:
        (full,) = {server.player().post("/api/seat", **wish)["table"] for _ in range(5)}
        engine = database.connect(database.locate(db=db))
        with engine.begin() as connection:  # As it looks while another node's player sits down.
            connection.execute(tables.update().values(people=4))
        engine.dispose()
        assert server.player().post("/api/seat", **wish)["table"] != full


def test_play_goes_on_after_postgresql_and_redis_restart(nodes, postgres, redis):
    players, link, before = mid_hand(nodes)
    postgres.stop()
    assert before[1].send("chat", text="hello?")["code"] == "storage_failed"
    assert before[0].until("stalled")["stalled"]
    postgres.start()
    between = resume(players, link)
    assert between[1].played == before[1].played
    play_turn(between)

    redis.stop()
    between[0].do("chat", text="this never crosses")
    assert between[1].closed() == 1012
    redis.start()
    after = wait_until(lambda: steady(resume(players, link)))
    assert "this never crosses" in str(after[1].messages)
    play_out(after)


def test_one_node_runs_on_postgresql_without_redis_and_a_second_is_refused(postgres, tmp_path):
    db = postgres.new_database()
    with Server(tmp_path / "a", db=db) as alone:
        _, sockets = deal_in([alone.player(), alone.player()])
        with pytest.raises(AssertionError, match="give every node --redis"):
            Server(tmp_path / "b", db=db).start()
        play_out(sockets)


def steady(sockets):
    """While the nodes find each other again, a socket may be dropped once more."""
    try:
        for socket in sockets:
            socket.do("react", reaction="clap")
    except ConnectionClosed:
        return None
    return sockets
