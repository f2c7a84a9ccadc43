import json
import re
import socket as tcp

import pytest
from websockets.exceptions import InvalidStatus

from bench.rig.ports import free_port
from tests.support.client import Player, catch_up, play_out, play_turn
from tests.support.rooms import deal_in, open_room
from tests.support.server import Server

pytestmark = pytest.mark.slow


def cards_told(socket):
    return set(re.findall(r'"([2-9TJQKA][cdhs])"', json.dumps(socket.messages)))


@pytest.mark.parametrize("game", ["zhajinhua", "holdem", "short-deck"])
def test_a_newcomer_plays_a_hand_against_ai_players(server, game):
    ann = server.player()
    socket = ann.connect(ann.post("/api/practice", game=game))
    socket.wait(lambda s: s.seat is not None)
    play_out([socket])
    assert "won" in [event["type"] for event in socket.played]


def test_a_table_goes_on_when_the_ai_process_dies(tmp_path):
    with Server(tmp_path, pace=0.1, ai="crashing") as server:
        ann = server.player()
        socket = ann.connect(open_room(ann, chairs=2, ai_fill=True))
        socket.do("start")
        play_out([socket])
        assert {event["type"] for event in socket.played} & {"folded", "showed"}
        assert '"event": "ai_failed"' in server.log


def test_each_socket_is_told_only_its_own_cards(server):
    link, sockets = deal_in([server.player(), server.player()])
    watcher = server.player().connect(link)
    play_turn(sockets)
    catch_up([*sockets, watcher])
    first, second = map(cards_told, sockets)
    assert (len(first), len(second), first & second, cards_told(watcher)) == (2, 2, set(), set())


def test_a_command_sent_twice_acts_once_and_a_stale_one_not_at_all(server):
    _, sockets = deal_in([server.player(), server.player()])
    actor = next(socket for socket in sockets if socket.my_turn)
    call = {"turn": actor.turn["turn"], "action": {"type": "call"}}
    assert [actor.send("act", id="a", **call)["type"] for _ in range(2)] == ["ack", "ack"]
    assert actor.send("act", **call)["type"] == "error"
    assert [event["type"] for event in actor.played].count("called") == 1


def test_a_sleeping_phone_is_sent_what_it_missed(server):
    players = [server.player(), server.player()]
    link, (awake, asleep) = deal_in(players)
    asleep.close()
    awake.do("chat", text="are you there?")
    woken = players[1].connect(link, since=asleep.seq)
    numbers = [message["seq"] for message in woken.messages if message["type"] == "update"]
    assert numbers == list(range(asleep.seq + 1, woken.seq + 1))
    assert "are you there?" in json.dumps(woken.messages)


@pytest.mark.parametrize(
    ("message", "code"),
    [
        ("", "bad_message"),
        ("[]", "bad_message"),
        (b"\xff\xfe", "bad_message"),
        ("[" * 4_000, "bad_message"),
        ('{"type": "deal", "id": "1"}', "bad_message"),
        ('{"type": "chat", "id": "1", "text": "\\ud800"}', "bad_message"),
        (
            '{"type": "act", "id": "1", "turn": %s, "action": {"type": "fold"}}' % 10**20,
            "bad_message",
        ),
        ('{"type": "start", "id": "1", "deck": "As"}', "bad_message"),
        ('{"type": "chat", "id": "1", "text": "%s"}' % ("x" * 5_000), "message_too_large"),
    ],
    ids=range(9),
)
def test_a_bad_message_gets_a_code_and_disturbs_nobody(server, message, code):
    ann = server.player()
    socket = ann.connect(open_room(ann))
    before = socket.seq
    socket.connection.send(message)
    assert socket.until("error")["code"] == code
    socket.connection.send('{"type": "ping"}')
    socket.until("pong")
    assert socket.seq == before


def test_a_socket_is_closed_with_its_reason(server):
    ann, bo, stranger = server.player(), server.player(), Player(server.url)
    link = open_room(ann)
    assert stranger.dial(link).closed() == 4401
    assert ann.dial("gone").closed() == 4404
    assert ann.dial(link, since=10**20).until("error")["code"] == "bad_request"
    host, guest, loud = ann.connect(link), bo.connect(link), bo.connect(link)
    loud.connection.send("x" * 70_000)
    assert loud.closed() == 1009
    assert guest.send("lock", locked=True)["type"] == "error"
    host.do("lock", locked=True)
    assert server.player().dial(link).closed() == 4403
    host.do("remove", player=bo.id)
    assert guest.closed() == 4410


def test_a_close_is_sent_once_because_browsers_hide_the_code_otherwise(server):
    with tcp.create_connection(("127.0.0.1", server.port), timeout=60) as raw:
        raw.sendall(
            b"GET /ws/any HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
            b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
        )
        code, heard = (4401).to_bytes(2), b""
        while not heard.endswith(b"\x88\x02" + code):
            heard += (more := raw.recv(4_096))
            assert more
        raw.sendall(b"\x88\x82\0\0\0\0" + code)
        assert raw.recv(4_096) == b""


@pytest.mark.parametrize("origin", ["https://elsewhere.example", "null", "http://127.0.0.1:1"])
def test_another_sites_page_cannot_open_a_socket(server, origin):
    ann = server.player()
    link = open_room(ann)
    with pytest.raises(InvalidStatus, match="403"):
        ann.dial(link, origin=origin)
    assert ann.connect(link, origin=server.url).room


def test_a_client_that_stops_reading_is_cut_off_and_can_resume(tmp_path):
    with Server(tmp_path, metrics_port=(port := free_port())) as server:
        ann, bo = server.player(), server.player()
        link = open_room(ann)
        narrow = tcp.socket()
        narrow.setsockopt(tcp.SOL_SOCKET, tcp.SO_RCVBUF, 2_048)
        narrow.connect(("127.0.0.1", server.port))
        deaf, talker = bo.connect(link, sock=narrow, max_queue=1), ann.connect(link)
        for _ in range(3_000):
            talker.do("chat", text="🀄" * 200)
            if bo.id not in [player["id"] for player in talker.room["players"]]:
                break
        assert "mudan_cut_off_total 1.0" in ann.http.get(f"http://127.0.0.1:{port}/metrics").text
        assert bo.connect(link, since=deaf.seq).seq > talker.seq


def test_bad_settings_are_refused_by_field_for_a_new_room_and_for_an_open_one(server):
    ann, bad = server.player(), {"game": {"name": "zhajinhua"}, "chips": 0}
    over_http = ann.http.post(f"{server.url}/api/rooms", json=bad).json()["error"]
    over_socket = ann.connect(open_room(ann)).send("configure", settings=bad)
    for error in over_http, over_socket:
        assert (error["code"], error["params"]["field"]) == ("bad_room_setting", "chips")
    assert "Starting chips" in over_http["message"]
