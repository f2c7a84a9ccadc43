"""Starting and stopping the server process."""

import contextlib
import signal
import socket
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import prometheus_client
import uvicorn

from mudan.errors import MudanError
from mudan.server import connection, line, logs, metrics
from mudan.server.addresses import is_local, lan_address, url_of
from mudan.server.app import create_app
from mudan.server.config import Config, Staging
from mudan.server.site import Site
from mudan.server.sockets import FRAME_LIMIT
from mudan.store import database, migrate
from mudan.store.access import Store


class Listening(NamedTuple):
    url: str
    lan_url: str | None
    public_url: str | None
    database: str


class _Server(uvicorn.Server):
    """Starts the tables before the first request, and stops them before closing their sockets."""

    def __init__(self, site: Site, on_ready: Callable[[], None]) -> None:
        config = uvicorn.Config(
            create_app(site),
            http=connection.HttpProtocol,
            ws=line.Protocol,
            ws_max_size=FRAME_LIMIT,
            ws_per_message_deflate=False,
            lifespan="off",
            log_config=None,
            access_log=False,
            server_header=False,
            proxy_headers=bool(site.config.proxies),
            forwarded_allow_ips=site.config.proxies,
            timeout_graceful_shutdown=5,
        )
        super().__init__(config)
        self._site = site
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await self._site.start()
        await super().startup(sockets)
        self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for listener in self.servers:
            listener.close()
        await self._site.stop()
        await super().shutdown(sockets)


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
        site = Site(config, staging, store, listening.lan_url)
        server = _Server(site, lambda: on_ready(listening))
        if threading.current_thread() is threading.main_thread():
            # uvicorn raises the signal again once it has stopped. This makes that a clean exit.
            for stop in (signal.SIGINT, signal.SIGTERM):
                signal.signal(stop, server.handle_exit)
        _tune()
        server.run([listener])


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    try:
        return socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=both)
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
