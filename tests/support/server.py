"""A real server process on a free loopback port."""

import json
import multiprocessing
import os
import resource
import signal
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from bench.rig.ports import free_port
from tests.support import launch
from tests.support.client import Player

ROOT = Path(__file__).parents[2]

# Importing the server is most of the cost of starting one, and the tests start over a hundred.
_PROCESSES = multiprocessing.get_context("forkserver")
_PROCESSES.set_forkserver_preload(["mudan.server.run"])


def wait_until(condition, seconds=90):
    """Returns the condition's first true value."""
    give_up = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < give_up, "the condition never came true"
        time.sleep(0.05)
    return value


class Server:
    """Use it in a `with`. It keeps its port and its data when it is killed and started again.

    `pace` scales the table's pauses. `ai` is None for the real AI players, or the name of
    one of the `stand_ins`. `client` is the folder of a built client. Every test comes from one
    address, so the throttles are off unless asked for. Other keywords are settings, as in the TOML
    file, or `linger`, or `uvloop=False`.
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
            "client": client,
            "ai": ai,
            "throttles": throttles,
            "settings": {"port": free_port(), "data": str(self.data)} | settings,
        }
        self.settings = self._plan["settings"]
        self.port = self.settings["port"]
        self.stack(*decks)

    def stack(self, *decks):
        """Sets the top cards, as in "As Kh 7c", of the next hands dealt at any of its tables."""
        for deck in decks:
            draft = self.folder / f"{time.time_ns()}.draft"
            draft.write_text(deck, encoding="utf-8")
            draft.rename(draft.with_suffix(".deck"))

    def start(self):
        ours, theirs = _PROCESSES.Pipe(duplex=False)
        self.process = _PROCESSES.Process(
            target=launch.main, args=(self.folder, self._plan, theirs)
        )
        with ours:
            with theirs:
                self.process.start()
            try:
                self.url = ours.recv()
            except EOFError:
                self.process.join(60)
                raise AssertionError(f"the server did not start:\n{self.log}") from None
        return self

    def send_signal(self, number):
        os.kill(self.process.pid, number)

    def kill(self):
        """`kill -9`."""
        self.process.kill()
        self.process.join()

    def stop(self):
        """Asks it to stop, and returns its exit status."""
        self.process.terminate()
        self.process.join(60)
        assert self.process.exitcode is not None, "the server did not stop"
        return self.process.exitcode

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
        self.send_signal(signal.SIGUSR1)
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
