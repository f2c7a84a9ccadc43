"""Adding many rows at once, for the few tables that grow with every action or hand."""

from collections.abc import Sequence

import sqlalchemy as sa


class Inserter:
    """Hands plain tuples to the driver. SQLAlchemy's own work on a row costs more than SQLite's."""

    def __init__(self, table: sa.Table, *columns: str) -> None:
        names = ", ".join(f'"{table.c[column].name}"' for column in columns)
        self._statements = {
            style: f"INSERT INTO {table.name} ({names}) VALUES ({', '.join([mark] * len(columns))})"
            for style, mark in (("qmark", "?"), ("pyformat", "%s"))
        }

    def add(self, connection: sa.Connection, rows: Sequence[tuple[object, ...]]) -> None:
        if rows:
            connection.exec_driver_sql(self._statements[connection.dialect.paramstyle], rows)
