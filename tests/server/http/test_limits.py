import json
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from socket import has_dualstack_ipv6

import psutil
import pytest

from mudan.server.http.addresses import client_of
from tests.support.client import Player
from tests.support.rooms import open_room
from tests.support.server import Server, wait_until

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("limits"), throttles=True) as running:
        yield running


def test_guessing_codes_is_throttled_whatever_address_is_claimed(server):
    code = open_room(server.player())["code"]
    friend = Player(server.url)
    assert {friend.post("/api/join", code=code)["code"] for _ in range(15)} == {code}
    answers = [
        Player(server.url, headers={"X-Forwarded-For": f"192.0.2.{n}"}).error("/api/join", code="0")
        for n in range(20)
    ]
    assert answers[:10] == ["room_not_found"] * 10
    assert answers.count("too_many_requests") >= 5


def test_a_host_and_a_guest_get_in_however_much_they_or_strangers_mistype(server):
    host, guest = server.player(), server.player()
    link = open_room(host)
    for mistyping in (host, Player(server.url)):
        assert "too_many_requests" in {mistyping.error("/api/join", code="0") for _ in range(15)}
    assert host.post("/api/join", code=link["code"]) == link
    assert guest.post("/api/join", code=link["code"]) == link


def test_a_flood_is_refused_then_shut_out_and_others_play_on(server):
    ann, bo = server.player(), server.player()
    link = open_room(ann)
    host, flooder = ann.connect(link), bo.connect(link)
    flood = [json.dumps({"type": "chat", "id": str(n), "text": "spam"}) for n in range(30)]
    for message in flood:
        flooder.connection.send(message)
    assert flooder.until("error")["code"] == "too_many_requests"
    # One write, so that the server cannot close the socket while this is still sending.
    flooder.connection.socket.sendall((b"\x81\x8f\0\0\0\0" + b'{"type":"ping"}') * 1_000)
    assert flooder.closed() == 4429
    host.do("chat", text="hello")
    assert json.dumps(host.messages).count("spam") < 15


def test_a_new_socket_does_not_renew_a_players_allowance(server):
    ann = server.player()
    link = open_room(ann)
    sockets = [ann.connect(link) for _ in range(4)]
    answers = [socket.send("chat", text="hi").get("code") for socket in sockets * 7]
    assert "too_many_requests" in answers


def test_a_flood_of_protocol_pings_is_dropped(server):
    ann = server.player()
    socket = ann.connect(open_room(ann))
    socket.connection.socket.sendall(b"\x89\x80\0\0\0\0" * 1_000)
    assert socket.closed() == 1006


def test_a_player_has_only_so_many_sockets(server):
    ann = server.player()
    link = open_room(ann)
    for _ in range(16):
        ann.connect(link)
    assert ann.dial(link).until("error")["code"] == "too_many_sockets"


def test_a_full_server_turns_newcomers_away_and_keeps_its_tables(tmp_path):
    with Server(tmp_path, max_players=2, max_tables=1) as server:
        ann, bo, late = (server.player() for _ in range(3))
        link = open_room(ann)
        assert bo.error("/api/practice", game="holdem") == "server_full"
        ann.connect(link)
        bo.connect(link).do("sit")
        answer = late.http.post(server.url + "/api/seat", json={"game": "holdem"})
        assert (answer.status_code, answer.json()["error"]["code"]) == (503, "server_full")
        assert late.dial(link).until("error")["code"] == "server_full"
        ann.connect(link).do("start")
        assert "server_full" in server.log


def test_no_table_is_opened_while_the_ai_players_are_behind(tmp_path):
    with Server(tmp_path, pace=0.05, ai="pondering") as server:
        ann, late = server.player(), server.player()
        link = open_room(ann)

        def one_more_is_refused():
            player = server.player()
            answer = player.http.post(server.url + "/api/practice", json={"game": "holdem"})
            if answer.is_success:
                player.connect(answer.json())
            return answer.is_error and answer.json()["error"]["code"]

        assert wait_until(one_more_is_refused) == "server_full"
        late.connect(link).do("sit")
        (tmp_path / "hurry").touch()
        wait_until(lambda: not one_more_is_refused())


def test_a_server_on_both_kinds_of_address_trusts_a_proxy_on_loopback(tmp_path):
    if not has_dualstack_ipv6():
        pytest.skip("this machine has no IPv6")
    with Server(
        tmp_path, host="::", public_url="https://cards.example.org", throttles=True
    ) as room:
        guests = [Player(room.url, headers={"X-Forwarded-For": f"192.0.2.{n}"}) for n in range(15)]
        assert {guest.error("/api/join", code="0") for guest in guests} == {"room_not_found"}


def test_files_that_are_being_read_hold_up_no_calculation(tmp_path):
    with Server(tmp_path) as server, ThreadPoolExecutor(1) as threads:
        ann = server.player()
        drop = partial(ann.http.post, server.url + "/api/replay", content=b"no hands")
        drop()
        workers = psutil.Process(server.process.pid).children()
        [reader] = [child for child in workers if "spawn_main" in str(child.cmdline())]
        reader.suspend()  # As good as a very long file.
        try:
            waiting = threads.submit(drop)
            assert ann.post("/api/odds/grid", game={"name": "holdem"}, range="AKs")["cells"]
            assert not waiting.done()
        finally:
            reader.resume()


def test_an_ipv6_network_counts_as_one_client():
    assert client_of("2001:db8::1") == client_of("2001:db8::2") != client_of("2001:db8:0:1::1")
    assert client_of("::ffff:192.0.2.1") == client_of("192.0.2.1") != client_of("192.0.2.2")
