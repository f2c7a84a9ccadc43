"""The releases that are pinned here, and their rooms as those releases left them."""

import gzip
import json
from pathlib import Path

import sqlalchemy as sa

from mudan.store import database, migrate

RELEASES = sorted(file.parent for file in Path(__file__).parent.glob("*/surface.txt"))


def lines(file):
    return set(file.read_text(encoding="utf-8").splitlines())


def seen(release):
    return json.loads(gzip.decompress((release / "seen.json.gz").read_bytes()))


def unpack(release, folder, postgres=None):
    """The URL of the release's database: a SQLite file, or a copy of it in `postgres`."""
    file = folder / "released.sqlite3"
    file.write_bytes(gzip.decompress((release / "room.sqlite3.gz").read_bytes()))
    if postgres is None:
        return f"sqlite:///{file}"
    url = postgres.new_database()
    source, target = (database.connect(database.locate(db=at)) for at in (f"sqlite:///{file}", url))
    with source.connect() as old, target.begin() as new:
        migrate.upgrade(new, migrate.revision_of(old))
        schema = sa.MetaData()
        schema.reflect(old, only=lambda name, _: name != "alembic_version")
        for table in schema.sorted_tables:
            if rows := old.execute(table.select()).mappings().all():
                if table.name == "nodes":
                    rows = [{**row, "expires_at": 0} for row in rows]
                new.execute(table.insert(), [dict(row) for row in rows])
            if (serial := table.autoincrement_column) is not None:
                sequence = sa.func.pg_get_serial_sequence(table.name, serial.name)
                new.execute(sa.select(sa.func.setval(sequence, sa.func.max(serial))))
    source.dispose()
    target.dispose()
    return url
