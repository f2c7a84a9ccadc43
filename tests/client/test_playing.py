import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from bench.rig.ports import free_port
from mudan import MudanError, Raise, bots, client
from mudan.client.line import refusal as refusal_of
from tests.support.rooms import room_with_ai
from tests.support.server import Server, wait_until

pytestmark = pytest.mark.slow

MY_BOTS = """
from mudan import Raise
class Wild:
    def choose(self, view):
        return Raise(1)
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("bots"), pace=0.02, ai="calling") as server:
        yield server


def bot_in(socket):
    return next((player for player in socket.room["players"] if player["bot"]), None)


def test_a_bot_plays_on_through_a_crash_of_the_server(server):
    link, _ = room_with_ai(server, "zhajinhua")
    asked = []

    class Crasher:
        def choose(self, view):
            asked.append(view)
            if len(asked) == 2:
                server.kill()
                server.start()
            return bots.create("tight").choose(view)

    assert client.play(link, Crasher(), hands=3) != 0
    assert asked[2] == asked[1]


def test_the_host_removes_a_bot_for_good(server):
    link, host = room_with_ai(server)
    with ThreadPoolExecutor() as pool:
        playing = pool.submit(client.play, f" {link}?lang=ja", bots.create("casual"))
        host.wait(bot_in)
        host.do("remove", player=bot_in(host)["id"])
        with pytest.raises(MudanError, match="host has removed"):
            playing.result(60)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_the_command_seats_a_class_reports_faults_and_leaves_when_stopped(server, tmp_path, stop):
    link, host = room_with_ai(server)
    (tmp_path / "mine.py").write_text(MY_BOTS)
    log = tmp_path / "log"
    with log.open("w") as errors:
        command = [sys.executable, "-m", "mudan", "bot", link, "mine:Wild"]
        with subprocess.Popen(command, cwd=tmp_path, stdout=errors, stderr=errors) as process:
            try:
                wait_until(lambda: "checked or folded after a fault" in log.read_text())
                host.wait(bot_in)
                assert bot_in(host)["name"] == "Wild"
            finally:
                process.send_signal(stop)
    host.wait(lambda socket: bot_in(socket)["chair"] is None)
    assert process.returncode == 0
    assert "Its result in chips: " in log.read_text().splitlines()[-1]


def test_numpys_integers_are_played_and_an_exit_is_a_fault_as_in_the_arena(server, caplog):
    link, host = room_with_ai(server)
    asked = []

    class Careless:
        def choose(self, view):
            asked.append(view)
            return Raise(np.int64(view.legal.raise_to[0])) if len(asked) == 1 else sys.exit(3)

    client.play(link, Careless(), hands=1)
    assert asked[1].paid[asked[1].seat] == 200
    assert "SystemExit: 3" in caplog.text
    host.wait(lambda socket: bot_in(socket) and bot_in(socket)["chair"] is None)


def test_a_bot_that_runs_out_of_time_is_told_so_and_plays_on(server, caplog):
    link, host = room_with_ai(server)
    settings = {"game": {"name": "holdem"}, "chairs": 3, "clock": 5}
    host.do("configure", settings=settings)
    asked = []

    class Slow:
        def choose(self, view):
            asked.append(view)
            if len(asked) == 1:
                host.wait(lambda socket: socket.turn and socket.turn["seat"] == view.seat)
                turn = host.turn["turn"]
                host.wait(lambda socket: socket.turn and socket.turn["turn"] > turn)
            return bots.create("always-call").choose(view)

    client.play(link, Slow(), hands=3)
    assert "too late" in caplog.text
    assert len(asked) > 1


@pytest.mark.parametrize(("code", "words"), [("knocked", "room's link"), ("new_rule", "new_rule")])
def test_a_knock_and_a_later_servers_refusal_are_explained(code, words):
    assert words in str(refusal_of({"code": code, "params": {}}))


def test_a_wrong_link_and_a_closed_room_are_explained(server):
    link, host = room_with_ai(server)
    host.do("lock", locked=True)
    causes = {
        "holdem": "bot_bad_link",
        f"{server.url}/play/holdem": "bot_bad_link",
        f"{server.url}/r/ABCDEFGH": "room_not_found",
        f"http://127.0.0.1:{free_port()}/r/ABCDEFGH": "bot_no_server",
        "http://127.0.0.1:port/r/ABCDEFGH": "bot_no_server",
        link: "room_locked",
    }
    for url, code in causes.items():
        with pytest.raises(MudanError) as refusal:
            client.play(url, bots.create("random"))
        assert (refusal.value.code, "{" in str(refusal.value)) == (code, False)
