"""A child process for work that would hold up the event loop. Threads would share its GIL."""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from mudan.errors import MudanError
from mudan.server.ops import logs

log = logging.getLogger(__name__)

T = TypeVar("T")


class Worker:
    """Starts at its first call, and again after it dies or overruns. It ends with its parent."""

    def __init__(self, name: str, *, niceness: int, patience: float, most_waiting: int) -> None:
        self._name = name
        self._niceness = niceness
        self._patience = patience
        self._room = most_waiting
        self._thread = ThreadPoolExecutor(1, name)
        self._child: tuple[BaseProcess, Connection] | None = None
        self._closed = False

    async def call(self, function: Callable[..., T], *args: Any) -> T:
        if self._room == 0:
            raise MudanError("busy")
        self._room -= 1
        try:
            loop = asyncio.get_running_loop()
            result: T = await loop.run_in_executor(self._thread, self._exchange, function, args)
            return result
        finally:
            self._room += 1

    def _exchange(self, function: Callable[..., Any], args: tuple[Any, ...]) -> Any:
        if self._child is None or wait([self._child[0].sentinel], 0):
            self._child = self._start()
        process, pipe = self._child
        try:
            pipe.send((function, args))
            if not pipe.poll(self._patience):
                raise TimeoutError
            result, error = pipe.recv()
        except (EOFError, OSError):
            process.kill()
            wait([process.sentinel])
            raise MudanError("busy") from None
        if error is not None:
            raise error
        return result

    def _start(self) -> tuple[BaseProcess, Connection]:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(theirs, self._niceness), name=self._name)
        process.daemon = True
        process.start()
        theirs.close()
        threading.Thread(target=self._watch, args=(process,), daemon=True).start()
        return process, ours

    def _watch(self, process: BaseProcess) -> None:
        process.join()
        if not self._closed:
            log.error("worker_died", extra={"worker": self._name, "status": process.exitcode})

    def close(self) -> None:
        self._closed = True
        self._thread.shutdown(wait=False, cancel_futures=True)
        if self._child is not None:
            self._child[0].kill()


def _serve(pipe: Connection, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole process group.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if sys.platform != "win32":
        os.nice(niceness)
    logs.start("warning")
    try:
        while True:
            function, args = pipe.recv()
            pipe.send(_attempt(function, args))
    except (EOFError, OSError):
        os._exit(0)  # The server has gone. Do not wait for a kernel that is being compiled.


def _attempt(function: Callable[..., Any], args: tuple[Any, ...]) -> tuple[Any, MudanError | None]:
    try:
        return function(*args), None
    except MudanError as error:
        return None, error
    except Exception:
        log.exception("worker_failed")
        return None, MudanError("internal")
