"""Finding and opening a room's database."""

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import platformdirs
import sqlalchemy as sa
from filelock import FileLock, Timeout

from mudan.errors import MudanError

FILE_NAME = "mudan.sqlite3"
SQLITE_PATIENCE = 5.0
"""Seconds to wait for another program's lock."""

_OLDEST_SQLITE = (3, 35)  # The first with RETURNING.


def locate(data: Path | None = None, db: str | None = None) -> sa.URL:
    """The database that `--db` names, or else the one in the data folder."""
    if db is None:
        folder = data or platformdirs.user_data_path("mudan", appauthor=False)
        return sa.URL.create("sqlite", database=str(folder.expanduser().absolute() / FILE_NAME))
    try:
        url = sa.make_url(db)
    except (sa.exc.ArgumentError, ValueError):
        raise MudanError("bad_database_url") from None
    if url.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
        return sa.URL.create("sqlite", database=str(Path(str(url.database)).absolute()))
    raise MudanError("bad_database_url")


def file_of(url: sa.URL) -> Path | None:
    return Path(str(url.database)) if url.drivername == "sqlite" else None


def describe(url: sa.URL) -> str:
    """Names a database without its password, which a URL's query may also hold."""
    return str(file_of(url) or url.set(drivername="postgresql", query={}).render_as_string())


def connect(url: sa.URL, *, create: bool = False, serving: bool = False) -> sa.Engine:
    """An engine whose errors never quote the data, which includes hidden cards."""
    path = file_of(url)
    if path is None:
        options: dict[str, Any] = {"connect_timeout": 3, "tcp_user_timeout": 5000, **url.query}
        options["client_encoding"] = "utf8"  # Or a SQL_ASCII database would answer with bytes.
        try:
            engine = sa.create_engine(url, hide_parameters=True, connect_args=options, pool_size=8)
        except ImportError:
            raise MudanError("cluster_extra_missing") from None
        sa.event.listen(engine, "connect", _prepare_postgres)
        if serving:
            sa.event.listen(engine, "begin", _begin_postgres)
        return engine
    if serving and sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        need = ".".join(map(str, _OLDEST_SQLITE))
        raise MudanError("sqlite_too_old", have=sqlite3.sqlite_version, need=need)
    if not path.exists():
        if not create:
            raise MudanError("database_missing", database=str(path))
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)  # It holds the cards of hands in play.
    elif not os.access(path, os.R_OK | (os.W_OK if serving else 0)):
        raise MudanError("database_failed", database=str(path), cause=os.strerror(errno.EACCES))
    options = {"timeout": SQLITE_PATIENCE}
    engine = sa.create_engine(url, hide_parameters=True, connect_args=options, pool_size=8)
    sa.event.listen(engine, "connect", _prepare_sqlite)
    sa.event.listen(engine, "begin", _begin_sqlite)
    return engine


def _prepare_postgres(connection: Any, _record: Any) -> None:
    """A pooler may give each transaction to another backend, which has prepared no statement.

    It shows itself by making up the process id that it reports at the start.
    """
    (backend,) = connection.execute("SELECT pg_backend_pid()").fetchone()
    connection.rollback()
    if backend != connection.info.backend_pid:
        connection.prepare_threshold = None


def _begin_postgres(connection: sa.Connection) -> None:
    """A frozen node must not keep its row locks, or nobody could take over its tables.

    The limit is set for each transaction, because a pooler keeps no session's settings.
    """
    if not connection.get_execution_options().get("reading"):
        connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 4000")


def _prepare_sqlite(connection: sqlite3.Connection, _record: Any) -> None:
    connection.isolation_level = None  # The driver would begin late, and never for reads or DDL.
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "fullfsync=ON", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin_sqlite(connection: sa.Connection) -> None:
    reading = connection.get_execution_options().get("reading")
    connection.exec_driver_sql("BEGIN" if reading else "BEGIN IMMEDIATE")


@contextmanager
def reading(engine: sa.Engine) -> Iterator[sa.Connection]:
    """A transaction that sees one moment of the database and blocks no writer."""
    with engine.connect() as connection:
        connection.execution_options(reading=True)
        if engine.dialect.name == "postgresql":
            connection.execution_options(isolation_level="REPEATABLE READ")
        with connection.begin():
            yield connection


@contextmanager
def sole_use(url: sa.URL) -> Iterator[None]:
    """Keeps other servers off a SQLite file. The system frees the lock if this process dies."""
    path = file_of(url)
    if path is None:
        yield
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(os.path.realpath(path) + ".lock", thread_local=False)
    try:
        lock.acquire(timeout=1)
    except Timeout:
        raise MudanError("database_in_use", database=str(path)) from None
    try:
        yield
    finally:
        lock.release()


def cause_of(error: BaseException) -> str:
    """The driver's first line. Later lines may quote a row."""
    lines = str(getattr(error, "orig", None) or error).strip().splitlines()
    return lines[0] if lines else type(error).__name__


@contextmanager
def explained(url: sa.URL) -> Iterator[None]:
    """Turns the failures of a database or its disk into an error that a command can print."""
    try:
        yield
    except (sa.exc.SQLAlchemyError, sqlite3.Error, OSError) as error:
        raise MudanError("database_failed", database=describe(url), cause=cause_of(error)) from None
