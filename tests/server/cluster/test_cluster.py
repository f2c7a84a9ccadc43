"""Two nodes, with a real PostgreSQL and a real Redis."""

import asyncio
import contextlib
import signal
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa
from websockets.exceptions import ConnectionClosed, InvalidStatus

from mudan.errors import MudanError
from mudan.store import database
from mudan.store.access import Store
from mudan.store.schema import analysis_queue, tables
from tests.server.http.test_coach import file_of, keep, review
from tests.support.client import catch_up, play_out, play_turn
from tests.support.clubs import found_club, read_standings
from tests.support.rooms import deal_in
from tests.support.server import Server, wait_until
from tests.support.services import Postgres
from tests.support.stored import faults_in

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def postgres(program):
    with Postgres(program("pg_ctl")) as service:
        yield service


@pytest.fixture
def nodes(postgres, redis, tmp_path):
    shared = {"db": postgres.new_database(), "redis": redis.url}
    with Server(tmp_path / "a", **shared) as first, Server(tmp_path / "b", **shared) as second:
        yield first, second
    assert faults_in(shared["db"]) == []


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


def test_a_sign_out_on_one_node_closes_the_sockets_on_the_other(nodes):
    players, _, sockets = mid_hand(nodes)
    guest = players[1]
    device = guest.get("/api/me/devices")["current"]
    cookie = {"Cookie": f"mudan={guest.http.cookies['mudan']}"}
    answer = guest.http.post(f"{nodes[0].url}/api/me/devices/{device}/sign-out", headers=cookie)
    assert answer.status_code == 200
    assert sockets[1].closed() == 4401


def test_a_frozen_node_that_wakes_cannot_write(nodes):
    players, link, before = mid_hand(nodes)
    nodes[0].send_signal(signal.SIGSTOP)
    before[0].connection.send('{"type": "chat", "id": "stale", "text": "from the past"}')
    after = resume(players, link, nodes[1])
    play_turn(after)
    nodes[0].send_signal(signal.SIGCONT)
    before[0].closed()
    assert {"type": "ack", "id": "stale"} not in before[0].messages
    rejoined = resume(players, link, nodes[0])
    assert rejoined[0].played == after[0].played
    assert "from the past" not in str(rejoined[0].messages)
    wait_until(lambda: "mudan.server.tables.runner.Runner" not in nodes[0].census(), seconds=20)
    play_out(rejoined)


def test_what_postgresql_cannot_look_for_is_not_its_failure(nodes):
    node, ann = nodes[0], nodes[0].player()
    with pytest.raises(InvalidStatus, match="404"):
        ann.dial("a%00b")
    for path in ("/api/tables/a%00b", "/api/tables/%ff", "/api/shared/%00", "/api/hands?table=%00"):
        assert ann.http.get(node.url + path).status_code == 404
    assert ann.error("/api/join", code="\0") == "room_not_found"
    assert ann.get("/healthz") == {"status": "ok"}
    assert "storage_failed" not in node.log


def test_a_value_that_postgresql_refuses_does_not_mark_it_as_failed(postgres):
    store = Store(database.connect(database.locate(db=postgres.new_database())))
    with contextlib.closing(store), pytest.raises(MudanError) as raised:
        asyncio.run(store.read(lambda connection: connection.scalar(sa.select(sa.literal("\0")))))
    assert (raised.value.code, store.failing) == ("not_found", False)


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


def test_a_club_puts_a_member_out_of_a_table_on_another_node(nodes):
    owner, member = nodes[0].player("Ann"), nodes[1].player("Bo")
    club = found_club(owner, member)
    room = owner.post(club + "/rooms", settings={"game": {"name": "holdem"}, "clock": None})
    sockets = [owner.connect(room), member.connect(room)]
    sockets[1].do("sit")
    sockets[0].do("start")
    sockets[0].wait(lambda socket: socket.turn)
    catch_up(sockets)
    next(socket for socket in sockets if socket.my_turn).act("fold")
    assert [rank for rank, *_ in read_standings(member, club)] == [1, 2]
    assert member.get(club)["tables"][0]["people"] == 2
    owner.url = nodes[1].url
    owner.post(f"{club}/members/{member.get(club)['you']}/remove")
    assert sockets[1].closed() == 4410
    assert member.dial(room).closed() == 4404


def test_two_nodes_share_the_analysis_and_one_finishes_what_the_other_dropped(nodes):
    player = nodes[0].player()
    engine = database.connect(database.locate(db=nodes[0].settings["db"]))

    def busy_nodes():
        with engine.connect() as connection:
            return set(connection.scalars(sa.select(analysis_queue.c.node))) - {None}

    # While the grades cannot be saved, each node keeps the one hand that it has taken.
    with engine.begin() as connection:
        connection.execute(sa.text("LOCK TABLE mistakes_made IN EXCLUSIVE MODE"))
        assert keep(player, file_of(5))["added"] == 5
        wait_until(lambda: len(busy_nodes()) == 2)
        nodes[0].kill()
    player.url = nodes[1].url
    found = review(player, "?imported=all")
    assert (found["failed"], found["summary"]["graded"]) == (0, 5)
    assert player.get("/api/drills")["count"] == 5
    engine.dispose()
