"""The database as the event loop uses it: nothing here holds it up for long."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from typing import Concatenate, ParamSpec, TypeVar

import sqlalchemy as sa

from mudan.errors import MudanError
from mudan.store import damage
from mudan.store.database import cause_of, reading
from mudan.store.sqlite_writer import SqliteWriter

P = ParamSpec("P")
T = TypeVar("T")
Query = Callable[Concatenate[sa.Connection, P], T]

log = logging.getLogger(__name__)


class StorageError(MudanError):
    """The database failed. If it did so while committing, the write may have been kept."""


class ConflictError(MudanError):
    """A constraint refused the write, as when a wallet was spent elsewhere. Nothing was kept."""


class _ThreadWriter:
    """Whole transactions on threads, for a database whose every answer crosses a network."""

    def __init__(self, engine: sa.Engine, threads: int) -> None:
        self._engine = engine
        self._threads = ThreadPoolExecutor(threads, "mudan-write")

    async def write(self, query: Callable[[sa.Connection], T]) -> T:
        def run() -> T:
            with self._engine.begin() as connection:
                return query(connection)

        return await asyncio.get_running_loop().run_in_executor(self._threads, run)

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine
        self.shared = engine.dialect.name != "sqlite"
        self._readers = ThreadPoolExecutor(4, "mudan-read")
        self._first = _ThreadWriter(engine, 1) if self.shared else SqliteWriter(engine)
        # SQLite takes one writer. Letting only one other write queue for it keeps a rush of
        # newcomers from holding up the tables.
        self._others = _ThreadWriter(engine, 3) if self.shared else self._first
        self._turns = asyncio.Semaphore(3 if self.shared else 1)
        self._failure: str | None = None
        self.set_aside = 0
        """How many damaged rows this process has found."""

    @property
    def failing(self) -> bool:
        """Whether the database has failed since the last good write."""
        return self._failure is not None

    async def read(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """On another thread, so it may take long. Damaged rows are set aside, and it asks again."""
        run = partial(self._read, query, *args, **kwargs)
        while True:
            try:
                with self._explained():
                    return await asyncio.get_running_loop().run_in_executor(self._readers, run)
            except damage.Damaged as error:
                found = error.found
            with suppress(ConflictError):  # Another reader has just met the same row.
                for each in await self.write(damage.set_aside, found):
                    self.set_aside += 1
                    log.error("set_aside", extra={each.kind: each.id, "cause": each.cause})

    async def look_up(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """As `read`, for a few rows by their keys. SQLite finds them sooner than a thread wakes."""
        if self.shared:
            return await self.read(query, *args, **kwargs)
        with self._explained():
            return self._read(query, *args, **kwargs)

    def _read(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        with reading(self.engine) as connection:
            return query(connection, *args, **kwargs)

    async def write(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """One short transaction, which is on disk when this returns."""
        async with self._turns:
            return await self._write(self._others, lambda c: query(c, *args, **kwargs))

    async def write_first(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """As `write`, ahead of the queue: for tables' steps and this node's lease."""
        return await self._write(self._first, lambda c: query(c, *args, **kwargs))

    async def _write(
        self, writer: _ThreadWriter | SqliteWriter, query: Callable[[sa.Connection], T]
    ) -> T:
        with self._explained():
            result = await writer.write(query)
        if self._failure is not None:
            self._failure = None
            log.warning("storage_recovered")
        return result

    @contextmanager
    def _explained(self) -> Iterator[None]:
        """SQLAlchemy's tracebacks are cycles, and would keep all that was being written."""
        try:
            yield
        except sa.exc.IntegrityError as error:
            error.with_traceback(None)
            raise ConflictError("try_again") from None
        except sa.exc.DataError as error:
            error.with_traceback(None)  # The database is well, and can hold no such value.
            raise MudanError("not_found") from None
        except (sa.exc.DBAPIError, sa.exc.TimeoutError) as error:
            error.with_traceback(None)
            if self._failure != (cause := cause_of(error)):
                self._failure = cause
                log.error("storage_failed", extra={"cause": cause})
            raise StorageError("storage_failed") from None

    def close(self) -> None:
        self._readers.shutdown(cancel_futures=True)
        self._others.close()
        self._first.close()
        self.engine.dispose()
