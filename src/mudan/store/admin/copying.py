"""Copying a whole room: to a backup file, or to another database."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import sqlalchemy as sa

from mudan.errors import MudanError
from mudan.store import database, migrate
from mudan.store.schema import metadata, nodes, tables, tournaments

_ROWS_AT_ONCE = 2_000
_LEASES = (str(tables.c.owner), str(tournaments.c.owner))

Progress = Callable[[str, int], None]


def copy_room(
    source: sa.Engine, target: sa.Engine, progress: Progress | None = None
) -> dict[str, int]:
    """Copies one moment of `source` into an empty `target`, whole or not at all.

    The copy has the source's schema, so that a room can be backed up before it is upgraded.
    """
    counts: dict[str, int] = {}
    with database.reading(source) as old, target.begin() as new:
        for table in _empty_tables(new, migrate.require_room(old)):
            counts[table.name] = 0
            # Leases stay behind, so the first server on the copy takes over every table.
            columns = [column for column in table.columns if str(column) not in _LEASES]
            rows = old.execute(sa.select(*columns).execution_options(yield_per=_ROWS_AT_ONCE))
            for chunk in rows.mappings().partitions():
                new.execute(table.insert(), [dict(row) for row in chunk])
                counts[table.name] += len(chunk)
                if progress is not None:
                    progress(table.name, counts[table.name])
            _continue_numbering(new, table)
    return counts


def _empty_tables(connection: sa.Connection, revision: str) -> list[sa.Table]:
    """Makes that revision's tables, and lists those to fill, in the order of their references."""
    if migrate.revision_of(connection) is None:
        migrate.upgrade(connection, revision)
    made = sa.MetaData()
    made.reflect(connection, only=lambda name, _: name in metadata.tables)
    if any(connection.execute(table.select().limit(1)).first() for table in made.sorted_tables):
        raise MudanError("database_not_empty", database=database.describe(connection.engine.url))
    if migrate.revision_of(connection) != revision:
        raise MudanError("database_other_schema", database=database.describe(connection.engine.url))
    return [table for table in made.sorted_tables if table.name != nodes.name]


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
