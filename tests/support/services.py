"""Real PostgreSQL, PgBouncer, Redis and nginx, each on a loopback port within a `with`."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import textwrap
from contextlib import contextmanager
from pathlib import Path

import psycopg

from bench.rig.ports import free_port
from tests.support.server import wait_until


class _Service:
    stop_signal = signal.SIGTERM
    user = None

    def __init__(self, program):
        self.program = Path(program)
        self.port = free_port()
        self.process = None

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="mudan-"))
        self.prepare()
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def prepare(self):
        pass

    def start(self):
        with (self.folder / "output").open("a") as log:
            self.process = subprocess.Popen(
                self.command(), cwd=self.folder, stdout=log, stderr=log, user=self.user
            )
        wait_until(lambda: self.process.poll() is not None or self.ready())
        assert self.process.poll() is None, (self.folder / "output").read_text()

    def stop(self):
        self.process.send_signal(self.stop_signal)
        self.process.wait(60)

    def ready(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


class Postgres(_Service):
    """Takes the path of `pg_ctl`, to find the programs beside it."""

    stop_signal = (
        signal.SIGQUIT
    )  # As abrupt as a crash: it recovers from its log at the next start.
    user = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.

    def prepare(self):
        self._databases = 0
        self._bin = self.program.resolve().parent
        if self.user:
            shutil.chown(self.folder, self.user)
        options = ["--username=mudan", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync"]
        subprocess.run(
            [self._bin / "initdb", *options, "data"],
            cwd=self.folder,
            user=self.user,
            check=True,
            capture_output=True,
        )

    def command(self):
        where = ["-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        # Tests kill the database and never the machine, so nothing need reach the disk.
        return [self._bin / "postgres", "-D", "data", "-F", *where]

    @property
    def url(self):
        return f"postgresql://mudan@127.0.0.1:{self.port}/postgres"

    def ready(self):
        try:
            psycopg.connect(self.url).close()
        except psycopg.OperationalError:
            return False
        return True

    def new_database(self):
        """A schema of its own, which is much quicker to make and delete than a database."""
        self._databases += 1
        self._execute(f"CREATE SCHEMA room{self._databases}")
        return f"{self.url}?options=-csearch_path%3Droom{self._databases}"

    @contextmanager
    def copy_of(self, template, name):
        """Gives the URL of a database that starts as another is."""
        self._execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        yield self.url.removesuffix("postgres") + name
        self._execute(f"DROP DATABASE {name} WITH (FORCE)")

    def _execute(self, statement):
        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute(statement)


class PgBouncer(_Service):
    """Stands before `postgres`, in one of its pool modes."""

    stop_signal = signal.SIGKILL
    user = Postgres.user

    def __init__(self, program, postgres, mode):
        super().__init__(program)
        self._settings = f"""
            [databases]
            * = host=127.0.0.1 port={postgres.port} user=mudan
            [pgbouncer]
            listen_addr = 127.0.0.1
            listen_port = {self.port}
            unix_socket_dir =
            auth_type = any
            pool_mode = {mode}
            server_round_robin = 1
        """

    def command(self):
        (self.folder / "pgbouncer.ini").write_text(textwrap.dedent(self._settings))
        self.folder.chmod(0o755)
        return [self.program, "pgbouncer.ini"]


class Redis(_Service):
    stop_signal = signal.SIGKILL

    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}"

    def command(self):
        return [self.program, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]


class Nginx(_Service):
    """Runs `site`, a file of the kind that goes in sites-enabled."""

    site = ""

    def command(self):
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        scratch = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        (self.folder / "nginx.conf").write_text(
            "daemon off; master_process off; pid nginx.pid; error_log stderr; events {}\n"
            f"http {{ access_log off; {scratch}\n{self.site}\n}}"
        )
        return [self.program, "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]
