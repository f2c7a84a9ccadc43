"""Brings a database up to this version's schema."""

from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from mudan.errors import MudanError
from mudan.store.database import describe

_SCRIPTS = Path(__file__).with_name("migrations")
_ADVISORY_LOCK = int.from_bytes(b"mudan")


def revision_of(connection: sa.Connection) -> str | None:
    """The schema's revision, or None in an empty database. A later version's is refused."""
    revision = MigrationContext.configure(connection).get_current_revision()
    known = {script.revision for script in ScriptDirectory(_SCRIPTS).walk_revisions()}
    if revision is not None and revision not in known:
        raise MudanError("database_too_new", database=describe(connection.engine.url))
    return revision


def require_room(connection: sa.Connection) -> str:
    """Returns the schema's revision."""
    revision = revision_of(connection)
    if revision is None:
        raise MudanError("database_missing", database=describe(connection.engine.url))
    return revision


def is_current(connection: sa.Connection) -> bool:
    return require_room(connection) == ScriptDirectory(_SCRIPTS).get_current_head()


def require_current(connection: sa.Connection) -> None:
    if not is_current(connection):
        raise MudanError("database_too_old", database=describe(connection.engine.url))


def upgrade(connection: sa.Connection, revision: str = "head") -> None:
    """It is part of the caller's transaction, so a process that is killed changes nothing."""
    if connection.dialect.name == "postgresql":
        # Nodes that start together take turns, and loading the scripts counts as idling.
        connection.execute(sa.text("SET LOCAL idle_in_transaction_session_timeout = 0"))
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_ADVISORY_LOCK)))
    revision_of(connection)
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_SCRIPTS).replace("%", "%%"))
    command.upgrade(config, revision)
