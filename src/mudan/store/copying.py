"""Copying a whole room: to a backup file, or to another database."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import sqlalchemy as sa

import mudan.store.hands  # noqa: F401  (declares its tables)
from mudan.errors import MudanError
from mudan.store import database, migrate
from mudan.store.schema import metadata, nodes, tables

_ROWS_AT_ONCE = 2_000

Progress = Callable[[str, int], None]


def copy_room(
    source: sa.Engine, target: sa.Engine, progress: Progress | None = None
) -> dict[str, int]:
    """Copies one moment of `source` into an empty `target`, whole or not at all."""
    counts: dict[str, int] = {}
    with database.reading(source) as old, target.begin() as new:
        migrate.require_room(old)
        migrate.upgrade(new)
        if migrate.revision_of(old) != migrate.revision_of(new):
            raise MudanError("database_too_old", database=database.describe(source.url))
        kept = [table for table in metadata.sorted_tables if table is not nodes]
        if any(new.execute(table.select().limit(1)).first() for table in [*kept, nodes]):
            raise MudanError("database_not_empty", database=database.describe(target.url))
        for table in kept:
            counts[table.name] = 0
            # Leases stay behind, so the first server on the copy takes over every table.
            columns = [column for column in table.columns if column is not tables.c.owner]
            rows = old.execute(sa.select(*columns).execution_options(yield_per=_ROWS_AT_ONCE))
            for chunk in rows.mappings().partitions():
                new.execute(table.insert(), [dict(row) for row in chunk])
                counts[table.name] += len(chunk)
                if progress is not None:
                    progress(table.name, counts[table.name])
            _continue_numbering(new, table)
    return counts


def _continue_numbering(connection: sa.Connection, table: sa.Table) -> None:
    column = table.autoincrement_column
    if connection.dialect.name == "postgresql" and column is not None:
        sequence = sa.func.pg_get_serial_sequence(table.name, column.name)
        connection.execute(sa.select(sa.func.setval(sequence, sa.func.max(column))))


def back_up(source: sa.Engine, file: Path) -> None:
    """Writes a SQLite file, from either kind of database. The file appears only once complete."""
    if file.exists():
        raise MudanError("backup_exists", file=str(file))
    partial = file.with_name(f"{file.name}.{os.getpid()}.partial")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        partial.touch(mode=0o600)
        _fill(source, partial)
        partial.rename(file)
    except (OSError, sqlite3.Error) as error:
        raise MudanError("backup_failed", file=str(file), cause=database.cause_of(error)) from None
    finally:
        if file.parent.is_dir():
            partial.unlink(missing_ok=True)


def _fill(source: sa.Engine, file: Path) -> None:
    if source.dialect.name == "sqlite":
        with database.reading(source) as connection, closing(sqlite3.connect(file)) as copy:
            migrate.require_room(connection)
            live = connection.connection.driver_connection
            assert live is not None
            live.backup(copy)
    else:
        target = database.connect(sa.URL.create("sqlite", database=str(file)))
        try:
            copy_room(source, target)
        finally:
            target.dispose()
