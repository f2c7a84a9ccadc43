"""The database as the event loop uses it: every statement runs on another thread."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Concatenate, ParamSpec, TypeVar

import sqlalchemy as sa

from mudan.errors import MudanError
from mudan.store.database import cause_of, reading

P = ParamSpec("P")
T = TypeVar("T")
Query = Callable[Concatenate[sa.Connection, P], T]

log = logging.getLogger(__name__)


class StorageError(MudanError):
    """The database failed. If it did so while committing, the write may have been kept."""


class ConflictError(MudanError):
    """A constraint refused the write, as when a wallet was spent elsewhere. Nothing was kept."""


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine
        self.shared = engine.dialect.name != "sqlite"
        self._readers = ThreadPoolExecutor(4, "mudan-read")
        self._first = ThreadPoolExecutor(1, "mudan-commit")
        # SQLite takes one writer. Letting only one other write queue for its thread keeps a
        # rush of newcomers from holding up the tables.
        self._writers = ThreadPoolExecutor(3, "mudan-write") if self.shared else self._first
        self._turns = asyncio.Semaphore(3 if self.shared else 1)
        self._failure: str | None = None

    @property
    def failing(self) -> bool:
        """Whether the database has failed since the last good write."""
        return self._failure is not None

    async def read(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        def run() -> T:
            with reading(self.engine) as connection:
                return query(connection, *args, **kwargs)

        return await self._on(self._readers, run)

    async def write(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """One transaction, which is on disk when this returns."""
        async with self._turns:
            return await self._write_on(self._writers, lambda c: query(c, *args, **kwargs))

    async def write_first(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """As `write`, ahead of the queue: for tables' steps and this node's lease."""
        return await self._write_on(self._first, lambda c: query(c, *args, **kwargs))

    async def _write_on(
        self, threads: ThreadPoolExecutor, query: Callable[[sa.Connection], T]
    ) -> T:
        def run() -> T:
            with self.engine.begin() as connection:
                return query(connection)

        result = await self._on(threads, run)
        if self._failure is not None:
            self._failure = None
            log.warning("storage_recovered")
        return result

    async def _on(self, threads: ThreadPoolExecutor, run: Callable[[], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(threads, run)
        except sa.exc.IntegrityError:
            raise ConflictError("try_again") from None
        except (sa.exc.DBAPIError, sa.exc.TimeoutError) as error:
            if self._failure != (cause := cause_of(error)):
                self._failure = cause
                log.error("storage_failed", extra={"cause": cause})
            raise StorageError("storage_failed") from None

    def close(self) -> None:
        for threads in (self._readers, self._writers, self._first):
            threads.shutdown(cancel_futures=True)
        self.engine.dispose()
