"""Each test that takes `engine` runs on SQLite and on a real PostgreSQL."""

import pytest

from mudan.cli.main import main
from mudan.store import database, migrate
from mudan.store.tables import leases
from tests.support.services import Postgres


@pytest.fixture(scope="session")
def postgres(program):
    with Postgres(program("pg_ctl")) as service:
        yield service


@pytest.fixture
def open_database():
    engines = []

    def open_(url):
        engines.append(database.connect(url, create=True, serving=True))
        with engines[-1].begin() as connection:
            migrate.upgrade(connection)
        return engines[-1]

    yield open_
    for engine in engines:
        engine.dispose()


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)])
def engine(request, tmp_path, open_database):
    if request.param == "sqlite":
        return open_database(database.locate(tmp_path))
    return open_database(database.locate(db=request.getfixturevalue("postgres").new_database()))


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
