import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from mudan.errors import MudanError
from mudan.store import database, migrate
from mudan.store.schema import metadata


def test_the_migrations_make_exactly_the_declared_schema(engine):
    with engine.begin() as connection:
        migrate.upgrade(connection)
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_database_from_a_later_version_is_refused(engine):
    with engine.begin() as connection:
        connection.execute(sa.text("UPDATE alembic_version SET version_num = '9999'"))
        with pytest.raises(MudanError, match="newer Mudan"):
            migrate.upgrade(connection)


def test_a_commit_waits_for_the_disk(engine):
    question, answer = {
        "sqlite": ("PRAGMA synchronous", 2),
        "postgresql": ("SHOW synchronous_commit", "on"),
    }[engine.dialect.name]
    with engine.connect() as connection:
        assert connection.scalar(sa.text(question)) == answer


@pytest.mark.parametrize("url", ["mysql://x/y", "nonsense", "sqlite://", "postgresql://h:port/x"])
def test_other_databases_are_refused(url):
    with pytest.raises(MudanError, match="postgresql://"):
        database.locate(db=url)


@pytest.mark.parametrize(
    "url", ["postgresql://me:hunter2@db/room", "postgres://me@db/room?password=hunter2"]
)
def test_a_database_is_named_without_its_password(url):
    name = database.describe(database.locate(db=url))
    assert name.endswith("@db/room")
    assert "hunter2" not in name
