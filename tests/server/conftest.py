import pytest

from tests.support.server import Server
from tests.support.services import Redis


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared, for tests that neither stop it nor depend on who else is there."""
    client = tmp_path_factory.mktemp("client")
    (client / "assets").mkdir()
    (client / "index.html").write_text("<title>Mudan</title>")
    (client / "assets" / "app-1a2b.js").write_text("console.log(1);" * 100)
    with Server(tmp_path_factory.mktemp("server"), pace=0.1, client=client) as running:
        yield running


@pytest.fixture(scope="module")
def redis(program):
    with Redis(program("redis-server")) as service:
        yield service
