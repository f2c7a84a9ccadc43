"""Starting and stopping the server process."""

import asyncio
import contextlib
import signal
import socket
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import prometheus_client

from mudan.errors import MudanError
from mudan.server.app import create_app
from mudan.server.config import Config, Staging
from mudan.server.http.addresses import is_local, lan_address, url_of
from mudan.server.ops import logs, metrics
from mudan.server.services import Services
from mudan.server.transport.listener import Listener, bind
from mudan.store import database, migrate
from mudan.store.access import Store


class Listening(NamedTuple):
    url: str
    lan_url: str | None
    public_url: str | None
    database: str


def serve(config: Config, staging: Staging, on_ready: Callable[[Listening], None]) -> None:
    """Runs the room until SIGINT or SIGTERM."""
    logs.start(config.log_level)
    url = database.locate(Path(config.data) if config.data else None, config.db)
    if config.redis and database.file_of(url):
        raise MudanError("redis_needs_postgres")
    with contextlib.ExitStack() as stack:
        with database.explained(url):
            stack.enter_context(database.sole_use(url))
            listener = stack.enter_context(_listen(config.host, config.port))
            store = Store(database.connect(url, create=True, serving=True))
            stack.callback(store.close)
            with store.engine.begin() as connection:
                migrate.upgrade(connection)
        _expose_metrics(config)
        listening = _addresses(config, listener, database.describe(url))
        services = Services(config, staging, store, listening.lan_url)
        _tune()
        with asyncio.Runner(loop_factory=new_loop) as runner:
            runner.run(_run(services, listener, lambda: on_ready(listening)))


def new_loop() -> asyncio.AbstractEventLoop:
    try:
        import uvloop
    except ImportError:  # As on Windows.
        return asyncio.new_event_loop()
    return uvloop.new_event_loop()


async def _run(services: Services, listening: socket.socket, on_ready: Callable[[], None]) -> None:
    """Starts the tables before the first request, and stops them before closing their sockets."""
    loop, stopping = asyncio.get_running_loop(), asyncio.Event()

    def stop(*_: object) -> None:
        if not loop.is_closed():
            loop.call_soon_threadsafe(stopping.set)

    if threading.current_thread() is threading.main_thread():
        # Not `loop.add_signal_handler`, which Windows lacks.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, stop)
    await services.start()
    listener = Listener(create_app(services))
    await listener.start(listening)
    try:
        on_ready()
        await stopping.wait()
    finally:
        await listener.stop_accepting()
        await services.stop()
        await listener.close()


def _listen(host: str, port: int) -> socket.socket:
    try:
        return bind(host, port)
    except OSError as error:
        raise _cannot_listen(host, port, error) from None


def _cannot_listen(host: str, port: int, error: OSError) -> MudanError:
    cause = str(error.strerror or error).partition(" (while")[0]
    return MudanError("cannot_listen", address=f"{host}:{port}", cause=cause)


def _expose_metrics(config: Config) -> None:
    host, port = config.metrics_host, config.metrics_port
    if port is not None:
        try:
            prometheus_client.start_http_server(port, host, metrics.registry)
        except OSError as error:
            raise _cannot_listen(host, port, error) from None


def _addresses(config: Config, listener: socket.socket, database: str) -> Listening:
    host, port = listener.getsockname()[:2]
    if host in ("0.0.0.0", "::"):
        host, lan = "127.0.0.1", lan_address()
    else:
        lan = None if is_local(host) else host
    lan_url = url_of(lan, port) if lan else None
    return Listening(url_of(host, port), lan_url, config.public_url, database)


def _tune() -> None:
    if sys.platform != "win32":
        import resource

        # Every player is a file, and the usual soft limit is 256 or 1,024.
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 65_536 if hard == resource.RLIM_INFINITY else hard
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
    # The database's threads need the GIL back after each statement, and tables wait for them.
    sys.setswitchinterval(0.0005)
