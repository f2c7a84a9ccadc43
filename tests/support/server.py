"""A real server process on a free loopback port."""

import json
import resource
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from bench.rig.ports import free_port
from tests.support.client import Player

ROOT = Path(__file__).parents[2]


def wait_until(condition, seconds=90):
    """Returns the condition's first true value."""
    give_up = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < give_up, "the condition never came true"
        time.sleep(0.05)
    return value


class Server:
    """Use it in a `with`. It keeps its port and its data when it is killed and started again.

    `pace` scales the table's pauses. `ai` is None for the real AI players, or the name of a
    stand-in in `launch`. `client` is the folder of a built client. Every test comes from one
    address, so the throttles are off unless asked for. Other keywords are settings, as in the TOML
    file, or `linger`.
    """

    def __init__(
        self, folder, *, pace=1.0, decks=(), client=None, ai=None, throttles=False, **settings
    ):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.data = self.folder / "data"
        self.process = None
        self.url = None
        self._players = []
        self._plan = {
            "pace": pace,
            "client": client and str(client),
            "ai": ai,
            "throttles": throttles,
            "settings": {"port": free_port(), "data": str(self.data)} | settings,
        }
        self.port = self._plan["settings"]["port"]
        self.stack(*decks)

    def stack(self, *decks):
        """Sets the top cards, as in "As Kh 7c", of the next hands dealt at any of its tables."""
        for deck in decks:
            draft = self.folder / f"{time.time_ns()}.draft"
            draft.write_text(deck, encoding="utf-8")
            draft.rename(draft.with_suffix(".deck"))

    def start(self):
        (self.folder / "launch.json").write_text(json.dumps(self._plan))
        with (self.folder / "server.log").open("a") as log:
            command = [sys.executable, "-m", "tests.support.launch", str(self.folder)]
            self.process = subprocess.Popen(
                command, cwd=ROOT, stdout=subprocess.PIPE, stderr=log, text=True
            )
        with self.process.stdout as output:
            self.url = output.readline().strip()
        assert self.url, f"the server did not start:\n{self.log}"
        return self

    def kill(self):
        """`kill -9`."""
        self.process.kill()
        self.process.wait()

    def stop(self):
        """Asks it to stop, and returns its exit status."""
        self.process.terminate()
        return self.process.wait(60)

    @contextmanager
    def full_disk(self):
        """For the length of a `with`, it can write to no file."""
        if not hasattr(resource, "prlimit"):
            pytest.skip("needs Linux's prlimit")
        size = resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, (1, size[1]))
        yield
        resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, size)

    def census(self):
        """The types of the objects in its memory."""
        report = self.folder / "census.json"
        report.unlink(missing_ok=True)
        self.process.send_signal(signal.SIGUSR1)
        wait_until(report.exists)
        return set(json.loads(report.read_text()))

    @property
    def log(self):
        return (self.folder / "server.log").read_text()

    def player(self, name=None, **options):
        """A newcomer with a cookie."""
        player = Player(self.url, **options)
        self._players.append(player)
        player.sign_up(name)
        return player

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
        for player in self._players:
            player.close()
