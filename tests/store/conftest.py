"""Each test that takes `engine` runs on SQLite and on a real PostgreSQL."""

import shutil

import pytest

from mudan.cli.main import main
from mudan.store import database, migrate
from mudan.store.tables import leases
from tests.support.services import Postgres


@pytest.fixture(scope="session")
def postgres(program):
    with Postgres(program("pg_ctl")) as service:
        yield service


def migrated(url):
    engine = database.connect(url, create=True, serving=True)
    with engine.begin() as connection:
        migrate.upgrade(connection)
    return engine


# Copying an empty room is several times quicker than running the migrations for each test.
@pytest.fixture(scope="session")
def empty_sqlite(tmp_path_factory):
    folder = tmp_path_factory.mktemp("empty")
    migrated(database.locate(folder)).dispose()
    return folder


@pytest.fixture(scope="session")
def empty_postgres(postgres):
    with postgres.copy_of("template0", "empty") as url:
        migrated(database.locate(db=url)).dispose()
        yield "empty"


@pytest.fixture
def open_database():
    engines = []

    def open_(url):
        engines.append(migrated(url))
        return engines[-1]

    yield open_
    for engine in engines:
        engine.dispose()


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)])
def engine(request, tmp_path, open_database):
    if request.param == "sqlite":
        shutil.copytree(request.getfixturevalue("empty_sqlite"), tmp_path, dirs_exist_ok=True)
        yield open_database(database.locate(tmp_path))
    else:
        postgres, empty = map(request.getfixturevalue, ("postgres", "empty_postgres"))
        with postgres.copy_of(empty, "room") as url:
            yield open_database(database.locate(db=url))


@pytest.fixture
def node(engine):
    with engine.begin() as connection:
        return leases.join(connection, clustered=True)


@pytest.fixture
def mudan(capsys):
    def run(*args):
        with pytest.raises(SystemExit) as stopped:
            main([str(arg) for arg in args])
        return stopped.value.code, "".join(capsys.readouterr())

    return run
