"""SQLite's one writer, whose statements run on the event loop and whose commits run on a thread.

The driver gives up the GIL several times for each row. A thread would have to win it back from a
busy loop every time, which takes far longer than the statement. Only the commit waits for a sync.
"""

import asyncio
import sqlite3
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import sqlalchemy as sa

from mudan.store.database import SQLITE_PATIENCE

T = TypeVar("T")

_RETRY_SECONDS = 0.02


class SqliteWriter:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._connection: sa.Connection | None = None
        self._thread = ThreadPoolExecutor(1, "mudan-commit")
        self._turn = asyncio.Lock()

    async def write(self, query: Callable[[sa.Connection], T]) -> T:
        await self._turn.acquire()
        try:
            connection = await self._begin()
            result = query(connection)
        except BaseException:
            self._end(failed=True)
            raise
        await self._commit(connection)
        return result

    def _commit(self, connection: sa.Connection) -> asyncio.Future[None]:
        """A caller who is cancelled cannot stop the thread, so the turn ends only when it does."""
        commit = asyncio.get_running_loop().run_in_executor(self._thread, connection.commit)
        commit.add_done_callback(self._committed)
        return asyncio.shield(commit)

    async def _begin(self) -> sa.Connection:
        """Waits for another program's write lock here, as SQLite's own wait would stop the loop."""
        connection = self._connection or self._connect()
        give_up = time.monotonic() + SQLITE_PATIENCE
        while True:
            try:
                connection.begin()
                return connection
            except sa.exc.OperationalError as error:
                code = getattr(error.orig, "sqlite_errorcode", 0) & 0xFF
                if code != sqlite3.SQLITE_BUSY or time.monotonic() > give_up:
                    raise
            await asyncio.sleep(_RETRY_SECONDS)

    def _connect(self) -> sa.Connection:
        """Its own for good: a connection loses its page cache whenever another one writes."""
        connection = self._connection = self._engine.connect()
        connection.detach()
        connection.connection.cursor().execute("PRAGMA busy_timeout=0")
        return connection

    def _committed(self, commit: asyncio.Future[None]) -> None:
        self._end(failed=commit.cancelled() or commit.exception() is not None)

    def _end(self, *, failed: bool) -> None:
        """The connection stays open if it can. Closing the last one makes SQLite sync its files."""
        try:
            if failed and self._connection is not None:
                self._connection.rollback()
                self._connection.connection.rollback()  # After a failed commit, the above does not.
        except (sa.exc.SQLAlchemyError, sqlite3.Error):
            self._disconnect()
        finally:
            self._turn.release()

    def _disconnect(self) -> None:
        connection, self._connection = self._connection, None
        if connection is not None:
            connection.close()

    def close(self) -> None:
        self._thread.shutdown()
        self._disconnect()
