"""A server in this process, where a test can choose the moment of a sign-out."""

import asyncio
from contextlib import closing

from aiohttp.test_utils import TestClient, TestServer

from mudan.server.app import create_app
from mudan.server.config import Config, Staging
from mudan.server.http import sockets
from mudan.server.services import Services
from mudan.store import database, migrate, players
from mudan.store.access import Store


def test_a_socket_that_opens_while_its_device_is_signed_out_is_closed(tmp_path, monkeypatch):
    async def sign_out(services, player, _table):
        services.sockets.sign_out(await services.store.write(players.sign_out, player))

    async def scene(store):
        await store.write(migrate.upgrade)
        _, token = await store.write(players.create, "Ann")
        app = create_app(Services(Config(), Staging(), store, None))
        async with TestClient(TestServer(app), headers={"Cookie": f"mudan={token}"}) as client:
            socket = await client.ws_connect("/ws/any")
            return [message.json()["code"] async for message in socket], socket.close_code

    monkeypatch.setattr(sockets, "_admit", sign_out)
    with closing(Store(database.connect(database.locate(tmp_path), create=True))) as store:
        assert asyncio.run(scene(store)) == (["not_signed_in"], 4401)
