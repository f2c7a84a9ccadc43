"""A server in a process of its own, and what it costs."""

import contextlib
import resource
import signal
import subprocess
import sys
from http.client import HTTPConnection
from pathlib import Path
from typing import Self

import psutil

from rig.ports import free_port
from rig.wire import HOST

_BENCH = Path(__file__).parents[1]
MUDAN = [sys.executable, "-c", "from mudan.cli.main import main; main()"]


def prepare() -> None:
    """Allows a socket for each player, and lets a bench that is stopped end its servers."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    wanted = 65_536 if hard == resource.RLIM_INFINITY else hard
    with contextlib.suppress(ValueError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def metrics(port: int) -> dict[str, float]:
    with contextlib.closing(HTTPConnection(HOST, port)) as connection:
        connection.request("GET", "/")
        lines = connection.getresponse().read().decode().splitlines()
    return {name: float(value) for name, value in (x.rsplit(" ", 1) for x in lines if x[0] != "#")}


class Process:
    """Runs `command --port N` for the length of a `with`. It must print its address when ready."""

    def __init__(self, *command: str) -> None:
        self.port = free_port()
        self._command = [*command, "--port", str(self.port)]

    def start(self) -> None:
        self._child = subprocess.Popen(self._command, cwd=_BENCH, stdout=subprocess.PIPE, text=True)
        self._watched = psutil.Process(self._child.pid)
        assert self._child.stdout is not None
        if "http:" not in self._child.stdout.readline():
            raise RuntimeError("the server did not start")

    def kill(self) -> None:
        self._child.kill()
        self._child.wait()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def rss_mb(self) -> float:
        """With its worker processes."""
        family = [self._watched, *self._watched.children()]
        return sum(process.memory_info().rss for process in family) / 1e6

    def cpu_seconds(self) -> float:
        """Of all its threads."""
        return sum(self._watched.cpu_times()[:2])

    def workers_cpu_seconds(self) -> float:
        return sum(sum(child.cpu_times()[:2]) for child in self._watched.children())


def room(*flags: str) -> Process:
    """`mudan serve`, as anyone runs it."""
    return Process(*MUDAN, "serve", "--trusted-proxy", HOST, "--log-level", "warning", *flags)


def hurried_room(*flags: str) -> Process:
    """The same server with no pauses for people to watch, and no limit on a socket's rate."""
    return Process(sys.executable, "-m", "rig.hurried", *flags)
